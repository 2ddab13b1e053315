"""A persona's text with patches applied, and every other character as it was."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import Any

from eval_consistency.analysis.suggestions.patches import Patch, removing, setting
from eval_consistency.inputs.files import blank_fence
from eval_consistency.inputs.personas.json_fields import spans_of, value_at
from eval_consistency.inputs.personas.loading import document_of
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.errors import InputError

# Marks where an item was cut from a line. No text that was read holds it.
_CUT = "\ud800"
_EMPTIED_LIST = re.compile(rf"(?:\A|\r\n?|\n)[^\r\n{_CUT}:：]*+[:：][*_ ]*+{_CUT}++[*_。.]*+(?=[\r\n]|\Z)")
_LIST_START = re.compile(rf"((?:^[ >]*[-*+•·]?|[:：][*_]*) *){_CUT}[{_CUT} 、,，;；/·]*", re.MULTILINE)


def patched_text(persona: Persona, patches: Sequence[Patch]) -> str:
    operations = [op for patch in patches for op in patch]
    if not persona.is_json:
        return _spliced(persona.source, operations)
    settings: dict[str, Any] = {}
    additions, removals = [], []
    for op in _without_splices(document_of(persona), operations):
        if op["op"] == "remove":
            removals.append(op["path"])
        elif op["path"].endswith("/-"):
            additions.append((op["path"], op["value"]))
        else:
            settings[op["path"]] = _merged(settings.get(op["path"], op["value"]), op["value"])
    if any(f"{one}/".startswith(f"{other}/") for one, other in permutations([*settings, *{*removals}], 2)):
        raise InputError(worded("fix.clash"))
    source = persona.source
    try:
        for pointer, value in (*settings.items(), *additions):
            source = with_value(source, pointer, value)
        # Removals shift items, so they come last.
        for op in removing(removals):
            source = _without_item(source, op["path"])
    except KeyError:
        raise InputError(worded("fix.does_not_fit"), persona.path) from None
    return source


def _spliced(text: str, splices: Iterable[dict[str, Any]]) -> str:
    """New lines end as the text's own do. An edit that is asked for twice is made once."""
    line_end = found[0] if (found := re.search(r"\r\n?|\n", text)) else "\n"
    # Additions to one new section follow each other, so that its heading too is written once.
    ordered = sorted(splices, key=lambda op: (op["start"], op["end"], op.get("heading", "")))
    edits = ((op["start"], op["end"], op[key]) for op in ordered for key in ("heading", "value") if key in op)
    pieces, done, was_cut = [], 0, False
    for start, end, new in dict.fromkeys(edits):
        if start < done and (new or not was_cut):
            raise InputError(worded("fix.clash"))
        is_item = not new and start < end and text[start] not in "\r\n"
        pieces += [text[done:start], _CUT if is_item else new.replace("\n", line_end)]
        done, was_cut = max(done, end), not new
    # A list neither opens with a comma, nor leaves its label behind.
    return _LIST_START.sub(r"\1", _EMPTIED_LIST.sub("", "".join([*pieces, text[done:]]))).replace(_CUT, "")


def _without_splices(document: Any, operations: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """All the splices into one string become one operation, which sets it."""
    by_string = defaultdict(list)
    for op in operations:
        by_string[op["path"] if op["op"] == "splice" else None].append(op)
    plain = by_string.pop(None, [])
    for pointer, splices in by_string.items():
        old = value_at(document, str(pointer))
        new = _spliced(old, splices) if old else _spliced("", splices).lstrip()
        # A V2 card often repeats its fields at the top, for programs that know only V1.
        for copy in {str(pointer), str(pointer).removeprefix("/data")}:
            if copy == pointer or (old is not None and value_at(document, copy) == old):
                plain += setting(document, copy, new)
    return plain


def _merged(one: Any, other: Any) -> Any:
    """Two patches may create the same list or object, but not set the same text."""
    if isinstance(one, list) and isinstance(other, list):
        return one + [item for item in other if item not in one]
    if isinstance(one, dict) and isinstance(other, dict):
        return one | {key: _merged(one.get(key, value), value) for key, value in other.items()}
    if one != other:
        raise InputError(worded("fix.clash"))
    return one


def with_value(source: str, pointer: str, value: object) -> str:
    """JSON text with a value replaced, or else added as the last member, laid out like the first."""
    spans = spans_of(blank_fence(source))
    if pointer in spans:
        start, end = spans[pointer]
        return source[:start] + _dumped(value, source, start) + source[end:]
    parent, _, key = pointer.rpartition("/")
    start, end = spans[parent]
    if source[start] != ("[" if key == "-" else "{"):
        raise KeyError(pointer)
    if not (members := source[start + 1 : end - 1].rstrip()):
        return with_value(source, parent, [value] if key == "-" else {key: value})
    gap = members.removesuffix(members.lstrip())
    is_indented = "\n" in gap and (key != "-" or re.match(r"\s*[\[{]\s*\n", members))
    written = _dumped(value, source, start + 1 + len(gap) if is_indented else None)
    label = "" if key == "-" else f"{_dumped(key, source, None)}: "
    after_last = start + 1 + len(members)
    return f"{source[:after_last]},{gap or ' '}{label}{written}{source[after_last:]}"


def _dumped(value: object, source: str, at: int | None) -> str:
    """JSON in the source's own style: indented from the line that holds `at`, or else on one line."""
    escapes = source.isascii() and "\\u" in source
    if at is None or not (step := re.search(r"(\r?\n)([ \t]+)", source)):
        return json.dumps(value, ensure_ascii=escapes)
    line = source[:at].rpartition("\n")[2]
    margin = line.removesuffix(line.lstrip(" \t"))
    return json.dumps(value, ensure_ascii=escapes, indent=step[2]).replace("\n", step[1] + margin)


def _without_item(source: str, pointer: str) -> str:
    """An item of a list goes with one comma."""
    start, end = spans_of(blank_fence(source))[pointer]
    if comma := re.match(r"\s*,\s*", source[end:]):
        return source[:start] + source[end + comma.end() :]
    return source[:start].rstrip().removesuffix(",") + source[end:]
