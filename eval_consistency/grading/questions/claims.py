"""The commonest kind of question: the judge claims a fault and quotes it, or claims none."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from eval_consistency.grading.questions.question import NONE, Entry, Grades, Kept, Line, Question
from eval_consistency.grading.report import Finding, Grade, Verdict
from eval_consistency.support.digest import digest


class Claims(Question):
    """A fault takes all the points of `dimension`, and is worded by the message `judge.<name>`."""

    field: ClassVar[str]
    dimension: ClassVar[str]
    tolerated: ClassVar[float]
    reads_history = True

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        label = f'"label": "{cls.heading[0]}<number>", ' if cls.heading else ""
        cls.form = f'"{cls.field}": [{{{label}"quote": "<words>"}}]'

    def pointer(self) -> str:
        """The field to look at, for a question that has no list of rules."""
        return self.rubric.places.boundaries

    def read_rules(self) -> dict[str, Entry]:
        return {digest([self.name, self.background()]): Entry(self.pointer(), {})}

    def read(self, line: Line) -> Iterator[Kept]:
        """A fault that is claimed without a real quote is neither a fault nor a pass."""
        if self.field not in line.fields:
            return
        claimed: dict[str | None, str] = {}
        for label, quote in self._claims(line.fields[self.field]):
            rule = line.labels.get(label) if self.heading else line.asked[0]
            claimed[rule] = claimed.get(rule) or line.as_typed(quote)
        for rule, words in claimed.items():
            if words and rule and rule in line.asked:
                yield Kept(rule, rule, "no", words)
        # A claim under an unknown label could mean any rule.
        if None not in claimed:
            yield from (Kept(rule, rule, "yes") for rule in line.asked if rule not in claimed)

    def _claims(self, value: object) -> Iterator[tuple[str, str]]:
        for claim in value if isinstance(value, list) else [value]:
            if not isinstance(claim, dict):
                pairs = [(claim, claim)] if self.label(claim or "") != NONE else []
            elif claim.keys() & {"label", "limit", "quote"}:
                pairs = [(claim.get("label", claim.get("limit")), claim.get("quote"))]
            else:
                pairs = list(claim.items())
            for written, quote in pairs:
                label = self.label(written)
                if quote or label != NONE:
                    yield label, quote if isinstance(quote, str) else ""

    def faults(self, verdicts: Sequence[Verdict]) -> list[Finding]:
        faults = []
        for verdict in verdicts:
            if verdict.answer == "no":
                entry = self.rules[verdict.rule]
                values = {"rule": next(iter(entry.words.values()), ""), "words": verdict.quote}
                kind = f"judge.{self.name}"
                faults.append(Finding(kind, entry.pointer, values, verdict.quote, self.tolerated, self.name))
        return faults

    def apply(self, grades: Grades, verdicts: Sequence[Verdict]) -> Grades:
        if not (faults := self.faults(verdicts)):
            return {}
        earlier = [finding for finding in grades[self.dimension].findings if finding.tolerated is not None]
        return {self.dimension: Grade.failed([*earlier, *faults], "judge")}
