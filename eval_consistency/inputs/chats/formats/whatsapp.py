"""WhatsApp's txt, from Android or iOS, in any locale."""

import re
from pathlib import Path

from eval_consistency.inputs.chats.log import Bubble, Log
from eval_consistency.inputs.chats.vocabulary import typed_in_app

_MARKS = "\u200e\u200f"
_HALF_DAY = r"[^\W\d][^\d\n\]:-]{0,9}?"  # PM, p. m., 下午 and the like.
OPENING = re.compile(
    rf"^[{_MARKS}]*+\[?(\d{{1,4}}[-/.] ?\d{{1,2}}[-/.] ?\d{{1,4}})\.?[,،]? ({_HALF_DAY})?"
    rf"(\d{{1,2}})[:.](\d\d)(?:[:.]\d\d)?(?:[^\S\n]?({_HALF_DAY}))?(?:\]| [-–]) ",
    re.MULTILINE,
)
_HOUR = 60 * 60


def read(text: str, path: Path) -> Log:
    pieces = iter(OPENING.split(text.replace("\xa0", " "))[1:])
    bubbles = []
    # Only gaps matter, so the ambiguous order of day and month is never read: half-days are counted instead.
    elapsed, last_period = 0, None
    for date, before, hour, minute, after, rest in zip(*[pieces] * 6, strict=True):
        period = (date, before or after)
        hours = 12 if period[1] else 24
        if period != last_period:
            elapsed, last_period = elapsed + hours * _HOUR, period
        name, colon, body = rest.partition(": ")
        # A notice has no name, though a group's new subject, in quotation marks, may hold a colon.
        if not colon or "\n" in name or ' "' in name or " “" in name:
            continue
        # iOS opens whatever it wrote itself with a mark, in every language.
        typed = "" if body.startswith("\u200e") else typed_in_app(body.replace("\u200e", ""))
        bubbles.append(
            Bubble(
                name.strip(_MARKS + "\u202a\u202c "),
                typed,
                elapsed + int(hour) % hours * _HOUR + int(minute) * 60,
            )
        )
    return Log(conversations=[bubbles])
