"""Chats saved as text, where a header line opens each message."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise, takewhile
from pathlib import Path

from msgspec import Struct

from eval_consistency.inputs import limits
from eval_consistency.inputs.chats.clock import Clock
from eval_consistency.inputs.chats.transcript import Bubble
from eval_consistency.inputs.chats.vocabulary import layouts, typed_in_app
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.errors import InputError

_INVISIBLE = "\u200e\u200f\u202a\u202c\ufeff"
_AROUND = f"{_INVISIBLE} \t\xa0"


class LineLayout(Struct, frozen=True, forbid_unknown_fields=True):
    # Its groups are `name`, `date`, `time` and `text`, any of which may be absent. A notice has no name.
    header: re.Pattern[str]
    needs: re.Pattern[str] | None = None  # Found near the top of every such file.
    divider: re.Pattern[str] | None = None  # A line between messages. It may name a `date` or another `chat`.
    senders: tuple[re.Pattern[str], ...] = ()  # Ways to find a `name` and an `account` in the header's name.
    not_a_sender: re.Pattern[str] | None = None
    cuts: re.Pattern[str] | None = None  # What the app added to a message.
    bubble_end: re.Pattern[str] | None = None
    blank_line_above: bool = False  # A header without one was pasted into a message.
    name_below: bool = False
    names_run_on: bool = False  # Nothing marks where a name of several words ends.
    quotes_several_lines: bool = False
    last_resort: bool = False  # Much that is no chat has such lines.


class LineReader:
    """Reads a file in one layout, settling from `head`, its first lines, what the layout leaves open."""

    def __init__(self, layout: LineLayout, head: list[str], path: Path):
        self.layout, self._path = layout, path
        headers = {at: found for at, line in enumerate(head) if (found := self._header(line))}
        self.first_line = min(headers, default=len(head)) + 1
        spaced = sum(not head[at - 1].strip() for _, at in pairwise(headers))
        self._needs_blank_line = layout.blank_line_above and (spaced + 1) * 2 > len(headers)
        self._long_names = _long_names(head[0], headers.values()) if layout.names_run_on else {}
        self._sender = cache(self._parse_sender)
        self.sample = [bubble for _, bubble in self.bubbles(head)]

    def _header(self, line: str) -> re.Match[str] | None:
        return self.layout.header.fullmatch(line.strip(_AROUND))

    def bubbles(self, lines: Iterable[str]) -> Iterator[tuple[int, Bubble]]:
        """Each with the number of its conversation."""
        clock, conversation, date = Clock(), 0, ""
        for opening, body in self._blocks(lines):
            fields = opening.groupdict()
            date = fields.get("date") or date
            if opening.re is not self.layout.header:
                conversation += fields.get("chat") is not None
                continue
            name = body.pop(0) if self.layout.name_below and body else fields.get("name") or ""
            text = "\n".join([fields["text"], *body] if "text" in fields else body)
            if rest_of_name := self._long_names.get(name):
                name, text = name + rest_of_name, text.removeprefix(rest_of_name)
            # Some notices are a header with no body.
            if (sender := self._sender(name)) and (text := text.strip()):
                time = fields.get("time") or ""
                seconds = clock.at(date, time) if date or time else None
                yield conversation, Bubble(sender[0], self._typed(text), seconds, sender[1])

    def _blocks(self, lines: Iterable[str]) -> Iterator[tuple[re.Match[str], list[str]]]:
        """Each header or divider, with the lines under it."""
        divider = self.layout.divider
        opening, may_open = None, True
        body: list[str] = []
        for number, line in enumerate(lines, 1):
            divides = divider and divider.fullmatch(line.strip(_AROUND))
            if found := divides or (may_open and self._header(line)):
                if opening:
                    yield opening, body
                opening, body = found, []
            elif len(body) < limits.MESSAGE_LINES:
                body.append(line)
            else:
                message = worded("chats.endless_message", limit=limits.MESSAGE_LINES)
                raise InputError(message, self._path, number - len(body))
            may_open = not (self._needs_blank_line and opening and line.strip()) or bool(divides)
        if opening:
            yield opening, body

    def _parse_sender(self, written: str) -> tuple[str, tuple[str, ...]] | None:
        """The account and its names. None for the app itself."""
        label = written.replace("\xa0", " ").strip(_AROUND)
        if not label or (self.layout.not_a_sender and self.layout.not_a_sender.search(label)):
            return None
        matches = (pattern.fullmatch(label) for pattern in self.layout.senders)
        parts = next((found.groupdict() for found in matches if found), {"name": label})
        return parts.get("account", parts["name"]), (parts["name"].strip(), label)

    def _typed(self, text: str) -> str:
        layout = self.layout
        if layout.quotes_several_lines and "\n" in text and text[0] == text[-1] == '"':
            text = text[1:-1].replace('""', '"')
        if layout.cuts:
            text = layout.cuts.sub("", text)
        return typed_in_app(layout.bubble_end.sub("\n", text) if layout.bubble_end else text)


def reader_for(head: str, path: Path) -> LineReader | None:
    """A message may hold a pasted chat of another kind, so the layout that shows first wins."""
    lines = head.split("\n")
    readers = [
        LineReader(layout, lines, path)
        for layout in layouts("lines", LineLayout)
        if not layout.needs or layout.needs.search(head)
    ]
    fitting = [
        reader
        for reader in readers
        if reader.sample and (not reader.layout.last_resort or _is_dialogue(reader.sample, lines))
    ]
    return min(
        fitting,
        key=lambda reader: (reader.layout.last_resort, reader.first_line, -len(reader.sample)),
        default=None,
    )


def _is_dialogue(bubbles: list[Bubble], lines: list[str]) -> bool:
    """Prose has few lines that open with a name, and a form has a new name on each."""
    names = {bubble.account for bubble in bubbles}
    return len(bubbles) * 4 > sum(map(bool, lines)) and len(names) < max(4, len(bubbles))


def _long_names(title: str, headers: Iterable[re.Match[str]]) -> dict[str, str]:
    """By a name's first word, the words that follow it in the title, or else in all of its messages."""
    following = defaultdict(set)
    for header in headers:
        following[header["name"]].add(tuple(header["text"].split(" ")))
    rests = {}
    for first, texts in following.items():
        _, in_title, rest = title.rstrip().removesuffix(".txt").partition(f" {first} ")
        if in_title:
            texts.add(("", *rest.split(" "), ""))
        columns = zip(*(words[:-1] for words in texts), strict=False) if len(texts) > 1 else ()
        rests[first] = " ".join(words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns))
    return rests
