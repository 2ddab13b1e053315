"""One folder of data per language: the vocabulary that reading needs, and the catalogue of messages."""

import locale
import os
from functools import cache
from pathlib import Path
from typing import Any

import yaml

_FOLDER = Path(__file__).parent
DEFAULT = "en"


@cache
def available() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in _FOLDER.glob("*/messages")))


def from_locale() -> str:
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    setting = (next(filter(None, named), None) or locale.getlocale()[0] or "").lower()
    # Windows names its locales in words.
    code = "zh" if setting.startswith("chinese") else setting[:2]
    return code if code in available() else DEFAULT


@cache
def data(language: str, name: str) -> dict[str, Any]:
    """The file `<language>/<name>.yaml`. Every value in it is text."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    content: dict[str, Any] = yaml.load((_FOLDER / language / f"{name}.yaml").read_bytes(), loader)
    return content


def split_terms(listed: str) -> list[str]:
    """Vocabulary is written as `one | another`, which loads far faster than a YAML list."""
    return [term for term in map(str.strip, listed.split("|")) if term]


def terms(name: str, key: str) -> list[str]:
    """The list `key` of `<name>.yaml`, from every language."""
    return [term for language in available() for term in split_terms(data(language, name).get(key, ""))]
