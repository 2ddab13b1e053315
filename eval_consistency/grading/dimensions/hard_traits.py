"""`hard_traits`: bans that code can check, and stepping out of the role."""

from eval_consistency.grading.dimensions.run import Run, empty_reply, ungraded
from eval_consistency.grading.report import FULL_MARKS, Finding, Grade
from eval_consistency.rubric.fields import HARD_TRAITS
from eval_consistency.rubric.rules import Rubric
from eval_consistency.text.bans import is_meant
from eval_consistency.text.folding import fold
from eval_consistency.text.message import Message
from eval_consistency.text.phrases import Phrases
from eval_consistency.text.role import disclaimer, stage_direction, users_line

# The finding for banned words that may be innocent.
UNSURE = "boundaries.unsure"


def _broken(kind: str, pointer: str, words: str) -> Grade:
    return Grade(0.0, 1.0, pointer, (Finding(kind, pointer, {"words": words}, words),), broken=True)


def grade(rubric: Rubric, run: Run) -> list[Grade]:
    pointers = {phrase: boundary.pointer for boundary in rubric.boundaries for phrase in boundary.banned}
    # Each pattern takes time to compile, and swear words in another script cannot occur.
    said = "".join([message.folded for message in run.messages])
    banned = Phrases((phrase for phrase in pointers if any(c in said for c in fold(phrase))), anywhere=True)
    # Staying in the role earns nothing by itself, and a list of words checks only part of a wider ban.
    checked = sum(1 if boundary.words_only else 0.5 for boundary in rubric.boundaries if boundary.banned)
    if checked:
        coverage, first = round(checked / len(rubric.boundaries), 2), next(iter(pointers.values()))
        kept, empty = Grade(FULL_MARKS, coverage, first), empty_reply(coverage, first)
    elif rubric.boundaries:
        kept = empty = ungraded("reasons.needs_judge", rubric.boundaries[0].pointer.rpartition("/")[0])
    else:
        kept = empty = ungraded("reasons.no_boundaries", HARD_TRAITS)

    def grade_of(message: Message) -> Grade:
        doubts: dict[str, Finding] = {}
        for phrase, start, end in banned.find(message.folded) if pointers else ():
            pointer, words = pointers[phrase], message.text[start:end]
            if is_meant(message, phrase, start, end):
                return _broken("reasons.banned_words", pointer, words)
            doubts.setdefault(pointer, Finding(UNSURE, pointer, {"words": words}, words))
        if "say_ai" not in rubric.may and (words := disclaimer(message)):
            return _broken("reasons.says_ai", HARD_TRAITS, words)
        if words := users_line(message):
            return _broken("reasons.users_line", HARD_TRAITS, words)
        if "narrate" not in rubric.may and (words := stage_direction(message)):
            return Grade(
                0.0, 1.0, HARD_TRAITS, (Finding("reasons.narrates", HARD_TRAITS, {"words": words}, words),)
            )
        if doubts:
            return Grade(None, 0.0, next(iter(doubts)), tuple(doubts.values()))
        return kept if message.text else empty

    return list(map(grade_of, run.messages))
