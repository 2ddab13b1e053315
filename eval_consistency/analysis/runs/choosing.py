"""Which two runs `compare` means."""

from itertools import islice
from pathlib import Path

from eval_consistency.analysis.runs import store
from eval_consistency.analysis.runs.run import Kind, Run
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.errors import InputError


def choose(old: str | None, new: str | None, persona_path: Path | None) -> tuple[Run, Run]:
    if old is None:
        return _last_two(persona_path)
    before = store.load(old)
    if new is not None:
        return before, store.load(new)
    if persona_path:
        return before, latest_or_error(persona_path, before.summary.kind)
    if after := next(store.Series.of(before.summary).runs(), None):
        return before, after
    raise InputError(worded("program.no_later_run", persona=before.summary.persona_path, old=old))


def latest_or_error(persona_path: Path | None, kind: Kind | None = None) -> Run:
    if run := store.latest(persona_path, kind):
        return run
    raise _no_runs(persona_path)


def _last_two(persona_path: Path | None) -> tuple[Run, Run]:
    runs = [run for series in store.all_series(persona_path)[:1] for run in islice(series.runs(), 2)]
    if not runs:
        raise _no_runs(persona_path)
    only = runs[0].summary
    # A rerun that changed nothing is stored once, and is still a second run.
    if len(runs) == 1 and (only.previous or not only.repeated):
        raise InputError(worded("program.one_run", persona=only.persona_path, id=only.id))
    return runs[-1], runs[0]


def _no_runs(persona_path: Path | None) -> InputError:
    return InputError(
        worded("program.no_runs_of" if persona_path else "program.no_runs", persona=persona_path)
    )
