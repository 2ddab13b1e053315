"""Answers kept while a command is unfinished, so that running it again never pays twice.

A command reruns from its top and builds the same prompts. Each answer is a file named after its prompt.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from pathlib import Path

import click
import msgspec
from msgspec import Struct

from eval_consistency.languages.catalogue import worded
from eval_consistency.models.model import Answer
from eval_consistency.support.console import notice
from eval_consistency.support.digest import digest
from eval_consistency.support.errors import WaitingForAgent
from eval_consistency.support.storage import WORKSPACE, private_folder, write_atomically

UNFINISHED, FOR_GOOD = "unfinished", "answers"


class Entry(Struct, frozen=True, omit_defaults=True):
    """How far one prompt has got."""

    text: str = ""
    served_by: str = ""
    faults: tuple[str, ...] = ()  # What was wrong with each attempt so far.
    answer_file: str = ""  # Where a subagent is to answer it,
    item: int = 0  # and its number, if it shares its brief.


class Ledger:
    """One command's entries. Without `save`, they reach the disk only if the command has to wait."""

    def __init__(self, command: str, *, save: bool):
        self._command, self._save = command, save
        self._entries: dict[str, Entry] = {}
        self.paid: list[Answer] = []  # Every call made since the command was last started.

    def folder(self) -> Path:
        return private_folder(UNFINISHED, self._command)

    def get(self, key: str, for_good: bool = False) -> Entry:
        if for_good and (entry := _read(WORKSPACE / FOR_GOOD / f"{key}.json")).text:
            return entry
        if key not in self._entries:
            self._entries[key] = _read(self._paths[key]) if key in self._paths else Entry()
        return self._entries[key]

    def put(self, key: str, entry: Entry, for_good: bool = False) -> None:
        self._entries[key] = entry
        if self._save and entry.text:
            self._store(key)
            if for_good:
                _write(private_folder(FOR_GOOD) / f"{key}.json", entry)

    def pause(self) -> None:
        for key in self._entries:
            self._store(key)

    def break_off(self) -> None:
        """Keep the answers. What was left open is asked afresh next time."""
        for key in self._entries.keys() & self._paths.keys():
            if not (self._entries[key].text or self._entries[key].answer_file):
                self._paths[key].unlink(missing_ok=True)

    def finish(self) -> None:
        if not (WORKSPACE / UNFINISHED).exists():
            return
        import shutil

        for key in self._entries.keys() & self._paths.keys():
            self._paths[key].unlink(missing_ok=True)
        shutil.rmtree(WORKSPACE / UNFINISHED / self._command, ignore_errors=True)

    def _store(self, key: str) -> None:
        path = self.folder() / f"{key}.json"
        _write(path, self._entries[key])
        if self._paths.get(key, path) != path:
            self._paths[key].unlink(missing_ok=True)
        self._paths[key] = path

    @cached_property
    def _paths(self) -> dict[str, Path]:
        """Any command's entries serve, so that one with a changed option still goes on."""
        return {path.stem: path for path in (WORKSPACE / UNFINISHED).glob("*/*.json")}


current_ledger: ContextVar[Ledger] = ContextVar("current_ledger")


@contextmanager
def resumable(*, save: bool = True) -> Iterator[Ledger]:
    """Keep every answer until this block ends with a result. Inside another such block, it is that one."""
    if outer := current_ledger.get(None):
        yield outer
        return
    ledger = Ledger(_command_name(), save=save)
    token = current_ledger.set(ledger)
    try:
        yield ledger
    except WaitingForAgent:
        ledger.pause()
        raise
    except BaseException as error:
        if isinstance(error, click.exceptions.Exit) and error.exit_code in (0, 1):
            ledger.finish()
        else:
            ledger.break_off()
        raise
    else:
        ledger.finish()
    finally:
        current_ledger.reset(token)
        _tell_cost(ledger.paid)


def _command_name() -> str:
    context = click.get_current_context(silent=True)
    given = {name: str(value) for name, value in context.params.items()} if context else {}
    return digest([context and context.info_name, given], 8)


def _tell_cost(paid: list[Answer]) -> None:
    for model in dict.fromkeys(answer.served_by for answer in paid):
        answers = [answer for answer in paid if answer.served_by == model]
        sent = sum(answer.input_tokens for answer in answers)
        received = sum(answer.output_tokens for answer in answers)
        key = "models.used" if sent or received else "models.used_uncounted"
        notice(worded(key, calls=count_calls(len(answers)), model=model, sent=sent, received=received))


def count_calls(number: int) -> str:
    return worded("models.one_call" if number == 1 else "models.calls", number=number)


def _read(path: Path) -> Entry:
    try:
        return msgspec.json.decode(path.read_bytes(), type=Entry)
    except (FileNotFoundError, NotADirectoryError, ValueError, msgspec.DecodeError):
        return Entry()


def _write(path: Path, entry: Entry) -> None:
    write_atomically(path, msgspec.json.encode(entry), private=True)
