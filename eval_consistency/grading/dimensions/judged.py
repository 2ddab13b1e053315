"""The old name for the rules that a judge is asked about. `grading.verdicts.question_key` replaces it."""

from types import SimpleNamespace

from eval_consistency.grading.questions import questions_on
from eval_consistency.rubric.rules import Rubric


def judged_rules(rubric: Rubric) -> SimpleNamespace:
    return SimpleNamespace(scenes=questions_on(rubric)["interaction"].rules, manner="")
