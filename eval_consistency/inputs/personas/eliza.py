"""elizaOS characters. Only the fields named here are read, so settings and secrets never are."""

from pathlib import Path
from typing import Any

from eval_consistency.inputs.personas.card import filling
from eval_consistency.inputs.personas.json_fields import as_text, items_at, leaves, value_at
from eval_consistency.inputs.personas.persona import ActorPrompt, Example, Field, Persona, Slot
from eval_consistency.inputs.personas.templates import wording_for
from eval_consistency.inputs.personas.written import Written

_FIELDS = {"system": "", "bio": "facts", "lore": "facts", "style/all": "style", "style/chat": "style"}


def read_eliza(path: Path, source: str, document: dict[str, Any]) -> Persona:
    name = as_text(document.get("name")) or path.stem
    wording = wording_for(as_text(document.get("bio")))
    fill = filling(name, wording["user"])
    written = Written(name, fill)
    written.fields["facts"].append(Field(name, "/name"))
    for key, role in _FIELDS.items():
        for pointer, text in leaves(value_at(document, f"/{key}"), f"/{key}"):
            if isinstance(text, str):
                written.read(text, pointer, role=role)
    # Its other kind of knowledge is a path to a file.
    known = [
        Field(as_text(each), at) for at, each in items_at(document, "/knowledge") if isinstance(each, str)
    ]
    written.fields["facts"] += known

    chats = []
    for place, chat in items_at(document, "/messageExamples"):
        heard, rows = "", []
        for pointer, turn in items_at(document, f"{place}/examples" if isinstance(chat, dict) else place):
            speaker = fill(as_text(value_at(turn, "/user") or value_at(turn, "/name")))
            if text := fill(as_text(value_at(turn, "/content/text"))):
                is_own = not speaker.startswith(("{{", wording["user"])) and speaker.casefold() != "user"
                written.examples += [Example(text, pointer, heard)] if is_own else []
                heard = "" if is_own else text
                rows.append(f"{speaker}: {text}")
        chats.append("\n".join(rows))

    sections = {key: value_at(document, f"/{key}") for key in (*_FIELDS, "adjectives", "topics")}
    sections |= {"knowledge": [each.text for each in known], "examples": as_text(chats, "\n\n")}
    parts = [as_text(sections.pop("system")), wording["card_task"].format(name=name, user=wording["user"])]
    parts += [f"# {key}\n{text}" for key, value in sections.items() if (text := as_text(value, "\n"))]
    openings = {
        key: Slot("/style/chat/-", 0, 0, form.lstrip("\n- ")) for key, form in wording["forms"].items()
    }
    openings["scenes"] = Slot("/style/chat/-", 0, 0, wording["labelled_scene"])
    return Persona(
        path=path,
        layout="eliza",
        source=source,
        kind="character",
        actor_prompt=ActorPrompt(fill(as_text(parts, "\n\n")), path.name),
        **written.members(openings, "/style/chat ", wording),
    )
