"""The questions that a run raises, and which of them a judge's kept answers settle."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Struct

from eval_consistency.grading.questions import questions_on
from eval_consistency.grading.questions.question import Kept
from eval_consistency.grading.report import Verdict
from eval_consistency.grading.verdicts import Asked, asked_about, is_for
from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.replies import Reply
from eval_consistency.languages.catalogue import worded
from eval_consistency.rubric.rules import Rubric
from eval_consistency.support.console import notice
from eval_consistency.support.digest import digest

_decode_kept = msgspec.json.Decoder(list[Kept]).decode


class Item(Struct, frozen=True, gc=False):
    """A reply with open questions. An answer that depends on its history is kept with `after` appended."""

    name: str
    after: str
    reply: Reply
    asked: Asked


class Standing(Struct, frozen=True):
    """One judge's progress: verdicts for each reply, and the distinct replies with questions left."""

    verdicts: list[tuple[Verdict, ...]]
    open_items: list[Item]
    open_replies: int


class Docket:
    def __init__(self, rubric: Rubric, cases: CaseSet, replies: Sequence[Reply]):
        self.rubric, self.cases, self.replies = rubric, cases, replies
        self.questions = questions_on(rubric)
        self.names = [digest((reply.scene, reply.user_message, reply.text), 24) for reply in replies]
        self.run = digest([rubric.persona, sorted(set(self.names))])  # These replies, in any order.
        self._asked = asked_about(rubric, cases, replies)
        self._after = [f"@{digest(reply.history)}" if reply.history else "" for reply in replies]

    def warn_of_foreign_cases(self) -> None:
        expects = any(case.expected_pattern or case.scoring_focus for case in self.cases.cases)
        if expects and not is_for(self.cases, self.rubric):
            notice(worded("judge.not_own_cases", name=self.rubric.persona))

    def standing(self, kept: Mapping[str, tuple[bytes, ...]]) -> Standing:
        """`kept` holds each reply's stored answers, the newest first."""
        # Most replies share their questions and answers with many others.
        settled: dict[object, tuple[tuple[Verdict, ...], Asked]] = {}
        verdicts, open_items, open_replies = [], dict[tuple[str, str], Item](), 0
        for name, after, reply, asked in zip(self.names, self._after, self.replies, self._asked, strict=True):
            rows = kept.get(name, ())
            if (alike := (id(asked), rows and after, rows)) not in settled:
                settled[alike] = self._settle(asked, after, rows)
            answered, left = settled[alike]
            verdicts.append(answered)
            if left:
                open_replies += 1
                if twin := open_items.get((name, after)):
                    left = twin.asked | {each: twin.asked.get(each, {}) | left[each] for each in left}
                open_items[name, after] = Item(name, after, reply, left)
        return Standing(verdicts, list(open_items.values()), open_replies)

    def _settle(self, asked: Asked, after: str, rows: tuple[bytes, ...]) -> tuple[tuple[Verdict, ...], Asked]:
        answers: dict[str, list[Kept]] = {}
        for each in (each for row in rows for each in _decode_kept(row)):
            answers.setdefault(each.asked, []).append(each)
        verdicts, left = [], Asked()
        for name, rules in asked.items():
            question = self.questions[name]
            for rule, entry in rules.items():
                given = answers.get(rule + after * question.reads_history, ())
                if kept := next((each for each in given if question.asked_for(each.rule)), None):
                    pointer = question.rules.get(kept.rule, entry).pointer
                    verdicts.append(Verdict(name, kept.rule, pointer, kept.answer, kept.quote))
                else:
                    left.setdefault(name, {})[rule] = entry
        return tuple(verdicts), left
