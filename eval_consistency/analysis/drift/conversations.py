"""A file's conversations, each with a curve of its own."""

from collections.abc import Callable, Sequence, Sized

from msgspec import Struct

from eval_consistency.analysis.drift.curve import Curve, trace
from eval_consistency.analysis.drift.falls import FEWEST_TURNS
from eval_consistency.grading.report import Judgement
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric


class Drift(Struct, frozen=True):
    persona: str
    signature: str
    curves: list[Curve]
    in_file: int  # How many conversations the file holds, traced or not.
    judge_failed: bool = False
    played: str = ""  # What the actor was given, if this program ran it.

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


def worth_tracing(conversations: Sequence[Sized]) -> list[int]:
    """The numbers, from 1, of those long enough to show a change, or else of the longest."""
    sizes = [len(turns) for turns in conversations]
    long_enough = [number for number, size in enumerate(sizes, 1) if size >= FEWEST_TURNS]
    return long_enough or [sizes.index(max(sizes)) + 1]


def trace_all(
    rubric: Rubric,
    chosen: dict[int, list[Reply]],
    in_file: int,
    judgement: Judgement | None,
    *,
    advance: Callable[[int], None] = lambda steps: None,
) -> Drift:
    """`judgement` covers the turns of every chosen conversation, in order."""
    curves, start = [], 0
    for number, turns in chosen.items():
        part = judgement and judgement.between(start, start + len(turns))
        curves.append(trace(rubric, turns, part, number=number, advance=advance))
        start += len(turns)
    return Drift(rubric.persona, curves[0].report.signature, curves, in_file)
