"""What the persona leaves unsaid, says in words that code cannot read, contradicts, or has yet to take in."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import structs

from eval_consistency.analysis.suggestions import patches
from eval_consistency.grading.report import Finding, Report, Suggestion
from eval_consistency.inputs.personas.persona import Field, Persona
from eval_consistency.rubric.rules import Rubric
from eval_consistency.rubric.scenes import entry_for, situations_in, unreached
from eval_consistency.text.folding import fold
from eval_consistency.text.traits import TRAITS

# Forge, and a git checkout, write the two files moments apart.
_SAME_EDIT_SECONDS = 5
_MOST_CORRECTIONS = 200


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


def stale_json(persona: Persona) -> Iterator[Suggestion]:
    markdown = persona.path.with_name("persona.md") if persona.path.name == "persona.json" else None
    with suppress(OSError):
        if markdown and markdown.stat().st_mtime > persona.path.stat().st_mtime + _SAME_EDIT_SECONDS:
            yield Suggestion(Finding("suggestions.stale_json"), "persona", 0)


def _plain(text: str) -> str:
    return " ".join(fold(text).split()).strip('"“”.。')


def unapplied_corrections(persona: Persona) -> Iterator[Suggestion]:
    """The log only records a correction, so no field should still read as its `before`."""
    fields = [*persona.prose, *structs.astuple(persona.habits), *persona.boundaries, *persona.phrases]
    fields += [Field(scene.response, scene.pointer) for scene in persona.scenes]
    # In Markdown the log's own lines are prose too, but have no slot.
    fields = [each for each in fields if persona.layout == "forge" or each.pointer in persona.slots]
    written = {_plain(field.text): field.pointer for field in fields} if persona.corrections else {}
    settled = {""}
    for entry in reversed(persona.corrections[-_MOST_CORRECTIONS:]):
        before, after = _plain(entry.before), _plain(entry.after)
        # A later correction of the same words, or back to them, outranks this one.
        is_open = before in written and before != after and before not in settled
        settled |= {before, after}
        if not is_open:
            continue
        if not after or after in written:
            patch = patches.remove_items(persona, [written[before]])
        elif before in after or after.startswith("("):
            patch = ()  # A remark on the old words, and no replacement for them.
        else:
            patch = patches.set_text(persona, written[before], entry.after)
        kind = "suggestions.correction" if after else "suggestions.removal_correction"
        values = {"entry": entry.pointer, "before": entry.before, "after": entry.after}
        yield Suggestion(Finding(kind, written[before], values), "persona", 0, patch=patch)
