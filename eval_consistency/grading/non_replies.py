"""Texts that are no reply at all. Each scores 0."""

from eval_consistency.grading.dimensions.run import Run
from eval_consistency.grading.report import Finding
from eval_consistency.rubric.rules import Rubric

_EMPTY = Finding("reasons.empty")


def find_non_replies(rubric: Rubric, run: Run) -> list[Finding | None]:
    """For each reply, why it is no reply, or None."""
    return [None if message.text else _EMPTY for message in run.messages]
