"""The fields that replies and cases share: messages and ids."""

import unicodedata
from pathlib import Path
from typing import Any

from eval_consistency.inputs import limits
from eval_consistency.inputs.files import clean_text
from eval_consistency.inputs.wording import closest, kind_of, listed, shown
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.errors import InputError

_ID_CHARACTERS = 200


def message_text(value: object, field: str, path: Path, line: int | None) -> str:
    """One turn, given as text or as a list of bubbles, as clean text with a bubble a line."""
    if isinstance(value, list):
        if wrong := [item for item in value if not isinstance(item, str)]:
            raise InputError(worded("inputs.holds_no_text", field=field, kind=kind_of(wrong[0])), path, line)
        value = "\n".join(value)
    if not isinstance(value, str):
        raise InputError(worded("inputs.not_text", field=field, kind=kind_of(value)), path, line)
    if len(value) > limits.MESSAGE_CHARACTERS:
        message = worded("inputs.too_long", field=field, length=len(value), limit=limits.MESSAGE_CHARACTERS)
        raise InputError(message, path, line)
    return clean_text(value)


def id_text(value: object, path: Path, line: int | None) -> str:
    """Empty where there is no id."""
    if value is None:
        return ""
    if type(value) not in (str, int, float):
        raise InputError(worded("inputs.id_not_text", kind=kind_of(value)), path, line)
    # Spreadsheets and data frames write 1 as 1.0.
    text = str(value).removesuffix(".0") if isinstance(value, float) else str(value).strip()
    if len(text) > _ID_CHARACTERS:
        raise InputError(
            worded("inputs.too_long", field="id", length=len(text), limit=_ID_CHARACTERS), path, line
        )
    return clean_text(text)


def folded_id(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def missing_key(key: str, record: dict[str, Any], path: Path, line: int | None) -> InputError:
    if misspelt := closest(key, record):
        return InputError(worded("inputs.missing_misspelt", field=key, written=shown(misspelt)), path, line)
    return InputError(worded("inputs.missing", field=key, found=listed(record) or "-"), path, line)
