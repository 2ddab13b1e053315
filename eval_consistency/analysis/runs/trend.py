"""A persona's runs on one scale: the last score, less each like-for-like change on the way back."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from msgspec import Struct, structs

from eval_consistency.analysis.runs import store
from eval_consistency.analysis.runs.comparison import like_for_like
from eval_consistency.analysis.runs.run import Summary


class History(Struct, frozen=True):
    """A persona's last runs, oldest first, out of `count`."""

    runs: list[Summary]
    count: int

    @property
    def trend(self) -> list[float | None]:
        """None before the last run that could not be compared with its forerunner."""
        start = max((at for at, run in enumerate(self.runs) if run.change is None), default=0)
        levels = [run.levels[-1] for run in self.runs[start:]]
        return [*[None] * start, *anchored(levels, self.runs[-1].score)]


def anchored(levels: Sequence[float], score: float) -> list[float]:
    """Shift the running totals of the changes so that they end at `score`."""
    return [min(100.0, max(0.0, score + level - levels[-1])) for level in levels]


def histories(persona_path: Path | None, limit: int | None) -> list[History]:
    """The persona scored last comes last, where a terminal leaves it in view."""
    found = []
    for series in reversed(store.all_series(persona_path)):
        if runs := list(islice(series.summaries(), limit)):
            count = len(series.names) if len(runs) == limit else len(runs)
            found.append(History(_as_compared(runs, series), count))
    return found


def _as_compared(newest_first: list[Summary], series: store.Series) -> list[Summary]:
    """Oldest first, with each change that an earlier release measured as `compare` now gives it."""
    runs: list[Summary] = []
    for summary in newest_first:
        if summary.is_outdated:
            old, new = series.run(summary.previous), series.run(summary.id)
            comparison = like_for_like(old, new) if old and new else None
            level = runs[-1].levels[-1] - runs[-1].change.difference if runs and runs[-1].change else 0.0
            change, previous = comparison and comparison.change, old and summary.previous
            summary = structs.replace(summary, change=change, previous=previous, levels=(level,))
        runs.append(summary)
    return runs[::-1]
