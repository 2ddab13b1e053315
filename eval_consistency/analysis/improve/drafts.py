"""A persona with edits, and what no edit may do to it."""

from collections.abc import Iterable

from msgspec import Struct, structs

from eval_consistency.analysis.suggestions.patches import set_text
from eval_consistency.analysis.suggestions.rewriting import revised
from eval_consistency.grading.report import Suggestion
from eval_consistency.inputs.personas.persona import Field, Persona
from eval_consistency.support.errors import InputError

MOST_GROWTH = 15_000  # Characters.


class Edit(Struct, frozen=True):
    """Its patch points into the original persona, and replaces any earlier edit of the same `place`."""

    place: str
    suggestion: Suggestion
    before: str = ""
    after: str = ""


def measured_edit(persona: Persona, suggestion: Suggestion) -> Edit:
    """Its quote is only evidence, and does not enter the persona."""
    finding = structs.replace(suggestion.finding, quote="")
    is_habit = finding.pointer in {field.pointer for field in structs.astuple(persona.habits)}
    return Edit(finding.pointer if is_habit else finding.kind, structs.replace(suggestion, finding=finding))


class Draft(Struct, frozen=True):
    original: Persona
    persona: Persona
    edits: dict[str, Edit] = {}

    @property
    def room(self) -> int:
        return MOST_GROWTH - (len(self.persona.source) - len(self.original.source))

    def with_edits(self, edits: Iterable[Edit]) -> "Draft":
        """Leaves out each edit that does not fit, passes the limit, or costs a boundary or a fact."""
        draft = self
        for edit in (edit for edit in edits if edit.suggestion.patch):
            joined = draft.edits | {edit.place: edit}
            try:
                persona = revised(self.original, [each.suggestion.patch for each in joined.values()]).persona
            except InputError:
                continue
            tried = Draft(self.original, persona, joined)
            if tried.room >= 0 and _fixed(self.original) <= _fixed(persona):
                draft = tried
        return draft

    def fields(self) -> list[Field]:
        """What an editor may reword: the present text, at the original's pointer."""
        old = self.original
        kept = (old.boundaries, old.will, old.facts, old.values, old.phrases, old.fixed_phrases)
        barred = tuple(f"{field.pointer}/" for fields in kept for field in fields)
        texts = {field.pointer: field.text for field in old.prose if field.text in old.actor_prompt.system}
        texts |= {place: edit.after for place, edit in self.edits.items() if edit.before}
        habits = zip(structs.astuple(old.habits), structs.astuple(self.persona.habits), strict=True)
        texts |= {before.pointer: now.text for before, now in habits}
        fields = (Field(text, at) for at, text in texts.items() if not f"{at}/".startswith(barred))
        return [field for field in fields if set_text(old, field.pointer, field.text)]


def _fixed(persona: Persona) -> set[str]:
    return {field.text for field in (*persona.boundaries, *persona.will, *persona.facts)}
