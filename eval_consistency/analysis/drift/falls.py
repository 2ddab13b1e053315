"""Finding where a series of scores falls. Nothing here knows about personas."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, chain
from math import comb, fsum, log, sqrt
from statistics import fmean, linear_regression
from typing import Literal, TypeVar

from msgspec import Struct

# One or two odd replies are not a change of voice.
SHORTEST_STRETCH = 3
FEWEST_TURNS = 2 * SHORTEST_STRETCH
# Between two falls, fewer good turns than this are luck.
_SHORTEST_RECOVERY = 6
_SMALLEST_DROP = 10.0
# Somewhere in a long chat there is always a dull stretch, so one that passes must be deeper.
_SMALLEST_DIP = 20.0
# Scores that happen to be alike must not make a small step look certain.
_LEAST_SPREAD = 5.0
_LEVELS = range(15, 100, 5)
_MOST_STRETCHES = 4
_CHANCE_DIP = 0.01

Span = tuple[int, int]
Item = TypeVar("Item")


class Fall(Struct, frozen=True):
    """The turns from `start` up to `end` score lower than the rest."""

    kind: Literal["slip", "slide", "dip", "late"]
    start: int
    end: int

    @property
    def span(self) -> Span:
        return self.start, self.end


def _stretch_below(scores: Sequence[float], level: float) -> Span:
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
    return max(range(len(scores)), key=lambda cut: _drop(scores, cut, len(scores))[1], default=0)


def _squares(scores: Sequence[float]) -> float:
    mean = fmean(scores)
    return fsum((score - mean) ** 2 for score in scores)


def _is_clear(scores: Sequence[float], explained: float) -> bool:
    count = len(scores)
    spread = max(sqrt(max(_squares(scores) - explained, 0) / (count - 2)), _LEAST_SPREAD)
    # The largest of n chance deviations is about sqrt(2 ln n) standard errors.
    return sqrt(explained) / spread >= sqrt(2 * log(count)) + 1.3


def _lowest_stretch(scores: Sequence[float]) -> Span:
    spans = sorted({_stretch_below(scores, level) for level in _LEVELS})
    return max(spans, key=lambda span: _drop(scores, *span)[1])


def low_stretches(scores: Sequence[float]) -> list[Span]:
    """In order. One fall can hide another by widening the spread, so each is taken out before the next is
    looked for, and all up to the last clear one count (as in Rosner's test for outliers)."""
    places, left = list(range(len(scores))), list(scores)
    taken: list[Span] = []
    clear = 0
    while len(taken) < _MOST_STRETCHES and len(left) >= FEWEST_TURNS * (2 if taken else 1):
        start, end = _lowest_stretch(left)
        drop, explained = _drop(left, start, end)
        if drop < _SMALLEST_DROP:
            break
        taken.append((places[start], places[end - 1] + 1))
        if _is_clear(left, explained):
            clear = len(taken)
        del places[start:end], left[start:end]
    joined: list[Span] = []
    for start, end in sorted(taken[:clear]):
        if joined and start - joined[-1][1] < _SHORTEST_RECOVERY:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined


def outside(items: Sequence[Item], spans: Iterable[Span]) -> list[Item]:
    """Without the spans, which are in order."""
    edges = [0, *chain.from_iterable(spans), len(items)]
    return [item for start, end in zip(edges[::2], edges[1::2], strict=True) for item in items[start:end]]


def _is_dip(stretch: Sequence[float], usual: Sequence[float]) -> bool:
    """Deep enough, and more than the chat's own odd replies happening to fall together."""
    depth = fmean(usual) - fmean(stretch)
    halfway = fmean(usual) - depth / 2
    low = sum(score < halfway for score in stretch)
    share = (sum(score < halfway for score in usual) + 0.5) / (len(usual) + 1)
    by_chance = log(len(usual) * comb(len(stretch), low)) + low * log(share)
    return depth >= _SMALLEST_DIP and by_chance <= log(_CHANCE_DIP)


def _slide(scores: Sequence[float], stretches: list[Span]) -> Fall | None:
    """A straight line, where it fits better than the stretches do once their edges are paid for."""
    count = len(scores)
    slope = linear_regression(range(count), scores).slope
    by_line = slope * slope * count * (count * count - 1) / 12
    if -slope * count < 1.5 * _SMALLEST_DROP or not _is_clear(scores, by_line):
        return None
    parts = [outside(scores, stretches), *(scores[slice(*span)] for span in stretches)]
    left_over = fsum(map(_squares, filter(None, parts)))
    further_edges = max(sum(edge < count for span in stretches for edge in span) - 1, 0)
    if _squares(scores) - by_line > left_over * (1 + 4 * log(count) * further_edges / count):
        return None
    # A slide has no one place; it is dated from where the line has fallen by a drop worth naming.
    return Fall("slide", round(_SMALLEST_DROP / -slope), count)


def _relapse(scores: Sequence[float], dip: Span, usual: float) -> int | None:
    """Where the chat is down again for good. After one fall, it is the recovery that has to be shown."""
    level = min((usual + fmean(scores[slice(*dip)])) / 2, usual - _SMALLEST_DROP)
    areas = list(accumulate(level - score for score in reversed(scores[dip[1] :])))
    length = max(range(SHORTEST_STRETCH, len(areas) + 1), key=lambda length: areas[length - 1])
    return len(scores) - length if areas[length - 1] > 0 else None


def _steps_or_slide(scores: Sequence[float], stretches: list[Span]) -> list[Fall]:
    count = len(scores)
    usual = outside(scores, stretches)
    slip = stretches[-1][0] if stretches and count - stretches[-1][1] < SHORTEST_STRETCH else None
    dips = [span for span in stretches if span[0] != slip and _is_dip(scores[slice(*span)], usual)]
    if slip is None and dips:
        slip = _relapse(scores, dips[-1], fmean(usual))
        if slip and slip - dips[-1][1] < _SHORTEST_RECOVERY:
            slip = dips.pop()[0]
    elif slip is not None:
        # Two falls with a short recovery between them are found as one.
        fallen = scores[slip:]
        start, end = _lowest_stretch(mirrored := [100 - score for score in fallen])
        inner = min(start, len(fallen) - end) >= SHORTEST_STRETCH and end - start >= _SHORTEST_RECOVERY
        if (
            inner
            and _is_clear(mirrored, _drop(mirrored, start, end)[1])
            and fmean(fallen[start:end]) > fmean(usual) - _SMALLEST_DROP
        ):
            dips.append((slip, slip + start))
            slip += end
    steps = [*(Fall("dip", *span) for span in dips), *([Fall("slip", slip, count)] if slip else [])]
    slide = _slide(scores, [step.span for step in steps]) if count >= FEWEST_TURNS else None
    return [slide] if slide else steps


def find_falls(scores: Sequence[float]) -> list[Fall]:
    """In order: a late start, the dips, and a fall that lasts to the end. Any may be missing."""
    stretches = low_stretches(scores)
    if (
        not stretches
        or stretches[0][0] >= SHORTEST_STRETCH
        or stretches[0][1] > len(scores) - SHORTEST_STRETCH
    ):
        return _steps_or_slide(scores, stretches)
    arrival = stretches[0][1]
    later = _steps_or_slide(
        scores[arrival:], [(start - arrival, end - arrival) for start, end in stretches[1:]]
    )
    return [Fall("late", 0, arrival), *(Fall(c.kind, c.start + arrival, c.end + arrival) for c in later)]
