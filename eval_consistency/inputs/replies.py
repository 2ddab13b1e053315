"""The replies to score."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import Struct

from eval_consistency.inputs import limits
from eval_consistency.inputs.cases import Case, CaseSet, Turn, history_of
from eval_consistency.inputs.fields import folded_id, id_text, message_text, missing_key
from eval_consistency.inputs.files import blank_fence, parse_records, read_text
from eval_consistency.inputs.wording import bare_key, closest, kind_of, listed, shown
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.errors import InputError

_KEYS = {bare_key(key): key for key in ("id", "reply", "user_message", "scene", "history")}
# A spreadsheet may save the id 1 as 1.00.
_NUMBERED = re.compile(r"(\D*)(\d+)(?:[.,]0+)?")


class Reply(Struct, frozen=True, omit_defaults=True, gc=False):
    """One turn of the persona, a bubble a line, with the scenario that it answers, if any."""

    text: str
    id: str | None = None
    user_message: str = ""
    scene: str = ""
    recites: bool = False  # It is taken from the reference chat, which is not kept to check against.
    history: tuple[Turn, ...] = ()  # What was said before `user_message`.


def reply_text(value: object, path: Path, line: int | None = None) -> str:
    """The value of a `reply` key, text or a list of bubbles, as clean text."""
    return message_text(value, "reply", path, line)


def load_replies(path: Path, cases: CaseSet) -> list[Reply]:
    """`-` is standard input."""
    scenarios = _Scenarios(cases)
    replies: list[Reply] = []
    for line, record in _records(path):
        if len(replies) == limits.REPLIES:
            raise InputError(worded("inputs.too_many_replies", limit=limits.REPLIES), path)
        if not isinstance(record, dict):
            raise InputError(worded("inputs.not_a_reply", kind=kind_of(record)), path, line)
        for written, key in _respelt(tuple(record)):
            if key in record or bare_key(written) != bare_key(key):
                fault = "inputs.key_twice" if key in record else "inputs.misspelt"
                raise InputError(worded(fault, written=shown(written), field=key), path, line)
            record[key] = record[written]
        if "reply" not in record:
            raise _without_reply(record, path, line)
        replies.append(_reply(record, scenarios, path, line))
    if not replies:
        raise InputError(worded("inputs.no_replies"), path)
    return replies


def reply_column(columns: list[str]) -> str | None:
    return next((column for column in columns if column.casefold() == "reply"), None)


def _records(path: Path) -> Iterator[tuple[int, Any]]:
    text = read_text(path, limits.REPLIES_BYTES)
    if text.lstrip()[:1] not in ("{", "[", ""):
        from eval_consistency.inputs import tables

        # A fence may be around the table, or inside one of its cells.
        for table in (blank_fence(text), text):
            if header := tables.find_header(table, reply_column):
                return tables.rows(table.split("\n"), header, path)
        if path.suffix.lower() in (".csv", ".tsv"):
            first_row = text.lstrip()[:200].partition("\n")[0]
            raise InputError(worded("inputs.no_reply_column", found=shown(first_row, 80)), path)
    return parse_records(text, path, exact=True)


@lru_cache(64)
def _respelt(keys: tuple[str, ...]) -> list[tuple[str, str]]:
    """Our keys under another case or spacing, such as `ID`, or misspelt: none may pass for an extra."""
    others = [written for written in keys if written not in _KEYS.values()]
    found = [(written, key) for written in others if (key := _KEYS.get(bare_key(written)))]
    misspelt = others and "user_message" not in keys and closest("user_message", others, 0.88)
    return found or ([(misspelt, "user_message")] if misspelt else [])


class _Scenarios:
    """Finds the case that an id means: `c01`, `C01`, `c1`, or `1` when one case alone has that number."""

    def __init__(self, cases: CaseSet):
        self.by_id = {case.id: case for case in cases.cases}
        self.by_message = {case.user_message: case for case in cases.cases}
        self.by_folded_id = {folded_id(case.id): case for case in cases.cases}
        self._by_number = defaultdict(list)
        for name, case in self.by_folded_id.items():
            if parts := _NUMBERED.fullmatch(name):
                for prefix in {parts[1], ""}:
                    self._by_number[prefix, int(parts[2])].append(case)

    def find(self, name: str) -> Case | None:
        if case := self.by_folded_id.get(folded_id(name)):
            return case
        parts = _NUMBERED.fullmatch(folded_id(name))
        matches = self._by_number.get((parts[1], int(parts[2])), []) if parts else []
        return matches[0] if len(matches) == 1 else None


def _reply(record: dict[str, Any], scenarios: _Scenarios, path: Path, line: int) -> Reply:
    text = message_text(record["reply"], "reply", path, line)
    written, asked = record.get("id"), record.get("user_message")
    history = history_of(record["history"], path, line) if "history" in record else ()
    # Nearly every line is of this kind, and there may be a million.
    if asked is None and isinstance(written, str) and (case := scenarios.by_id.get(written)):
        return Reply(text, case.id, case.user_message, case.scene, history=history or case.history)
    name = id_text(written, path, line)
    asked = "" if asked is None else message_text(asked, "user_message", path, line).strip()
    case = scenarios.find(name) if name else scenarios.by_message.get(asked)
    if case and asked in ("", case.user_message):
        return Reply(text, case.id, case.user_message, case.scene, history=history or case.history)
    if name and not asked:
        raise InputError(worded("inputs.unknown_id", id=shown(name), ids=listed(scenarios.by_id)), path, line)
    # The line answers its own message, of which the scene of a case with the same id says nothing.
    namesake = scenarios.by_folded_id.get(folded_id(name))
    scene = record.get("scene")
    scene = message_text(scene, "scene", path, line).strip() if isinstance(scene, str) else ""
    return Reply(text, namesake.id if namesake else name or None, asked, scene, history=history)


def _without_reply(record: dict[str, Any], path: Path, line: int) -> InputError:
    if "L2_expression" in record:
        return InputError(worded("inputs.persona_as_replies"), path, line)
    if "messages" in record or "role" in record:
        return InputError(worded("inputs.chat_as_replies"), path, line)
    return missing_key("reply", record, path, line)
