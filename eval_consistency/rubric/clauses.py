"""A habit's description as clauses of labelled terms, for the readers of length and of style."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from msgspec import Struct

from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import Term, lexicon
from eval_consistency.text.quotation import QUOTED

# Real descriptions are a line or two; what follows this is left unread.
LONGEST_DESCRIPTION = 2000
NEGATIONS = ("cue:not", "cue:rarely", "cue:averse")
# A question mark is no break, because its answer follows: "Long messages? Never."
_BREAK = re.compile(r"(?P<sentence>[;。\n]|[.!](?=\s|$))|[:—]|\((?!\d)|,(?!\d{3})| [–-] |/(?![a-z条])")
_TRAILS_OFF = re.compile(r"(?<=[a-z])(?:\.{2,4}|…)(?= [a-z])")
_CONDITIONS = ("cue:when", "cue:only_when", "cue:unless", "cue:past")
_OPENS_A_CLAUSE = ("cue:break", "cue:unless", "cue:except", "cue:now")


class Clause(Struct):
    text: str
    terms: list[Term]
    opens_sentence: bool
    after_but: bool
    understood: bool  # One unknown word can turn the rest around: "finds full stops rude".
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
        text = text[: term.start] + "|" * (term.end - term.start) + text[term.end :]
    return text


def _split(text: str, terms: list[Term], unknown: str) -> Iterator[Clause]:
    start, opens_sentence, after_but, held = 0, True, False, list[Term]()
    for term in [*sorted(terms, key=lambda term: term.start), Term("break:end", len(text), len(text))]:
        if term.label.startswith(("break:", *_OPENS_A_CLAUSE)):
            if words := text[start : term.start].strip():
                understood = not any(map(str.isalpha, unknown[start : term.start]))
                yield Clause(words, held, opens_sentence, after_but, understood)
            after_but = term.label == "cue:break"
            opens_sentence = term.label == "break:sentence" or (opens_sentence and not words)
            start, held = term.end if term.label.startswith(("break:", "cue:break")) else term.start, []
        if not term.label.startswith(("break:", "cue:break", "cue:ignore")):
            held.append(term)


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
    terms = literals + examples + lexicon("habits", *sections).scan(folded)
    unknown = _blanked(folded, terms)
    unknown = _blanked(unknown, lexicon("habits", "filler", "number").scan(unknown))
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
        # "Hates them, but sends them" takes back what it began with.
        before.understood &= not (clause.after_but and clause.understood and not clause.terms)
        if not (clause.opens_sentence or clause.has(*subjects)):
            # It goes on about the clause before: "sends voice memos, constantly", or "full stops: ugh".
            if all(label.startswith(subjects) for label in before.labels):
                before.understood &= clause.understood or clause.conditional
            clause.understood &= before.understood or before.has(*subjects) or clause.has("number:")
        # What stands before "these days" or "otherwise" is not the usual thing. A number may still be.
        if clause.has("cue:now") and len(clause.terms) > 1 and not clause.opens_sentence:
            before.conditional |= not before.has("number:", "cue:now")
    return clauses
