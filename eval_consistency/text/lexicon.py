"""Looking many labelled terms up at once, in every language."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick

from eval_consistency import languages
from eval_consistency.text.shapes import CLASS_OF


class Term(NamedTuple):
    label: str
    start: int
    end: int


def _in_word(text: str, index: int) -> bool:
    return 0 <= index < len(text) and CLASS_OF[ord(text[index])] in "al"


class Lexicon:
    """Terms are written folded. They match whole words; one that ends in `*` matches a word's start."""

    def __init__(self, terms: Mapping[str, Iterable[str]]):
        self._terms = [(label, term) for label, group in terms.items() for term in group]
        self._automaton = AhoCorasick([term.removesuffix("*") for _, term in self._terms])

    def scan(self, folded: str) -> list[Term]:
        """The terms from left to right; of two that overlap, the earlier and then the longer."""
        found = []
        for index, start, end in self._automaton.find_matches_as_indexes(folded, overlapping=True):
            label, term = self._terms[index]
            if _in_word(folded, start) and _in_word(folded, start - 1):
                continue
            if term[-1] != "*" and _in_word(folded, end - 1) and _in_word(folded, end):
                continue
            found.append((start, -end, index, label))
        terms: list[Term] = []
        for start, negated_end, _, label in sorted(found):
            if not terms or start >= terms[-1].end:
                terms.append(Term(label, start, -negated_end))
        return terms


@cache
def lexicon(name: str, *sections: str) -> Lexicon:
    """The tables `sections` of every language's `<name>.yaml`, labelled `section:key`."""
    terms: dict[str, list[str]] = {}
    for section in sections:
        for language in languages.available():
            for key, listed in languages.data(language, name).get(section, {}).items():
                terms.setdefault(f"{section}:{key}", []).extend(languages.split_terms(listed))
    return Lexicon(terms)
