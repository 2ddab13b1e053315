"""Where the values of a well-formed JSON text stand."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterator

from jsonpointer import JsonPointer, escape

Span = tuple[int, int]

_BETWEEN = re.compile(r"[\s\ufeff,:]*")
_decode = json.JSONDecoder().raw_decode


def pointer_to(parent: str, key: object) -> str:
    return f"{parent}/{escape(str(key))}"


def keys_of(pointer: str) -> list[str]:
    return list(JsonPointer(pointer).parts)


def _next_token(text: str, position: int) -> int:
    found = _BETWEEN.match(text, position)
    return found.end() if found else position


def members(text: str, start: int) -> Iterator[tuple[str, Span]]:
    """The key or index, and the value's span, of each member of the object or array at `start`."""
    if text[start] not in "{[":
        return
    index, end = 0, start + 1
    while text[position := _next_token(text, end)] not in "}]":
        key = str(index)
        if text[start] == "{":
            key, end = _decode(text, position)
            position = _next_token(text, end)
        end = _decode(text, position)[1]
        yield key, (position, end)
        index += 1


class Places:
    """Looks up JSON Pointers in a text, reading only the containers on the way, and each of them once."""

    def __init__(self, text: str):
        self._text = text
        start = _next_token(text, 0)
        self._root = (start, _decode(text, start)[1])
        self._members: dict[int, dict[str, Span]] = {}
        self._line_ends = [found.start() for found in re.finditer(r"\r\n?|\n", text)]

    def span(self, pointer: str) -> Span | None:
        span, exact = self._nearest(pointer)
        return span if exact else None

    def line(self, pointer: str) -> int:
        (start, _), _ = self._nearest(pointer)
        return bisect_left(self._line_ends, start) + 1

    def _nearest(self, pointer: str) -> tuple[Span, bool]:
        span = self._root
        for key in keys_of(pointer):
            start = span[0]
            if start not in self._members:
                self._members[start] = dict(members(self._text, start))
            if key not in self._members[start]:
                return span, False
            span = self._members[start][key]
        return span, True
