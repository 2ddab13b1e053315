"""The nested lines that bind a check to a command, and what they demand of it."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from markdown_it.tree import SyntaxTreeNode
from msgspec import Struct

from eval_consistency.edd.blocks import code_in, first_line, lead
from eval_consistency.edd.vocabulary import meaning_of, refusal, signals

LIMITS = ("within", "memory", "timeout")
EXAMPLES = {
    "run": "`pytest tests/test_search.py`",
    "exit": "0, 1 ... 255",
    "output": "`3 results`",
    "not output": "`Traceback`",
    "within": "2s, 500ms, 1.5min",
    "memory": "100MB, 1GiB",
    "timeout": "30s, 10min",
    "repeat": "1, 2 ... 1000",
    "passes": "1, 2 ... `repeat`",
}
_COUNTS = {"exit": range(256), "repeat": range(1, 1001), "passes": range(1, 1001)}
_LINE = re.compile(r"[*_`]{0,2}(\w[\w ()（）.-]{0,30}?)[*_`]{0,2} ?[:：](?!//)(?:\*\*|__)?(.*)", re.DOTALL)
_BASELINE = re.compile(r"\.persona-eval/baselines/.*\.json|.*\.baseline\.json")
_AMOUNT = re.compile(r"(\d{1,9}(?:\.\d{0,9})?|\.\d{1,9}) ?(\D{1,12})")


class Binding(Struct, frozen=True, omit_defaults=True):
    run: str
    exit: int = 0
    output: tuple[str, ...] = ()
    within: float | None = None  # Seconds.
    memory: int | None = None  # Bytes.
    timeout: float | None = None  # Seconds.
    not_output: tuple[str, ...] = ()
    repeat: int = 1
    passes: int | None = None  # How many of the repeats must pass, if not all.

    @property
    def needed(self) -> int:
        return self.passes or self.repeat

    @property
    def baseline(self) -> str:
        """The pinned run of a check drafted from a persona."""
        return next(filter(_BASELINE.fullmatch, self.words), "") if "persona-eval compare" in self.run else ""

    @property
    def words(self) -> list[str]:
        return [quoted or bare for quoted, bare in re.findall(r"'([^']*)'|(\S+)", self.run)]

    def covers(self, other: "Binding") -> bool:
        """Whether it surely demands all that `other` does."""
        limits = [(self.within, other.within), (self.memory, other.memory)]
        return (
            (self.run, self.exit) == (other.run, other.exit)
            and set(self.output) >= set(other.output)
            and set(self.not_output) >= set(other.not_output)
            and all(theirs is None or (ours is not None and ours <= theirs) for ours, theirs in limits)
            and self.needed >= other.needed
            and self.needed * other.repeat >= other.needed * self.repeat
        )


def key_and_value(text: str) -> tuple[str, str]:
    found = _LINE.fullmatch(text)
    return (found[1].strip("_"), found[2].strip()) if found else ("", "")


def meaning(written: str) -> str:
    """The key that `written` stands for, such as `exit` for `Exit code`; or `note`, `persona` or nothing."""
    key = written.lower().replace("_", " ").replace("-", " ")
    return key if not key or key in EXAMPLES else meaning_of("keys", key)


def binds(item: SyntaxTreeNode) -> bool:
    """Whether a list item can only be meant as a binding. `Run: the app` and `Memory: low` are prose."""
    key, value = key_and_value(lead(item))
    return key in ("run", *LIMITS) or (key.lower() == "run" and code_in(value) is not None)


def read_binding(items: list[SyntaxTreeNode], path: Path) -> tuple[Binding | None, list[SyntaxTreeNode]]:
    """The binding among a check's nested items, and the items that it is made of."""
    first = next(filter(binds, items), None)
    if first is None:
        return None, []
    fields: dict[str, Any] = {"output": (), "not output": ()}
    used = []
    for item in items:
        if (key := meaning(key_and_value(lead(item))[0])) not in EXAMPLES:
            continue
        if key.endswith("output"):
            fields[key] += (_read(key, item, path),)
        elif key in fields:
            raise refusal("key_twice", path, first_line(item), key=key)
        else:
            fields[key] = _read(key, item, path)
        used.append(item)
    if "run" not in fields:
        raise refusal("limit_alone", path, first_line(first))
    if fields.get("passes", 1) > fields.get("repeat", 1):
        raise refusal("too_many_passes", path, first_line(first))
    return Binding(not_output=fields.pop("not output"), **fields), used


def amount(key: str, text: str) -> float | None:
    """The bytes of a `memory`, or the seconds of another limit. A bare number could mean any unit."""
    found = _AMOUNT.fullmatch(text)
    factor = found and meaning_of("bytes" if key == "memory" else "seconds", found[2])
    return round(float(found[1]) * float(factor), 9) or None if found and factor else None


def _read(key: str, item: SyntaxTreeNode, path: Path) -> str | float:
    value, below = key_and_value(lead(item))[1], item.children[1:]
    if key == "run" and not value and [node.type for node in below] == ["fence"]:
        text: str | None = below[0].content.strip()
    elif any(node.type == "fence" for node in below):
        text = None
    elif value.startswith("`"):
        text = code_in(value)
    else:
        text = None if "\n" in value else value
    if not text:
        raise refusal("one_value", path, first_line(item), key=key, such_as=EXAMPLES[key])
    if key not in (*_COUNTS, *LIMITS):
        return text
    if key in _COUNTS and re.fullmatch("[0-9]{1,4}", text) and int(text) in _COUNTS[key]:
        return int(text)
    if key in LIMITS and (limit := amount(key, text)):
        return int(limit) if key == "memory" else limit
    raise refusal("bad_value", path, first_line(item), key=key, text=text, such_as=EXAMPLES[key])


def refuse_demand(detail: str, binding: Binding, path: Path, first: int) -> None:
    """A demand beside a command, taken for wording, would let the check pass without it."""
    remark = False
    for number, line in enumerate(detail.split("\n"), first):
        written, _ = key_and_value(line.strip().lstrip("-+ "))
        key = meaning(written)
        if key == "note" or (key == "persona" and binding.baseline):
            remark = True
        elif key in EXAMPLES:
            raise refusal("misplaced", path, number, key=key)
        elif not remark and (written or signals("demand", line.strip())):
            fault = "unknown_key" if written else "loose_demand"
            raise refusal(fault, path, number, key=written, keys=", ".join(EXAMPLES))


def unenforced_limits(wording: str, binding: Binding | None) -> Iterator[tuple[str, str]]:
    """Each limit in a check's words that its binding does not hold it to, with the key that would."""
    for limit in signals("limit", wording):
        for found in re.finditer(r"\d+(?:\.\d+)? ?(?:[a-z]+|毫秒|秒|分[钟鐘])", limit[0]):
            for key in ("within", "memory"):
                stated = amount(key, found[0])
                enforced = getattr(binding, key, None) or float("inf")
                if stated and enforced > stated:
                    yield wording[limit.start() + found.start() : limit.start() + found.end()], key
