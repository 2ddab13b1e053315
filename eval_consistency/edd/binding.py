"""The nested lines that bind a check to a command, and what they demand of it."""

import re
from pathlib import Path
from typing import Any

from markdown_it.tree import SyntaxTreeNode
from msgspec import Struct

from eval_consistency.edd import vocabulary
from eval_consistency.edd.markdown import code_in, first_line, lead
from eval_consistency.support.errors import InputError

LIMITS = ("within", "memory", "timeout")
EXAMPLES = {
    "run": "`pytest tests/test_search.py`",
    "exit": "2",
    "output": "`3 results`",
    "within": "2s, 500ms or 1.5min",
    "memory": "100MB or 1GiB",
    "timeout": "30s or 10min",
}
_LINE = re.compile(r"[*_`]{0,2}(\w[\w ()（）.-]{0,30}?)[*_`]{0,2} ?[:：](?!//)(?:\*\*|__)?(.*)", re.DOTALL)
_BASELINE = re.compile(r"\.persona-eval/baselines/[\w-]{1,100}\.json")


class Binding(Struct, frozen=True, omit_defaults=True):
    run: str
    exit: int = 0
    output: tuple[str, ...] = ()
    within: float | None = None  # Seconds.
    memory: int | None = None  # Bytes.
    timeout: float | None = None  # Seconds.

    @property
    def baseline(self) -> Path | None:
        """The pinned run of a check drafted from a persona."""
        found = _BASELINE.search(self.run)
        return Path(found[0]) if found else None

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
    return (found[1].strip("_"), found[2].strip()) if found else ("", "")


def meaning(written: str) -> str:
    """The key that `written` stands for, such as `exit` for `Exit code`; or `note`, `persona` or nothing."""
    key = written.lower().replace("_", " ").replace("-", " ")
    return key if not key or key in EXAMPLES else vocabulary.meaning_of("keys", key)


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
        if (key := meaning(written)) not in EXAMPLES:
            continue
        try:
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


def refuse_demand(detail: str, binding: Binding, path: Path, first: int) -> None:
    """A demand beside a command, taken for wording, would let the check pass without it."""
    remark = False
    for number, line in enumerate(detail.split("\n"), first):
        written, _ = key_and_value(line.strip().lstrip("-+ "))
        key = meaning(written)
        if key == "note" or (key == "persona" and binding.baseline):
            remark = True
        elif key in EXAMPLES:
            raise InputError(f"write this as `  - {key}: ...`, with the same indent as `run:`", path, number)
        elif not remark and (written or vocabulary.signals("demand", line.strip())):
            what = f"`{written}:` is not a binding, so" if written else "this reads as a demand, but"
            mend = f"write `KEY: value` with one of {', '.join(EXAMPLES)}, or `note:` for a remark"
            raise InputError(f"{what} nothing would enforce it; {mend}", path, number)
