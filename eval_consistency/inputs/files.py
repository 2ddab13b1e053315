"""Any user's file to text, and text to JSON, records or YAML. Every failure is an InputError."""

import json
import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

from eval_consistency.inputs import json_text, limits
from eval_consistency.inputs.json_places import line_at
from eval_consistency.support.console import notice
from eval_consistency.support.errors import InputError

STANDARD_INPUT = Path("-")

_OPENS_JSON = re.compile(r"\s*[{\[]")
_FENCE = re.compile(r"(?:```|~~~)[`~]*[ \t]*[\w+-]*")


def read_text(path: Path, limit: int = limits.FILE_BYTES, *, keep_line_ends: bool = False) -> str:
    """UTF-8, UTF-16 or UTF-32 text of at most `limit` bytes, with \\n line ends. `-` is standard input."""
    data = _read_bytes(path, limit)
    try:
        text = data.decode(json.detect_encoding(data[:4]))
    except UnicodeDecodeError as error:
        message = (
            "is not UTF-8 or UTF-16 text. If it is in another encoding (GBK, Big5, Windows-1252), "
            "save it as UTF-8"
        )
        raise InputError(message, path, data.count(b"\n", 0, error.start) + 1) from None
    if "\0" in text:
        message = "holds NUL bytes: it is a binary file, or mixes two encodings. Save it as UTF-8 text"
        raise InputError(message, path, line_at(text, text.index("\0")))
    return text if keep_line_ends else _unix_line_ends(text)


def _read_bytes(path: Path, limit: int) -> bytearray:
    if path == STANDARD_INPUT:
        if sys.stdin is None:
            raise InputError("standard input is closed. Pipe the text in, or name a file")
        if sys.stdin.isatty():
            notice("Reading standard input. End it with Ctrl-D (on Windows, Ctrl-Z and Enter).")
        return _read_up_to(sys.stdin.buffer, limit, path)
    try:
        if path.is_dir():
            raise InputError("is a folder. Name a file inside it", path)
        with path.open("rb") as stream:
            if os.fstat(stream.fileno()).st_size > limit:
                raise _too_large(limit, path)
            return _read_up_to(stream, limit, path)
    except FileNotFoundError:
        raise InputError("no such file. Check the name, and the folder that you are in", path) from None
    except OSError as error:
        raise InputError(
            f"cannot be read: {error.strerror}. Check the path and its permissions", path
        ) from None


def _read_up_to(stream: BinaryIO, limit: int, path: Path) -> bytearray:
    # A pipe or device has no size to check beforehand, and may never end.
    data = bytearray()
    while chunk := stream.read(limits.MIB):
        data += chunk
        if len(data) > limit:
            raise _too_large(limit, path)
    return data


def _too_large(limit: int, path: Path) -> InputError:
    message = f"is larger than {limit / limits.MIB:g} MiB, the limit for this kind of file"
    return InputError(f"{message}. Check that it is the right file, or use a part of it", path)


def _unix_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def clean_text(text: str) -> str:
    """Composed accents (NFC) and \\n line ends, so that text that looks the same is the same."""
    if not unicodedata.is_normalized("NFC", text):
        if len(text) > 500:
            import regex

            # Ordering a run of combining marks is quadratic: break long runs, as UAX #15 does.
            text = regex.sub(r"\p{M}{30}(?=\p{M})", "\\g<0>\u034f", text)
        text = unicodedata.normalize("NFC", text)
    return _unix_line_ends(text)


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
    return json_text.document(blank_fence(text), path)


def parse_records(text: str, path: Path, *, exact: bool = False) -> Iterator[tuple[int, Any]]:
    """Each value of JSON Lines, of a run of pretty-printed values or of one JSON array, with its line.

    Programs that log chats cut text in the middle of an emoji. Only `exact` refuses a file for that.
    """
    text = blank_fence(text)
    return json_text.records(text if exact else json_text.mark_surrogates(text, path), path)


def parse_yaml(text: str, path: Path) -> Any:
    """Every scalar is the text that was typed, except that nothing, `null` and `~` are None.

    For numbers and booleans, pass the result to `msgspec.convert(..., strict=False)`.
    """
    from eval_consistency.inputs.yaml_text import YamlDocument

    return YamlDocument(blank_fence(text), path).value
