"""The records of a JSON or CSV chat, one at a time, however they are wrapped."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from eval_consistency.inputs import limits
from eval_consistency.inputs.json_stream import JsonStream
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.console import warn
from eval_consistency.support.errors import InputError

Shape = TypeVar("Shape")
# The keys under which exports keep their messages, or their chats.
_WRAPPING = {"messages", "conversations", "chats", "list", "mapping"}


class Wrapper(msgspec.Struct, eq=False):
    """What holds one conversation's records. `beside` is complete once they have all been read."""

    key: str = ""
    beside: dict[str, Any] = {}


class Record(msgspec.Struct):
    path: Path
    line: int
    value: Any
    wrapper: Wrapper
    key: str = ""  # Where the records are kept by id.

    def has(self, *keys: str) -> bool:
        return isinstance(self.value, dict) and all(key in self.value for key in keys)

    def shaped(self, shape: type[Shape]) -> Shape:
        try:
            return msgspec.convert(self.value, shape, strict=False)
        except msgspec.ValidationError as error:
            raise self.misfit(str(error)) from None

    def misfit(self, problem: str) -> InputError:
        return InputError(worded("chats.misfit", problem=problem), self.path, self.line)


def by_conversation(records: Iterable[Record]) -> Iterator[tuple[Wrapper, Iterator[Record]]]:
    return groupby(records, attrgetter("wrapper"))


def json_records(pieces: Iterable[str], path: Path) -> Iterator[Record]:
    stream, whole_file = JsonStream(_finished_lines(pieces, path), path, exact=False), Wrapper()

    def walk(wrapper: Wrapper, depth: int) -> Iterator[Record]:
        opening, line = stream.peek(), stream.line
        if depth > limits.NESTING:
            raise stream.too_deep()
        if opening == "[":
            inner = Wrapper(wrapper.key)
            for _ in stream.members():
                yield from walk(inner, depth + 1)
        elif opening != "{":
            yield Record(path, line, stream.value(), wrapper)
        elif (value := stream.object_at_hand(_is_record)) is not None:
            yield Record(path, line, value, wrapper)
        else:
            beside: dict[str, Any] = {}
            wraps = False
            for key in stream.members():
                if key not in _WRAPPING or stream.peek() not in ("[", "{") or "reply" in beside:
                    beside[key] = stream.value()
                    continue
                wraps, inner = True, Wrapper(key, beside)
                if key == "mapping":
                    yield from (
                        Record(path, stream.line, stream.value(), inner, name) for name in stream.members()
                    )
                else:
                    yield from walk(inner, depth + 1)
            if not wraps:
                yield Record(path, line, beside, wrapper)

    while stream.peek():
        yield from walk(whole_file, 0)


def _is_record(value: dict[str, Any]) -> bool:
    return _WRAPPING.isdisjoint(value)


def _finished_lines(pieces: Iterable[str], path: Path) -> Iterator[str]:
    """A JSON Lines log that is still being written may end in the middle of a line."""
    earlier, latest, line = "", "", 1
    for piece in pieces:
        yield earlier
        line += earlier.count("\n")
        earlier, latest = latest, piece
    end = earlier + latest
    before, _, last = end.rstrip().rpartition("\n")
    if before.rstrip().endswith(("}", "]")) and last.startswith(("{", "[")):
        try:
            msgspec.json.decode(last)
        except (msgspec.DecodeError, RecursionError) as error:
            if "truncated" in str(error) or not last.endswith(("}", "]")):
                warn([str(InputError(worded("chats.half_line"), path, line + before.count("\n") + 1))])
                end = before
    yield end
