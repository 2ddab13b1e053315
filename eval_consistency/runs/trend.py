"""A persona's runs on one scale: the latest score, less each like-for-like change on the way back."""

from collections.abc import Sequence

from eval_consistency.runs.run import Summary


def anchored(levels: Sequence[float], score: float) -> list[float]:
    """Shift the running totals of the changes so that they end at `score`."""
    return [min(100.0, max(0.0, score + level - levels[-1])) for level in levels]


def trend(summaries: Sequence[Summary]) -> list[float]:
    """Oldest first, as are the runs. It starts at the last run that could not be compared with its forerunner."""
    start = max((at for at, summary in enumerate(summaries) if summary.change is None), default=0)
    return anchored([summary.levels[-1] for summary in summaries[start:]], summaries[-1].score)
