"""Signs that the JSON being tested is not the persona that its owner has in mind."""

from collections.abc import Iterator
from contextlib import suppress

from eval_consistency.grading.report import Finding, Suggestion
from eval_consistency.inputs.personas.persona import Persona

# Forge, and a git checkout, write the two files moments apart.
_SAME_EDIT_SECONDS = 5


def stale_json(persona: Persona) -> Iterator[Suggestion]:
    markdown = persona.path.with_name("persona.md") if persona.path.name == "persona.json" else None
    with suppress(OSError):
        if markdown and markdown.stat().st_mtime > persona.path.stat().st_mtime + _SAME_EDIT_SECONDS:
            yield Suggestion(Finding("suggestions.stale_json", "/meta/last_updated"), "persona", 0)


def unapplied_corrections(persona: Persona) -> Iterator[Suggestion]:
    """L5 is only a log: the field that a correction names should already hold it."""
    if persona.value("/L5_corrections"):
        from eval_consistency.analysis.suggestions.corrections import unapplied

        yield from unapplied(persona)
