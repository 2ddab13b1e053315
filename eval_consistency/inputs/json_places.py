"""Where the values of a well-formed JSON text stand."""

import json
import re

from jsonpointer import JsonPointer, escape

Span = tuple[int, int]

_TOKEN = re.compile(r"[^\s\ufeff,:]")
_decode = json.JSONDecoder().raw_decode


def pointer_to(parent: str, key: object) -> str:
    return f"{parent}/{escape(str(key))}"


def keys_of(pointer: str) -> list[str]:
    return list(JsonPointer(pointer).parts)


def spans_of(text: str) -> dict[str, Span]:
    """The start and end of every value, by its JSON Pointer."""
    spans = {}

    def next_token(position: int) -> int:
        return next(_TOKEN.finditer(text, position)).start()

    def end_of(pointer: str, start: int) -> int:
        if text[start] in "{[":
            index, end = 0, start + 1
            while text[position := next_token(end)] not in "}]":
                key, end = _decode(text, position) if text[start] == "{" else (index, position)
                index, end = index + 1, end_of(pointer_to(pointer, key), next_token(end))
            end = position + 1
        else:
            end = _decode(text, start)[1]
        spans[pointer] = (start, end)
        return end

    end_of("", next_token(0))
    return spans
