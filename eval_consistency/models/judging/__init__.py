"""A second model answers closed questions about meaning; code does the arithmetic.

questions -> packet (with controls) -> answers -> marking -> store -> Judgement
"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.replies import Reply
from eval_consistency.models.judging.outcome import KEPT_VERDICTS, Outcome
from eval_consistency.rubric.rules import Rubric
from eval_consistency.support.errors import InputError

if TYPE_CHECKING:
    from eval_consistency.models import Model

__all__ = ["Outcome", "judgement_for"]


def judgement_for(
    rubric: Rubric,
    cases: CaseSet,
    replies: Sequence[Reply],
    *,
    verdicts_path: Path | None = None,
    model: "Model | str | None" = None,
    save: bool = True,
    lang: str = "en",
) -> Outcome:
    """Read a judge's answers, or ask `model` what it has not yet answered, or else reuse the latest judge's.

    Score with `outcome.judgement`, show the report, then call `outcome.raise_problem()`.
    """
    if verdicts_path and model:
        raise InputError("--verdicts and --judge name two judges, and judges are never mixed. Give one")
    if not (verdicts_path or model or KEPT_VERDICTS.exists()):
        return Outcome()
    from eval_consistency.models.judging import sources
    from eval_consistency.models.judging.questions import Questions

    questions = Questions(rubric, cases, replies)
    if verdicts_path:
        return sources.from_files(questions, verdicts_path, save)
    if model:
        return sources.from_model(questions, model, save, lang)
    return sources.from_kept(questions, lang)
