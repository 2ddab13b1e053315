"""Looking many labelled terms up at once, in every language."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick, Implementation

from eval_consistency import languages
from eval_consistency.text.shapes import CLASS_OF

# An automaton of every term takes about as long to build as this many texts take to search without it.
_FEW_TEXTS = 30


class Term(NamedTuple):
    label: str
    start: int
    end: int


def splits_word(text: str, at: int) -> bool:
    """Whether `at` lies between two letters of a script that is written with spaces."""
    return 0 < at < len(text) and CLASS_OF[ord(text[at])] in "al" and CLASS_OF[ord(text[at - 1])] in "al"


class Lexicon:
    """Terms are written folded. They match whole words; one that ends in `*` matches a word's start."""

    def __init__(self, terms: Mapping[str, Iterable[str]]):
        self._terms = [(label, term) for label, group in terms.items() for term in group]
        self._stems = [term.removesuffix("*") for _, term in self._terms]
        self._texts = 0

    @cached_property
    def _automaton(self) -> AhoCorasick:
        return AhoCorasick(self._stems)

    def _occurrences(self, folded: str) -> list[tuple[int, int, int]]:
        self._texts += 1
        if self._texts > _FEW_TEXTS:
            return self._automaton.find_matches_as_indexes(folded, overlapping=True)
        held = [index for index, stem in enumerate(self._stems) if stem in folded]
        few = AhoCorasick(
            [self._stems[index] for index in held], implementation=Implementation.NoncontiguousNFA
        )
        return [
            (held[at], start, end) for at, start, end in few.find_matches_as_indexes(folded, overlapping=True)
        ]

    def scan(self, folded: str) -> list[Term]:
        """The terms from left to right; of two that overlap, the earlier and then the longer."""
        if not (occurrences := self._occurrences(folded)):
            return []
        if len(occurrences) > 1:
            occurrences.sort(key=lambda found: (found[1], -found[2], found[0]))
        terms: list[Term] = []
        for index, start, end in occurrences:
            label, term = self._terms[index]
            if (terms and start < terms[-1].end) or splits_word(folded, start):
                continue
            if term[-1] == "*" or not splits_word(folded, end):
                terms.append(Term(label, start, end))
        return terms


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
