"""A habit's description as clauses of labelled terms, which the readers of length and style both walk."""

import re
from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct

from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import Lexicon, Term
from eval_consistency.text.message import size
from eval_consistency.text.shapes import CLASS_OF

# Real descriptions are a line or two; what follows this is left unread.
LONGEST_DESCRIPTION = 2000
_BREAK = re.compile(r"(?P<sentence>[;。\n]|[.!?](?=\s|$))|:|,(?!\d{3})|[—–]{2}| [—–-] |—|/(?![a-z条])")
_CONDITIONS = ("cue:when", "cue:only_when", "cue:unless")
_DENIALS = ("cue:not", "cue:rarely")
NEGATIONS = (*_DENIALS, "cue:averse", "cue:omits")


class Clause(Struct):
    terms: list[Term]
    opens_sentence: bool
    unknown_words: float = 0  # Those that the vocabulary lacks.
    conditional: bool = False  # It holds only in a mood or on a topic.

    def has(self, *labels: str) -> bool:
        return any(term.label in labels for term in self.terms)


def negation(terms: Sequence[Term]) -> bool | None:
    """True for "never", False for "never without" and 没有一句不带, None where nothing is negated."""
    state, cancels = None, False
    for term in terms:
        if term.label in NEGATIONS:
            state = not cancels
            # "Hates and avoids" and 嫌麻烦不用 say no twice; only a plain denial cancels what follows it.
            cancels = state and term.label in _DENIALS
        elif term.label == "cue:and":
            cancels = False
    return state


def _blanked(text: str, terms: Sequence[Term]) -> str:
    characters = list(text)
    for term in terms:
        characters[term.start : term.end] = "\0" * (term.end - term.start)
    return "".join(characters)


def _split(terms: list[Term], unknown: str) -> Iterator[Clause]:
    clause, start = Clause([], opens_sentence=True), 0
    for term in [*terms, Term("break:sentence", len(unknown), len(unknown))]:
        is_break = term.label.startswith("break:") or term.label == "cue:break"
        if is_break or term.label in ("cue:unless", "cue:now"):
            clause.unknown_words = size(unknown[start : term.start], "words")
            if clause.terms:
                yield clause
            opens = term.label == "break:sentence" or (clause.opens_sentence and not clause.terms)
            clause, start = Clause([], opens), term.end
        if not is_break and term.label != "cue:ignore":
            clause.terms.append(term)


def read_clauses(
    text: str, vocabulary: Lexicon, literals: Callable[[str], list[Term]], subjects: tuple[str, ...]
) -> Iterator[Clause]:
    """The clauses about the present. `literals` finds terms that no vocabulary could list.

    A condition whose clause holds none of the `subjects` governs the next clause: 生气时，句号变多.
    """
    text = text[:LONGEST_DESCRIPTION]
    terms = literals(text)
    folded = _blanked(fold(text), terms)
    terms += vocabulary.scan(folded)
    terms += [Term(f"break:{found.lastgroup}", *found.span()) for found in _BREAK.finditer(folded)]
    terms.sort(key=lambda term: term.start)
    pending = False
    for clause in _split(terms, _blanked(folded, terms).translate(CLASS_OF)):
        condition = clause.has(*_CONDITIONS)
        clause.conditional = condition or (pending and not clause.opens_sentence)
        pending = condition and not any(term.label.startswith(subjects) for term in clause.terms)
        if not clause.has("cue:past"):
            yield clause
