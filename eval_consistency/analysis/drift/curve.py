"""Scoring each turn of a conversation, and saying what changed."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import fmean
from typing import Literal

from msgspec import Struct

from eval_consistency.analysis.drift.falls import (
    FEWEST_TURNS,
    Fall,
    best_cut,
    find_falls,
    low_stretches,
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

Scorer = Callable[[int, int], list[Result]]  # Scores the turns from one index up to another, as one run.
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
    other_dips: tuple[tuple[int, int], ...] = ()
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


class Drift(Struct, frozen=True):
    """A file's conversations, each with a curve of its own."""

    persona: str
    signature: str
    curves: list[Curve]
    in_file: int  # How many conversations the file holds, traced or not.
    judge_failed: bool
    played: str  # What the actor was given, if this program ran it.

    @property
    def headline(self) -> Curve:
        """The first conversation that drifts, else the first that fails, else the first."""
        return min(self.curves, key=lambda curve: (curve.drift_at is None, curve.passed))

    @property
    def passed(self) -> bool:
        return all(curve.passed for curve in self.curves) and not self.judge_failed

    @property
    def provisional(self) -> bool:
        return self.passed and any(curve.report.provisional for curve in self.curves)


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


def _in_windows(scored: Scorer, start: int, end: int) -> list[Result]:
    count = end - start
    windows = max(count // min(max(count // 40, _SHORTEST_WINDOW), _LONGEST_WINDOW), 1)
    edges = [start + count * window // windows for window in range(windows + 1)]
    return [result for window in pairwise(edges) for result in scored(*window)]


def _series(results: Sequence[Result]) -> tuple[list[float], list[int]]:
    """The scores of the turns on which something was checked, and the index of each and of the end."""
    counted = [index for index, result in enumerate(results) if result.counts]
    return [results[index].score for index in counted], [*counted, len(results)]


def _edges(results: Sequence[Result], scored: Scorer) -> list[int]:
    """Where the voice changes. A window's edge pulls a change towards it, so each is looked at again."""
    scores, places = _series(results)
    rough = [0, *(places[edge] for stretch in low_stretches(scores) for edge in stretch), len(results)]
    edges = [0]
    for number, (edge, following) in enumerate(pairwise(rough[1:])):
        if edges[-1] < edge < following:
            first = max(edge - _SHORTEST_WINDOW, edges[-1])
            near, at = _series(scored(first, min(edge + _SHORTEST_WINDOW, following)))
            is_fall = number % 2 == 0
            cut = best_cut(near if is_fall else [-score for score in near])
            edges.append(first + at[cut] if cut else edge)
    return [*edges, len(results)]


def _with_recoveries(edges: list[int], scored: Scorer) -> list[int]:
    """Two falls with a short recovery between them look like one, until that stretch is scored as a whole."""
    inner = []
    for start, end in pairwise(edges):
        if 2 * _SHORTEST_WINDOW <= end - start <= _LONGEST_WINDOW:
            scores, places = _series(scored(start, end))
            recoveries = low_stretches([100 - score for score in scores])
            inner += [start + places[edge] for stretch in recoveries for edge in stretch]
    return sorted({*edges, *inner})


def _leaves_character(fall: Fall, results: Sequence[Result]) -> bool:
    """Real people vary too, so a fall that stays above the pass mark is no drift."""
    start = (fall.start + 3 * fall.end) // 4 if fall.kind == "slide" else fall.start
    return _mean(results[start : fall.end]) < PASS_MARK


def _flat_curve(number: int, report: Report) -> Curve:
    results, low = report.results, report.score < PASS_MARK
    status: Status = "out_of_character" if low else "steady"
    if sum(result.counts for result in results) < FEWEST_TURNS:
        status = "too_short"
    examples = () if report.passed else _examples(results, 0, len(results))
    examples = tuple(index for index in examples if low or results[index].score < PASS_MARK)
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
    judgement: Judgement | None,
    number: int,
    advance: Callable[[int], None],
) -> Curve:
    """Score a conversation's turns, and find where they fall. `advance` is told how many were scored."""

    def scored(start: int, end: int) -> list[Result]:
        advance(end - start)
        return results_of(rubric, turns[start:end], judgement and judgement.between(start, end))

    results = _in_windows(scored, 0, len(turns))
    if len(edges := _edges(results, scored)) > 2:
        # Good turns would pay for the bad ones in their window, and blur a slip into a slide.
        parts = pairwise(_with_recoveries(edges, scored))
        results = [result for part in parts for result in _in_windows(scored, *part)]
    report = report_of(rubric, NO_CASES, results, judgement)
    scores, places = _series(results)
    falls = [Fall(fall.kind, places[fall.start], places[fall.end]) for fall in find_falls(scores)]
    falls = [fall for fall in falls if _leaves_character(fall, results)]
    lasting = any(fall.kind in ("slip", "slide") for fall in falls)
    # A voice that is never there neither arrives nor recovers.
    if lasting or (falls and _mean(outside(results, [fall.span for fall in falls])) >= PASS_MARK):
        return _falling_curve(number, report, falls)
    return _flat_curve(number, report)
