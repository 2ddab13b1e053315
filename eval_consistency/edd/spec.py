"""A spec as data: its checks, their commands and evidence, and where each stands in the file."""

import re
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from eval_consistency.edd.binding import Binding
from eval_consistency.edd.evidence import Evidence, Terms


def name_of(path: Path) -> str:
    """Where several projects keep specs of one name, a later one's file is `NAME@PROJECT.md`."""
    return path.stem.partition("@")[0]


class Span(NamedTuple):
    """Offsets into a spec's text."""

    start: int
    end: int


class Check(Struct, frozen=True):
    id: str
    claim: str
    details: str  # Its nested text other than the binding, on one line.
    line: int
    box: Span  # Between the brackets.
    binding: Binding | None

    @property
    def wording(self) -> str:
        return f"{self.claim} {self.details}".strip()

    @property
    def terms(self) -> Terms:
        return Terms(self.wording, self.binding)


class Spec(Struct, kw_only=True):
    path: Path
    text: str
    encoding: str
    language: str = "en"
    title: Span | None = None
    status: Span | None = None
    created: Span | None = None
    checks: dict[str, Check] = {}
    evidence: dict[str, Evidence] = {}
    evidence_spans: dict[str, Span] = {}
    evidence_end: int | None = None  # Where the Verification Evidence section ends, if there is one.

    @property
    def name(self) -> str:
        return name_of(self.path)

    @property
    def data(self) -> bytes:
        return self.text.encode(self.encoding)

    @property
    def newline(self) -> str:
        return found[0] if (found := re.search(r"\r\n?|\n", self.text)) else "\n"

    @property
    def bindings(self) -> dict[str, Binding]:
        return {check.id: check.binding for check in self.checks.values() if check.binding}

    def at(self, span: Span | None) -> str:
        return self.text[span.start : span.end] if span else ""
