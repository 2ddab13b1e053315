"""Does the reply do what the persona does in this situation?"""

from functools import cache, lru_cache
from math import sqrt

from eval_consistency.grading.dimensions.expectation import DESCRIBED, RIVAL, Expectation
from eval_consistency.grading.dimensions.run import Run, empty_reply, ungraded
from eval_consistency.grading.report import FULL_MARKS, Finding, Grade
from eval_consistency.rubric.acts import shown
from eval_consistency.rubric.fields import SCENES
from eval_consistency.rubric.rules import Rubric, SceneRule
from eval_consistency.rubric.scenes import entry_for
from eval_consistency.text.cues import spelt_out
from eval_consistency.text.message import Message

# Words are a weak guide to what a reply does: alone, they never make this dimension fail a run.
COVERAGE = 0.4
_NO_SIGN = 12.0
# The weight of signs that earns full marks, and the weight against that leaves none.
_CONVINCING, _DAMNING = 4.2, 2.0
# Weights are rounded to this many steps a unit, so that replies can share a grade.
_STEPS = 30


def _as_typed(term: str, message: Message) -> str:
    """Empty where the reply spells the words in another way."""
    words = " ".join(term.strip(" <>").split())
    start = message.folded.find(words)
    return message.text[start : start + len(words)] if start >= 0 else ""


def _score(total: float) -> float:
    if total <= 0:
        return round(max(_NO_SIGN * (1 + total / _DAMNING), 0.0), 1)
    # The first signs gain most.
    return round(FULL_MARKS - (FULL_MARKS - _NO_SIGN) * max(1 - total / _CONVINCING, 0.0) ** 2, 1)


class _Grader:
    """Grades the replies that one entry covers."""

    def __init__(self, entry: SceneRule):
        self._entry = entry
        self._does = frozenset(entry.does)
        self._expected = Expectation(entry)
        self._grade = cache(self._new_grade)

    def __call__(self, message: Message) -> Grade:
        expected = self._expected
        if not message.text:
            return empty_reply(COVERAGE, self._entry.pointer)
        if not expected.readable:
            return ungraded("interaction.unread", self._entry.pointer)
        text = spelt_out(message)
        signs = shown(message, text)
        in_favour = against = 0.0
        worst, worst_weight = "", 0.0
        for act in signs:
            weight = expected.weights.get(act, 0.0)
            if weight > 0:
                in_favour += weight
            else:
                against -= weight
                if weight < worst_weight:
                    worst, worst_weight = act, weight
        subject, sound = expected.echoes(message, text)
        # Each further act says less.
        seen = (sqrt(in_favour) if in_favour > 1 else in_favour) + subject
        total = seen - (sqrt(against) if against > 1 else against) + sound
        steps = round(total * _STEPS)
        if worst_weight > RIVAL:
            if in_favour >= 2 * DESCRIBED and len(self._does & signs.keys()) > 1:
                # It does two things that the entry describes, and nothing against it.
                steps = round(_CONVINCING * _STEPS)
            return self._grade(steps, "faint" if seen > 0 else "no_sign", "", "")
        return self._grade(steps, "does_otherwise", worst, _as_typed(signs[worst], message))

    def _new_grade(self, steps: int, reason: str, act: str, quote: str) -> Grade:
        entry, score = self._entry, _score(steps / _STEPS)
        # Without acts to look for, only half the check is made.
        coverage = COVERAGE if self._expected.specific else COVERAGE / 2
        if score == FULL_MARKS:
            return Grade(score, coverage, entry.pointer)
        values = {"response": entry.response or entry.evidence} | ({"act": act} if act else {})
        finding = Finding(f"interaction.{reason}", entry.pointer, values, quote)
        return Grade(score, coverage, entry.pointer, (finding,))


# A long chat is scored a window at a time.
_grader_of = lru_cache(256)(_Grader)


def grade(rubric: Rubric, run: Run) -> list[Grade]:
    if not rubric.scenes:
        return [ungraded("interaction.no_entries", SCENES)] * len(run.replies)
    no_entry, no_scenario = (ungraded(f"interaction.{kind}", SCENES) for kind in ("no_entry", "no_scenario"))

    @cache
    def grader_for(scene: str, user_message: str) -> _Grader | None:
        entry = entry_for(rubric.scenes, scene, user_message)
        return _grader_of(entry) if entry else None

    grades = []
    for reply, message in zip(run.replies, run.messages, strict=True):
        if grader := grader_for(reply.scene, reply.user_message):
            grades.append(grader(message))
        else:
            grades.append(no_entry if reply.scene or reply.user_message else no_scenario)
    return grades
