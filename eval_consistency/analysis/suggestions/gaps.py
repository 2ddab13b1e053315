"""What the persona leaves unsaid, says unreadably or contradicts."""

from collections.abc import Iterator
from functools import cache

from eval_consistency.analysis.suggestions.losses import Loss, Losses, suggestion
from eval_consistency.analysis.suggestions.sample import sample
from eval_consistency.grading.report import Finding, Report, Suggestion
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.rubric import fields
from eval_consistency.rubric.reach import unreached
from eval_consistency.rubric.scenes import entry_for
from eval_consistency.text.traits import TRAITS

_EXPECTED = (fields.LENGTH, fields.PUNCTUATION, fields.EMOJI, fields.PHRASES)
_MOST_NAMED = 4


def _some(names: list[str]) -> str:
    return " / ".join(names[:_MOST_NAMED]) + " / …" * (len(names) > _MOST_NAMED)


def contradicted(report: Report, lost: Losses) -> Iterator[Suggestion]:
    """For each field, the first habit that the persona's own quotes contradict."""
    first = {found.pointer: found for found in reversed(report.rubric.contradictions)}
    for pointer, found in sorted(first.items()):
        slot = "trait" if found.about in TRAITS else "unit"
        finding = Finding(
            f"suggestions.contradicted_{slot}", pointer, {slot: found.about, "seen": found.seen}
        )
        yield suggestion(finding, "persona", Loss() if found.overruled else lost.at(pointer))


def unusable_habits(persona: Persona, report: Report, lost: Losses) -> Iterator[Suggestion]:
    for statement in report.rubric.unread:
        field = fields.PHRASES if statement.pointer.startswith(fields.PHRASES) else statement.pointer
        finding = Finding("suggestions.unreadable", statement.pointer, {"example": field.rpartition("/")[2]})
        yield suggestion(finding, "persona", lost.at(statement.pointer))
    for pointer in _EXPECTED:
        if not (persona.text(pointer) or persona.entries(pointer)):
            finding = Finding("suggestions.empty_habit", pointer, {"example": pointer.rpartition("/")[2]})
            yield suggestion(finding, "persona", lost.at(pointer))


def scenes_without_entry(persona: Persona, report: Report, lost: Losses) -> Iterator[Suggestion]:
    if persona.is_self:
        return  # It has no interaction layer.

    @cache
    def uncovered(scene: str, user_message: str) -> bool:
        return entry_for(report.rubric.scenes, scene, user_message) is None

    replies = {index: report.results[index].reply for index in sample(report)}
    found = [
        index
        for index, reply in replies.items()
        if reply.scene and uncovered(reply.scene, reply.user_message)
    ]
    if found:
        scenes = sorted({(replies[index].id or "", replies[index].scene) for index in found})
        finding = Finding(
            "suggestions.no_entry", fields.SCENES, {"scenes": _some([scene for _, scene in scenes])}
        )
        yield suggestion(finding, "persona", Loss(lost.at(fields.SCENES).points, found))


def unreached_rules(report: Report) -> Iterator[Suggestion]:
    if len(report.missing) < len(report.cases.cases) and (targets := unreached(report.rubric, report.cases)):
        values = {
            "count": len(targets),
            "rules": _some([target.wording for target in targets[:2]] + ["…"] * (len(targets) > 2)),
        }
        yield suggestion(Finding("suggestions.unreached", targets[0].pointer, values), "scenarios", Loss())
