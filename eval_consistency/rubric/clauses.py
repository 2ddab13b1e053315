"""A habit's description as clauses of labelled terms, which the readers of length and style both walk."""

import re
from collections.abc import Callable, Iterator

from msgspec import Struct

from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import Lexicon, Term

# Real descriptions are a line or two; what follows this is left unread.
LONGEST_DESCRIPTION = 2000
_BREAK = re.compile(r"(?P<sentence>[;。\n]|[.!?](?=\s|$))|,(?!\d{3})|[—–]{2}| [—–-] |—|/(?![a-z条])")
_CONDITIONS = ("cue:when", "cue:unless")


class Clause(Struct):
    terms: list[Term]
    conditional: bool  # It holds only in a mood or on a topic.
    opens_sentence: bool

    def has(self, *labels: str) -> bool:
        return any(term.label in labels for term in self.terms)


def read_terms(text: str, vocabulary: Lexicon, literals: Callable[[str], list[Term]]) -> list[Term]:
    """The vocabulary's terms and the breaks between them, around the `literals` found in the text."""
    text = text[:LONGEST_DESCRIPTION]
    terms = literals(text)
    rest = list(fold(text))
    for term in terms:
        rest[term.start : term.end] = "\0" * (term.end - term.start)
    folded = "".join(rest)
    terms += vocabulary.scan(folded)
    terms += [Term(f"break:{found.lastgroup}", *found.span()) for found in _BREAK.finditer(folded)]
    return sorted(terms, key=lambda term: term.start)


def _split(terms: list[Term]) -> Iterator[tuple[list[Term], bool]]:
    clause: list[Term] = []
    opens = True
    for term in terms:
        is_break = term.label.startswith("break:") or term.label == "cue:break"
        if is_break or term.label in ("cue:unless", "cue:now"):
            if clause:
                yield clause, opens
            opens = term.label == "break:sentence" or (opens and not clause)
            clause = []
        if not is_break and term.label != "cue:ignore":
            clause.append(term)
    if clause:
        yield clause, opens


def clauses(terms: list[Term], subjects: tuple[str, ...]) -> Iterator[Clause]:
    """The clauses about the present. A condition that names no subject governs the clause after it."""
    pending = past = False
    for found, opens in _split(terms):
        clause = Clause(found, pending and not opens, opens)
        past = (clause.has("cue:past") or (past and not opens)) and not clause.has("cue:now")
        condition = clause.has(*_CONDITIONS)
        clause.conditional |= condition
        pending = condition and not any(term.label.startswith(subjects) for term in found)
        if not past:
            yield clause
