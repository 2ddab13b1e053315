"""A persona's runs on one scale: the last score, less each like-for-like change on the way back."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from msgspec import Struct

from eval_consistency.analysis.runs import store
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
            found.append(History(runs[::-1], len(series.names) if len(runs) == limit else len(runs)))
    return found
