"""SillyTavern chats, and Chub's exports of them."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from eval_consistency.inputs.chats.formats._records import Records, has, shaped
from eval_consistency.inputs.chats.log import Bubble, Log
from eval_consistency.inputs.chats.vocabulary import without_reasoning


class _Nested(Struct):
    message: str = ""


class _Extra(Struct):
    type: str | None = None
    api: str | None = None


class _Line(Struct):
    mes: str | _Nested | None
    name: str = "character"
    is_user: bool = False
    is_system: bool = False
    extra: _Extra | None = None


def recognises(record: Any) -> bool:
    return has(record, "mes") or has(record, "chat_metadata")


def read(records: Records, path: Path) -> Log:
    chats: list[list[_Line]] = [[]]
    for number, record in records:
        if not has(record, "mes") and (has(record, "chat_metadata") or has(record, "user_name")):
            chats.append([])
        else:
            chats[-1].append(shaped(record, _Line, path, number))
    # Hiding a message from the prompt marks it as the system's, but it keeps its speaker's name.
    cast = {line.name for chat in chats for line in chat if not line.is_system}
    characters = {line.name for chat in chats for line in chat if not line.is_user}
    return Log(conversations=[_bubbles(chat, cast) for chat in chats], characters=characters)


def _bubbles(chat: list[_Line], cast: set[str]) -> list[Bubble]:
    bubbles: list[Bubble] = []
    greeted: set[str] = set()
    user_spoke = False
    for line in chat:
        extra = line.extra or _Extra()
        if extra.type or line.name not in cast:
            continue
        text = line.mes.message if isinstance(line.mes, _Nested) else line.mes or ""
        if line.is_user:
            user_spoke = True
        elif not (user_spoke or line.name in greeted):
            greeted.add(line.name)
            continue
        elif extra.api == "manual":
            continue
        else:
            # Every second piece is inside a fence: a status board.
            text = "\n".join(without_reasoning(text).split("```")[::2])
        bubbles.append(Bubble(line.name, text))
    return bubbles
