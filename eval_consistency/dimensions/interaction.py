"""Does the reply do what the persona does in this situation?"""

from functools import cache

from eval_consistency.dimensions.expectation import KEYWORD, MOST_KEYWORDS, RIVAL, Expectation
from eval_consistency.dimensions.run import Run, empty_reply, ungraded
from eval_consistency.inputs.persona import INTERACTION
from eval_consistency.report import FULL_MARKS, Finding, Grade
from eval_consistency.rubric.acts import shown
from eval_consistency.rubric.rules import Rubric, SceneRule
from eval_consistency.rubric.scenes import entry_for
from eval_consistency.text.cues import spelt_out
from eval_consistency.text.message import Message

POINTER = f"{INTERACTION}/scene_responses"
# Words are a weak guide to what a reply does: alone, they never make this dimension fail a run.
COVERAGE = 0.4
_NO_SIGN = 12.0
# The weight of signs that earns full marks, and the weight against that leaves none.
_CONVINCING, _DAMNING = 1.6, 2.5


def _as_typed(term: str, message: Message) -> str:
    """Empty where the reply spells the words in another way."""
    words = " ".join(term.strip(" <>").split())
    start = message.folded.find(words)
    return message.text[start : start + len(words)] if start >= 0 else ""


class _Grader:
    """Grades the replies that one entry covers."""

    def __init__(self, entry: SceneRule):
        self._entry = entry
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
        total = KEYWORD * min(sum(map(text.__contains__, expected.keywords)), MOST_KEYWORDS)
        worst, against = None, 0.0
        for cue in signs:
            weight = expected.weights.get(cue, 0.0)
            total += weight
            if weight < against:
                worst, against = cue, weight
        if worst is None or against > RIVAL or total >= _CONVINCING:
            return self._grade(round(total, 2), "", "")
        return self._grade(round(total, 2), worst.name, _as_typed(signs[worst], message))

    def _new_grade(self, total: float, worst: str, quote: str) -> Grade:
        entry = self._entry
        if total >= _CONVINCING:
            return Grade(FULL_MARKS, COVERAGE, entry.pointer)
        slope = (FULL_MARKS - _NO_SIGN) / _CONVINCING if total > 0 else _NO_SIGN / _DAMNING
        score = round(max(_NO_SIGN + slope * total, 0.0), 1)
        values = {"response": entry.response or entry.evidence}
        if worst:
            finding = Finding("interaction.does_otherwise", entry.pointer, values | {"act": worst}, quote)
        else:
            finding = Finding(
                "interaction.faint" if total > 0 else "interaction.no_sign", entry.pointer, values
            )
        return Grade(score, COVERAGE, entry.pointer, (finding,))


def grade(rubric: Rubric, run: Run) -> list[Grade]:
    if not rubric.scenes:
        return [ungraded("interaction.no_entries", POINTER)] * len(run.replies)
    no_entry, no_scenario = (ungraded(f"interaction.{kind}", POINTER) for kind in ("no_entry", "no_scenario"))
    grader_of = cache(_Grader)

    @cache
    def grader_for(scene: str, user_message: str) -> _Grader | None:
        entry = entry_for(rubric.scenes, scene, user_message)
        return grader_of(entry) if entry else None

    grades = []
    for reply, message in zip(run.replies, run.messages, strict=True):
        if grader := grader_for(reply.scene, reply.user_message):
            grades.append(grader(message))
        else:
            grades.append(no_entry if reply.scene or reply.user_message else no_scenario)
    return grades
