"""Text out of a JSON document, whatever shape it was given in."""

from collections.abc import Iterator
from typing import Any

from eval_consistency.inputs.files import clean_text
from eval_consistency.inputs.json_places import keys_of, pointer_to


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
