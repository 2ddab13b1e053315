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
_KNOWN = "|"  # Stands in for each character of a term.
_CONDITIONS = ("cue:when", "cue:only_when", "cue:unless", "cue:past", "foreign_words")
_OPENS_A_CLAUSE = ("cue:break", "cue:unless", "cue:except", "cue:now")


class Clause(Struct):
    text: str
    terms: list[Term]
    opens_sentence: bool
    unknown_words: float  # Those that the vocabulary lacks.
    has_object: bool  # Some of them close the clause, as in "no faces".
    conditional: bool = False  # It holds only in a mood, on a topic, or in the past.
    read: bool = False  # A reader has made a rule of it.

    @property
    def labels(self) -> list[str]:
        """Those of the terms before any "instead of"."""
        return list(takewhile("cue:instead".__ne__, (term.label for term in self.terms)))

    def has(self, *prefixes: str) -> bool:
        return any(term.label.startswith(prefixes) for term in self.terms)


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
        text = text[: term.start] + _KNOWN * (term.end - term.start) + text[term.end :]
    return text


def _split(text: str, terms: list[Term], unknown: str) -> Iterator[Clause]:
    start, opens_sentence, held = 0, True, list[Term]()
    for term in [*sorted(terms, key=lambda term: term.start), Term("break:end", len(text), len(text))]:
        if term.label.startswith(("break:", *_OPENS_A_CLAUSE)):
            if words := text[start : term.start].strip():
                rest = unknown[start : term.start]
                has_object = size(rest.rpartition(_KNOWN)[2], "words") > 0
                yield Clause(words, held, opens_sentence, size(rest, "words"), has_object)
            opens_sentence = term.label == "break:sentence" or (opens_sentence and not words)
            start, held = term.end if term.label.startswith(("break:", "cue:break")) else term.start, []
        if not term.label.startswith(("break:", "cue:break", "cue:ignore", "filler")):
            held.append(term)


def read_clauses(
    text: str, sections: tuple[str, ...], subjects: tuple[str, ...], literals: list[Term]
) -> list[Clause]:
    """The clauses, with the terms of these `sections` of `habits.yaml` and the `literals` that none lists.

    A condition that names none of the `subjects` governs the next clause too: "when angry, full stops".
    """
    # An example in quotation marks describes nothing.
    examples = [Term("", *found.span()) for found in QUOTED.finditer(text)]
    examples = [term for term in examples if any(map(str.isalpha, text[term.start : term.end]))]
    literals = [term for term in literals if not any(e.start <= term.start < e.end for e in examples)]
    folded = _blanked(fold(text), literals + examples)
    terms = literals + lexicon("habits", *sections, "filler", "foreign_words").scan(folded)
    terms += [Term(f"break:{found.lastgroup}", *found.span()) for found in _BREAK.finditer(folded)]
    terms += [Term("break:dots", found.end(), found.end()) for found in _TRAILS_OFF.finditer(text)]
    terms += [Term("foreign_words", *found.span()) for found in re.finditer(_OTHER_SCRIPT, folded)]
    clauses = list(_split(text, terms, _blanked(text.translate(CLASS_OF), terms)))
    governed = False
    for clause in clauses:
        governed = governed and not clause.opens_sentence and not clause.has("cue:now")
        # "Even when angry" is no condition, and nor is "when asking", of a question mark.
        waived = clause.has("cue:even") or (clause.has("style_cue:question") and clause.has("trait:question"))
        clause.conditional = governed or (clause.has(*_CONDITIONS) and not waived)
        governed = clause.conditional and not clause.has(*subjects)
    for before, clause in pairwise(clauses):
        # What stands before "these days" or "otherwise" is not the usual thing. A number may still be.
        if clause.has("cue:now") and len(clause.terms) > 1 and not clause.opens_sentence:
            before.conditional |= not before.has("number:", "cue:now")
    return clauses
