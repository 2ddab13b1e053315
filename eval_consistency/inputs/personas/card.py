"""Character cards, V1 to V3, and elizaOS characters.

Only the fields named here are read, so a creator's notes, settings and secrets never are.
"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from eval_consistency.inputs.personas.json_fields import as_text, items_at, leaves, value_at
from eval_consistency.inputs.personas.persona import (
    ActorPrompt,
    Example,
    Field,
    Lore,
    Persona,
    Slot,
    wording_for,
)
from eval_consistency.inputs.personas.written import Written

# With what each field is as a whole. The description is read last, since additions go there.
_CARD_FIELDS = {
    "system_prompt": "",
    "personality": "",
    "scenario": "facts",
    "post_history_instructions": "",
    "extensions/depth_prompt/prompt": "",
    "mes_example": "examples",
    "description": "facts",
}
_MACRO = re.compile(r"\{\{\s*+(//|\w++)\s*+:*+([^{}]*+)\}\}|<(bot|char|user)>", re.IGNORECASE)
_LONGEST_NAME = 100
_ELIZA_FIELDS = {"system": "", "bio": "facts", "lore": "facts", "style/all": "style", "style/chat": "style"}


def _filling(character: str, user: str) -> Callable[[str], str]:
    """Fills in macros. A random choice is always the first, so that runs can be compared."""
    known = dict.fromkeys(("char", "bot", "agentname", "name"), character[:_LONGEST_NAME])
    known |= dict.fromkeys(("user", "user1", "user2", "name1", "name2"), user)
    known |= dict.fromkeys(("//", "comment", "hidden_key", "trim", "original"), "") | {"newline": "\n"}

    def filled(found: re.Match[str]) -> str:
        macro = (found[1] or found[3]).casefold()
        return re.split("::|,", found[2])[0] if macro in ("random", "pick") else known.get(macro, found[0])

    return lambda text: _MACRO.sub(filled, text)


def read_card(path: Path, source: str, document: dict[str, Any]) -> Persona:
    root = "/data" if isinstance(document.get("data"), dict) else ""

    def raw(key: str) -> str:
        value = value_at(document, f"{root}/{key}")
        return value if isinstance(value, str) else as_text(value)

    name = as_text(raw("name"))[:_LONGEST_NAME] or path.stem
    wording = wording_for(raw("description") + raw("first_mes"))
    character = as_text(raw("nickname")) or name
    fill = _filling(character, wording["user"])
    written = Written(name if character == name else f"{name} {character}", fill)
    for key, role in _CARD_FIELDS.items():
        written.read(raw(key), f"{root}/{key}", role=role)
    written.name = name
    end = len(raw("mes_example"))
    more_examples = Slot(f"{root}/mes_example", end, end, "\n<START>\n{{{{user}}}}: {}\n{{{{char}}}}: {}")
    openings = dict(written.openings(wording)) | {"examples": more_examples}

    def text(key: str, original: str = "") -> str:
        return as_text(fill(re.sub(r"(?i)\{\{original\}\}", lambda _: original, raw(key), count=1)))

    book = [
        (place, entry, as_text(fill(as_text(entry.get("content")))))
        for place, entry in items_at(document, f"{root}/character_book/entries")
        if isinstance(entry, dict) and entry.get("enabled") is not False and entry.get("content")
    ]
    book.sort(key=lambda each: as_text(each[1].get("insertion_order")).zfill(9))
    written.fields["facts"][:0] = [Field(name, f"{root}/name")]
    written.fields["facts"] += [Field(content, f"{place}/content") for place, _, content in book]
    for member, key in (("prose", "first_mes"), ("tone", "personality")):
        written.fields[member] += [Field(text(key), f"{root}/{key}")] if text(key) else []

    main = wording["card_task"].format(name=character, user=wording["user"])
    described = [text("description"), text("personality"), text("scenario")]
    examples = re.sub(r"(?i)<start>", wording["card_example"], text("mes_example"))
    parts, lore = [text("system_prompt", main) or main], []
    for is_before, following in ((True, described), (False, [examples])):
        for _, entry, content in book:
            if as_text(entry.get("position")).startswith("after") == is_before:
                continue
            if entry.get("constant"):
                parts.append(content)
            else:
                keys = [key for _, each in items_at(entry, "/keys") if (key := as_text(each))]
                lore.append(Lore(keys, content, len("\n\n".join(parts))))
        parts += filter(None, following)
    after = as_text([text("extensions/depth_prompt/prompt"), text("post_history_instructions")], "\n\n")
    return Persona(
        path=path,
        layout="card",
        source=source,
        kind="character",
        may=("narrate",),
        actor_prompt=ActorPrompt("\n\n".join(parts), path.name, text("first_mes"), after, tuple(lore)),
        **written.members(openings, f"{root}/description ", wording),
    )


def read_eliza(path: Path, source: str, document: dict[str, Any]) -> Persona:
    name = as_text(document.get("name")) or path.stem
    wording = wording_for(as_text(document.get("bio")))
    fill = _filling(name, wording["user"])
    written = Written(name, fill)
    written.fields["facts"].append(Field(name, "/name"))
    for key, role in _ELIZA_FIELDS.items():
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

    sections = {key: value_at(document, f"/{key}") for key in (*_ELIZA_FIELDS, "adjectives", "topics")}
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
