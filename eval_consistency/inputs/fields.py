"""The fields that replies and cases share: messages and ids."""

import unicodedata
from pathlib import Path
from typing import Any

from eval_consistency.inputs import limits
from eval_consistency.inputs.files import clean_text
from eval_consistency.inputs.wording import closest, kind_of, listed, shown
from eval_consistency.support.errors import InputError

_ID_CHARACTERS = 200


def message_text(value: object, field: str, path: Path, line: int | None) -> str:
    """One turn, given as text or as a list of bubbles, as clean text with a bubble a line."""
    if not isinstance(value, str):
        wrong = [item for item in value if not isinstance(item, str)] if isinstance(value, list) else [value]
        if wrong or not isinstance(value, list):
            found = f"{'holds' if isinstance(value, list) else 'is'} {kind_of(wrong[0])}"
            raise InputError(
                f'"{field}" {found}. Write it as text in quotes, or a list of such texts', path, line
            )
        value = "\n".join(value)
    if len(value) > limits.MESSAGE_CHARACTERS:
        message = f'"{field}" has {len(value):,} characters; the limit is {limits.MESSAGE_CHARACTERS:,}'
        raise InputError(f"{message}. Shorten it", path, line)
    return clean_text(value)


def id_text(value: object, path: Path, line: int | None) -> str:
    """Empty where there is no id."""
    if value is None:
        return ""
    if type(value) not in (str, int, float):
        raise InputError(f'"id" is {kind_of(value)}. Write it as text, such as "c01"', path, line)
    # Spreadsheets and data frames write 1 as 1.0.
    text = str(value).removesuffix(".0") if isinstance(value, float) else str(value).strip()
    if len(text) > _ID_CHARACTERS:
        raise InputError(f'"id" is longer than {_ID_CHARACTERS} characters. Shorten it', path, line)
    return clean_text(text)


def folded_id(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def missing_key(key: str, record: dict[str, Any], path: Path, line: int | None) -> InputError:
    if misspelt := closest(key, record):
        return InputError(f'"{key}" is missing. Rename {shown(misspelt)} to "{key}"', path, line)
    present = f" (found: {listed(record)})" if record else ""
    return InputError(f'"{key}" is missing{present}. Add it, or rename the key that holds it', path, line)
