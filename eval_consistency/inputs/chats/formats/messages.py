"""OpenAI messages and ShareGPT, whose keys and roles are mixed freely in practice."""

from pathlib import Path
from typing import Any

from msgspec import Struct, field

from eval_consistency.inputs.chats.formats._records import Content, Records, has, shaped, spoken
from eval_consistency.inputs.chats.log import Bubble, Log
from eval_consistency.inputs.chats.vocabulary import without_reasoning
from eval_consistency.support.errors import InputError

_MODEL_ROLES = {"assistant", "gpt", "chatgpt", "model", "bot"}
_USER_ROLES = {"user", "human"}
_SILENT_ROLES = {"system", "developer", "tool", "function", "function_call", "observation"}


class _Message(Struct):
    role: str = ""
    sender: str = field(name="from", default="")
    name: str | None = None
    content: Content = None
    value: Content = None


class _Conversation(Struct):
    messages: list[_Message] | None = None
    conversations: list[_Message] | None = None


def recognises(record: Any) -> bool:
    if isinstance(record, dict):
        record = record.get("messages") or record.get("conversations") or [record]
    return isinstance(record, list) and any(map(_is_message, record))


def _is_message(record: Any) -> bool:
    return has(record, "role") or has(record, "from", "value") or has(record, "from", "content")


def read(records: Records, path: Path) -> Log:
    log = Log(conversations=[], characters=set(), may_greet=True)
    loose: list[list[_Message]] = [[]]
    for number, record in records:
        if _is_message(record):
            message = shaped(record, _Message, path, number)
            # With a message a line, a system prompt straight after a reply is the start of another chat.
            if message.role == "system" and loose[-1] and loose[-1][-1].role == "assistant":
                loose.append([])
            loose[-1].append(message)
            continue
        found = shaped(
            {"messages": record} if isinstance(record, list) else record, _Conversation, path, number
        )
        messages = found.conversations if found.messages is None else found.messages
        if messages is None or not all(message.role or message.sender for message in messages):
            raise InputError(
                'expected "messages" or "conversations", each entry with "role" or "from"', path, number
            )
        # WeChatMsg writes this mix of keys, and calls the exporting account "assistant".
        log.may_be_people |= any(message.role for message in found.conversations or ())
        _add(messages, log)
    for messages in loose:
        _add(messages, log)
    return log


def _add(messages: list[_Message], log: Log) -> None:
    assert log.characters is not None
    bubbles = []
    for message in messages:
        role = (message.role or message.sender).strip()
        if (kind := role.lower()) in _SILENT_ROLES:
            continue
        speaker, text = message.name or role, spoken(message.content or message.value)
        if kind not in _USER_ROLES:
            log.characters.add(speaker)
        if kind in _MODEL_ROLES:
            text = without_reasoning(text)
            log.aliases.add(("assistant", speaker))
        log.aliases.add((role, speaker))
        bubbles.append(Bubble(speaker, text))
    log.conversations.append(bubbles)
