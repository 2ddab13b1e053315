"""Loads `layouts.yaml`."""

import re
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from eval_consistency.inputs.files import parse_yaml, read_text

Layout = TypeVar("Layout")


def layouts(section: str, shape: type[Layout]) -> list[Layout]:
    """In the file's order, with each regular expression compiled."""
    parts = _described()["parts"]

    def compiled(_: type, written: str) -> re.Pattern[str]:
        whole = re.sub(r"(?<!\?P)<(\w+)>", lambda part: parts[part[1]], written)
        return re.compile(whole, re.MULTILINE)

    described = _described()[section].values()
    return [msgspec.convert(each, shape, strict=False, dec_hook=compiled) for each in described]


@cache
def _described() -> Any:
    path = Path(__file__).with_suffix(".yaml")
    return parse_yaml(read_text(path), path)
