"""Where a result goes: the file named by `-o`, or standard output."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from eval_consistency.languages.catalogue import worded
from eval_consistency.support.console import notice
from eval_consistency.support.errors import InputError
from eval_consistency.support.storage import write_atomically

# Larger JSON is for programs only, and indenting it would add half again.
_READ_BY_EYE = 1_000_000
# A name here stands for a stream that the shell opened, even when that leads to a file.
_OPEN_STREAMS = (Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd"))
_PERSONA_FILES = ("persona.json", "persona.md", "SOUL.md", "IDENTITY.md", "SKILL.md")
_ENDINGS = {
    ".json": "json",
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
    ".xml": "junit",
}


def format_for(path: Path | None, offered: Sequence[str]) -> str:
    """The format that the ending of `path` asks for, else the first one offered."""
    asked = _ENDINGS.get(path.suffix.lower(), "") if path else ""
    return asked if asked in offered else offered[0]


def is_standard_output(path: Path | None) -> bool:
    if path is None or str(path) == "-":
        return True
    # `-o /dev/stdout >> log` names the log, which must not be replaced.
    with suppress(OSError, ValueError, AttributeError):
        return os.path.samestat(path.stat(), os.fstat(sys.stdout.fileno()))
    return False


def announce(verdict: str, path: Path | None) -> None:
    """After a report that went to a file, so that the terminal still shows how the command ended."""
    if not is_standard_output(path):
        notice(worded("compare.written_to", verdict=verdict, path=path))


def check_writable(path: Path | None) -> None:
    """For a command that pays for calls before it writes."""
    if path and not is_standard_output(path):
        writable = path.parent.is_dir() and os.access(path if path.exists() else path.parent, os.W_OK)
        if path.is_dir() or not writable:
            raise InputError(worded("acting.unwritable"), path)


@contextmanager
def standard_output() -> Iterator[None]:
    """A reader that stops early, such as `head`, is no error and leaves the exit status alone."""
    if sys.stdout is None:
        raise InputError(worded("program.output_closed"))
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def write_output(content: str | bytes, path: Path | None) -> None:
    """Write UTF-8, whatever the console. A file is replaced whole or not at all."""
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    if path is None or is_standard_output(path):
        with standard_output():
            sys.stdout.flush()
            sys.stdout.buffer.write(data)
        return
    if path.name in _PERSONA_FILES and path.exists():
        raise InputError(worded("program.overwrites_persona"), path)
    try:
        if path.exists() and (not path.is_file() or path.parent in _OPEN_STREAMS):
            with suppress(BrokenPipeError), path.open("ab") as stream:
                stream.write(data)
        else:
            write_atomically(path, data)
    except OSError as error:
        raise InputError(worded("program.cannot_write", reason=error.strerror), path) from error


def write_json(document: object, path: Path | None) -> None:
    data = msgspec.json.encode(document)
    write_output((msgspec.json.format(data) if len(data) < _READ_BY_EYE else data) + b"\n", path)
