"""Loads `layouts.yaml`."""

import re
from pathlib import Path
from typing import TypeVar

import msgspec

from eval_consistency.inputs.files import parse_yaml, read_text

Layout = TypeVar("Layout")
_FILE = Path(__file__).with_suffix(".yaml")


def layouts(section: str, shape: type[Layout]) -> list[Layout]:
    """In the file's order, with each regular expression compiled."""
    described = parse_yaml(read_text(_FILE), _FILE)

    def compiled(_: type, written: str) -> re.Pattern[str]:
        whole = re.sub(r"(?<!\?P)<(\w+)>", lambda part: described["parts"][part[1]], written)
        return re.compile(whole, re.MULTILINE)

    entries = described[section].values()
    return [msgspec.convert(each, shape, strict=False, dec_hook=compiled) for each in entries]
