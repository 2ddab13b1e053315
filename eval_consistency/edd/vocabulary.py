"""The words by which a spec's parts are recognised, in every language at once, and those that refuse one."""

import re
from functools import cache
from pathlib import Path

from eval_consistency import languages
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.errors import InputError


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


def signals(signal: str, text: str) -> list[re.Match[str]]:
    """Where `text` holds the words listed for that signal."""
    patterns = (pattern for _, meaning, pattern in entries("signals") if meaning == signal)
    return [found for pattern in patterns for found in re.finditer(pattern, text.lower())]


def refusal(key: str, path: Path | None = None, line: int | None = None, /, **values: object) -> InputError:
    return InputError(worded(f"edd_errors.{key}", **values), path, line)
