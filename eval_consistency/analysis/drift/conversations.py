"""A file's conversations, each with a curve of its own."""

from collections.abc import Sequence

from msgspec import Struct

from eval_consistency.analysis.drift.changes import FEWEST_TURNS
from eval_consistency.analysis.drift.curve import Curve, trace
from eval_consistency.grading.report import Judgement
from eval_consistency.grading.scoring import signature
from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric
from eval_consistency.support.console import progress

NO_CASES = CaseSet(())
_WORTH_A_BAR = 5000


class Drift(Struct, frozen=True):
    persona: str
    signature: str
    curves: list[Curve]
    in_file: int  # How many conversations the file holds, traced or not.

    @property
    def headline(self) -> Curve:
        """The first conversation that drifts, else the first that fails, else the first."""
        return min(self.curves, key=lambda curve: (curve.drift_at is None, curve.passed))

    @property
    def passed(self) -> bool:
        return all(curve.passed for curve in self.curves)


def worth_tracing(conversations: Sequence[list[Reply]]) -> dict[int, list[Reply]]:
    """By number from 1: those long enough to show a change, or else the longest."""
    numbered = dict(enumerate(conversations, 1))
    longest = max(numbered, key=lambda number: len(numbered[number]))
    return {n: turns for n, turns in numbered.items() if len(turns) >= FEWEST_TURNS or n == longest}


def trace_all(
    rubric: Rubric, chosen: dict[int, list[Reply]], in_file: int, judgement: Judgement | None
) -> Drift:
    """`judgement` covers the turns of every chosen conversation, in order."""
    total = sum(map(len, chosen.values()))
    curves, start = [], 0
    with progress("Scoring turns", total, show=total >= _WORTH_A_BAR) as advance:
        for number, turns in chosen.items():
            part = judgement and judgement.between(start, start + len(turns))
            curves.append(trace(rubric, turns, part, number=number, advance=advance))
            start += len(turns)
    return Drift(rubric.persona, signature(rubric, NO_CASES, judgement), curves, in_file)
