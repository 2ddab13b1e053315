"""A saved run, and its form on disk: one JSON file that holds all that rescoring needs."""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct, structs

from eval_consistency.grading import scoring
from eval_consistency.grading.outcome import failures
from eval_consistency.grading.report import Change, Judgement, Report, Suggestion
from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.files import read_pieces
from eval_consistency.inputs.replies import Reply
from eval_consistency.languages.catalogue import worded
from eval_consistency.rubric.rules import Rubric
from eval_consistency.support.errors import InputError

# A stored type may only gain fields that have defaults. tests/runs/formats holds a run in each format.
FORMAT = 1

# Each kind has a series of its own. Only a run of scenarios is held to a pass mark.
Kind = Literal["scenarios", "replay", "improve"]


class Break(Struct, frozen=True):
    """A broken boundary. `reply` is an index among the run's replies."""

    reply: int
    kind: str
    pointer: str
    quote: str


class Scores(Struct, frozen=True):
    """Each list follows the order of the replies. None is "nothing could be checked"."""

    overall: list[float | None]
    dimensions: dict[str, list[float | None]]
    breaks: list[Break]
    passed: bool | None = None  # At the default pass marks. None for a part of a run.

    @classmethod
    def of(cls, report: Report) -> "Scores":
        results = report.results
        return cls(
            [result.score if result.counts else None for result in results],
            {name: [result.grades[name].score for result in results] for name in report.dimensions},
            [
                Break(index, finding.kind, finding.pointer, finding.quote)
                for index, result in enumerate(results)
                if result.boundary_broken
                for grade in result.breaks
                for finding in grade.findings
                if finding.is_break
            ],
            not failures(report, {}),
        )

    def of_replies(self, indexes: list[int]) -> "Scores":
        places = {index: place for place, index in enumerate(indexes)}
        return Scores(
            [self.overall[index] for index in indexes],
            {name: [column[index] for index in indexes] for name, column in self.dimensions.items()},
            [structs.replace(each, reply=places[each.reply]) for each in self.breaks if each.reply in places],
        )


class Summary(Struct, frozen=True, kw_only=True):
    """What a list of runs shows. It is read without the rest of the file."""

    id: str
    kind: Kind = "scenarios"
    saved: datetime
    repeated: datetime | None = None  # When an identical rerun last happened.
    persona: str
    persona_path: str  # Relative to the working folder when inside it, as is `replies_path`.
    persona_digest: str
    replies_path: str | None
    content: str  # A digest of all that went into the run.
    scoring_version: int
    signature: str
    played: str = ""  # What the actor was given, if this program ran it.
    judge: str | None
    replies: int
    score: float
    passed: bool
    provisional: bool
    meaning_judged: bool = False
    veiled: bool = False  # An exported replay, whose replies have other words in place of their own.
    previous: str | None = None  # The run that `change` is measured from.
    change: Change | None = None
    # Running totals of the latest changes, ending with this run's.
    levels: Annotated[tuple[float, ...], Meta(min_length=1)] = (0.0,)

    @property
    def last_scored(self) -> datetime:
        return self.repeated or self.saved

    @property
    def played_digest(self) -> str:
        return self.signature.partition("|played:")[2]

    @property
    def is_outdated(self) -> bool:
        """Whether another scoring version gave its scores and its change."""
        return self.scoring_version != scoring.SCORING_VERSION


class Versioned(Struct, frozen=True):
    format: int


class Heading(Versioned, frozen=True):
    summary: Summary


class Run(Heading, frozen=True):
    rubric: Rubric
    cases: CaseSet
    replies: list[Reply]
    judgement: Judgement | None
    scores: Scores
    suggestions: list[Suggestion]  # As numbered in the report, from 1.

    def __post_init__(self) -> None:
        count = len(self.replies)
        columns = [self.scores.overall, *self.scores.dimensions.values()]
        lengths = {*map(len, columns), len(self.judgement.verdicts) if self.judgement else count}
        if lengths != {count} or not all(0 <= broken.reply < count for broken in self.scores.breaks):
            raise ValueError("its scores or verdicts do not match its replies")

    def encoded(self) -> bytes:
        return msgspec.json.encode(self) + b"\n"

    def scored_by(self, rubric: Rubric) -> bool:
        """Whether the stored scores are what this release gives under `rubric`."""
        return not self.summary.is_outdated and self.rubric == rubric

    def scores_under(self, rubric: Rubric) -> Scores:
        if self.scored_by(rubric):
            return self.scores
        return Scores.of(scoring.evaluate(rubric, self.cases, self.replies, self.judgement))


class NewerFormatError(InputError):
    """The file is sound, but a later release wrote it."""


Part = TypeVar("Part", bound=Versioned)


def read_run(path: Path) -> Run:
    return read(path, Run)


def read(path: Path, part: type[Part]) -> Part:
    content = b"".join(map(str.encode, read_pieces(path)))
    try:
        if (version := msgspec.json.decode(content, type=Versioned).format) > FORMAT:
            raise NewerFormatError(worded("program.newer_run", version=version), path)
        return msgspec.json.decode(content, type=part)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(worded("program.damaged_run", reason=error), path) from error
