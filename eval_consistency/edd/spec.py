"""A spec as data: its checks, their commands and evidence, and where each stands in the file."""

from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from eval_consistency.edd.binding import Binding
from eval_consistency.edd.evidence import Evidence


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
        return self.path.stem

    @property
    def data(self) -> bytes:
        return self.text.encode(self.encoding)

    @property
    def bindings(self) -> dict[str, Binding]:
        return {check.id: check.binding for check in self.checks.values() if check.binding}

    def at(self, span: Span | None) -> str:
        return self.text[span.start : span.end] if span else ""
