"""What a judge is asked.

A new question is a class here, a line in QUESTIONS, and the messages `judge.NAME` and `suggestions.NAME`.
"""

from functools import lru_cache

from eval_consistency.grading.questions.faults import (
    Caving,
    Contradiction,
    Facts,
    LeavingTheRole,
    Memory,
    Relevance,
    Values,
)
from eval_consistency.grading.questions.limits import Limits
from eval_consistency.grading.questions.question import Question
from eval_consistency.grading.questions.ratings import Behaviour, Expectations, Tone
from eval_consistency.rubric.rules import Rubric

# Verdicts are applied in this order: first those that replace what code found, then those that add to it.
QUESTIONS: list[type[Question]] = [
    LeavingTheRole,
    Limits,
    Tone,
    Behaviour,
    Expectations,
    Facts,
    Memory,
    Relevance,
    Values,
    Contradiction,
    Caving,
]


@lru_cache(maxsize=8)
def questions_on(rubric: Rubric) -> dict[str, Question]:
    return {question.name: question(rubric) for question in QUESTIONS}
