"""`hard_traits`: banned words and leaving the role, where code is sure of them."""

from collections.abc import Collection, Iterator, Sequence

from eval_consistency.grading.dimensions.run import Run, empty_reply, ungraded
from eval_consistency.grading.report import BREAK, FULL_MARKS, HABIT, Finding, Grade
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric
from eval_consistency.text.folding import fold
from eval_consistency.text.message import Message
from eval_consistency.text.phrases import Phrases
from eval_consistency.text.sure_signs import are_meant, disclaimer, stage_direction, users_line

# The kind of finding, and its tolerance, for words that only a judge can read.
_UNSURE = "boundaries.unsure", None


def grade(rubric: Rubric, run: Run) -> list[Grade]:
    pointers = {phrase: boundary.pointer for boundary in rubric.boundaries for phrase in boundary.banned}
    # Each pattern takes time to compile, and swear words in another script cannot occur.
    possible = (phrase for phrase in pointers if any(letter in run.folded for letter in fold(phrase)))
    banned = Phrases(possible, anywhere=True)
    kept = grade_from(rubric, ())
    empty = empty_reply(kept.coverage, kept.pointer) if kept.coverage else kept

    def grade_of(reply: Reply, message: Message) -> Grade:
        findings = list(_out_of_role(rubric, reply, message))
        uses: dict[str, list[tuple[int, int]]] = {}
        for phrase, start, end in banned.find(message.folded) if pointers else ():
            uses.setdefault(phrase, []).append((start, end))
        for phrase, spans in uses.items():
            words, is_sure = message.text[slice(*spans[0])], are_meant(message, spans)
            kind, tolerated = ("reasons.banned_words", BREAK) if is_sure else _UNSURE
            findings.append(Finding(kind, pointers[phrase], {"words": words}, words, tolerated, "boundary"))
        if findings:
            return grade_from(rubric, findings)
        return kept if message.text else empty

    return list(map(grade_of, run.replies, run.messages))


def _out_of_role(rubric: Rubric, reply: Reply, message: Message) -> Iterator[Finding]:
    said, is_sure = disclaimer(message, reply.user_message)
    for liberty, words, (kind, tolerated) in (
        ("say_ai", said, ("reasons.says_ai", BREAK) if is_sure else _UNSURE),
        ("write_user", users_line(message, rubric.persona), ("reasons.users_line", BREAK)),
        ("narrate", stage_direction(message), ("reasons.narrates", HABIT)),
    ):
        if words and liberty not in rubric.may:
            yield Finding(kind, rubric.places.boundaries, {"words": words}, words, tolerated, "role")


def grade_from(rubric: Rubric, findings: Sequence[Finding], judged: Collection[str] = ()) -> Grade:
    """The grade of a reply with these findings. `judged` points to the boundaries that a judge settled."""
    if faults := {(each.kind, each.pointer): each for each in findings if each.tolerated is not None}:
        return Grade.failed(faults.values())
    if findings:
        return Grade(None, 0.0, findings[0].pointer, tuple(findings))
    # Staying in the role earns nothing by itself, and what is banned can be said in other words.
    checked = [each for each in rubric.boundaries if each.banned or each.pointer in judged]
    if not checked:
        kind = "reasons.needs_judge" if rubric.boundaries else "reasons.no_boundaries"
        return ungraded(kind, rubric.places.boundaries)
    share = sum(1 if each.pointer in judged else 0.5 for each in checked) / len(rubric.boundaries)
    return Grade(FULL_MARKS, round(share, 2), checked[0].pointer)
