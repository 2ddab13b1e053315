"""Where runs are kept: a folder for each persona, a file for each run, and no index to go out of step.

.persona-eval/runs/<digest of the path>-<digest of the name>[-<kind>]/<number>-<id>.json
"""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TypeVar

from eval_consistency.analysis.runs.run import Heading, Kind, NewerFormatError, Run, Summary, read, read_run
from eval_consistency.inputs.files import STANDARD_INPUT
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.console import notice
from eval_consistency.support.digest import digest
from eval_consistency.support.errors import InputError
from eval_consistency.support.storage import WORKSPACE, private_folder, write_atomically

RUNS = WORKSPACE / "runs"
ID_LENGTH = 8
_FIXED_CARD = re.compile(r"(.+)-v\d+(\.(?:png|charx))", re.IGNORECASE)
_FILE_NAME = re.compile(r"[0-9]{6}-[0-9a-f]+\.json")
Part = TypeVar("Part", bound=Heading)


def place(path: Path) -> str:
    """One spelling for every path to a file, which survives moving the working folder."""
    file, here = path.resolve(), Path.cwd().resolve()
    spelling = (file.relative_to(here) if file.is_relative_to(here) else file).as_posix()
    # A file's name need not be valid Unicode, but JSON must be.
    return spelling.encode(errors="backslashreplace").decode()


class Series:
    """One kind of run of one persona. Another file, or another person in it, is another persona."""

    def __init__(self, folder: Path):
        self.folder = folder
        self.names = sorted(filter(_FILE_NAME.fullmatch, _names_in(folder)))
        self._skipped: set[str] = set()

    @classmethod
    def of(cls, summary: Summary) -> "Series":
        kind = "" if summary.kind == "scenarios" else f"-{summary.kind}"
        return cls(RUNS / f"{digest(summary.persona_path, 12)}-{digest(summary.persona, 6)}{kind}")

    def runs(self, *, refuse_newer: bool = True) -> Iterator[Run]:
        """Newest first. A damaged file is skipped with a notice."""
        return self._readable(Run, refuse_newer)

    def summaries(self) -> Iterator[Summary]:
        """Newest first."""
        return (heading.summary for heading in self._readable(Heading, refuse_newer=False))

    def run(self, run_id: str | None) -> Run | None:
        """None if it is gone or damaged."""
        with suppress(InputError):
            return read_run(self.folder / name) if (name := self._name_of(run_id)) else None
        return None

    def put(self, run: Run) -> None:
        """Add a run, or replace the one with its id. Two processes may take one number; their ids differ."""
        number = int(self.names[-1][:6]) + 1 if self.names else 1
        name = self._name_of(run.summary.id) or f"{number:06}-{run.summary.id}.json"
        write_atomically(private_folder(RUNS.name, self.folder.name) / name, run.encoded(), private=True)

    def _name_of(self, run_id: str | None) -> str | None:
        return next((name for name in self.names if name[7:-5] == run_id), None)

    def _readable(self, part: type[Part], refuse_newer: bool) -> Iterator[Part]:
        for name in reversed(self.names):
            if name in self._skipped:
                continue
            try:
                yield read(self.folder / name, part)
            except InputError as error:
                if not isinstance(error, NewerFormatError):
                    self._skipped.add(name)
                elif refuse_newer:
                    raise
                notice(worded("program.skipped", error=error))


def all_series(persona_path: Path | None = None) -> list[Series]:
    """Every persona that has runs, or those of one file; the last one scored comes first."""
    start = digest(place(persona_path), 12) if persona_path else ""
    found = [Series(RUNS / name) for name in _names_in(RUNS) if name.startswith(start)]
    if len(found) == 1:
        return found if found[0].names else []
    newest = {series: summary for series in found if (summary := next(series.summaries(), None))}
    return sorted(newest, key=lambda series: newest[series].last_scored.timestamp(), reverse=True)


def latest(persona_path: Path | None = None, kind: Kind | None = None) -> Run | None:
    """The last run of a persona file, or of any persona; of one kind, or of any."""
    runs = (next(series.runs(), None) for series in all_series(persona_path))
    return next((run for run in runs if run and kind in (None, run.summary.kind)), None)


def load(reference: str | Path) -> Run:
    """The run that a file, an id or the start of an id names."""
    path = Path(reference)
    start = str(reference).strip().lower()
    if path == STANDARD_INPUT or (path.exists() and not (path.is_dir() and re.fullmatch("[0-9a-f]+", start))):
        return read_run(path)
    matches = [
        series.folder / name
        for series in (Series(RUNS / folder) for folder in _names_in(RUNS))
        for name in series.names
        if start and name[7:].startswith(start)
    ]
    if len(matches) == 1:
        return read_run(matches[0])
    if matches:
        ids = ", ".join(match.stem[7:] for match in matches[:5])
        raise InputError(worded("program.several_runs", count=len(matches), start=start, ids=ids))
    raise InputError(worded("program.no_such_run"), reference)


def latest_or_error(persona_path: Path | None, kind: Kind | None = None) -> Run:
    if run := latest(persona_path, kind):
        return run
    key = "program.no_runs_of" if persona_path else "program.no_runs"
    raise InputError(worded(key, persona=persona_path))


def choose(old: str | None, new: str | None, persona_path: Path | None) -> tuple[Run, Run]:
    """The two runs that `compare` means."""
    if old is None:
        runs = [run for series in all_series(persona_path)[:1] for run in islice(series.runs(), 2)]
        last = runs[0] if runs else latest_or_error(persona_path)
        # `fix` writes a PNG or CHARX card as a new file, whose first run follows the old card's last.
        if len(runs) == 1 and (card := _FIXED_CARD.fullmatch(last.summary.persona_path)):
            runs += filter(None, [latest(Path(card[1] + card[2]), last.summary.kind)])
        # A rerun that changed nothing is stored once, and is still a second run.
        if len(runs) < 2 and (last.summary.previous or not last.summary.repeated):
            raise InputError(worded("program.one_run", persona=last.summary.persona_path, id=last.summary.id))
        return runs[1] if runs[1:] else last, last
    before = load(old)
    if new is not None:
        return before, load(new)
    if persona_path:
        return before, latest_or_error(persona_path, before.summary.kind)
    if after := next(Series.of(before.summary).runs(), None):
        return before, after
    raise InputError(worded("program.no_later_run", persona=before.summary.persona_path, old=old))


def _names_in(folder: Path) -> list[str]:
    return os.listdir(folder) if folder.is_dir() else []  # noqa: PTH208 (a Path for each of 1,000 runs is slow)
