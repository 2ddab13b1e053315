"""Pieces of the messages about bad input."""

import json
from collections.abc import Iterable
from itertools import islice

from eval_consistency.inputs import limits

TOO_DEEP = f"nested more than {limits.NESTING} levels deep, which is the limit. Flatten it"
_KINDS = {dict: "an object", list: "a list", str: "text", int: "a number", float: "a number"}


def shown(value: object, length: int = 40) -> str:
    """A user's value, quoted and short enough for a message."""
    text = str(value)
    return json.dumps(text[:length] + "..." * (len(text) > length), ensure_ascii=False)


def listed(values: Iterable[object], most: int = 12) -> str:
    items = list(values)
    return ", ".join(shown(item)[1:-1] for item in items[:most]) + ", ..." * (len(items) > most)


def kind_of(value: object) -> str:
    return _KINDS.get(type(value)) or json.dumps(value)


def repeated_key(key: str) -> str:
    return f"the key {shown(key)} is repeated, so one of its values would be lost. Keep one, or merge them"


def bare_key(key: str) -> str:
    """The same for `user_message`, `userMessage` and `User message`."""
    return "".join(filter(str.isalnum, key)).casefold()


def closest(key: str, candidates: Iterable[str], likeness: float = 0.75) -> str | None:
    """The candidate that `key` is probably a misspelling of, or the other way round."""
    from difflib import get_close_matches

    by_bare = {bare_key(candidate[:60]): candidate for candidate in islice(candidates, 1000)}
    matches = get_close_matches(bare_key(key[:60]), by_bare, 1, likeness)
    return by_bare[matches[0]] if matches else None
