"""A spec as data: its checks, their commands and evidence, and where each stands in the file."""

import re
from pathlib import Path
from typing import Any, Literal, NamedTuple

import click
import msgspec
import yaml
from msgspec import Struct

from eval_consistency.edd.binding import Binding
from eval_consistency.edd.blocks import fenced
from eval_consistency.edd.vocabulary import refusal
from eval_consistency.inputs.files import parse_yaml
from eval_consistency.support.console import printable
from eval_consistency.support.digest import digest
from eval_consistency.support.errors import InputError

FORMAT = 2
FENCE_INFO = "yaml edd-evidence"
SETTLED = "settled"  # A flaky result that stays in view, and no longer holds a check back.
Verdict = Literal["passed", "failed", "none"]


def name_of(path: Path) -> str:
    """Where several projects keep specs of one name, a later one's file is `NAME@PROJECT.md`."""
    return path.stem.partition("@")[0]


class Span(NamedTuple):
    """Offsets into a spec's text."""

    start: int
    end: int


class Terms(Struct, frozen=True, omit_defaults=True):
    """What a check demands."""

    wording: str
    command: Binding | None = None

    def runs_as(self, other: "Terms") -> bool:
        """Whether it has the command of `other`, with no looser demands."""
        ours, theirs = self.command, other.command
        return ours.covers(theirs) if ours and theirs else ours == theirs

    def covers(self, other: "Terms") -> bool:
        return self.wording == other.wording and self.runs_as(other)


class Evidence(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What is known about one check, kept in the spec as a fenced YAML block that people can read.

    It is from a command if it has a `command`, else from someone's judgement, given as `observed`. With the
    verdict `none` it only holds the check's terms, so that a change to them shows.
    """

    check: str
    verdict: Verdict
    wording: str
    problems: tuple[str, ...] = ()
    caveat: str = ""  # What a pass does not show.
    command: Binding | None = None
    exit_status: int | None = None
    passes: int | None = None  # Of a repeated command.
    seconds: float | None = None
    peak_memory_mb: float | None = None
    output: str = ""
    observed: str = ""
    files: tuple[str, ...] = ()  # All that a judgement rests on, if that is not the whole project.
    code: str = ""  # The state of the code. Format 1 has none.
    failed_before: str = ""  # When and how it failed on other code.
    passed_before_work: bool = False
    flaky_on: str = ""  # A state of the code on which it both passed and failed, or SETTLED.
    judged_replies: str = ""  # For a persona: a digest of the replies and boundaries that a judge passed.
    agreed: Terms | None = None  # Its earlier terms, until someone accepts the change.
    date: str = ""
    commit: str = ""
    seal: str = ""
    format: int

    @property
    def terms(self) -> Terms:
        return Terms(self.wording, self.command)

    def sealed(self, **changes: Any) -> "Evidence":
        """With a checksum. It is no signature: it shows that a block was edited, not who wrote it."""
        changed = msgspec.structs.replace(self, seal="", **changes)
        return msgspec.structs.replace(changed, seal=digest(changed))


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

    def evidence(self, verdict: Verdict = "none", **facts: Any) -> Evidence:
        return Evidence(
            check=self.id, verdict=verdict, wording=self.wording, command=self.binding, format=FORMAT, **facts
        )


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


def plain(text: str) -> str:
    """Text from outside, without colours, control codes or anything that a file cannot hold."""
    lines = click.unstyle(text.encode(errors="replace").decode()).splitlines()
    cleaned = "\n".join(printable(line).expandtabs().rstrip() for line in lines)
    return cleaned.translate({0xFEFF: None, 0xFFFE: "?", 0xFFFF: "?"}).strip("\n")


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        # YAML reads a bare U+0085 back as a line feed.
        style = '"' if "\x85" in value else "|" if "\n" in value else None
        return super().represent_scalar(tag, value, style)


def to_block(evidence: Evidence) -> str:
    fields = msgspec.to_builtins(evidence)
    text = yaml.dump(fields, None, _Dumper, allow_unicode=True, sort_keys=False, width=10**9)
    return fenced(text, FENCE_INFO)


def from_block(content: str, path: Path, line: int) -> Evidence:
    try:
        fields = msgspec.convert(parse_yaml(content, path), dict[str, Any])
        if msgspec.convert(fields.get("format"), int, strict=False) <= FORMAT:
            return msgspec.convert(fields, Evidence, strict=False)
    except (InputError, msgspec.ValidationError):
        raise refusal("evidence_damaged", path, line) from None
    raise refusal("evidence_newer", path, line)
