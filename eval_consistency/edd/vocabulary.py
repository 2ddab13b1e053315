"""The words by which a spec's parts are recognised, in every language at once."""

import re
from functools import cache

from eval_consistency import languages


@cache
def entries(table: str) -> list[tuple[str, str, str]]:
    """A table of `<language>/edd.yaml`, as (language, meaning, pattern)."""
    return [
        (language, meaning, pattern)
        for language in languages.available()
        for meaning, pattern in languages.data(language, "edd")[table].items()
    ]


def meaning_of(table: str, words: str) -> str:
    """What the whole of `words` means, or nothing."""
    words = words.lower()
    return next((meaning for _, meaning, pattern in entries(table) if re.fullmatch(pattern, words)), "")


def signals(signal: str, text: str) -> bool:
    """Whether `text` holds one of the words listed for that signal."""
    text = text.lower()
    return any(re.search(pattern, text) for _, meaning, pattern in entries("signals") if meaning == signal)
