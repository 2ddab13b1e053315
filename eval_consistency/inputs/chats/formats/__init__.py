"""A module for each format: `read`, and `OPENING` (text) or `recognises` (JSON). List a new one here."""

import re
from itertools import product
from pathlib import Path
from typing import cast

from eval_consistency.inputs.chats.formats import (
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
from eval_consistency.inputs.chats.formats._unfinished import text_so_far, whole_records
from eval_consistency.inputs.chats.log import Chat, Log
from eval_consistency.inputs.files import blank_fence, clean_text
from eval_consistency.support.errors import InputError

_TEXT_FORMATS = (wechat_csv, wechat_text, wechat_days, whatsapp)
_JSON_FORMATS = (replies, claude_code, sillytavern, chatgpt, messages)
# A comment above the data is passed over here, so that the JSON reader can name it.
_OPENS_AS_JSON = re.compile(r"\s*+(?:(?://|#).*+\s*+)*+(?:\{|\[\s*+[\[\]{])")
# How much of a text file is looked at: enough to get past a title or a note above the chat.
_HEAD = 20_000
# These nearly always tell the format, which saves trying each reader on a whole long log.
_FIRST_RECORDS = 100


def read_log(path: Path) -> Log | Chat:
    """A format that has a single, unnamed speaker gives their turns at once."""
    if path.suffix.lower() == ".zip":
        raise InputError("is an archive. Unzip it, and name the chat's .txt file inside", path)
    # The csv is by far the largest, and its reader takes any line ends without a second copy of the text.
    text = text_so_far(path)
    if not text or text.isspace():
        raise InputError("is empty", path)
    head = clean_text(text[:_HEAD])
    starts = {reader: found.start() for reader in _TEXT_FORMATS if (found := reader.OPENING.search(head))}
    if starts and not _OPENS_AS_JSON.match(text):
        # A message may hold a pasted chat of another kind, so the format that shows first wins.
        reader = min(starts, key=starts.__getitem__)
        text = text if reader is wechat_csv else clean_text(text)
        return cast(Log, reader.read(text, path))
    text = clean_text(text)
    if _OPENS_AS_JSON.match(blank_fence(text)):
        records = whole_records(text, path)
        for sample, reader in product((records[:_FIRST_RECORDS], records), _JSON_FORMATS):
            if any(reader.recognises(record) for _, record in sample):
                return cast(Log | Chat, reader.read(records, path))
    raise InputError(
        "is not a chat in a known format. These are: WeChat (txt or csv), WhatsApp (txt), OpenAI messages, "
        'ShareGPT, ChatGPT, SillyTavern, a Claude Code transcript, and lines of {"reply": "..."}',
        path,
    )
