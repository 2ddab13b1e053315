"""Telling a turn of phrase from the words that everyone uses."""

from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import lexicon


def plainness(phrase: str) -> float:
    """From 0, with an unusual word in it, to 1 for mere grammar."""
    folded = fold(phrase)
    terms = lexicon("common", "grammar", "everyday").scan(folded)
    letters = sum(map(str.isalnum, folded))
    if letters == 1 and folded.isascii() and folded.isalpha():
        return 1
    if sum(sum(map(str.isalnum, folded[term.start : term.end])) for term in terms) < letters:
        return 0.3 if letters == 1 else 0
    if all(term.label == "grammar" for term in terms):
        return 1 if len(terms) < 3 else 0.5
    return 0.6 / len(terms)
