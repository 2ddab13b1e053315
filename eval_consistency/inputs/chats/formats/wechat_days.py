"""WeChatMsg's `NAME_chat.txt`: a line for each day and for each turn, whose bubbles spaces join."""

import re
from collections import Counter
from pathlib import Path

from eval_consistency.inputs.chats.log import Bubble, Log

OPENING = re.compile(r"^\*{20}[^*\n]{6,30}\*{20}[ \t]*$", re.MULTILINE)
_TURN = re.compile(r"^([^:\n]{1,40}):(?!//)(.*)", re.MULTILINE)
_MASK = re.compile(r"\[[a-z_ ]{2,20} x{3,}\]")
# Where words are not spaced, a space was most likely the end of a bubble.
_BUBBLE_END = re.compile("(?<=[\u3001-\u9fff\uff01-\uff5e\\]]) (?=[\u3001-\u9fff\\[])")
_DAY = 24 * 60 * 60


def read(text: str, path: Path) -> Log:
    days = OPENING.split(text)[1:]
    # A further line of a message may hold a colon too. A speaker recurs, or opens a day.
    recurring = Counter(name for day in days for name, _ in _TURN.findall(day))
    names = {name for name, _ in recurring.most_common(2)} | {
        name for name, count in recurring.items() if count > 2
    }
    names |= {found[1] for day in days if (found := _TURN.search(day))}
    turns: list[tuple[str, list[str], int]] = []
    for number, day in enumerate(days):
        for line in day.split("\n"):
            if (found := _TURN.match(line)) and found[1] in names:
                turns.append((found[1], [found[2]], number))
            elif turns:
                turns[-1][1].append(line)
    bubbles = [
        Bubble(name, _BUBBLE_END.sub("\n", _MASK.sub("", "\n".join(lines))), number * _DAY)
        for name, lines, number in turns
    ]
    return Log(conversations=[bubbles])
