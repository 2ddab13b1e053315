"""WeChatMsg's txt: a line of date, time and name, the message, and a blank line."""

import re
from datetime import datetime
from pathlib import Path

from eval_consistency.chats.log import Bubble, Log
from eval_consistency.chats.vocabulary import typed_in_app
from eval_consistency.errors import InputError

# WhatsApp, in some locales, has the same date and time, and then " - ".
_HEADER = r"(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)[ \t](?!- )(.*)"
OPENING = re.compile(f"^{_HEADER}", re.MULTILINE)
_AFTER_BLANK = re.compile(rf"\n[ \t]*+\n{_HEADER}")


def read(text: str, path: Path) -> Log:
    first = OPENING.search(text)
    assert first
    text = "\n\n" + text[first.start() :]
    # A header with no blank line above it was pasted into a message, unless the file has none.
    spaced = _count(_AFTER_BLANK, text) * 2 > _count(OPENING, text)
    pieces = iter((_AFTER_BLANK if spaced else OPENING).split(text)[1:])
    bubbles = []
    for stamp, name, body in zip(pieces, pieces, pieces, strict=True):
        # A notice is a header with no body.
        if body.strip():
            try:
                time = (datetime.fromisoformat(stamp) - datetime.min).total_seconds()
            except ValueError:
                line = text.count("\n", 0, text.index(stamp)) - 1
                raise InputError(f"{stamp} is not a date and time", path, line) from None
            bubbles.append(Bubble(name.strip(), typed_in_app(body), time))
    return Log(conversations=[bubbles])


def _count(header: re.Pattern[str], text: str) -> int:
    return len(header.findall(text, 0, 100_000))
