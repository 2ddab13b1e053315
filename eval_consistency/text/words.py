"""A message as clauses of words, in any script, and how common each word is in chats."""

import re
from functools import cache

from msgspec import Struct

from eval_consistency import languages
from eval_consistency.text.message import Message
from eval_consistency.text.shapes import CLASS_OF, pictograms
from eval_consistency.text.tables import LazyTable

Bubble = list[list[str]]

# The flattening of the head in Zipf and Mandelbrot's law, which turns a rank into a frequency.
_ZIPF_SHIFT = 8
_COMMONEST = 60


def _spaced(character: str) -> str:
    kind = CLASS_OF[ord(character)]
    if kind == "h":
        return f" {character} "
    if kind in "aAl'\n":
        return character
    return " " if kind in " 0" else "|"


_SPACED = LazyTable(_spaced)
_ADDRESS = re.compile(r"(?<![a-z0-9._+-])[a-z0-9._+-]*+@\S++|www\.[!-~]++")
_DOUBLED = re.compile(r" (\S)  \1 (?: (\1) )*+")


def clauses(message: Message) -> list[Bubble]:
    """Each bubble's clauses, folded, without numbers, addresses or emoji.

    Where a script has no spaces, a word is one character or a run of it: 哈, 哈哈 or 哈哈哈.
    """
    text = message.folded
    if len(message.shape) != len(text):
        edges = [0, *(edge for _, start, end in pictograms(message.text) for edge in (start, end)), len(text)]
        text = "|".join([text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)])
    if "@" in text or "www." in text:
        text = _ADDRESS.sub("|", text)
    text = text.translate(_SPACED)
    if "h" in message.shape:
        # A space typed between two such characters, which now stand three apart, is a pause.
        text = _DOUBLED.sub(r" \1\1\2 ", text).replace("   ", " | ")
    bubbles = (
        [words for clause in bubble.split("|") if (words := clause.split())] for bubble in text.split("\n")
    )
    return [bubble for bubble in bubbles if bubble]


def is_unspaced(word: str) -> bool:
    return CLASS_OF[ord(word[0])] == "h"


def joined(words: list[str]) -> str:
    return ("" if is_unspaced(words[0]) and is_unspaced(words[-1]) else " ").join(words)


class Vocabulary(Struct, frozen=True):
    frequencies: dict[str, float]
    markers: frozenset[str]
    particles: frozenset[str]


@cache
def vocabulary(language: str) -> Vocabulary:
    listed = languages.data(language, "common_words")
    ranked = listed["ranked"].split()
    scale = float(listed["covers"]) / sum(1 / (rank + _ZIPF_SHIFT) for rank in range(len(ranked)))
    return Vocabulary(
        {word: scale / (rank + _ZIPF_SHIFT) for rank, word in enumerate(ranked)},
        frozenset(ranked[:_COMMONEST] + listed["markers"].split()),
        frozenset(listed["particles"].split()),
    )


@cache
def frequencies() -> dict[str, float]:
    """The common words of every language, since people mix them."""
    return {
        word: share for name in languages.available() for word, share in vocabulary(name).frequencies.items()
    }


@cache
def variants() -> dict[str, list[str]]:
    """For a word of any language, every way of saying the same."""
    lists = (languages.data(name, "common_words")["variants"] for name in languages.available())
    return {word: group for lines in lists for group in map(str.split, lines) for word in group}


@cache
def contractions() -> dict[str, str]:
    """Whether a word has "kept" or "dropped" its apostrophe."""
    lists = (languages.data(name, "common_words")["contractions"] for name in languages.available())
    kept = " ".join(lists)
    return dict.fromkeys(kept.split(), "kept") | dict.fromkeys(kept.replace("'", "").split(), "dropped")
