"""Looking many labelled terms up at once, in every language."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from eval_consistency import languages
from eval_consistency.text.shapes import CLASS_OF

_WORD_START = re.compile(r"([a-z]{1,3})[a-z]*+")

# A term's letters, its label, and whether the word may go on.
Entry = tuple[str, str, bool]


class Term(NamedTuple):
    label: str
    start: int
    end: int


def splits_word(text: str, at: int) -> bool:
    """Whether `at` lies between two letters of a script that is written with spaces."""
    return 0 < at < len(text) and CLASS_OF[ord(text[at])] in "al" and CLASS_OF[ord(text[at - 1])] in "al"


class Lexicon:
    """Terms are written folded, and match whole words. Three letters or more and `*` match a word's start.

    Each term is filed under a key that any text with the term must hold: the start of its first word, or
    else its last character. So a scan tries only a few terms, and nothing has to be compiled.
    """

    def __init__(self, terms: Mapping[str, Iterable[str]]):
        self._by_key: dict[str, list[Entry]] = {}
        for label, group in terms.items():
            for term in group:
                stem = term.removesuffix("*") or term
                key = word[1] if (word := _WORD_START.search(stem)) else stem[-1]
                self._by_key.setdefault(key, []).append((stem, label, stem != term))
        self._keys = frozenset(self._by_key)
        self._characters = frozenset(key for key in self._keys if not "a" <= key[0] <= "z")

    def scan(self, folded: str) -> list[Term]:
        keys = self._keys.intersection(_WORD_START.findall(folded)) | self._characters.intersection(folded)
        return find_terms(
            folded, [entry for key in keys for entry in self._by_key[key] if entry[0] in folded]
        )


def find_terms(folded: str, entries: Iterable[Entry]) -> list[Term]:
    """The terms from left to right; of two that overlap, the earlier and then the longer."""
    found = [Term(label, *span) for stem, label, is_open in entries for span in _spans(stem, folded, is_open)]
    terms: list[Term] = []
    for term in sorted(found, key=lambda term: (term.start, -term.end)):
        if not terms or term.start >= terms[-1].end:
            terms.append(term)
    return terms


def _spans(stem: str, folded: str, open_ended: bool) -> Iterator[tuple[int, int]]:
    start = folded.find(stem)
    while start >= 0:
        end = start + len(stem)
        while open_ended and splits_word(folded, end):
            end += 1
        if not (splits_word(folded, start) or splits_word(folded, end)):
            yield start, end
        start = folded.find(stem, start + 1)


@cache
def lexicon(name: str, *sections: str) -> Lexicon:
    """From every language's `<name>.yaml`. Lists are labelled `section`, tables `section:key`."""
    terms: dict[str, list[str]] = {}
    for section in sections:
        for language in languages.available():
            content = languages.data(language, name).get(section, {})
            for key, listed in content.items() if isinstance(content, dict) else [("", content)]:
                terms.setdefault(f"{section}:{key}" if key else section, []).extend(
                    languages.split_terms(listed)
                )
    return Lexicon(terms)
