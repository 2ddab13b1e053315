"""Changes to a persona of any layout. One that has no place is the empty patch.

A patch is RFC 6902, with one more operation for Markdown and the prose of a card. `splice` puts `value` in
place of the characters from `start` to `end` of the string at `path`, under a new `heading` if it names one.
Every patch points into the persona as it is now.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from eval_consistency.inputs.personas.forge import EXAMPLES, TEXT_KEYS
from eval_consistency.inputs.personas.json_fields import value_at
from eval_consistency.inputs.personas.loading import document_of
from eval_consistency.inputs.personas.persona import Persona, Slot

Patch = tuple[dict[str, Any], ...]


def set_text(persona: Persona, pointer: str, text: str) -> Patch:
    """Reword one of the persona's fields, or write a habit that it lacks."""
    if slot := persona.slots.get(pointer):
        return _writing(persona, slot, [slot.form.format(_one_line(text.removeprefix(slot.label)))])
    if persona.layout != "forge":
        return ()
    document = document_of(persona)
    inside = (f"{pointer}/{key}" for key in (*TEXT_KEYS, "typical_response", "reply"))
    return setting(document, next((at for at in inside if value_at(document, at) is not None), pointer), text)


def add_phrases(persona: Persona, phrases: Sequence[str]) -> Patch:
    if slot := persona.slots.get(persona.lists.phrases):
        return _writing(persona, slot, [slot.form.format(_one_line(phrase)) for phrase in phrases])
    return appending(document_of(persona), persona.lists.phrases, phrases)


def add_scene(persona: Persona, scene: str, response: str, example: str = "") -> Patch:
    """`response` says what they do in that situation, and `example` is a reply in their own words."""
    quoted = example and f"“{example}”"
    if slot := persona.slots.get(persona.lists.scenes):
        told = response if example in response else f"{response} {quoted}"
        return _writing(persona, slot, [slot.form.format(_one_line(scene), _one_line(told))])
    entry = {"scene": scene, "typical_response": response, "evidence": quoted}
    return appending(document_of(persona), persona.lists.scenes, [entry])


def add_examples(persona: Persona, exchanges: Sequence[tuple[str, str]]) -> Patch:
    """Each exchange is the user's message, which may be empty, and the whole reply, a bubble a line."""
    if persona.layout == "forge":
        entries = [{"user_message": message, "reply": reply} for message, reply in exchanges]
        return appending(document_of(persona), EXAMPLES, entries)
    if persona.layout == "eliza":
        document = document_of(persona)
        return appending(
            document, "/messageExamples", [_chat(document, persona.name, *each) for each in exchanges]
        )
    slot = persona.slots["examples"]
    opening, heard, said = slot.form.rsplit("\n", 2)
    blocks = []
    for message, reply in exchanges:
        rows = [heard.format(_one_line(message))] if message else []
        blocks.append("\n".join([opening, *rows, *map(said.format, filter(str.strip, reply.splitlines()))]))
    return _writing(persona, slot, blocks)


def _chat(document: Any, name: str, message: str, reply: str) -> object:
    """In the form of the file's first chat, as elizaOS has changed it twice."""
    key = "user" if value_at(document, "/messageExamples/0/0/user") else "name"
    turns = [
        {key: who, "content": {"text": text}} for who, text in (("{{user1}}", message), (name, reply)) if text
    ]
    return {"examples": turns} if isinstance(value_at(document, "/messageExamples/0"), dict) else turns


def remove_items(persona: Persona, pointers: Iterable[str]) -> Patch:
    """Take out catchphrases, boundaries, scenes or examples."""
    items: list[str] = []
    cuts: Patch = ()
    for pointer in pointers:
        if persona.is_json and re.fullmatch(r"/.*/\d+", pointer):
            items.append(pointer)
        elif (slot := persona.slots.get(pointer)) and slot.whole:
            cuts += splicing(persona, Slot(slot.host, *slot.whole), "")
    return (*cuts, *removing(items))


def setting(document: Any, pointer: str, value: object) -> Patch:
    """Put `value` at `pointer`, creating the objects on the way."""
    parent, _, key = pointer.rpartition("/")
    if parent and value_at(document, parent) is None:
        return setting(document, parent, {key: value})
    return (
        {"op": "add" if value_at(document, pointer) is None else "replace", "path": pointer, "value": value},
    )


def appending(document: Any, pointer: str, items: Sequence[object]) -> Patch:
    old = value_at(document, pointer)
    if isinstance(old, list) or not items:
        return tuple({"op": "add", "path": f"{pointer}/-", "value": item} for item in items)
    return setting(document, pointer, [old, *items] if old else list(items))


def removing(items: Iterable[str]) -> Patch:
    """Take items out of lists, the last first, so that no pointer shifts before its turn."""
    ordered = sorted(set(items), key=lambda at: (at.count("/"), int(at.rpartition("/")[2]), at), reverse=True)
    return tuple({"op": "remove", "path": at} for at in ordered)


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _writing(persona: Persona, slot: Slot, pieces: list[str]) -> Patch:
    if slot.host.endswith("/-"):
        return appending(document_of(persona), slot.host.removesuffix("/-"), pieces)
    return splicing(persona, slot, "".join(pieces)) if pieces else ()


def splicing(persona: Persona, slot: Slot, text: str) -> Patch:
    # A list that stands in place of a card's text is read, but has no characters to replace.
    if slot.host and not isinstance(value_at(document_of(persona), slot.host) or "", str):
        return ()
    op = {"op": "splice", "path": slot.host, "start": slot.start, "end": slot.end, "value": text}
    return (op | {"heading": slot.heading} if slot.heading else op,)
