"""A message as clauses of words, in any script."""

import re
from functools import cache

from eval_consistency import languages
from eval_consistency.text.folding import fold
from eval_consistency.text.message import Message
from eval_consistency.text.shapes import CLASS_OF, LazyTable, pictograms

Bubble = list[list[str]]


def _spaced(character: str) -> str:
    kind = CLASS_OF[ord(character)]
    if kind == "h":
        return f" {character} "
    if kind in "aAl'\n":
        return character
    return " " if kind in " 0" else "|"


def _plain(character: str) -> str:
    kind = CLASS_OF[ord(character)]
    if kind in "aAl0h":
        return f" {fold(character)} " if kind == "h" else fold(character)
    return kind if kind in "\n'" else " "


_SPACED, _PLAIN = LazyTable(_spaced), LazyTable(_plain)
_ADDRESS = re.compile(r"(?<![a-z0-9._+-])[a-z0-9._+-]*+@\S++|www\.[!-~]++")
_DOUBLED = re.compile(r" (\S)  \1 (?: (\1) )*")


def plain_words(text: str) -> list[str]:
    """The folded words without marks, and "|" between bubbles. A Chinese word is one character here."""
    return text.translate(_PLAIN).replace("'", "").replace("\n", " | ").split()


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


def words_of(message: Message) -> list[str]:
    """The words of all its `clauses`."""
    return [word for bubble in clauses(message) for clause in bubble for word in clause]


@cache
def listed(name: str) -> frozenset[str]:
    """One list of `common_words.yaml`, from every language, since people mix them."""
    lists = (languages.data(language, "common_words").get(name, "") for language in languages.available())
    return frozenset(" ".join(lists).split())


def whole_words(clause: list[str]) -> list[str]:
    """The clause with the two characters of each common word joined: 什 and 么 become 什么."""
    compounds, words = listed("compounds"), clause[:1]
    for word in clause[1:]:
        if words[-1] + word in compounds:
            words[-1] += word
        else:
            words.append(word)
    return words


def is_unspaced(word: str) -> bool:
    return CLASS_OF[ord(word[0])] == "h"


def is_whole_word(word: str) -> bool:
    """A lone Chinese character may be a fragment, unless it is a particle."""
    return len(word) > 1 or not is_unspaced(word) or word in listed("particles")


def joined(words: list[str]) -> str:
    text = words[0]
    for word in words[1:]:
        text += word if is_unspaced(text[-1]) and is_unspaced(word) else f" {word}"
    return text
