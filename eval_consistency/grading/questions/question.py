"""What every question has. A rule goes by the digest of its words, so that it may move but not change."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from msgspec import Struct, convert

from eval_consistency import languages
from eval_consistency.grading.report import Choice, Grade, Verdict
from eval_consistency.inputs.cases import Case
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric
from eval_consistency.text.folding import fold

Grades = dict[str, Grade]
Words = dict[str, str]  # One line of JSON for the judge.

NONE = "NONE"
_CHOICES: dict[str, Choice] = {
    **dict.fromkeys(("yes", "true", "是"), "yes"),
    **dict.fromkeys(("partly", "partial", "partially", "部分"), "partly"),
    **dict.fromkeys(("no", "false", "否"), "no"),
}


class Entry(Struct, frozen=True):
    """A rule as the judge sees it, and where it is written."""

    pointer: str
    words: Words


class Control(Struct, frozen=True):
    """An item whose answer is known. No reply is wrong for every persona, so it may bring a rule."""

    language: str
    user_message: str
    reply: str
    answer: Choice = "no"
    rule: Words = {}
    earlier: tuple[str, ...] = ()  # The user's and the person's turns before it.


class Kept(Struct, frozen=True, array_like=True):
    """One answer as stored: the rule that was asked about, and the one that the judge applied."""

    asked: str
    rule: str
    answer: Choice
    quote: str = ""


class Line(Struct, frozen=True):
    """A judge's answers on one item, with what its packet meant by them."""

    fields: Mapping[str, Any]
    asked: Sequence[str]
    labels: Mapping[str, str]
    as_typed: Callable[[str], str]  # The reply's own words for a quote; empty if it has none such.


class Question(ABC):
    name: ClassVar[str]
    instructions: ClassVar[str]
    form: ClassVar[str]  # Its part of an answer's line.
    controls: ClassVar[Sequence[Control]] = ()  # Unless the class lists them, from each `controls.yaml`.
    # Rules are listed under this heading, labelled with its first letter; or else beside each item.
    heading: ClassVar[str] = ""
    item_field: ClassVar[str] = ""
    needs: ClassVar[str] = "text"  # It is asked about the replies that have this field.
    reads_history: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls) and not cls.controls:
            cls.controls = [
                convert({"language": language, **item}, Control)
                for language in languages.available()
                for item in languages.data(language, "controls").get(cls.name, ())
            ]

    def __init__(self, rubric: Rubric):
        self.rubric = rubric
        self.rules = self.read_rules()

    @abstractmethod
    def read_rules(self) -> dict[str, Entry]:
        """What a verdict may be about, by digest."""

    def asked(self, reply: Reply, case: Case | None) -> dict[str, Entry]:
        """This may depend on whether the reply has a message or a history, but not on their words."""
        return self.rules if getattr(reply, self.needs) else {}

    def listed(self, asked: dict[str, Entry]) -> dict[str, Entry]:
        """The rules that a packet shows. One without words stands for the label "none"."""
        return asked

    def background(self) -> list[Words]:
        """What else the judge must know of the person."""
        return []

    def asked_for(self, rule: str) -> str:
        """What was asked, given the rule of a verdict. Empty if that rule has been edited or removed."""
        return rule if rule in self.rules else ""

    @abstractmethod
    def read(self, line: Line) -> Iterator[Kept]:
        """The usable answers. What is missing or unclear stays open."""

    @abstractmethod
    def apply(self, grades: Grades, verdicts: Sequence[Verdict]) -> Grades:
        """The grades that these verdicts change."""

    @staticmethod
    def choice(written: object) -> Choice | None:
        return _CHOICES.get(fold(str(written)).strip(" .。"))

    def label(self, written: object) -> str:
        label = fold(str(written)).strip().upper()
        return self.heading[:1] + label if label.isdigit() else NONE if label in ("", "无") else label
