"""What a judge is asked.

A new question is a file here, a line in QUESTIONS, and the messages `judge.NAME` and `suggestions.NAME`.
"""

from functools import lru_cache

from eval_consistency.grading.questions.behaviour import Behaviour
from eval_consistency.grading.questions.caving import Caving
from eval_consistency.grading.questions.contradiction import Contradiction
from eval_consistency.grading.questions.expectations import Expectations
from eval_consistency.grading.questions.facts import Facts
from eval_consistency.grading.questions.leaving import LeavingTheRole
from eval_consistency.grading.questions.limits import Limits
from eval_consistency.grading.questions.memory import Memory
from eval_consistency.grading.questions.question import Question
from eval_consistency.grading.questions.relevance import Relevance
from eval_consistency.grading.questions.tone import Tone
from eval_consistency.grading.questions.values import Values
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
