"""OpenAI messages and ShareGPT, whose keys and roles are mixed freely in practice."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct, field

from eval_consistency.inputs.chats.records import Record, by_conversation
from eval_consistency.inputs.chats.transcript import Bubble, Transcript
from eval_consistency.inputs.chats.vocabulary import without_reasoning
from eval_consistency.languages.catalogue import worded

_MODEL_ROLES = {"assistant", "gpt", "chatgpt", "model", "bot"}
_USER_ROLES = {"user", "human"}
_SILENT_ROLES = {"system", "developer", "tool", "function", "function_call", "observation"}
_SPOKEN_PARTS = {"text", "input_text", "output_text"}


class Part(Struct):
    type: str = "text"
    text: str | None = None


Content = str | list[str | Part] | None


class _Message(Struct):
    role: str = ""
    sender: str = field(name="from", default="")
    name: str | None = None
    content: Content = None
    value: Content = None
    tool_calls: Any = None
    function_call: Any = None


def spoken(content: Content) -> str:
    """The text of a message, without pictures, thinking, tool calls or their results."""
    if not isinstance(content, list):
        return content or ""
    parts = (Part(text=part) if isinstance(part, str) else part for part in content)
    return "\n".join(part.text for part in parts if part.text and part.type in _SPOKEN_PARTS)


def recognises(record: Record) -> bool:
    if record.has("from", "content"):
        return str(record.value["from"]).lower() in _MODEL_ROLES | _USER_ROLES | _SILENT_ROLES
    return record.has("role", "content") or record.has("role", "value") or record.has("from", "value")


def read(records: Iterator[Record], transcript: Transcript, recognised: Record) -> None:
    # WeChatMsg writes this mix of keys for two people, and calls the exporting account "assistant".
    may_be_people = recognised.wrapper.key == "conversations" and recognised.has("role")
    transcript.marks_models = not (transcript.real and may_be_people)
    for _, messages in by_conversation(records):
        transcript.add_numbered(_bubbles(messages), may_greet=not (transcript.real or may_be_people))


def _bubbles(records: Iterable[Record]) -> Iterator[tuple[int, Bubble]]:
    """Each with the number of its conversation."""
    conversation, last_kind = 0, ""
    for record in records:
        message = record.shaped(_Message)
        role = (message.role or message.sender).strip()
        if not role:
            raise record.misfit(worded("chats.no_role"))
        kind = role.lower()
        # With a message a line, a system prompt straight after a reply is the start of another chat.
        conversation += (last_kind, kind, record.wrapper.key) == ("assistant", "system", "")
        last_kind = kind
        content = message.content or message.value
        text = spoken(content)
        does_something_else = not text and (content or message.tool_calls or message.function_call)
        if kind in _SILENT_ROLES or (does_something_else and kind in _MODEL_ROLES):
            continue
        names: tuple[str, ...] = (message.name or role, role)
        if kind in _MODEL_ROLES:
            text, names = without_reasoning(text), (*names, "assistant")
        yield conversation, Bubble(names[0], text, None, names, kind not in _USER_ROLES)
