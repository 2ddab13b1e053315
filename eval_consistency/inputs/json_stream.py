"""JSON read strictly and a piece at a time. What the standard parser would let pass at a loss is refused."""

import json
import math
import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from eval_consistency.inputs import limits
from eval_consistency.inputs.wording import shown
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.console import warn
from eval_consistency.support.errors import InputError

# Joining files with `cat` leaves byte-order marks between values.
_SPACE = re.compile(r"[\s\ufeff]*")
_SPACE_OR_COMMENT = re.compile(r"(?:[\s\ufeff]++|#.*+)*")
# Group 1 is half of a character. The other choices step over escapes that only look like one.
_SURROGATES = re.compile(r"\\(?:\\|ud[89ab]\w\w\\ud[c-f]\w\w|(ud[89a-f][0-9a-f]{2}))", re.IGNORECASE)
# A token that is cut short, such as `fals` or `\u59`, starts no further than this from the cut.
_LONGEST_TOKEN = 12
# People's slips, by how the parser's complaint begins or else the text that it stopped at.
_SLIPS = {
    "raw_line_break": ("Invalid control",),
    "open_quote": ("Unterminated",),
    "backslash": ("Invalid \\",),
    "stray_comma": (",", "Illegal trailing"),
    "comment": ("//", "/*", "#"),
    "single_quotes": ("'",),
    "curly_quotes": tuple("“”‘’＂"),
    "full_width_mark": tuple("，：｛｝［］\xa0\u3000"),
}


class _Lossy(Exception):
    """Well-formed JSON that cannot be read as it was meant. It holds a message's key and what is written."""


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    built = dict(pairs)
    if len(built) < len(pairs):
        repeated = next(key for (key, _), kept in zip(pairs, [*built, None], strict=False) if key != kept)
        raise _Lossy("files.repeated_key", repeated)
    return built


def _number(written: str) -> float:
    if len(written) > limits.NUMBER_DIGITS or not math.isfinite(number := float(written)):
        raise _Lossy("files.huge_number" if written[-1].isdigit() else "files.not_a_number", written)
    return int(written) if written.lstrip("-").isdigit() else number


def _is_deeper(value: Any, levels: int) -> bool:
    if type(value) not in (dict, list):
        return False
    children = value.values() if type(value) is dict else value
    return not levels or any(_is_deeper(child, levels - 1) for child in children if type(child) is not str)


_decode = json.JSONDecoder(
    object_pairs_hook=_object, parse_int=_number, parse_float=_number, parse_constant=_number
).raw_decode


class JsonStream:
    """Reads values one after another, or steps into one that is too long to hold.

    Programs that log chats write `#` comments and cut emoji in half. Unless `exact`, both are let through.
    """

    def __init__(self, pieces: Iterable[str], path: Path, *, exact: bool):
        self._pieces, self._path, self._exact = iter(pieces), path, exact
        self._space = _SPACE if exact else _SPACE_OR_COMMENT
        self._text, self._at = "", 0
        self._line, self._counted = 1, 0  # The line that `_text[_counted]` is on.
        self._column = 0  # How much of the first line of `_text` has been dropped.
        self._has_surrogates = self._warned = False

    @property
    def line(self) -> int:
        self._line += self._text.count("\n", self._counted, self._at)
        self._counted = self._at
        return self._line

    def peek(self) -> str:
        """Move to the next character that is no space, and give it. Empty at the end."""
        # Nearly every step in JSON Lines is this one.
        if self._text.startswith("\n{", self._at):
            self._at += 1
            return "{"
        while found := self._space.match(self._text, self._at):
            if found.end() < len(self._text) or not self._read_more():
                self._at = found.end()
                break
        return self._text[self._at : self._at + 1]

    def value(self) -> Any:
        """The value that `peek` has moved to."""
        while True:
            try:
                value, end = _decode(self._text, self._at)
                if end + _LONGEST_TOKEN < len(self._text) or not self._read_more():
                    return self._take(value, end)
            except json.JSONDecodeError as error:
                is_cut = error.msg.startswith("Unterminated") or error.pos + _LONGEST_TOKEN > len(self._text)
                if not (is_cut and self._read_more()):
                    raise self.syntax_fault(error.msg, error.pos) from None
            except _Lossy as fault:
                raise self._lossy_fault(*fault.args) from None
            except RecursionError:
                raise self.too_deep() from None

    def object_at_hand(self, wanted: Callable[[dict[str, Any]], bool]) -> dict[str, Any] | None:
        """The object that `peek` has moved to, if all of it is in memory and it is wanted. Else stay put."""
        try:
            value, end = _decode(self._text, self._at)
            return self._take(value, end) if wanted(value) else None
        except (ValueError, RecursionError, _Lossy):
            return None

    def members(self) -> Iterator[str]:
        """Step through an object or array. At each key (empty in an array), the caller reads the value."""
        closing = "]" if self.peek() == "[" else "}"
        self._at += 1
        more = self.peek() != closing
        while more:
            key = ""
            if closing == "}":
                key = str(self.value())
                self._step_over(":")
            yield key
            if more := self.peek() != closing:
                self._step_over(",")
        self._at += 1

    def _step_over(self, mark: str) -> None:
        if self.peek() != mark:
            raise self.syntax_fault(f"Expecting '{mark}' delimiter")
        self._at += 1
        self.peek()

    def _read_more(self) -> bool:
        """Drop what has been read and at least double the rest, so that a long value is parsed few times."""
        more = ""
        while len(more) <= len(self._text) - self._at and (piece := next(self._pieces, None)) is not None:
            more += piece
        if more:
            self._line, self._column = self.line, self._column_of(self._at) - 1
            self._text = self._text[self._at :] + more
            self._at = self._counted = 0
            self._has_surrogates = "\\ud" in self._text or "\\uD" in self._text
        return bool(more)

    def _take(self, value: Any, end: int) -> Any:
        if end - self._at > 2 * limits.NESTING and _is_deeper(value, limits.NESTING):
            raise self.too_deep()
        escapes = _SURROGATES.finditer(self._text, self._at, end) if self._has_surrogates else None
        if escapes and (half := next((escape for escape in escapes if escape[1]), None)):
            if self._exact:
                raise self._fault(worded("files.half_character", escape=half[0]), half.start())
            if not self._warned:
                self._warned = True
                warn([str(self._fault(worded("files.half_replaced", escape=half[0]), half.start()))])
            written = self._text[self._at : end]
            value = _decode(_SURROGATES.sub(lambda escape: "\\ufffd" if escape[1] else escape[0], written))[0]
        self._at = end
        return value

    def _lossy_fault(self, message_key: str, written: str) -> InputError:
        """The parser's hooks are told no position, so find the shortest text that has the fault."""

        def has_fault(end: int) -> bool:
            try:
                _decode(self._text[self._at : end])
            except (ValueError, _Lossy) as error:
                return isinstance(error, _Lossy)
            return False

        end = bisect_left(range(len(self._text)), True, self._at, key=has_fault)
        key = self._text.rfind(f'"{written}"', self._at, end) if self._text[end - 1] == "}" else -1
        return self._fault(worded(message_key, value=shown(written)), key if key >= 0 else end)

    def too_deep(self) -> InputError:
        return self._fault(worded("files.too_deep", limit=limits.NESTING), self._at)

    def syntax_fault(self, complaint: str, position: int | None = None) -> InputError:
        """The parser's complaint, put as the slip that a person made. No text is quoted: it may be a key."""
        position = self._at if position is None else position
        before, rest = self._text[:position].rstrip(), self._text[position : position + 2]
        slips = (slip for seen in (complaint, rest) for slip in _SLIPS if seen.startswith(_SLIPS[slip]))
        slip = next(slips, "no_comma" if "','" in complaint else "unexpected")
        if slip in ("no_comma", "unexpected"):
            # These show only after the place to mend.
            if not rest:
                slip, position = "ends_early", len(before)
            elif before.endswith(",") and rest[0] in "}]":
                slip, position = "stray_comma", len(before)
            elif slip == "no_comma" and "\n" in self._text[len(before) : position]:
                slip, position = "open_line", len(before)
        cause = worded(f"files.{slip}")
        return self._fault(worded("files.not_json", column=self._column_of(position), cause=cause), position)

    def _column_of(self, position: int) -> int:
        line_end = self._text.rfind("\n", 0, position)
        return position - line_end + (self._column if line_end < 0 else 0)

    def _fault(self, message: str, position: int) -> InputError:
        first_line = self._line - self._text.count("\n", 0, self._counted)
        return InputError(message, self._path, first_line + self._text.count("\n", 0, position))
