"""A second model answers the questions of `grading.questions`; code does the arithmetic.

docket -> packets (with controls) -> answers -> sitting -> store -> Judgement

Every `score` imports this module, so the others are imported on use.
"""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from eval_consistency.grading.report import Judgement
from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.replies import Reply
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.model import Model
from eval_consistency.rubric.rules import Rubric
from eval_consistency.support.errors import InputError, ModelError
from eval_consistency.support.storage import WORKSPACE

KEPT_VERDICTS = WORKSPACE / "verdicts.db"


class Judged(Struct, frozen=True):
    """`problem` says why a judge that was asked for left questions open."""

    judgement: Judgement | None = None
    problem: str = ""

    def raise_problem(self) -> None:
        if self.problem:
            raise ModelError(self.problem)


def judgement_for(
    rubric: Rubric,
    cases: CaseSet,
    replies: Sequence[Reply],
    *,
    verdicts_path: Path | None = None,
    model: Model | str | None = None,
    save: bool = True,
) -> Judged:
    """Read a judge's answers, or ask `model` what it has not yet answered, or else reuse the latest judge's.

    Score with the result's `judgement`, show the report, then call its `raise_problem()`.
    """
    if verdicts_path and model:
        raise InputError(worded("judge.two_judges"))
    if not (verdicts_path or model or KEPT_VERDICTS.exists()):
        return Judged()
    from eval_consistency.models.judging import sources
    from eval_consistency.models.judging.docket import Docket

    docket = Docket(rubric, cases, replies)
    if model:
        from eval_consistency.models.judging.hearing import from_model

        return from_model(docket, model, save)
    return sources.from_files(docket, verdicts_path, save) if verdicts_path else sources.from_kept(docket)
