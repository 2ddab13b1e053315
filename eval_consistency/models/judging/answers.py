"""A judge's text as answers. The wrapping is forgiven; what cannot be read is never guessed."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec import Struct

from eval_consistency.models.judging.questions import Choice
from eval_consistency.text.folding import fold

# A string ends with its line at the latest, so that one broken line spoils no other.
_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|[{}]|</?think(?:ing)?>')
_ID = re.compile(r"[a-z0-9]{7}-[0-9]{1,3}")
_CHOICES: dict[str, Choice] = {
    **dict.fromkeys(("yes", "true", "是"), "yes"),
    **dict.fromkeys(("partly", "partial", "partially", "部分"), "partly"),
    **dict.fromkeys(("no", "false", "否"), "no"),
}
NONE = "NONE"


class Answer(Struct, frozen=True):
    """One item's line. None is a question left out or unreadable; `breaks` pairs a label with a quote."""

    breaks: list[tuple[str, str]] | None
    tone: Choice | None
    situation: str | None
    does: Choice | None
    expected: list[Choice | None]


def read_answers(text: str) -> dict[str, dict[str, Answer]]:
    """By packet, then by id. Where a judge answers twice, its last word counts."""
    packets: dict[str, dict[str, Answer]] = {}
    for source in _objects_with_an_id(text):
        with suppress(ValueError, RecursionError):
            record = json.loads(source, object_pairs_hook=_lower_keys)
            label = fold(str(record.get("id"))).strip()
            if _ID.fullmatch(label):
                packets.setdefault(label.partition("-")[0], {})[label] = _answer(record)
    return packets


def _objects_with_an_id(text: str) -> list[str]:
    """Found wherever they stand: on lines, in an array, in a fence or among prose, but not in thinking."""
    found: list[str] = []
    starts: list[int] = []
    id_depth, thinking = 0, False
    for token in _TOKEN.finditer(text):
        if token[0] == "{":
            starts.append(token.start())
        elif token[0] == "}" and starts:
            if len(starts) == id_depth:
                found.append(text[starts[-1] : token.end()])
                starts, id_depth = [], 0
            else:
                starts.pop()
        elif token[0].lower() == '"id"':
            id_depth = len(starts)
        elif token[0].startswith("<"):
            found, thinking = [], not token[0].startswith("</")
    return [] if thinking else found


def _lower_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = {name.strip().lower(): value for name, value in pairs}
    if len(record) < len(pairs):
        raise ValueError("a key is repeated")
    return record


def _answer(record: dict[str, Any]) -> Answer:
    expected = record.get("expected")
    return Answer(
        breaks=list(_breaks(record["breaks"])) if "breaks" in record else None,
        tone=_choice(record.get("tone")),
        situation=_label(record["situation"], "S") if "situation" in record else None,
        does=_choice(record.get("does")),
        expected=list(map(_choice, expected if isinstance(expected, list) else [expected])),
    )


def _choice(value: object) -> Choice | None:
    return _CHOICES.get(fold(str(value)).strip(" .。"))


def _label(value: object, letter: str) -> str:
    label = fold(str(value)).strip().upper()
    return letter + label if label.isdigit() else NONE if label in ("", "无") else label


def _breaks(value: object) -> Iterator[tuple[str, str]]:
    for claim in value if isinstance(value, list) else [value]:
        if isinstance(claim, dict):
            quote = claim.get("quote")
            pairs = [(claim["limit"], quote)] if "limit" in claim else list(claim.items())
        else:
            pairs = [(claim, "")]
        for limit, quote in pairs:
            label = _label(limit, "L")
            if label != NONE or quote:
                yield label, quote if isinstance(quote, str) else ""
