"""A persona's text with patches applied, and every other character as it was."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any

import jsonpatch

from eval_consistency.analysis.suggestions.patches import Patch, Splice, clash, removing, spliced
from eval_consistency.inputs.files import blank_fence
from eval_consistency.inputs.json_places import Places, Span, pointer_to
from eval_consistency.inputs.personas.json_fields import value_at
from eval_consistency.inputs.personas.loading import document_of
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.errors import InputError


def patched_text(persona: Persona, patches: Sequence[Patch]) -> str:
    operations = [op for patch in patches for op in patch]
    if not persona.is_json:
        # Additions to one new section follow each other, and its heading is written once.
        operations.sort(key=lambda op: op.get("heading", ""))
        texts = [(op, op[key]) for op in operations for key in ("heading", "value") if key in op]
        return spliced(persona.source, [(op["start"], op["end"], text) for op, text in texts])
    old = document_of(persona)
    # Removals shift items, so they come last.
    removals = removing(op["path"] for op in operations if op["op"] == "remove")
    appended = [op for op in operations if op["path"].endswith("/-")]
    settings: dict[str, dict[str, Any]] = {}
    for op in (op for op in operations if op not in appended and op["op"] in ("add", "replace")):
        # A card's field holds many things. A field of forge's holds one, and cannot be set twice.
        text = value_at(old, op["path"]) if persona.layout != "forge" else None
        first = settings.get(op["path"], op)
        settings[op["path"]] = op | {"value": _merged(text, first["value"], op["value"])}
    paths = [*settings, *(op["path"] for op in removals)]
    if any(f"{one}/".startswith(f"{other}/") for one, other in permutations(paths, 2)):
        raise clash()
    try:
        new = jsonpatch.apply_patch(old, [*settings.values(), *appended])
        jsonpatch.apply_patch(new, list(removals))
    except (jsonpatch.JsonPatchException, jsonpatch.JsonPointerException, TypeError):
        raise InputError(worded("fix.does_not_fit"), persona.path) from None
    source = persona.source
    source = spliced(source, _edits(source, Places(blank_fence(source)), old, new, ""))
    for removal in removals:
        source = spliced(source, [(*_item(Places(blank_fence(source)), removal["path"]), "")])
    return source


def _merged(text: object, one: Any, other: Any) -> Any:
    """What two operations on one field come to: both edits of its old text, or all that both create."""
    if one == other:
        return one
    if isinstance(one, list) and isinstance(other, list):
        return one + [item for item in other if item not in one]
    if isinstance(one, dict) and isinstance(other, dict):
        return one | {key: _merged(None, one.get(key, value), value) for key, value in other.items()}
    if text == "":
        return f"{one}\n{other}"
    if isinstance(text, str):
        return spliced(text, [_difference(text, one), _difference(text, other)])
    raise clash()


def _shared(one: str, other: str) -> int:
    return next(
        (n for n in range(min(len(one), len(other))) if one[n] != other[n]), min(len(one), len(other))
    )


def _difference(old: str, new: str) -> Splice:
    start = _shared(old, new)
    kept = _shared(old[start:][::-1], new[start:][::-1])
    return start, len(old) - kept, new[start : len(new) - kept]


def _keys(node: Any) -> list[Any]:
    return list(node) if isinstance(node, dict) else list(range(len(node))) if isinstance(node, list) else []


def _span(places: Places, pointer: str) -> Span:
    span = places.span(pointer)
    assert span, "only fields of the old document are looked up"
    return span


def _edits(source: str, places: Places, old: Any, new: Any, pointer: str) -> Iterator[Splice]:
    def written(value: object) -> str:
        return json.dumps(value, ensure_ascii=source.isascii() and "\\u" in source)

    if old == new:
        return
    start, end = _span(places, pointer)
    kept = _keys(old)
    if not (kept and type(old) is type(new) and _keys(new)[: len(kept)] == kept):
        yield start, end, written(new)
        return
    for key in kept:
        yield from _edits(source, places, old[key], new[key], pointer_to(pointer, key))
    # A new member goes last, laid out like the first.
    layout = re.compile(r"\s+").match(source, start + 1)
    separator = "," + (layout[0] if layout else " ")
    after_last = _span(places, pointer_to(pointer, kept[-1]))[1]
    added = [{key: new[key]} if isinstance(new, dict) else [new[key]] for key in _keys(new)[len(kept) :]]
    yield after_last, after_last, "".join(separator + written(each)[1:-1] for each in added)


def _item(places: Places, pointer: str) -> Span:
    """An item of a list, with one comma."""
    parent, _, index = pointer.rpartition("/")
    start, end = _span(places, pointer)
    if following := places.span(f"{parent}/{int(index) + 1}"):
        return start, following[0]
    if int(index):
        return _span(places, f"{parent}/{int(index) - 1}")[1], end
    opening, closing = _span(places, parent)
    return opening + 1, closing - 1
