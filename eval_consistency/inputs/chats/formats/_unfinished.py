"""A JSON Lines log that is still being written may end in the middle of a line."""

from pathlib import Path

import msgspec

from eval_consistency.inputs.chats.formats._records import Records
from eval_consistency.inputs.files import parse_records, read_text
from eval_consistency.support.console import notice
from eval_consistency.support.errors import InputError


def _before_unfinished_line(text: str) -> str:
    """Empty unless the last line is a record that stops before its end."""
    before, _, last = text.rstrip().rpartition("\n")
    try:
        msgspec.json.decode(last)
    except (msgspec.DecodeError, RecursionError) as error:
        if last.startswith(("{", "[")) and ("truncated" in str(error) or not last.endswith(("}", "]"))):
            return before.rstrip()
    return ""


def text_so_far(path: Path) -> str:
    """The file's text, with its own line ends. The unfinished line may stop inside a character."""
    try:
        return read_text(path, keep_line_ends=True)
    except InputError as error:
        cause = error.__context__
        if isinstance(cause, UnicodeDecodeError) and cause.reason == "unexpected end of data":
            text = cause.object[: cause.start].decode(cause.encoding).removeprefix("\ufeff")
            if _before_unfinished_line(text).endswith(("}", "]")):
                return text
        raise


def whole_records(text: str, path: Path) -> Records:
    try:
        return list(parse_records(text, path))
    except InputError:
        if not (before := _before_unfinished_line(text)).endswith(("}", "]")):
            raise
    records = list(parse_records(before, path))
    line = text.rstrip().count("\n") + 1
    notice(f"Warning: {path}, line {line}: the last line is only half written, so it is left out.")
    return records
