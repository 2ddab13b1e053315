"""Signs that the persona being tested is not the one that its owner has in mind."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import structs

from eval_consistency.analysis.suggestions import patches
from eval_consistency.grading.report import Finding, Suggestion
from eval_consistency.inputs.personas.persona import Field, Persona
from eval_consistency.text.folding import fold

# Forge, and a git checkout, write the two files moments apart.
_SAME_EDIT_SECONDS = 5
_MOST_CORRECTIONS = 200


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
