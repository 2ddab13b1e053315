"""ChatGPT's `conversations.json`: a tree of messages for each chat, of which one branch is shown."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from eval_consistency.inputs.chats.formats._records import Records, has, shaped
from eval_consistency.inputs.chats.log import Bubble, Log


class _Author(Struct):
    role: str


class _Content(Struct):
    content_type: str = "text"
    parts: list[Any] | None = None


class _Message(Struct):
    author: _Author
    content: _Content
    recipient: str | None = None


class _Node(Struct):
    parent: str | None = None
    message: _Message | None = None


class _Tree(Struct):
    mapping: dict[str, _Node]
    current_node: str | None


def recognises(record: Any) -> bool:
    return has(record, "mapping", "current_node")


def read(records: Records, path: Path) -> Log:
    trees = (shaped(record, _Tree, path, number) for number, record in records)
    return Log(conversations=list(map(_shown, trees)), characters={"assistant"}, may_greet=True)


def _shown(tree: _Tree) -> list[Bubble]:
    bubbles, key = [], tree.current_node
    while key and (node := tree.mapping.pop(key, None)):
        message, key = node.message, node.parent
        if (
            message
            and message.author.role in ("user", "assistant")
            and message.recipient in (None, "all")
            and message.content.content_type in ("text", "multimodal_text")
        ):
            texts = (part for part in message.content.parts or () if isinstance(part, str))
            bubbles.append(Bubble(message.author.role, "\n".join(texts)))
    return bubbles[::-1]
