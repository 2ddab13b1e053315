"""ChatGPT's `conversations.json`: a tree of messages for each chat, of which one branch is shown."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, msgpack

from eval_consistency.inputs.chats.records import Record, by_conversation
from eval_consistency.inputs.chats.transcript import Bubble, Transcript


class _Author(Struct):
    role: str


class _Content(Struct):
    content_type: str = "text"
    parts: list[Any] | None = None


class _Message(Struct):
    author: _Author
    content: _Content
    recipient: str | None = None
    metadata: dict[str, Any] | None = None


class _Node(Struct):
    parent: str | None = None
    message: _Message | None = None


def recognises(record: Record) -> bool:
    return record.wrapper.key == "mapping"


def read(records: Iterator[Record], transcript: Transcript, recognised: Record) -> None:
    transcript.marks_models = True
    for tree, nodes in by_conversation(records):
        packed = {record.key: _packed(record.shaped(_Node)) for record in nodes}
        branch, key = [], str(tree.beside.get("current_node") or next(reversed(packed)))
        while key in packed:
            branch.append(packed.pop(key))
            key = msgpack.decode(branch[-1])[0]
        shown = map(msgpack.decode, reversed(branch))
        bubbles = (Bubble(role, text, by_model=role != "user") for _, role, text in shown if role)
        transcript.add_conversation(bubbles, may_greet=not transcript.real)


def _packed(node: _Node) -> bytes:
    """The node's parent, role and text. It has no role where it is not shown as a message."""
    message, role, text = node.message, "", ""
    if (
        message
        and message.recipient in (None, "all")
        and message.content.content_type in ("text", "multimodal_text")
        and not (message.metadata or {}).get("is_visually_hidden_from_conversation")
    ):
        text = "\n".join(filter(None, map(_words, message.content.parts or ())))
        if message.author.role == "user" or (message.author.role == "assistant" and text):
            role = message.author.role
    return msgpack.encode((node.parent, role, text if role else ""))


def _words(part: Any) -> str:
    if isinstance(part, dict) and part.get("content_type") == "audio_transcription":
        part = part.get("text")
    return part if isinstance(part, str) else ""
