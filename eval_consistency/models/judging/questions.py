"""The closed questions that a run raises, and which of them a judge's kept answers settle."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Literal

import msgspec
from msgspec import Struct

from eval_consistency.grading.dimensions.judged import judged_rules
from eval_consistency.grading.report import Verdict
from eval_consistency.inputs.cases import Case, CaseSet
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric
from eval_consistency.support.digest import digest

Kind = Literal["boundary", "tone", "interaction", "expectation"]
Choice = Literal["yes", "partly", "no"]


class Question(Struct, frozen=True):
    kind: Kind
    pointer: str = ""
    text: str = ""


class Kept(Struct, frozen=True, array_like=True):
    """One answer as stored. `rule` is `question`, except for the scene entry that the judge chose."""

    question: str
    rule: str
    answer: Choice
    quote: str = ""


class Item(Struct, frozen=True, gc=False):
    """A reply and its unanswered questions, both by digest."""

    name: str
    reply: Reply
    questions: dict[str, Question]


class Standing(Struct, frozen=True):
    """One judge's progress: verdicts for each reply, and the distinct replies with questions left."""

    verdicts: list[tuple[Verdict, ...]]
    open_items: list[Item]
    open_replies: int


_decode_kept = msgspec.json.Decoder(list[Kept]).decode


class Questions:
    def __init__(self, rubric: Rubric, cases: CaseSet, replies: Sequence[Reply]):
        self.rubric = rubric
        self.rules = judged_rules(rubric)
        self.replies = replies
        # What a case expects of one persona says nothing of another.
        is_own = cases.persona_name.casefold().split() == rubric.persona.casefold().split()
        self._own_cases = {(case.id, case.user_message): case for case in cases.cases if is_own}
        self.ignores_expectations = not is_own and any(
            case.expected_pattern or case.scoring_focus for case in cases.cases
        )

    @cached_property
    def names(self) -> list[str]:
        return [digest((reply.scene, reply.user_message, reply.text), 24) for reply in self.replies]

    @cached_property
    def run(self) -> str:
        """A name for these replies, in any order."""
        return digest([self.rubric.persona, sorted(set(self.names))])

    def standing(self, kept: Mapping[str, tuple[bytes, ...]]) -> Standing:
        """`kept` holds each reply's stored answers, the newest first."""
        # Most replies share their questions and answers with many others.
        settled: dict[object, tuple[tuple[Verdict, ...], dict[str, Question]]] = {}
        verdicts, open_items, open_replies = [], dict[str, Item](), 0
        for name, reply in zip(self.names, self.replies, strict=True):
            case = self._own_cases.get((reply.id or "", reply.user_message))
            alike = (case, bool(reply.user_message or reply.scene), kept.get(name, ()))
            if alike not in settled:
                settled[alike] = self._settle(self._asked(*alike[:2]), alike[2])
            answered, left = settled[alike]
            verdicts.append(answered)
            if left:
                open_replies += 1
                twin = open_items.get(name)
                open_items[name] = Item(name, reply, twin.questions | left if twin else left)
        return Standing(verdicts, list(open_items.values()), open_replies)

    def _asked(self, case: Case | None, has_scenario: bool) -> dict[str, Question]:
        rules = self.rules
        asked = {rule: Question("boundary", alike[0].pointer) for rule, alike in rules.boundaries.items()}
        if rules.tone and self.rubric.tone:
            asked[rules.tone] = Question("tone", self.rubric.tone.pointer)
        if has_scenario and (rules.scenes or rules.manner_pointer):
            asked[rules.choice_of_scene] = Question("interaction", rules.manner_pointer)
        if case:
            focus = {f"scoring_focus/{index}": text for index, text in enumerate(case.scoring_focus)}
            for field, text in {"expected_pattern": case.expected_pattern, **focus}.items():
                if text:
                    asked[digest(["expectation", text])] = Question("expectation", field, text)
        return asked

    def _settle(
        self, asked: dict[str, Question], rows: tuple[bytes, ...]
    ) -> tuple[tuple[Verdict, ...], dict[str, Question]]:
        verdicts = []
        for kept in (kept for row in rows for kept in _decode_kept(row)):
            if not (question := asked.get(kept.question)):
                continue
            scene = self.rules.scenes.get(kept.rule)
            if scene or kept.rule in (kept.question, self.rules.manner):
                pointer = scene.pointer if scene else question.pointer
                verdicts.append(Verdict(question.kind, kept.rule, pointer, kept.answer, kept.quote))
                del asked[kept.question]
        return tuple(verdicts), asked
