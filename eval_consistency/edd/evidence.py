"""What is known about one check, kept in the spec as a fenced YAML block that people can read."""

from pathlib import Path
from typing import Any, Literal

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
    """From a command if it has a `command`, else from someone's judgement, given as `observed`.

    With the verdict `none` it only holds the check's terms, so that a change to them shows.
    """

    check: str
    verdict: Literal["passed", "failed", "none"]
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


def plain(text: str) -> str:
    """Text from outside, without colours, control codes or anything that a file cannot hold."""
    lines = click.unstyle(text.encode(errors="replace").decode()).splitlines()
    cleaned = "\n".join(printable(line).expandtabs().rstrip() for line in lines)
    return cleaned.translate({0xFEFF: None, 0xFFFE: "?", 0xFFFF: "?"}).strip("\n")


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        # YAML reads a bare U+0085 back as a line feed.
        return super().represent_scalar(
            tag, value, '"' if "\x85" in value else "|" if "\n" in value else None
        )


def to_block(evidence: Evidence) -> str:
    fields = msgspec.to_builtins(evidence)
    return fenced(
        yaml.dump(fields, None, _Dumper, allow_unicode=True, sort_keys=False, width=10**9), FENCE_INFO
    )


def from_block(content: str, path: Path, line: int) -> Evidence:
    try:
        fields = msgspec.convert(parse_yaml(content, path), dict[str, Any])
        if msgspec.convert(fields.get("format"), int, strict=False) <= FORMAT:
            return msgspec.convert(fields, Evidence, strict=False)
    except (InputError, msgspec.ValidationError):
        raise refusal("evidence_damaged", path, line) from None
    raise refusal("evidence_newer", path, line)
