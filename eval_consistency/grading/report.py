"""What scoring produces. Findings are data, worded only when shown."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any, Literal

from msgspec import Struct, structs

from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric

FULL_MARKS = 20.0
PASS_MARK = 70.0
# The share of a run's replies that may have a fault: a break fails it at once, lapses and habits add up.
BREAK, LAPSE, HABIT = 0.0, 0.1, 0.5

Choice = Literal["yes", "partly", "no"]
POINTS = {"yes": FULL_MARKS, "partly": FULL_MARKS / 2, "no": 0.0}


class Finding(Struct, frozen=True, gc=False):
    """`kind` is a catalogue key and `values` fill its message. `quote` is the offending words, as typed."""

    kind: str
    pointer: str = ""
    values: dict[str, Any] = {}
    quote: str = ""
    tolerated: float | None = None  # Such as BREAK or LAPSE. With None, it only costs points.
    question: str = ""  # The judge's question that found it, or that may overrule it.

    @property
    def is_break(self) -> bool:
        return self.tolerated == BREAK


# The failure of a run whose judge could not be used.
NOT_JUDGED = Finding("outcome.not_judged")


class Grade(Struct, frozen=True, gc=False):
    """One reply on one dimension. Each lost point has a finding, the costliest first."""

    score: float | None
    coverage: float
    pointer: str
    findings: tuple[Finding, ...] = ()
    by: Literal["rules", "judge"] = "rules"
    broken: bool = False

    @classmethod
    def failed(cls, findings: Iterable[Finding], by: Literal["rules", "judge"] = "rules") -> "Grade":
        """No points, for these faults. Breaks come first."""
        faults = tuple(sorted(findings, key=lambda finding: not finding.is_break))
        return cls(0.0, 1.0, faults[0].pointer, faults, by, faults[0].is_break)


class Verdict(Struct, frozen=True, gc=False):
    """A judge's answer to one closed question about one reply. "yes" always means in character."""

    question: str
    rule: str  # A digest of the rule's words as the judge saw them.
    pointer: str
    answer: Choice
    quote: str = ""


class Judgement(Struct, frozen=True):
    """One judge's verdicts: a tuple for each reply, in the order of the replies."""

    judge: str
    verdicts: list[tuple[Verdict, ...]]

    def between(self, start: int, end: int) -> "Judgement":
        return Judgement(self.judge, self.verdicts[start:end])


class Result(Struct, frozen=True, gc=False):
    reply: Reply
    score: float
    coverage: float
    boundary_broken: bool
    grades: dict[str, Grade]  # By dimension.
    non_reply: Finding | None = None  # Why the text is no reply at all, such as an error message.

    @property
    def breaks(self) -> list[Grade]:
        """The grades that found a broken boundary."""
        return [grade for grade in self.grades.values() if grade.broken]

    @property
    def only_words_checked(self) -> bool:
        """No banned word occurs, but that does not show that the boundaries are kept."""
        grade = self.grades["hard_traits"]
        return grade.score == FULL_MARKS and grade.coverage < 1

    @property
    def counts(self) -> bool:
        """A reply on which nothing could be checked has no score to add, unless it is a non-reply."""
        return bool(self.coverage or self.non_reply)


Blame = Literal["persona", "model", "scenarios"]


class Suggestion(Struct, frozen=True):
    """`finding.pointer` is the field to fix; `replies` index the results that show it."""

    finding: Finding
    blame: Blame
    points: float
    line: int | None = None
    replies: tuple[int, ...] = ()
    patch: tuple[dict[str, Any], ...] = ()


class Change(Struct, frozen=True):
    """Like for like against the persona's last run."""

    verdict: Literal["better", "worse", "within_noise"]
    difference: float
    rules_difference: float


class Report(Struct, frozen=True, kw_only=True, dict=True):
    rubric: Rubric
    cases: CaseSet
    judgement: Judgement | None
    results: list[Result]
    signature: str
    score: float
    coverage: float
    dimensions: dict[str, float | None]
    dimension_coverage: dict[str, float]
    failures: list[Finding]  # Why the run fails; empty for a pass.
    caveats: list[Finding]  # What is unchecked, each with the step that settles it.
    missing: list[str]  # Ids of the scenarios without a reply.
    meaning_judged: bool = False  # A judge has answered every question about every reply.
    suggestions: list[Suggestion] = []
    persona_file: str = "PERSONA"  # As the user typed it, for a command to copy.
    played: str = ""  # The file or prompt that the actor was given, if this program ran it.
    reference_score: float | None = None  # What the real person's held-out messages score.
    id: str | None = None  # Of the saved run.
    change: Change | None = None
    # This persona's saved runs, like for like, oldest first and ending with this one.
    trend: list[float] = []

    @cached_property
    def faulted_grades(self) -> dict[str, list[tuple[Grade, list[int]]]]:
        """By dimension: each grade that has findings, once, with the indexes of the results that share it."""
        found = {}
        for name in self.dimensions:
            column = [result.grades[name] for result in self.results]
            sharing: defaultdict[int, list[int]] = defaultdict(list)
            for index, grade in enumerate(column):
                if grade.findings:
                    sharing[id(grade)].append(index)
            found[name] = [(column[replies[0]], replies) for replies in sharing.values()]
        return found

    @property
    def skipped(self) -> list[str]:
        """The missing scenarios, unless the replies answer none and so were never meant to."""
        return self.missing if len(self.missing) != len(self.cases.cases) else []

    @property
    def passed(self) -> bool:
        return not self.failures

    @property
    def checked(self) -> bool:
        return any(result.coverage for result in self.results)

    @property
    def provisional(self) -> bool:
        return bool(self.caveats)

    def updated(self, **changes: object) -> "Report":
        """A copy with other fields than `results` changed, which keeps what was worked out from those."""
        report = structs.replace(self, **changes)
        vars(report).update(faulted_grades=self.faulted_grades)
        return report

    def to_dict(self, language: str = "en") -> dict[str, Any]:
        """The same data as `--format json`."""
        from eval_consistency.output.as_json import report_to_dict

        return report_to_dict(self, language)
