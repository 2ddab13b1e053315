"""What is known of apps' exports: `layouts.yaml`, and the words that they add (`languages/*/chats.yaml`)."""

import re
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

from eval_consistency import languages
from eval_consistency.inputs.files import clean_text, parse_yaml, read_text

# Every annotation holds one of these, and most messages hold none.
_MAY_BE_ANNOTATED = re.compile("[<(\\[:：\u200e]")
Layout = TypeVar("Layout")
_FILE = Path(__file__).with_name("layouts.yaml")


@cache
def pattern(*names: str) -> re.Pattern[str]:
    """The named lists of every language as one pattern: an app's language need not be its user's."""
    entries = (
        entry
        for language in languages.available()
        for name in names
        for entry in languages.data(language, "chats").get(name, ())
    )
    return re.compile("|".join(f"(?:{entry})" for entry in entries), re.IGNORECASE | re.MULTILINE)


def typed_in_app(text: str) -> str:
    """A messaging app's message without its notices, annotations and quoted words."""
    text = text.strip()
    if _MAY_BE_ANNOTATED.search(text):
        text = pattern("annotations").sub("", text).replace("\u200e", "").strip()
    return "" if pattern("placeholders", "notices").fullmatch(text) else text


def without_reasoning(text: str) -> str:
    """A model's message without the thinking before it. Some servers drop the opening tag."""
    for tag in ("think", "thinking"):
        text = text.rpartition(f"</{tag}>")[2].partition(f"<{tag}>")[0]
    return text


def tidy(text: str) -> str:
    """A bubble a line, with no blank lines and no placeholders."""
    text = clean_text(text).strip()
    if "\n" not in text and text[:1] != "[":
        return text
    is_placeholder = pattern("placeholders").fullmatch
    lines = map(str.strip, text.split("\n"))
    return "\n".join([line for line in lines if line and not (line[0] == "[" and is_placeholder(line))])


def layouts(section: str, shape: type[Layout]) -> list[Layout]:
    """In the file's order, with each regular expression compiled."""
    described = parse_yaml(read_text(_FILE), _FILE)

    def compiled(_: type, written: str) -> re.Pattern[str]:
        whole = re.sub(r"(?<!\?P)<(\w+)>", lambda part: described["parts"][part[1]], written)
        return re.compile(whole, re.MULTILINE)

    entries = described[section].values()
    return [msgspec.convert(each, shape, strict=False, dec_hook=compiled) for each in entries]
