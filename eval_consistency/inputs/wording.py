"""Pieces of the messages about bad input."""

import json
from collections.abc import Iterable
from itertools import islice

from eval_consistency.languages.catalogue import worded

_KINDS = {dict: "an_object", list: "a_list", str: "a_text", int: "a_number", float: "a_number"}


def shown(value: object, length: int = 40) -> str:
    """A user's value, quoted and short enough for a message."""
    text = str(value)
    return json.dumps(text[:length] + "..." * (len(text) > length), ensure_ascii=False)


def listed(values: Iterable[object], most: int = 12) -> str:
    items = list(values)
    return ", ".join(shown(item)[1:-1] for item in items[:most]) + ", ..." * (len(items) > most)


def kind_of(value: object) -> str:
    return worded(f"inputs.{_KINDS[type(value)]}") if type(value) in _KINDS else json.dumps(value)


def bare_key(key: str) -> str:
    """The same for `user_message`, `userMessage` and `User message`."""
    return "".join(filter(str.isalnum, key)).casefold()


def closest(key: str, candidates: Iterable[str], likeness: float = 0.75) -> str | None:
    """The candidate that `key` is probably a misspelling of, or the other way round."""
    from difflib import get_close_matches

    by_bare = {bare_key(candidate[:60]): candidate for candidate in islice(candidates, 1000)}
    matches = get_close_matches(bare_key(key[:60]), by_bare, 1, likeness)
    return by_bare[matches[0]] if matches else None
