"""Our own replies file: every line is one turn of the only speaker."""

from pathlib import Path
from typing import Any

from eval_consistency.inputs.chats.formats._records import Records
from eval_consistency.inputs.chats.log import Chat
from eval_consistency.inputs.chats.vocabulary import tidy
from eval_consistency.inputs.fields import id_text, message_text, missing_key
from eval_consistency.inputs.replies import Reply, reply_text
from eval_consistency.support.errors import InputError


def recognises(record: Any) -> bool:
    return "reply" in _fields(record)


def _fields(record: Any) -> dict[str, Any]:
    return {key.strip().lower(): value for key, value in record.items()} if isinstance(record, dict) else {}


def read(records: Records, path: Path) -> Chat:
    turns = []
    for line, record in records:
        fields = _fields(record)
        if "reply" not in fields:
            raise missing_key("reply", fields, path, line)
        if text := tidy(reply_text(fields["reply"], path, line)):
            asked = message_text(fields.get("user_message") or "", "user_message", path, line)
            turns.append(Reply(text, id_text(fields.get("id"), path, line) or None, asked))
    if not turns:
        raise InputError("holds no typed messages", path)
    return Chat("", [turns])
