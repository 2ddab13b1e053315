"""Changes to a persona of any layout, as RFC 6902 patches. One that has no place is the empty patch."""

from collections.abc import Iterable, Sequence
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


def set_text(persona: Persona, pointer: str, text: str) -> Patch:
    """Reword one of the persona's fields, or write a habit that it lacks."""
    value = persona.value(pointer)
    if isinstance(value, dict):
        keys = [key for key in ("trait", "meme", "phrase", "typical_response") if key in value]
        return setting(persona, f"{pointer}/{keys[0]}", text) if keys else ()
    return setting(persona, pointer, text)


def add_phrases(persona: Persona, phrases: Sequence[str]) -> Patch:
    return _appending(persona, persona.lists.phrases, phrases)


def add_scene(persona: Persona, scene: str, response: str, example: str = "") -> Patch:
    """`response` says what they do in that situation, and `example` is a reply in their own words."""
    entry = {"scene": scene, "typical_response": response, "evidence": example and f"“{example}”"}
    return _appending(persona, persona.lists.scenes, [entry])


def add_examples(persona: Persona, exchanges: Sequence[tuple[str, str]]) -> Patch:
    """Each exchange is the user's message, which may be empty, and the whole reply, a bubble a line."""
    entries = [{"user_message": message, "reply": reply} for message, reply in exchanges]
    return _appending(persona, "/L2_expression/examples", entries)


def remove_items(persona: Persona, pointers: Iterable[str]) -> Patch:
    """Take out catchphrases, boundaries, scenes or examples."""
    return removing(pointer for pointer in pointers if pointer.rpartition("/")[2].isdecimal())


def _appending(persona: Persona, pointer: str, items: Sequence[object]) -> Patch:
    if isinstance(persona.value(pointer), list):
        return tuple({"op": "add", "path": f"{pointer}/-", "value": item} for item in items)
    return setting(persona, pointer, list(items))
