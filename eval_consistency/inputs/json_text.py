"""JSON read strictly: whatever the standard parser would let pass at a loss is refused."""

import json
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from eval_consistency.inputs import limits
from eval_consistency.inputs.json_places import SPACE, line_at, members, skip
from eval_consistency.support.console import notice
from eval_consistency.support.errors import InputError

_SURROGATES = re.compile(r"\\(?:\\|ud[89ab]\w\w\\ud[c-f]\w\w|(ud[89a-f][0-9a-f]{2}))", re.IGNORECASE)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    built = dict(pairs)
    if len(built) < len(pairs):
        raise ValueError
    return built


def _integer(digits: str) -> int:
    if len(digits) > limits.NUMBER_DIGITS:
        raise ValueError
    return int(digits)


def _float(digits: str) -> float:
    if len(digits) > limits.NUMBER_DIGITS or not math.isfinite(number := float(digits)):
        raise ValueError
    return number


_decode = json.JSONDecoder(
    object_pairs_hook=_object, parse_int=_integer, parse_float=_float, parse_constant=_float
).raw_decode


def _check_nesting(value: Any) -> None:
    level = [value] if type(value) in (dict, list) else []
    for _ in range(limits.NESTING):
        level = [
            child
            for node in level
            for child in (node.values() if type(node) is dict else node)
            if type(child) is dict or type(child) is list
        ]
        if not level:
            return
    raise ValueError


def _refuse(error: Exception, text: str, start: int, path: Path) -> InputError:
    from eval_consistency.inputs.json_faults import content_fault, syntax_fault

    if isinstance(error, json.JSONDecodeError):
        return syntax_fault(error, path)
    return content_fault(text, start, path)


def _value_at(text: str, start: int, path: Path) -> tuple[Any, int]:
    """The value, and where the next one starts."""
    try:
        value, end = _decode(text, start)
        if end - start > 2 * limits.NESTING:
            _check_nesting(value)
    except (ValueError, RecursionError) as error:
        raise _refuse(error, text, start, path) from None
    return value, end + 1 if text[end : end + 2] == "\n{" else skip(SPACE, text, end)


def _lone_surrogates(text: str) -> Iterator[re.Match[str]]:
    if "\\ud" in text or "\\uD" in text:
        yield from (found for found in _SURROGATES.finditer(text) if found[1])


def _half_character(found: re.Match[str], mend: str, path: Path) -> InputError:
    message = f"{found[0]} is half of a character (a lone surrogate), as when an emoji is cut. {mend}"
    return InputError(message, path, line_at(found.string, found.start()))


def _check_surrogates(text: str, path: Path) -> None:
    if found := next(_lone_surrogates(text), None):
        raise _half_character(found, "Remove it", path)


def mark_surrogates(text: str, path: Path) -> str:
    """Put the replacement character for each half of a character, and say so."""
    if not (found := next(_lone_surrogates(text), None)):
        return text
    notice(f"Warning: {_half_character(found, 'Each such half is read as U+FFFD', path)}")
    return _SURROGATES.sub(lambda escape: "\\ufffd" if escape[1] else escape[0], text)


def document(text: str, path: Path) -> Any:
    start = skip(SPACE, text, 0)
    if start == len(text):
        raise InputError("is empty. It should hold JSON", path)
    _check_surrogates(text, path)
    value, end = _value_at(text, start, path)
    if end < len(text):
        raise _refuse(json.JSONDecodeError("Extra data", text, end), text, end, path)
    return value


def records(text: str, path: Path) -> Iterator[tuple[int, Any]]:
    _check_surrogates(text, path)
    line, counted = 1, 0
    for start, value in _starts_and_values(text, path):
        line += text.count("\n", counted, start)
        counted = start
        yield line, value


def _starts_and_values(text: str, path: Path) -> Iterator[tuple[int, Any]]:
    first = start = skip(SPACE, text, 0)
    while start < len(text):
        value, following = _value_at(text, start, path)
        if start == first and following == len(text) and isinstance(value, list):
            yield from zip((span[0] for _, span in members(text, start)), value, strict=True)
        else:
            yield start, value
        start = following
