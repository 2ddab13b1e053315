"""A module for each format: `read`, and `OPENING` (text) or `recognises` (JSON). List a new one here."""

import re
from pathlib import Path
from typing import cast

from eval_consistency.chats.formats import (
    chatgpt,
    claude_code,
    messages,
    replies,
    sillytavern,
    wechat_csv,
    wechat_days,
    wechat_text,
    whatsapp,
)
from eval_consistency.chats.log import Chat, Log
from eval_consistency.errors import InputError
from eval_consistency.inputs.files import parse_records, read_text

_TEXT_FORMATS = (wechat_csv, wechat_text, wechat_days, whatsapp)
_JSON_FORMATS = (replies, claude_code, sillytavern, chatgpt, messages)
_OPENS_AS_JSON = re.compile(r"\s*+(?:```[a-z]*\s*+)?(?:\{|\[\s*+[\[\]{])")
# How much of a text file is looked at: enough to get past a title or a note above the chat.
_HEAD = 20_000


def read_log(path: Path) -> Log | Chat:
    """A format that has a single, unnamed speaker gives their turns at once."""
    text = read_text(path)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text or text.isspace():
        raise InputError("is empty", path)
    if _OPENS_AS_JSON.match(text):
        records = list(parse_records(text, path))
        for reader in _JSON_FORMATS:
            if any(reader.recognises(record) for _, record in records):
                return cast(Log | Chat, reader.read(records, path))
    else:
        # A message may hold a pasted chat of another kind, so the format that shows first wins.
        starts = {
            reader: found.start()
            for reader in _TEXT_FORMATS
            if (found := reader.OPENING.search(text[:_HEAD]))
        }
        if starts:
            return cast(Log, min(starts, key=starts.__getitem__).read(text, path))
    raise InputError(
        "is not a chat in a known format. These are: WeChat (txt or csv), WhatsApp (txt), OpenAI messages, "
        'ShareGPT, ChatGPT, SillyTavern, a Claude Code transcript, and lines of {"reply": "..."}',
        path,
    )
