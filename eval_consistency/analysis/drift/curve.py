"""Scoring each turn of a conversation, and saying what changed."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import fmean, median
from typing import Literal

from msgspec import Struct

from eval_consistency.analysis.drift.changes import (
    FEWEST_TURNS,
    Change,
    Span,
    best_cut,
    find_changes,
    outside,
)
from eval_consistency.grading.dimensions import DIMENSIONS
from eval_consistency.grading.report import PASS_MARK, Judgement, Result
from eval_consistency.grading.scoring import results_of
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric

# Habits such as a catchphrase's rate are judged over a run, so each turn is scored among its neighbours.
_SHORTEST_WINDOW, _LONGEST_WINDOW = 12, 60
_MANY_WINDOWS, _MOST_RESCORED, _WIDE_WINDOW = 5, 10, 120
_LOW_WINDOW = 5.0  # Points under the median window.
_SMALLEST_SLIP = 2.0
_EXAMPLES = 3

Status = Literal["steady", "slip", "slide", "dip", "late", "out_of_character", "too_short"]


class Slipped(Struct, frozen=True):
    """A dimension's average in the good turns and in the bad ones."""

    dimension: str
    good: float
    bad: float


class Curve(Struct, frozen=True, kw_only=True):
    """One conversation. Every index counts the persona's turns from zero."""

    number: int
    results: list[Result]
    status: Status
    drift_at: int | None = None
    recovers_at: int | None = None
    arrives_at: int | None = None
    other_dips: tuple[Span, ...] = ()
    good: float  # The average outside the stretch that is out of character; with none, of all turns.
    bad: float | None = None
    slipped: tuple[Slipped, ...] = ()
    examples: tuple[int, ...] = ()

    @property
    def broken(self) -> list[int]:
        return [index for index, result in enumerate(self.results) if result.boundary_broken]

    @property
    def passed(self) -> bool:
        return self.status in ("steady", "too_short") and self.good >= PASS_MARK and not self.broken


def _mean(results: Sequence[Result]) -> float:
    return round(fmean([result.score for result in results if result.counts] or [0]), 1)


def _slipped(good: Sequence[Result], bad: Sequence[Result]) -> tuple[Slipped, ...]:
    found = []
    for name in DIMENSIONS:
        sides = [
            [s for result in side if (s := result.grades[name].score) is not None] for side in (good, bad)
        ]
        if all(sides) and fmean(sides[0]) - fmean(sides[1]) >= _SMALLEST_SLIP:
            found.append(Slipped(name, round(fmean(sides[0]), 1), round(fmean(sides[1]), 1)))
    return tuple(sorted(found, key=lambda each: each.bad - each.good))


def _examples(results: Sequence[Result], start: int, end: int) -> tuple[int, ...]:
    """The stretch's first reply, and its worst."""
    scored = [index for index in range(start, end) if results[index].counts]
    worst = sorted(scored[1:], key=lambda index: results[index].score)
    return tuple(sorted(scored[:1] + worst[: _EXAMPLES - 1]))


def _only_lack_catchphrases(windows: list[list[Result]]) -> list[int]:
    """Among many windows, some go without by chance, which lowers every turn in them at once."""
    means = list(map(_mean, windows))
    usual = median(means)
    low = [mean <= usual - _LOW_WINDOW for mean in means]
    others = [result for window, is_low in zip(windows, low, strict=True) if not is_low for result in window]
    sample = others[:: max(len(others) // _WIDE_WINDOW, 1)]
    found = [
        at
        for at, window in enumerate(windows)
        # Three low windows in a row are no accident.
        if low[at]
        and not any(sum(low[first : first + 3]) == 3 for first in range(max(at - 2, 0), at + 1))
        and [each.dimension for each in _slipped(sample, window)] == ["signature_phrases"]
        and any(
            f.kind == "reasons.phrases_seldom"
            for r in window
            for grade in r.grades.values()
            for f in grade.findings
        )
    ]
    return sorted(found, key=means.__getitem__)[:_MOST_RESCORED]


def _in_windows(
    scored: Callable[[int, int], list[Result]], count: int, advance: Callable[[int], None]
) -> list[Result]:
    windows = max(count // min(max(count // 40, _SHORTEST_WINDOW), _LONGEST_WINDOW), 1)
    edges = [count * window // windows for window in range(windows + 1)]
    parts = []
    for start, end in pairwise(edges):
        parts.append(scored(start, end))
        advance(end - start)
    results = [result for part in parts for result in part]
    if windows >= _MANY_WINDOWS:
        for at in _only_lack_catchphrases(parts):
            start, end = edges[at : at + 2]
            first = max(min((start + end - _WIDE_WINDOW) // 2, count - _WIDE_WINDOW), 0)
            wider = scored(first, min(first + _WIDE_WINDOW, count))
            results[start:end] = max(parts[at], wider[start - first : end - first], key=_mean)
    return results


def trace(
    rubric: Rubric,
    turns: Sequence[Reply],
    judgement: Judgement | None = None,
    *,
    number: int = 1,
    advance: Callable[[int], None] = lambda steps: None,
) -> Curve:
    def scored(start: int, end: int) -> list[Result]:
        part = judgement and judgement.between(start, end)
        return results_of(rubric, turns[start:end], part)

    results = _in_windows(scored, len(turns), advance)
    # Turns on which nothing could be checked are no part of the curve.
    counted = [index for index, result in enumerate(results) if result.counts]
    places = [*counted, len(results)]
    changes = [
        Change(change.kind, places[change.start], places[change.end])
        for change in find_changes([results[index].score for index in counted])
    ]
    lasting = any(change.kind in ("slip", "slide") for change in changes)
    # A voice that is never there neither arrives nor recovers.
    if not changes or not (lasting or _mean(outside(results, [c.span for c in changes])) >= PASS_MARK):
        mean = _mean(results)
        status: Status = (
            "too_short"
            if len(counted) < FEWEST_TURNS
            else "steady"
            if mean >= PASS_MARK
            else "out_of_character"
        )
        examples = _examples(results, 0, len(results)) if mean < PASS_MARK else ()
        return Curve(number=number, results=results, status=status, good=mean, examples=examples)

    for at, change in enumerate(changes):
        if change.kind in ("slip", "dip"):
            # The edge of a window pulls the fall towards it, so it is placed again in a window around it.
            first = max(change.start - _SHORTEST_WINDOW, changes[at - 1].end if at else 0)
            near = scored(first, min(change.start + _SHORTEST_WINDOW, change.end))
            if all(result.counts for result in near) and (cut := best_cut([result.score for result in near])):
                changes[at] = Change(change.kind, first + cut, change.end)
    dips = [change for change in changes if change.kind == "dip"]
    # A fall that lasts decides the status; failing that, the first dip.
    change = dips.pop(0) if changes[-1].kind == "dip" else changes[-1]
    start = change.start
    good = outside(
        results if change.kind == "late" else results[:start],
        [each.span for each in changes if each.start <= start],
    )
    bad = results[start : change.end]
    return Curve(
        number=number,
        results=results,
        status=change.kind,
        drift_at=None if change.kind == "late" else start,
        recovers_at=change.end if change.kind == "dip" else None,
        arrives_at=changes[0].end if changes[0].kind == "late" else None,
        other_dips=tuple(dip.span for dip in dips),
        good=_mean(good),
        bad=_mean(bad),
        slipped=_slipped(good, bad),
        examples=_examples(results, start, change.end),
    )
