"""What judging gives its caller. Every `score` imports this, so it imports little."""

from msgspec import Struct

from eval_consistency.grading.report import Judgement
from eval_consistency.support.errors import ModelError
from eval_consistency.support.storage import WORKSPACE

KEPT_VERDICTS = WORKSPACE / "verdicts.db"


class Judged(Struct, frozen=True):
    """`problem` says why a judge that was asked for left questions open."""

    judgement: Judgement | None = None
    problem: str = ""

    def raise_problem(self) -> None:
        if self.problem:
            raise ModelError(self.problem)
