"""Replies that recite the persona's evidence instead of speaking like it."""

from collections import defaultdict
from functools import lru_cache

from ahocorasick_rs import AhoCorasick

from eval_consistency.grading.dimensions.run import Run
from eval_consistency.rubric.rules import PhraseRule, Rubric, Statement
from eval_consistency.text.message import Message, measure, size
from eval_consistency.text.phrases import Phrases

# Anyone might say a shorter quote again by themselves.
_FEWEST_WORDS = 5
_COPIED_SHARE = 0.7

# The pointer of a quote, and the words that a reply took from it.
Copied = tuple[str, str]


class _Quotes:
    """The quotes as overlapping pieces, so that a slightly changed copy is still found."""

    def __init__(self, quotes: tuple[Statement, ...], phrases: tuple[PhraseRule, ...]):
        self._quotes = quotes
        self._owners: list[int] = []
        self._needed: dict[int, float] = {}
        catchphrases = Phrases(rule.phrase for rule in phrases)
        pieces: list[str] = []
        for number, statement in enumerate(quotes):
            quote = measure(statement.text)
            # A catchphrase is there to be repeated.
            repeatable = sum(end - start for _, start, end in catchphrases.find(quote.folded))
            width, text = 4 if "h" in quote.shape else 10, quote.folded.replace("\n", " ")
            found = {text[start : start + width] for start in range(len(text) - width + 1)}
            if found and size(quote.shape, "words") >= _FEWEST_WORDS and repeatable * 2 <= len(text):
                pieces += found
                self._owners += [number] * len(found)
                self._needed[number] = len(found) * _COPIED_SHARE
        self._search = AhoCorasick(pieces).find_matches_as_indexes
        self._fewest = min(self._needed.values(), default=1)

    def copied_by(self, message: Message) -> Copied | None:
        matches = self._search(message.folded.replace("\n", " "), overlapping=True)
        if len(matches) < self._fewest:
            return None
        spans: defaultdict[int, dict[int, tuple[int, int]]] = defaultdict(dict)
        for piece, start, end in matches:
            spans[self._owners[piece]].setdefault(piece, (start, end))
        for number, taken in sorted(spans.items()):
            if len(taken) >= self._needed[number]:
                return self._quotes[number].pointer, message.text[
                    min(taken.values())[0] : max(taken.values())[1]
                ]
        return None


# A long chat is scored a window at a time.
_indexed = lru_cache(4)(_Quotes)


def copied_quotes(rubric: Rubric, run: Run) -> list[Copied | None]:
    """For each reply, the quote that it mostly repeats."""
    return list(map(_indexed(rubric.quotes, rubric.phrases).copied_by, run.messages))
