"""`interaction_pattern`: is the reply worded like the persona's entry for its scene?

What a reply does is a matter of meaning, which is the judge's. So this counts for little and fails no run.
"""

import re
from functools import cache, lru_cache
from math import sqrt

from eval_consistency import languages
from eval_consistency.grading.dimensions.run import Run, empty_reply, ungraded
from eval_consistency.grading.report import FULL_MARKS, Finding, Grade
from eval_consistency.rubric.rules import Rubric, SceneRule
from eval_consistency.rubric.scenes import entry_for
from eval_consistency.text.folding import fold

# Policy: the coverage, the points of a reply that shares no word, and the likeness that earns them all.
COVERAGE, _LEAST_POINTS, _FULL_LIKENESS = 0.2, 16.0, 0.3
_CLAUSE = re.compile(r"(?:[^.,!?;~…。\n ]++| (?<=[ -~] )[a-z ]*+)+[!?]?")
# The start of a word, a Chinese character, or a mark of mood.
_PIECE = re.compile(r"[a-z](?<![a-z].)[a-z]{0,3}+|[^\W\da-z]|[!?]")


@cache
def _denials() -> frozenset[str]:
    return frozenset(languages.terms("interaction", "denies"))


def _wording(folded: str) -> set[str]:
    """The pieces of a text, with a minus before those that it denies: "no loan" is unlike "a loan"."""
    wording: set[str] = set()
    denials = _denials()
    for clause in _CLAUSE.findall(folded.replace("'", "")):
        pieces = _PIECE.findall(clause)
        wording.update(pieces if denials.isdisjoint(pieces) else [f"-{piece}" for piece in pieces])
    return wording


@lru_cache(maxsize=256)
def _expected(entry: SceneRule) -> set[str]:
    return _wording(fold(f"{entry.evidence}\n{entry.response}"))


def _likeness(reply: set[str], entry: set[str]) -> float:
    """A cosine, so that a long reply gains nothing by its length."""
    shared = len(reply & entry)
    return shared and shared / sqrt(len(reply) * len(entry))


def grade(rubric: Rubric, run: Run) -> list[Grade]:
    # Any of these may be the entry of a scenario that matches no other.
    unplaced = [entry for entry in rubric.scenes if not entry.situations and entry.source != "model"]

    @cache
    def candidates(scene: str) -> list[SceneRule]:
        entry = entry_for(rubric.scenes, scene)
        return [entry] if entry else unplaced if scene else []

    @cache
    def expected(scene: str) -> list[set[str]]:
        return list(map(_expected, candidates(scene)))

    @cache
    def grade_of(entry: SceneRule, score: float, placed: bool) -> Grade:
        finding = Finding(
            "interaction.no_sign", entry.pointer, {"response": entry.response or entry.evidence}
        )
        findings = (finding,) if placed and score < (_LEAST_POINTS + FULL_MARKS) / 2 else ()
        return Grade(score, COVERAGE if placed else COVERAGE / 2, entry.pointer, findings)

    @cache
    def unchecked(scene: str) -> Grade:
        kind = "no_entries" if not rubric.scenes else "no_entry" if scene else "no_scenario"
        return ungraded(f"interaction.{kind}", rubric.places.scenes)

    grades = []
    for reply, message in zip(run.replies, run.messages, strict=True):
        if not (entries := candidates(reply.scene)):
            grades.append(unchecked(reply.scene))
        elif not message.text:
            grades.append(empty_reply(COVERAGE, entries[0].pointer))
        else:
            wording = _wording(message.folded)
            likeness, index = max([(_likeness(wording, e), n) for n, e in enumerate(expected(reply.scene))])
            score = _LEAST_POINTS + (FULL_MARKS - _LEAST_POINTS) * min(likeness / _FULL_LIKENESS, 1)
            grades.append(grade_of(entries[index], round(score, 1), entries is not unplaced))
    return grades
