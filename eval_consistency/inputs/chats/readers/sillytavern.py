"""SillyTavern chats, and Chub's exports of them."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from eval_consistency.inputs.chats.records import Record
from eval_consistency.inputs.chats.transcript import Bubble, Transcript
from eval_consistency.inputs.chats.vocabulary import without_reasoning

# `is_system` does not tell a notice, since it also marks a message that was hidden from the prompt.
_THE_APP = ("SillyTavern System", "System")


class _Line(Struct):
    mes: str | dict[str, Any] | None
    name: str = "character"
    is_user: bool = False
    is_system: bool = False
    extra: dict[str, Any] | None = None


def recognises(record: Record) -> bool:
    return record.has("mes") or record.has("chat_metadata")


def read(records: Iterator[Record], transcript: Transcript, recognised: Record) -> None:
    transcript.marks_models = True
    transcript.add_numbered(_bubbles(records))


def _bubbles(records: Iterable[Record]) -> Iterator[tuple[int, Bubble]]:
    """Each with the number of its conversation."""
    conversation, user_spoke, greeted = 0, False, set[str]()
    for record in records:
        if not record.has("mes") and (record.has("chat_metadata") or record.has("user_name")):
            conversation, user_spoke, greeted = conversation + 1, False, set()
            continue
        line = record.shaped(_Line)
        extra = line.extra or {}
        if extra.get("type") or (line.is_system and line.name in _THE_APP):
            continue
        text = str(line.mes.get("message") or "") if isinstance(line.mes, dict) else line.mes or ""
        if line.is_user:
            user_spoke = True
            yield conversation, Bubble(line.name, text)
        elif not (user_spoke or line.name in greeted):
            greeted.add(line.name)
        elif extra.get("api") != "manual":
            # Every second piece is inside a fence: a status board.
            text = "\n".join(without_reasoning(text).split("```")[::2])
            yield conversation, Bubble(line.name, text, by_model=True)
