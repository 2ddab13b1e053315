"""Changing a persona's file as a careful person would: only the values that differ, and the old file kept."""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import jsonpatch

from eval_consistency.diagnosis.patches import Patch
from eval_consistency.errors import InputError
from eval_consistency.inputs.json_places import pointer_to
from eval_consistency.inputs.persona import Persona
from eval_consistency.storage import write_atomically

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


def patched_source(persona: Persona, patches: Sequence[Patch]) -> str:
    """The file's text with the patches applied, and every other character as it was."""
    operations = [operation for patch in patches for operation in patch]
    set_paths = [op["path"] for op in operations if op["op"] != "test" and not op["path"].endswith("/-")]
    if len(set(set_paths)) < len(set_paths):
        raise InputError(
            "two of these suggestions change the same field. Apply one, then score again", persona.path
        )
    try:
        document = jsonpatch.apply_patch(persona.document, operations)
    except (jsonpatch.JsonPatchException, jsonpatch.JsonPointerException, TypeError) as error:
        raise InputError(f"a patch does not fit ({error}). Score again, then fix", persona.path) from None
    source = persona.source
    for start, end, text in sorted(_edits(persona, persona.document, document, ""), reverse=True):
        source = source[:start] + text + source[end:]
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
