"""WeChatMsg's txt: a line of date, time and name, the message, and a blank line."""

import re
import sys
from datetime import datetime
from itertools import chain, pairwise
from pathlib import Path

from eval_consistency.inputs.chats.log import Bubble, Log
from eval_consistency.inputs.chats.vocabulary import typed_in_app
from eval_consistency.support.errors import InputError

# WhatsApp, in some locales, has the same date and time, and then " - ".
_HEADER = r"(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)[ \t](?!- )(.*)"
OPENING = re.compile(f"^{_HEADER}", re.MULTILINE)
_AFTER_BLANK = re.compile(rf"\n[ \t]*+\n{_HEADER}")


def read(text: str, path: Path) -> Log:
    first = OPENING.search(text)
    assert first
    # A header with no blank line above it was pasted into a message, unless the file has none.
    spaced = (_count(_AFTER_BLANK, text) + 1) * 2 > _count(OPENING, text)
    later = (_AFTER_BLANK if spaced else OPENING).finditer(text, first.end())
    bubbles = []
    for header, following in pairwise(chain([first], later, [None])):
        assert header
        body = text[header.end() : following.start() if following else None]
        # A notice is a header with no body.
        if body.strip():
            try:
                time = (datetime.fromisoformat(header[1]) - datetime.min).total_seconds()
            except ValueError:
                line = text.count("\n", 0, header.start(1)) + 1
                raise InputError(f"{header[1]} is not a date and time", path, line) from None
            bubbles.append(Bubble(sys.intern(header[2].strip()), typed_in_app(body), time))
    return Log(conversations=[bubbles])


def _count(header: re.Pattern[str], text: str) -> int:
    return len(header.findall(text, 0, 100_000))
