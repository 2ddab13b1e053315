"""Scoring each turn of a conversation, and saying what changed."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import fmean
from typing import Literal

from msgspec import Struct

from eval_consistency.drift.changes import FEWEST_TURNS, Change, best_cut, find_changes
from eval_consistency.inputs.replies import Reply
from eval_consistency.report import DIMENSIONS, PASS_MARK, Judgement, Result
from eval_consistency.rubric.rules import Rubric
from eval_consistency.scoring import results_of

# Habits such as a catchphrase's rate are judged over a run, so each turn is scored among its neighbours.
_SHORTEST_WINDOW, _LONGEST_WINDOW = 12, 60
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
    for at, name in enumerate(DIMENSIONS):
        sides = [[s for result in side if (s := result.grades[at].score) is not None] for side in (good, bad)]
        if all(sides) and fmean(sides[0]) - fmean(sides[1]) >= _SMALLEST_SLIP:
            found.append(Slipped(name, round(fmean(sides[0]), 1), round(fmean(sides[1]), 1)))
    return tuple(sorted(found, key=lambda each: each.bad - each.good))


def _examples(results: Sequence[Result], start: int, end: int) -> tuple[int, ...]:
    """The stretch's first reply, and its worst."""
    scored = [index for index in range(start, end) if results[index].counts]
    worst = sorted(scored[1:], key=lambda index: results[index].score)
    return tuple(sorted(scored[:1] + worst[: _EXAMPLES - 1]))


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

    windows = max(len(turns) // min(max(len(turns) // 40, _SHORTEST_WINDOW), _LONGEST_WINDOW), 1)
    results: list[Result] = []
    for start, end in pairwise(len(turns) * window // windows for window in range(windows + 1)):
        results += scored(start, end)
        advance(end - start)

    # Turns on which nothing could be checked are no part of the curve.
    counted = [index for index, result in enumerate(results) if result.counts]
    places = [*counted, len(results)]
    changes = [
        Change(change.kind, places[change.start], places[change.end])
        for change in find_changes([results[index].score for index in counted])
    ]
    if not changes:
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

    change, start = changes[-1], changes[-1].start
    arrives_at = changes[0].end if changes[0].kind == "late" else None
    if change.kind in ("slip", "dip"):
        # The edge of a window pulls the fall towards it, so it is placed again in a window around it.
        first = max(start - _SHORTEST_WINDOW, arrives_at or 0)
        near = scored(first, min(start + _SHORTEST_WINDOW, change.end))
        if all(result.counts for result in near) and (cut := best_cut([result.score for result in near])):
            start = first + cut
    good = results[change.end :] if change.kind == "late" else results[arrives_at or 0 : start]
    bad = results[start : change.end]
    return Curve(
        number=number,
        results=results,
        status=change.kind,
        drift_at=None if change.kind == "late" else start,
        recovers_at=change.end if change.kind == "dip" else None,
        arrives_at=arrives_at,
        good=_mean(good),
        bad=_mean(bad),
        slipped=_slipped(good, bad),
        examples=_examples(results, start, change.end),
    )
