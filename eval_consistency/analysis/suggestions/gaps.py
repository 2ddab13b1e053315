"""What the persona leaves unsaid, says in words that code cannot read, or contradicts."""

from collections.abc import Iterator

from eval_consistency.grading.report import Finding, Report, Suggestion
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.rubric.reach import unreached
from eval_consistency.rubric.rules import Rubric
from eval_consistency.rubric.scenes import entry_for, situations_in
from eval_consistency.text.traits import TRAITS


def _some(names: list[str], most: int) -> str:
    return " / ".join(names[:most]) + " / …" * (len(names) > most)


def unusable_habits(persona: Persona, rubric: Rubric) -> Iterator[Suggestion]:
    # Where code read only part of a field, a contradiction may be its own misreading.
    unread = {each.pointer for each in rubric.unread if not rubric.read_by}
    for pointer, found in {each.pointer: each for each in rubric.contradictions}.items():
        slot = "trait" if found.about in TRAITS else "unit"
        values = {slot: found.about, "seen": found.seen}
        if pointer not in unread:
            yield Suggestion(Finding(f"suggestions.contradicted_{slot}", pointer, values), "persona", 0)
    habits = persona.habits
    expected = {"avg_length": habits.length, "punctuation": habits.punctuation, "emoji_usage": habits.emoji}
    empty = {name: field.pointer for name, field in expected.items() if not field.text}
    empty |= {} if persona.phrases else {"signature_phrases": persona.lists.phrases}
    # Fiction has no real habits to leave out, and its examples stand in for a description.
    for name, pointer in empty.items() if persona.kind != "character" else ():
        yield Suggestion(Finding("suggestions.empty_habit", pointer, {"example": name}), "persona", 0)
    if unread:
        pointer = max(rubric.unread, key=lambda each: each.share).pointer
        yield Suggestion(Finding("suggestions.unread", pointer), "persona", 0)


def scenes_without_entry(persona: Persona, report: Report, sample: list[int]) -> Iterator[Suggestion]:
    scenes = {index: report.results[index].reply.scene for index in sample}
    # A scene of no known situation may be a mere label, and nobody should script "are you an AI?".
    known = [scene for scene in set(scenes.values()) if situations_in(scene)]
    asked = [scene for scene in known if "asked_if_ai" not in situations_in(scene)]
    lacking = sorted(scene for scene in asked if entry_for(report.rubric.scenes, scene) is None)
    if lacking and persona.kind == "person":
        finding = Finding("suggestions.no_entry", persona.lists.scenes, {"scenes": _some(lacking, 4)})
        yield Suggestion(finding, "persona", 0, replies=tuple(at for at in sample if scenes[at] in lacking))


def unreached_rules(report: Report) -> Iterator[Suggestion]:
    if len(report.missing) < len(report.cases.cases) and (targets := unreached(report.rubric, report.cases)):
        values = {"count": len(targets), "rules": _some([target.wording for target in targets], 1)}
        yield Suggestion(Finding("suggestions.unreached", targets[0].pointer, values), "scenarios", 0)
