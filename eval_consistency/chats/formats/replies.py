"""Our own replies file: every line is one turn of the only speaker."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from eval_consistency.chats.formats._records import Records, has, shaped
from eval_consistency.chats.log import Chat
from eval_consistency.chats.vocabulary import tidy
from eval_consistency.errors import InputError
from eval_consistency.inputs.replies import Reply


class _Line(Struct):
    reply: str | list[str]
    id: str | int | None = None
    user_message: str | None = None


def recognises(record: Any) -> bool:
    return has(record, "reply")


def read(records: Records, path: Path) -> Chat:
    turns = []
    for number, record in records:
        line = shaped(record, _Line, path, number)
        if text := tidy(line.reply if isinstance(line.reply, str) else "\n".join(line.reply)):
            turns.append(Reply(text, None if line.id is None else str(line.id), line.user_message or ""))
    if not turns:
        raise InputError("holds no typed messages", path)
    return Chat("", [turns])
