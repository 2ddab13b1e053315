"""A habit's description as clauses of labelled terms, for the readers of length and of style."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from msgspec import Struct

from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import Term, lexicon
from eval_consistency.text.message import size
from eval_consistency.text.quotation import QUOTED
from eval_consistency.text.shapes import CLASS_OF

# Real descriptions are a line or two; what follows this is left unread.
LONGEST_DESCRIPTION = 2000
NEGATIONS = ("cue:not", "cue:rarely", "cue:averse")
# A question mark is no break, because its answer follows: "Long messages? Never."
_BREAK = re.compile(r"(?P<sentence>[;。\n]|[.!](?=\s|$))|[:—]|\((?!\d)|,(?!\d{3})| [–-] |/(?![a-z条])")
_TRAILS_OFF = re.compile(r"(?<=[a-z])(?:\.{2,4}|…)(?= [a-z])")
# From Cyrillic to Thai, kana and Hangul: prose in them may name "emoji" and deny it in words that we lack.
_OTHER_SCRIPT = r"[\u0400-\u0e7f\u3040-\u30ff\uac00-\ud7af]+"
_CONDITIONS = ("cue:when", "cue:only_when", "cue:unless", "cue:past", "foreign_words")
_OPENS_A_CLAUSE = ("cue:break", "cue:unless", "cue:except", "cue:now")


class Clause(Struct):
    text: str
    start: int
    terms: list[Term]
    opens_sentence: bool
    after_but: bool
    gaps: list[float]  # How many words that the vocabulary lacks stand before each term, and after the last.
    doubted: bool = False  # A clause beside it may turn it around.
    conditional: bool = False  # It holds only in a mood, on a topic, or in the past.
    read: bool = False  # A reader has made a rule of it.

    @property
    def labels(self) -> list[str]:
        """Those of the terms before any "instead of"."""
        return list(takewhile("cue:instead".__ne__, (term.label for term in self.terms)))

    @property
    def unknown_words(self) -> float:
        return sum(self.gaps)

    def has(self, *prefixes: str) -> bool:
        return any(term.label.startswith(prefixes) for term in self.terms)

    def is_only(self, prefix: str) -> bool:
        """Whether it is one such term, and no other word that matters."""
        return len(self.terms) == 1 and self.has(prefix) and not self.unknown_words


def is_negated(labels: Sequence[str]) -> bool:
    """True of "never" and of "hates and avoids", but not of "never afraid" or "never without"."""
    negated = cancels = False
    for label in labels:
        if label in NEGATIONS:
            negated = not cancels
            cancels = negated and label != "cue:averse"
        elif label in ("cue:and", "size_cue:to"):
            cancels = False
    return negated


def _blanked(text: str, terms: Sequence[Term]) -> str:
    for term in terms:
        text = text[: term.start] + "|" * (term.end - term.start) + text[term.end :]
    return text


def _in_longer_word(term: Term, text: str, unknown: str) -> bool:
    """True of "short" in "short-tempered", and of 长 in 班长."""
    start, end = term.start, term.end
    if end - start == 1 and term.label.startswith(("size:", "burst:")):
        return unknown[start - 1 : start].isalpha()
    sides = (text[:start][-1:] + unknown[:start][-2:-1], text[end : end + 1] + unknown[end + 1 : end + 2])
    return any(re.fullmatch(r"-[a-z]", side) for side in sides)


def _split(text: str, terms: list[Term], unknown: str) -> Iterator[Clause]:
    start, opens_sentence, after_but, held = 0, True, False, list[Term]()
    for term in [*sorted(terms, key=lambda term: term.start), Term("break:end", len(text), len(text))]:
        if term.label.startswith(("break:", *_OPENS_A_CLAUSE)):
            if words := text[start : term.start].strip():
                edges = [start, *(each.start for each in held), term.start]
                gaps = [size(unknown[a:b].translate(CLASS_OF), "words") for a, b in pairwise(edges)]
                yield Clause(words, text.index(words, start), held, opens_sentence, after_but, gaps)
            after_but = term.label == "cue:break"
            opens_sentence = term.label == "break:sentence" or (opens_sentence and not words)
            start, held = term.end if term.label.startswith(("break:", "cue:break")) else term.start, []
        if not term.label.startswith(("break:", "cue:break", "cue:ignore")):
            held.append(term)


def _doubt(before: Clause, clause: Clause) -> None:
    """Mark either of two clauses in a sentence whose sense hangs on the other."""
    if not clause.terms and not clause.unknown_words:
        # "Hates them, but sends them" takes back what it began with.
        before.doubted |= clause.after_but
    elif before.opens_sentence and before.is_only("trait:"):
        # "Full stops: rude".
        before.doubted |= not clause.terms and clause.unknown_words <= 1
    elif before.opens_sentence and before.unknown_words and not before.terms:
        # "Sends voice memos, constantly".
        clause.doubted |= clause.is_only("degree:")


def read_clauses(
    text: str, sections: tuple[str, ...], subjects: tuple[str, ...], literals: list[Term]
) -> list[Clause]:
    """The clauses, with the terms of these `sections` of `habits.yaml` and the `literals` that none lists.

    A condition that names none of the `subjects` governs the next clause too: "when angry, full stops".
    """
    # An example in quotation marks is a subject that makes no rule.
    examples = [Term("trait:unseen", *found.span()) for found in QUOTED.finditer(text)]
    examples = [term for term in examples if any(map(str.isalpha, text[term.start : term.end]))]
    literals = [term for term in literals if not any(e.start <= term.start < e.end for e in examples)]
    folded = _blanked(fold(text), literals + examples)
    terms = literals + examples + lexicon("habits", *sections, "foreign_words").scan(folded)
    unknown = _blanked(folded, terms)
    unknown = _blanked(unknown, lexicon("habits", "filler").scan(unknown))
    terms = [
        term
        for term in terms
        if not (term.label.startswith(subjects) and _in_longer_word(term, folded, unknown))
    ]
    terms += [Term("foreign_words", *found.span()) for found in re.finditer(_OTHER_SCRIPT, folded)]
    terms += [Term(f"break:{found.lastgroup}", *found.span()) for found in _BREAK.finditer(folded)]
    terms += [Term("break:dots", found.end(), found.end()) for found in _TRAILS_OFF.finditer(text)]
    clauses = list(_split(text, terms, unknown))
    governed = False
    for clause in clauses:
        governed = governed and not clause.opens_sentence and not clause.has("cue:now")
        # "Even when angry" is no condition, and nor is "when asking", of a question mark.
        waived = clause.has("cue:even") or (clause.has("style_cue:question") and clause.has("trait:question"))
        clause.conditional = governed or (clause.has(*_CONDITIONS) and not waived)
        governed = clause.conditional and not clause.has(*subjects)
    for before, clause in pairwise(clauses):
        if not clause.opens_sentence:
            _doubt(before, clause)
        # What stands before "these days" or "otherwise" is not the usual thing. A number may still be.
        if clause.has("cue:now") and len(clause.terms) > 1 and not clause.opens_sentence:
            before.conditional |= not before.has("number:", "cue:now")
    return clauses
