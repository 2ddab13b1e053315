"""RFC 6902 patches for the mends that are mechanical."""

from collections.abc import Iterable
from typing import Any

from eval_consistency.inputs.personas.persona import Persona

Patch = tuple[dict[str, Any], ...]


def setting(persona: Persona, pointer: str, value: object) -> Patch:
    """Put `value` at `pointer`, creating the objects on the way. A pointer that ends in `/-` appends."""
    parent, _, key = pointer.rpartition("/")
    if parent and persona.value(parent) is None:
        return setting(persona, parent, {key: value})
    return ({"op": "add" if persona.value(pointer) is None else "replace", "path": pointer, "value": value},)


def removing(items: Iterable[str]) -> Patch:
    """Take items out of lists, the last first, so that no pointer shifts before its turn."""
    ordered = sorted(set(items), key=lambda at: (at.count("/"), int(at.rpartition("/")[2]), at), reverse=True)
    return tuple({"op": "remove", "path": at} for at in ordered)
