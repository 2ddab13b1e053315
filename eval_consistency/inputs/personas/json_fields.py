"""The fields of a JSON document by their pointers: their values, their text, and where they are written."""

import json
import re
from collections.abc import Iterator
from typing import Any

from jsonpointer import JsonPointer, escape

from eval_consistency.inputs.files import clean_text

Span = tuple[int, int]

_TOKEN = re.compile(r"[^\s\ufeff,:]")
_decode = json.JSONDecoder().raw_decode


def pointer_to(parent: str, key: object) -> str:
    return f"{parent}/{escape(str(key))}"


def keys_of(pointer: str) -> list[str]:
    return list(JsonPointer(pointer).parts)


def value_at(node: Any, pointer: str) -> Any:
    """None where there is no such field."""
    for key in keys_of(pointer):
        if isinstance(node, list) and key.isdecimal() and int(key) < len(node):
            node = node[int(key)]
        else:
            node = node.get(key) if isinstance(node, dict) else None
    return node


def items_at(document: Any, pointer: str) -> list[tuple[str, Any]]:
    """Each item of a list, with its pointer."""
    items = value_at(document, pointer)
    return [(f"{pointer}/{n}", item) for n, item in enumerate(items)] if isinstance(items, list) else []


def as_text(value: object, between: str = "; ") -> str:
    """A number, list or object that stands where text is expected is written out."""
    if isinstance(value, dict):
        value = [f"{key}: {text}" for key, child in value.items() if (text := as_text(child))]
    if isinstance(value, list):
        return between.join(filter(None, map(as_text, value)))
    return clean_text(str(value)).strip() if type(value) in (str, int, float) else ""


def leaves(node: Any, pointer: str = "") -> Iterator[tuple[str, Any]]:
    """Every value that is no list or object, with its pointer."""
    if isinstance(node, dict | list):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield from leaves(child, pointer_to(pointer, key))
    else:
        yield pointer, node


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
