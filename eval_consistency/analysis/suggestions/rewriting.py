"""Changing a persona's file as a careful person would: only the values that differ, and the old file kept."""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import permutations
from pathlib import Path
from typing import Any

import jsonpatch
from msgspec import structs

from eval_consistency.analysis.suggestions.patches import Patch, removing
from eval_consistency.inputs.json_places import pointer_to
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.support.errors import InputError
from eval_consistency.support.storage import write_atomically

Edit = tuple[int, int, str]
_LEADING_SPACE = re.compile(r"\s*")


def _keys(node: Any) -> list[Any]:
    return list(node) if isinstance(node, dict) else list(range(len(node))) if isinstance(node, list) else []


def _span(persona: Persona, pointer: str) -> tuple[int, int]:
    span = persona.span_of(pointer)
    assert span, "only fields of the old document are looked up"
    return span


def _edits(persona: Persona, old: Any, new: Any, pointer: str) -> Iterator[Edit]:
    if old == new:
        return
    start, end = _span(persona, pointer)
    kept = _keys(old)
    if not (kept and type(old) is type(new) and _keys(new)[: len(kept)] == kept):
        yield start, end, json.dumps(new, ensure_ascii=False)
        return
    for key in kept:
        yield from _edits(persona, old[key], new[key], pointer_to(pointer, key))
    # A new member goes last, laid out like the first.
    layout = _LEADING_SPACE.match(persona.source, start + 1)
    separator = "," + (layout[0] if layout and layout[0] else " ")
    after_last = _span(persona, pointer_to(pointer, kept[-1]))[1]
    added = [{key: new[key]} if isinstance(new, dict) else [new[key]] for key in _keys(new)[len(kept) :]]
    yield (
        after_last,
        after_last,
        "".join(separator + json.dumps(each, ensure_ascii=False)[1:-1] for each in added),
    )


def _without_item(persona: Persona, pointer: str) -> str:
    """The source less an item of a list, and one comma."""
    parent, _, index = pointer.rpartition("/")
    start, end = _span(persona, pointer)
    if following := persona.span_of(f"{parent}/{int(index) + 1}"):
        end = following[0]
    elif int(index):
        start = _span(persona, f"{parent}/{int(index) - 1}")[1]
    else:
        opening, closing = _span(persona, parent)
        start, end = opening + 1, closing - 1
    return persona.source[:start] + persona.source[end:]


def patched_source(persona: Persona, patches: Sequence[Patch]) -> str:
    """The file's text with the patches applied, and every other character as it was."""
    operations = [op for patch in patches for op in patch if op["op"] != "remove"]
    # Every patch points into the file as it is now, so removals, which shift items, come last.
    removals = removing(op["path"] for patch in patches for op in patch if op["op"] == "remove")
    changed = [op["path"] for op in (*operations, *removals) if op["op"] != "test"]
    set_paths = [f"{path}/" for path in changed if not path.endswith("/-")]
    if any(one.startswith(other) for one, other in permutations(set_paths, 2)):
        raise InputError(
            "two of these suggestions change the same field. Apply one, then score again", persona.path
        )
    try:
        document = jsonpatch.apply_patch(persona.document, operations)
        jsonpatch.apply_patch(document, list(removals))
    except (jsonpatch.JsonPatchException, jsonpatch.JsonPointerException, TypeError) as error:
        raise InputError(f"a patch does not fit ({error}). Score again, then fix", persona.path) from None
    source = persona.source
    for start, end, text in sorted(_edits(persona, persona.document, document, ""), reverse=True):
        source = source[:start] + text + source[end:]
    for removal in removals:
        source = _without_item(structs.replace(persona, source=source), removal["path"])
    return source


def _history_file(path: Path) -> Path:
    """Forge's layout: `history/persona_YYYYMMDD_HHMMSS.json` beside the persona."""
    moment = datetime.now()
    while (kept := path.parent / "history" / f"{path.stem}_{moment:%Y%m%d_%H%M%S}.json").exists():
        moment += timedelta(seconds=1)
    return kept


def replace_source(persona: Persona, source: str) -> Path:
    """Write `source` over the persona, in the file's own encoding. Returns where the old version is kept."""
    old = persona.path.read_bytes()
    encoding = json.detect_encoding(old)
    if old.decode(encoding) != persona.source:
        raise InputError("changed while you were looking at the diff. Score again, then fix", persona.path)
    kept = _history_file(persona.path)
    kept.parent.mkdir(exist_ok=True)
    write_atomically(kept, old, private=True)
    write_atomically(persona.path, source.encode(encoding))
    return kept
