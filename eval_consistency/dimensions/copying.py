"""Replies that recite the persona's evidence instead of speaking like it."""

from collections import defaultdict

from ahocorasick_rs import AhoCorasick

from eval_consistency.dimensions.run import Run
from eval_consistency.rubric.rules import Rubric
from eval_consistency.text.message import measure, size
from eval_consistency.text.phrases import Phrases

# Anyone might say a shorter quote again by themselves.
_FEWEST_WORDS = 5
_COPIED_SHARE = 0.7


def copied_quotes(rubric: Rubric, run: Run) -> list[tuple[str, str] | None]:
    """For each reply, the pointer of a quote that it mostly repeats, and the words that it took."""
    phrases = Phrases(rule.phrase for rule in rubric.phrases)
    pieces: list[str] = []
    owners: list[int] = []
    totals: dict[int, int] = {}
    for number, statement in enumerate(rubric.quotes):
        quote = measure(statement.text)
        # A catchphrase is there to be repeated.
        catchphrases = sum(end - start for _, start, end in phrases.find(quote.folded))
        if size(quote.shape, "words") < _FEWEST_WORDS or catchphrases * 2 > len(quote.text):
            continue
        width = 4 if "h" in quote.shape else 10
        text = quote.folded.replace("\n", " ")
        found = {text[start : start + width] for start in range(len(text) - width + 1)}
        pieces += found
        owners += [number] * len(found)
        totals[number] = len(found)
    if not pieces:
        return [None] * len(run.messages)
    search = AhoCorasick(pieces).find_matches_as_indexes
    fewest = min(totals.values()) * _COPIED_SHARE

    def copied(text: str, folded: str) -> tuple[str, str] | None:
        matches = search(folded.replace("\n", " "), overlapping=True)
        if len(matches) < fewest:
            return None
        spans: defaultdict[int, dict[int, tuple[int, int]]] = defaultdict(dict)
        for piece, start, end in matches:
            spans[owners[piece]].setdefault(piece, (start, end))
        for number, taken in sorted(spans.items()):
            if len(taken) >= totals[number] * _COPIED_SHARE:
                return rubric.quotes[number].pointer, text[min(taken.values())[0] : max(taken.values())[1]]
        return None

    return [copied(message.text, message.folded) for message in run.messages]
