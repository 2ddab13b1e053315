"""Finding where a series of scores falls. Nothing here knows about personas."""

from collections.abc import Sequence
from math import fsum, log, sqrt
from statistics import fmean, linear_regression
from typing import Literal

from msgspec import Struct

# One or two odd replies are not a change of voice.
SHORTEST_STRETCH = 3
FEWEST_TURNS = 2 * SHORTEST_STRETCH
_SMALLEST_DROP = 10.0
# Somewhere in a long chat there is always a dull stretch, so one that passes must be deeper.
_SMALLEST_DIP = 20.0
# Scores that happen to be alike must not make a small step look certain.
_LEAST_SPREAD = 5.0
_LEVELS = range(15, 100, 5)


class Change(Struct, frozen=True):
    """The turns from `start` up to `end` score lower than the rest."""

    kind: Literal["slip", "slide", "dip", "late"]
    start: int
    end: int


def _stretch_below(scores: Sequence[float], level: float) -> tuple[int, int]:
    """The stretch with most area under `level` (Kadane's algorithm)."""
    best, span = 0.0, (0, 0)
    area, start = 0.0, 0
    for index, score in enumerate(scores):
        area += level - score
        if area <= 0:
            area, start = 0.0, index + 1
        elif area > best and index + 1 - start >= SHORTEST_STRETCH:
            best, span = area, (start, index + 1)
    return span


def _drop(scores: Sequence[float], start: int, end: int) -> tuple[float, float]:
    """How far a stretch lies under the rest, and the sum of squares that this explains."""
    inside, outside = end - start, len(scores) - (end - start)
    if min(inside, outside) < SHORTEST_STRETCH:
        return 0.0, 0.0
    within = fsum(scores[start:end])
    drop = max((fsum(scores) - within) / outside - within / inside, 0)
    return drop, drop * drop * inside * outside / len(scores)


def best_cut(scores: Sequence[float]) -> int:
    """Where a short series falls most clearly."""
    return max(range(len(scores)), key=lambda cut: _drop(scores, cut, len(scores))[1])


def _lowest_stretch(scores: Sequence[float]) -> Change | None:
    count, mean = len(scores), fmean(scores)
    squares = fsum((score - mean) ** 2 for score in scores)

    def is_clear(explained: float) -> bool:
        spread = max(sqrt(max(squares - explained, 0) / (count - 2)), _LEAST_SPREAD)
        # The largest of n chance deviations is about sqrt(2 ln n) standard errors.
        return sqrt(explained) / spread >= sqrt(2 * log(count)) + 1.3

    spans = sorted({_stretch_below(scores, level) for level in _LEVELS})
    start, end = max(spans, key=lambda span: _drop(scores, *span)[1])
    drop, explained = _drop(scores, start, end)

    slope = linear_regression(range(count), scores).slope
    by_line = slope * slope * count * (count * count - 1) / 12
    if -slope * count >= 1.5 * _SMALLEST_DROP and by_line > explained and is_clear(by_line):
        # A slide has no one place; it is dated from where the line has fallen by a drop worth naming.
        return Change("slide", round(_SMALLEST_DROP / -slope), count)
    if not is_clear(explained) or drop < _SMALLEST_DROP:
        return None
    if count - end < SHORTEST_STRETCH:
        return Change("slip", start, count)
    if start < SHORTEST_STRETCH:
        return Change("late", 0, end)
    return Change("dip", start, end) if drop >= _SMALLEST_DIP else None


def find_changes(scores: Sequence[float], depth: int = 4) -> list[Change]:
    """In order: a late start, if any, and the first fall after it."""
    found = _lowest_stretch(scores) if len(scores) >= FEWEST_TURNS and depth else None
    if found is None:
        return []
    if found.kind == "late":
        rest = [change for change in find_changes(scores[found.end :], depth - 1) if change.kind != "late"]
        return [found, *(Change(c.kind, c.start + found.end, c.end + found.end) for c in rest)]
    earlier = find_changes(scores[: found.start], depth - 1) if found.kind != "slide" else []
    if earlier and earlier[-1].kind != "late":
        # It fell in two steps, or fell once before: name the first.
        first = earlier.pop()
        found = (
            first
            if first.kind == "dip"
            else Change("slide" if found.kind == "slip" else "dip", first.start, found.end)
        )
    return [*earlier, found]
