"""Corrections in the L5 log that never reached their field."""

from collections.abc import Iterator

from msgspec import Struct

from eval_consistency.analysis.suggestions.corrections import mends
from eval_consistency.analysis.suggestions.corrections.fields import LOG, Fields
from eval_consistency.analysis.suggestions.corrections.wording import holds, phrases_in, plain
from eval_consistency.grading.report import Finding, Suggestion
from eval_consistency.inputs.personas.persona import Persona

_MOST_CORRECTIONS = 200
_LONGEST_TEXT = 2000


class _Correction(Struct, frozen=True):
    entry: str
    pointer: str
    before: str
    after: str


def _written(persona: Persona, pointer: str) -> str:
    value = persona.value(pointer)
    if isinstance(value, list):
        text = ", ".join(_written(persona, f"{pointer}/{index}") for index in range(len(value)))
    elif isinstance(value, dict):
        keys = ("trait", "phrase", "meme", "typical_response")
        text = next(filter(None, (persona.text(f"{pointer}/{key}") for key in keys)), "")
    else:
        text = str(value) if isinstance(value, int | float) else persona.text(pointer)
    return text[:_LONGEST_TEXT]


def _read(fields: Fields, entry: str) -> _Correction | None:
    persona = fields.persona
    layer, field, before, after = (
        _written(persona, f"{entry}/{key}") for key in ("layer", "field", "before", "after")
    )
    # An empty `after` is a removal; a missing or unreadable one says nothing.
    if not after and (not before or persona.value(f"{entry}/after") not in ("", [])):
        return None
    within = fields.layer(layer, field)
    named = fields.named(field, within) or fields.named(field, "")
    # Items move, so the old words are a better guide than an index.
    around = named.rstrip("0123456789").rstrip("/") if named else None
    if named and around and not (around != named and fields.holding(before, around)):
        pointer: str | None = named
    else:
        pointer = around or fields.holding(before, within) or fields.holding(before, "")
    return _Correction(entry, mends.phrase_list(pointer) or pointer, before, after) if pointer else None


def _supersedes(later: _Correction, earlier: _Correction, persona: Persona) -> bool:
    """A later correction replaces one to the same text, and one whose result it corrects or undoes."""
    if later.pointer != earlier.pointer:
        return False
    return (
        isinstance(persona.value(later.pointer), str)
        or (bool(later.before) and plain(later.before) == plain(earlier.before))
        or any(holds(earlier.after, part) for part in phrases_in(later.before))
        or any(holds(later.after, part) for part in phrases_in(earlier.before))
    )


def unapplied(persona: Persona) -> Iterator[Suggestion]:
    log, fields = persona.value(LOG), Fields(persona)
    indexes = range(len(log) if isinstance(log, list) else 0)[-_MOST_CORRECTIONS:]
    corrections = [each for index in indexes if (each := _read(fields, f"{LOG}/{index}"))]
    for number, each in enumerate(corrections, 1):
        mender = mends.of_phrases if mends.phrase_list(each.pointer) else mends.of_prose
        mend = mender(fields, each.pointer, each.before, each.after)
        if mend and not any(_supersedes(later, each, persona) for later in corrections[number:]):
            values = {"entry": each.entry} | (
                {"after": each.after} if each.after else {"before": each.before}
            )
            kind = "suggestions.correction" if each.after else "suggestions.removal_correction"
            yield Suggestion(Finding(kind, mend[0], values), "persona", 0, patch=mend[1])
