"""The nested lines that bind a check to a command, and what they demand of it."""

import re
from pathlib import Path
from typing import Any

from markdown_it.tree import SyntaxTreeNode
from msgspec import Struct

from eval_consistency.edd.markdown import code_in, first_line, lead
from eval_consistency.errors import InputError

LIMITS = ("within", "memory", "timeout")
EXAMPLES = {
    "run": "`pytest tests/test_search.py`",
    "exit": "2",
    "output": "`3 results`",
    "within": "2s, 500ms or 1.5min",
    "memory": "100MB or 1GiB",
    "timeout": "30s or 10min",
}
_LINE = re.compile(r"[*_]{0,2}([A-Za-z]{1,12})[*_]{0,2} ?[:：](?:\*\*|__)?(.*)", re.DOTALL)


class Binding(Struct, frozen=True, omit_defaults=True):
    run: str
    exit: int = 0
    output: tuple[str, ...] = ()
    within: float | None = None  # Seconds.
    memory: int | None = None  # Bytes.
    timeout: float | None = None  # Seconds.

    def lines(self) -> list[str]:
        """As a spec would have it."""
        demands = {
            "exit": self.exit,
            "within": self.within and f"{self.within:g}s",
            "memory": self.memory and f"{self.memory / 1e6:g}MB",
            "timeout": self.timeout and f"{self.timeout:g}s",
        }
        pairs = [("run", self.run), *(("output", text) for text in self.output), *demands.items()]
        return [f"{key}: {value}" for key, value in pairs if value]


def key_and_value(text: str) -> tuple[str, str]:
    found = _LINE.fullmatch(text)
    return (found[1], found[2].strip()) if found else ("", "")


def binds(item: SyntaxTreeNode) -> bool:
    """Whether a list item can only be meant as a binding. `Run: the app` and `Memory: low` are prose."""
    key, value = key_and_value(lead(item))
    return key in ("run", *LIMITS) or (key.lower() == "run" and code_in(value) is not None)


def read_binding(items: list[SyntaxTreeNode], path: Path) -> tuple[Binding | None, list[SyntaxTreeNode]]:
    """The binding among a check's nested items, and the items that it is made of."""
    first = next(filter(binds, items), None)
    if first is None:
        return None, []
    fields: dict[str, Any] = {"output": ()}
    used = []
    for item in items:
        written, value = key_and_value(lead(item))
        key = written.lower()
        try:
            if key not in EXAMPLES:
                _refuse_unknown(written, value)
                continue
            if key == "output":
                fields[key] += (_read(key, value, item),)
            elif key in fields:
                raise ValueError(f"this check already has a `{key}:` line; keep one, or split the check")
            else:
                fields[key] = _read(key, value, item)
        except ValueError as error:
            raise InputError(str(error), path, first_line(item)) from None
        used.append(item)
    if "run" not in fields:
        raise InputError("a limit needs a command: add a `run:` line beside it", path, first_line(first))
    return Binding(**fields), used


def seconds(text: str) -> float:
    from humanfriendly import InvalidTimespan, parse_timespan

    try:
        # A bare number could as well mean milliseconds.
        if re.fullmatch(r"[\d.]{1,9} ?[A-Za-z]{1,12}", text) and (amount := parse_timespan(text)):
            return amount
    except InvalidTimespan:
        pass
    raise ValueError(f"cannot read {text!r} as a time; write a number and a unit, such as 2s or 500ms")


def _size(text: str) -> int:
    from humanfriendly import parse_size

    # The library alone reads "100 monkeys" as 100 MB.
    if re.fullmatch(r"\d{1,9}(\.\d{1,9})? ?[kmgt](i?b)?", text, re.IGNORECASE) and (size := parse_size(text)):
        return size
    raise ValueError(f"cannot read {text!r} as a size; write a number and a unit, such as 100MB or 1GiB")


def _read(key: str, value: str, item: SyntaxTreeNode) -> str | float:
    below = item.children[1:]
    if key == "run" and not value and [node.type for node in below] == ["fence"]:
        text: str | None = below[0].content.strip()
    elif any(node.type == "fence" for node in below):
        text = None
    elif value.startswith("`"):
        text = code_in(value)
    else:
        text = None if "\n" in value else value
    if not text:
        raise ValueError(f"`{key}:` takes one value and nothing after it, such as {EXAMPLES[key]}")
    if key == "exit":
        if not (re.fullmatch("[0-9]{1,3}", text) and int(text) < 256):
            raise ValueError(f"cannot read {text!r} as an exit status; write a number from 0 to 255")
        return int(text)
    if key in LIMITS:
        return _size(text) if key == "memory" else seconds(text)
    return text


def _refuse_unknown(key: str, value: str) -> None:
    """A misspelt demand, taken for prose, would let the check pass without it."""
    if key.islower() and key != "note" and not value.startswith("//"):
        raise ValueError(f"`{key}:` is not a binding; use {', '.join(EXAMPLES)}, or `note:` for a remark")
