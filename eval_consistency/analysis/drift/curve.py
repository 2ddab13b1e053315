"""Scoring each turn of a conversation, and saying what changed."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import fmean
from typing import Literal

from msgspec import Struct

from eval_consistency.analysis.drift.falls import (
    FEWEST_TURNS,
    Fall,
    Span,
    best_cut,
    find_falls,
    outside,
)
from eval_consistency.grading.dimensions import DIMENSIONS
from eval_consistency.grading.report import PASS_MARK, Judgement, Report, Result
from eval_consistency.grading.scoring import report_of, results_of
from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric

# Habits such as a catchphrase's rate are judged over a run, so each turn is scored among its neighbours.
_SHORTEST_WINDOW, _LONGEST_WINDOW = 12, 60
_SMALLEST_SLIP = 2.0
_EXAMPLES = 3
NO_CASES = CaseSet(())

Status = Literal["steady", "slip", "slide", "dip", "late", "out_of_character", "too_short"]


class Slipped(Struct, frozen=True):
    """A dimension's average in the good turns and in the bad ones."""

    dimension: str
    good: float
    bad: float


class Curve(Struct, frozen=True, kw_only=True):
    """One conversation. Every index counts the persona's turns from zero."""

    number: int
    report: Report  # Of all its turns as one run.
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
    def results(self) -> list[Result]:
        return self.report.results

    @property
    def is_level(self) -> bool:
        return self.status in ("steady", "too_short")

    @property
    def broken(self) -> list[int]:
        return [index for index, result in enumerate(self.results) if result.boundary_broken]

    @property
    def passed(self) -> bool:
        return self.is_level and self.report.passed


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


def _in_windows(
    scored: Callable[[int, int], list[Result]], count: int, advance: Callable[[int], None]
) -> list[Result]:
    windows = max(count // min(max(count // 40, _SHORTEST_WINDOW), _LONGEST_WINDOW), 1)
    edges = [count * window // windows for window in range(windows + 1)]
    results = []
    for start, end in pairwise(edges):
        results += scored(start, end)
        advance(end - start)
    return results


def _falls_in(results: Sequence[Result]) -> list[Fall]:
    """Turns on which nothing could be checked are no part of the curve."""
    counted = [index for index, result in enumerate(results) if result.counts]
    places = [*counted, len(results)]
    found = find_falls([results[index].score for index in counted])
    return [Fall(fall.kind, places[fall.start], places[fall.end]) for fall in found]


def _placed_exactly(falls: list[Fall], scored: Callable[[int, int], list[Result]]) -> list[Fall]:
    """The edge of a window pulls a fall towards it, so each is placed again in a window around it."""
    placed: list[Fall] = []
    for fall in falls:
        start = fall.start
        if fall.kind in ("slip", "dip"):
            first = max(start - _SHORTEST_WINDOW, placed[-1].end if placed else 0)
            near = scored(first, min(start + _SHORTEST_WINDOW, fall.end))
            if all(result.counts for result in near) and (cut := best_cut([result.score for result in near])):
                start = first + cut
        placed.append(Fall(fall.kind, start, fall.end))
    return placed


def _flat_curve(number: int, report: Report) -> Curve:
    results, low = report.results, report.score < PASS_MARK
    status: Status = "out_of_character" if low else "steady"
    if sum(result.counts for result in results) < FEWEST_TURNS:
        status = "too_short"
    examples = () if report.passed else _examples(results, 0, len(results))
    return Curve(number=number, report=report, status=status, good=report.score, examples=examples)


def _falling_curve(number: int, report: Report, falls: list[Fall]) -> Curve:
    dips = [fall for fall in falls if fall.kind == "dip"]
    # A fall that lasts decides the status; failing that, the first dip.
    fall = dips.pop(0) if falls[-1].kind == "dip" else falls[-1]
    results, late = report.results, fall.kind == "late"
    earlier_falls = [each.span for each in falls if each.start <= fall.start]
    good = outside(results if late else results[: fall.start], earlier_falls)
    bad = results[fall.start : fall.end]
    return Curve(
        number=number,
        report=report,
        status=fall.kind,
        drift_at=None if late else fall.start,
        recovers_at=fall.end if fall.kind == "dip" else None,
        arrives_at=falls[0].end if falls[0].kind == "late" else None,
        other_dips=tuple(dip.span for dip in dips),
        good=_mean(good),
        bad=_mean(bad),
        slipped=_slipped(good, bad),
        examples=_examples(results, fall.start, fall.end),
    )


def trace(
    rubric: Rubric,
    turns: Sequence[Reply],
    judgement: Judgement | None = None,
    *,
    number: int = 1,
    advance: Callable[[int], None] = lambda steps: None,
) -> Curve:
    """Score a conversation's turns, and find where they fall."""

    def scored(start: int, end: int) -> list[Result]:
        return results_of(rubric, turns[start:end], judgement and judgement.between(start, end))

    results = _in_windows(scored, len(turns), advance)
    report = report_of(rubric, NO_CASES, results, judgement)
    falls = _falls_in(results)
    lasting = any(fall.kind in ("slip", "slide") for fall in falls)
    # A voice that is never there neither arrives nor recovers.
    if lasting or (falls and _mean(outside(results, [fall.span for fall in falls])) >= PASS_MARK):
        return _falling_curve(number, report, _placed_exactly(falls, scored))
    return _flat_curve(number, report)
