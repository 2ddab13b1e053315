"""Any user's file to text, and text to JSON, records or YAML. Every failure is an InputError."""

import codecs
import io
import json
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any

from eval_consistency.inputs import limits
from eval_consistency.inputs.json_stream import JsonStream
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.console import notice
from eval_consistency.support.errors import InputError

STANDARD_INPUT = Path("-")

_PIECE_BYTES = 1 << 18
_OPENS_JSON = re.compile(r"\s*[{\[]")
_FENCE = re.compile(r"(?:```|~~~)[`~]*[ \t]*[\w+-]*")
# How a zip file (xlsx, ods, Numbers) and an older Office file (xls, WPS) begin.
_WORKBOOK_OPENINGS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers", ".et", ".csv")


def read_text(path: Path, limit: int = limits.FILE_BYTES, *, keep_line_ends: bool = False) -> str:
    """UTF-8, UTF-16 or UTF-32 text of at most `limit` bytes, with \\n line ends. `-` is standard input."""
    return "".join(read_pieces(path, limit, keep_line_ends=keep_line_ends))


def read_pieces(path: Path, limit: int = limits.FILE_BYTES, *, keep_line_ends: bool = False) -> Iterator[str]:
    """The same text a piece at a time, for a file too long to hold."""
    if path == STANDARD_INPUT:
        if sys.stdin is None:
            raise InputError(worded("files.input_closed"))
        if sys.stdin.isatty():
            notice(worded("files.reading_input"))
        yield from decoded(sys.stdin.buffer, path, limit, keep_line_ends=keep_line_ends)
        return
    try:
        if path.is_dir():
            raise InputError(worded("files.folder"), path)
        with path.open("rb") as stream:
            check_size(os.fstat(stream.fileno()).st_size, limit, path)
            yield from decoded(stream, path, limit, keep_line_ends=keep_line_ends)
    except FileNotFoundError:
        raise InputError(worded("files.absent"), path) from None
    except OSError as error:
        raise InputError(worded("files.unreadable", problem=error.strerror), path) from None


def decoded(stream: IO[bytes], path: Path, limit: int, *, keep_line_ends: bool = False) -> Iterator[str]:
    data = stream.read(_PIECE_BYTES)
    if data.startswith(_WORKBOOK_OPENINGS) and path.suffix.lower() in _WORKBOOK_ENDINGS:
        raise InputError(worded("files.workbook"), path)
    characters = codecs.getincrementaldecoder(json.detect_encoding(data[:4]))()
    decoder = io.IncrementalNewlineDecoder(characters, translate=not keep_line_ends)
    # A JSON Lines log that is still being written may stop inside a character. Its parser will see the cut.
    may_be_cut = data.startswith(b"{") and not keep_line_ends
    size, line = 0, 1
    while data:
        # A pipe or device has no size to check beforehand, and may never end.
        check_size(size := size + len(data), limit, path)
        following = stream.read(_PIECE_BYTES)
        try:
            text = decoder.decode(data, final=not following and not may_be_cut)
        except UnicodeDecodeError as error:
            line += error.object.count(b"\n", 0, error.start)
            fault = "files.csv_encoding" if path.suffix.lower() == ".csv" else "files.encoding"
            raise InputError(worded(fault), path, line) from None
        if "\0" in text:
            raise InputError(worded("files.binary"), path, line + text.count("\n", 0, text.index("\0")))
        yield text
        data, line = following, line + text.count("\n")


def check_size(size: int, limit: int, path: Path) -> None:
    if size > limit:
        raise InputError(worded("files.too_large", limit=limit / limits.MIB), path)


def lines_of(pieces: Iterable[str], path: Path) -> Iterator[str]:
    """Without their line ends."""
    rest = ""
    for piece in pieces:
        *lines, rest = (rest + piece).split("\n")
        yield from lines
        if len(rest) > limits.LINE_CHARACTERS:
            raise InputError(worded("files.long_line", limit=limits.LINE_CHARACTERS), path)
    yield rest


def clean_text(text: str) -> str:
    """Composed accents (NFC) and \\n line ends, so that text that looks the same is the same."""
    if not unicodedata.is_normalized("NFC", text):
        if len(text) > 500:
            import regex

            # Ordering a run of combining marks is quadratic: break long runs, as UAX #15 does.
            text = regex.sub(r"\p{M}{30}(?=\p{M})", "\\g<0>\u034f", text)
        text = unicodedata.normalize("NFC", text)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def blank_fence(text: str) -> str:
    """Turn Markdown fences, and the prose around them, into spaces. What is inside keeps its position."""
    if _OPENS_JSON.match(text) or not ("```" in text or "~~~" in text):
        return text
    lines = text.split("\n")
    inside = fenced = False
    for number, line in enumerate(lines):
        # An indented fence belongs to a YAML text.
        is_fence = bool(_FENCE.fullmatch(line.rstrip()))
        if is_fence:
            inside, fenced = not inside, True
        elif not inside and line.lstrip().startswith("{"):
            # Data outside the fences must not vanish: leave it all for the parser to refuse.
            return text
        if is_fence or not inside:
            lines[number] = " " * len(line)
    blanked = "\n".join(lines)
    return blanked if fenced and (not inside or blanked.strip()) else text


def strip_fence(text: str) -> str:
    """What a model put inside Markdown fences, without its words around them; with no fence, all of it."""
    return blank_fence(text).strip()


def parse_json(text: str, path: Path) -> Any:
    stream = JsonStream([blank_fence(text)], path, exact=True)
    if not stream.peek():
        raise InputError(worded("files.no_json"), path)
    value = stream.value()
    if stream.peek():
        raise stream.syntax_fault("Extra data")
    return value


def parse_records(text: str, path: Path, *, exact: bool = False) -> Iterator[tuple[int, Any]]:
    """Each value of JSON Lines, of a run of pretty-printed values or of a JSON array, with its line."""
    stream = JsonStream([blank_fence(text)], path, exact=exact)
    while opening := stream.peek():
        if opening == "[":
            yield from ((stream.line, stream.value()) for _ in stream.members())
        else:
            yield stream.line, stream.value()


def parse_yaml(text: str, path: Path) -> Any:
    """Every scalar is the text that was typed, except that nothing, `null` and `~` are None.

    For numbers and booleans, pass the result to `msgspec.convert(..., strict=False)`.
    """
    from eval_consistency.inputs.yaml_text import YamlDocument

    return YamlDocument(blank_fence(text), path).value
