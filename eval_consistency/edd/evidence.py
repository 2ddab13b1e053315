"""What is known about one check, kept in the spec as a fenced YAML block that people can read."""

from functools import cache
from pathlib import Path
from typing import Literal

import click
import msgspec
import yaml
from msgspec import Struct

from eval_consistency.edd.binding import Binding
from eval_consistency.edd.markdown import fenced
from eval_consistency.inputs.files import parse_yaml
from eval_consistency.support.console import printable
from eval_consistency.support.digest import digest
from eval_consistency.support.errors import InputError

FORMAT = 1
FENCE_INFO = "yaml edd-evidence"


class Evidence(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """From a command if it has a `command`, else from someone's judgement, given as `observed`."""

    check: str
    verdict: Literal["passed", "failed"]
    wording: str
    problems: tuple[str, ...] = ()
    caveat: str = ""  # What a pass does not show.
    command: Binding | None = None
    exit_status: int | None = None
    seconds: float | None = None
    peak_memory_mb: float | None = None
    output: str = ""
    observed: str = ""
    date: str
    commit: str = ""
    seal: str = ""
    format: int

    def sealed(self) -> "Evidence":
        """With a checksum. It is no signature: it shows that a block was edited, not who wrote it."""
        return msgspec.structs.replace(self, seal=digest(msgspec.structs.replace(self, seal="")))


class _Versioned(Struct):
    format: int


def plain(text: str) -> str:
    """Text from outside, without colours, control codes or anything that a file cannot hold."""
    lines = click.unstyle(text.encode(errors="replace").decode()).splitlines()
    cleaned = "\n".join(printable(line).expandtabs().rstrip() for line in lines)
    return cleaned.translate({0xFEFF: None, 0xFFFE: "?", 0xFFFF: "?"}).strip("\n")


def _represent_text(dumper: yaml.representer.SafeRepresenter, text: str) -> yaml.ScalarNode:
    # YAML reads a bare U+0085 back as a line feed.
    style = '"' if "\x85" in text else "|" if "\n" in text else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


@cache
def _dumper(fast: bool) -> type[yaml.SafeDumper]:
    base = getattr(yaml, "CSafeDumper", yaml.SafeDumper) if fast else yaml.SafeDumper
    dumper: type[yaml.SafeDumper] = type("Dumper", (base,), {})
    dumper.add_representer(str, _represent_text)
    return dumper


def to_block(evidence: Evidence) -> str:
    fields = msgspec.to_builtins(evidence)
    # The C library is several times faster, but spells out emoji as escapes.
    dumper = _dumper(fast=max(str(fields)) <= "\uffff")
    return fenced(
        yaml.dump(fields, None, dumper, allow_unicode=True, sort_keys=False, width=10**9), FENCE_INFO
    )


def from_block(content: str, path: Path, line: int) -> Evidence:
    try:
        fields = parse_yaml(content, path)
        if msgspec.convert(fields, _Versioned, strict=False).format <= FORMAT:
            return msgspec.convert(fields, Evidence, strict=False)
    except (InputError, msgspec.ValidationError):
        raise InputError("this evidence block is damaged; delete it and verify again", path, line) from None
    raise InputError("this evidence was written by a newer persona-eval; upgrade to read it", path, line)
