"""A habit's description as clauses of labelled terms, which the readers of length and style both walk."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from msgspec import Struct

from eval_consistency import languages
from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import Lexicon, Term, lexicon
from eval_consistency.text.message import size
from eval_consistency.text.shapes import CLASS_OF

# Real descriptions are a line or two; what follows this is left unread.
LONGEST_DESCRIPTION = 2000
# A question mark is no break, because its answer follows: "Long messages? Never."
_BREAK = re.compile(
    r"(?P<sentence>[;。\n]|[.!](?=\s|$))|(?P<colon>:)|,(?!\d{3})|[—–]{2}| [—–-] |—|/(?![a-z条])"
)
_TRAILS_OFF = re.compile(r"(?<=[a-z])(?:\.{2,4}|…)(?= [a-z])")
_REST_OF_WORD = re.compile(r"(?<=[a-z])[a-z]++|")
# An example in quotation marks describes nothing.
EXAMPLE = re.compile(r"[\"“「][^\"“”「」]{0,80}[\"”」]")
_OUR_SCRIPTS = ("LATIN", "CJK")
_FOREIGN_SHARE = 0.25
# Shorter words, such as "no" and "in", belong to many languages.
_LONGER_WORD = re.compile(r"[^\W\d_]{3,}")
_CONDITIONS = ("cue:when", "cue:only_when", "cue:unless", "cue:mood")
_DENIALS = ("cue:not", "cue:then_not", "cue:rarely")
NEGATIONS = (*_DENIALS, "cue:averse", "cue:omits")


class Clause(Struct):
    terms: list[Term]
    opens_sentence: bool
    after_colon: bool = False
    unknown_words: float = 0  # Those that the vocabulary lacks.
    has_object: bool = False  # Some of them follow its last term: "never picked".
    conditional: bool = False  # It holds only in a mood or on a topic.
    in_mood: bool = False  # The condition is one that we know to be the exception.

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


def _blank(found: re.Match[str]) -> str:
    return "\0" * len(found[0])


def _whole_word(term: Term, folded: str) -> Term:
    rest = _REST_OF_WORD.match(folded, term.end)
    return term._replace(end=rest.end()) if rest else term


def _split(terms: list[Term], unknown: str) -> Iterator[Clause]:
    clause, start = Clause([], opens_sentence=True), 0
    for term in [*terms, Term("break:sentence", len(unknown), len(unknown))]:
        is_break = term.label.startswith("break:") or term.label == "cue:break"
        if is_break or term.label in ("cue:unless", "cue:now", "cue:usual"):
            clause.unknown_words = size(unknown[start : term.start], "words")
            if clause.terms:
                clause.has_object = size(unknown[clause.terms[-1].end : term.start], "words") >= 1
                yield clause
            opens = term.label == "break:sentence" or (clause.opens_sentence and not clause.terms)
            clause, start = Clause([], opens, term.label == "break:colon"), term.end
        if not is_break and term.label not in ("cue:ignore", "cue:filler"):
            clause.terms.append(term)


def _is_foreign(folded: str, known: Sequence[Term]) -> bool:
    """Prose in another language shares words with ours, but not its negations: "nunca usa emojis"."""
    prose = EXAMPLE.sub(_blank, folded)
    if not (letters := sum(map(str.isalpha, prose))):
        return False
    scripts = [unicodedata.name(c, "") for c in prose if c.isalpha() and not c.isascii()]
    if sum(not name.startswith(_OUR_SCRIPTS) for name in scripts) >= max(letters * _FOREIGN_SHARE, 2):
        return True
    if "h" in prose.translate(CLASS_OF):
        return False
    telling = [
        _whole_word(term, prose) for term in lexicon("habits", "shared_words", "foreign_words").scan(prose)
    ]
    if any(term.label == "foreign_words" for term in telling):
        return True
    prose = _blanked(prose, telling)
    if any(term.end - term.start > 2 and prose[term.start] != "\0" for term in known):
        return False
    # Seldom reached, so imported on use.
    from eval_consistency.text.words import frequencies

    rest = _LONGER_WORD.findall(prose)
    counts = lexicon("habits", "unit", "number").scan(prose)
    return bool(rest) and not counts and frequencies().keys().isdisjoint(rest)


def read_clauses(
    text: str, vocabulary: Lexicon, literals: Callable[[str], list[Term]], subjects: tuple[str, ...]
) -> Iterator[Clause]:
    """`literals` finds terms that no vocabulary could list.

    A condition whose clause holds none of the `subjects` governs the next that does: 生气时，句号变多.
    """
    text = text[:LONGEST_DESCRIPTION]
    terms = literals(text)
    folded = _blanked(fold(text), terms)
    for either in languages.terms("habits", "either"):
        folded = re.sub(either, _blank, folded)
    known = [_whole_word(term, folded) for term in vocabulary.scan(folded)]
    # A proportion, such as "nine out of ten", is a literal in words.
    if _is_foreign(folded, known) and _is_foreign(fold(text), known):
        return
    terms += known
    terms += [Term(f"break:{found.lastgroup}", *found.span()) for found in _BREAK.finditer(folded)]
    # In "uses rows of dots... hardly a comma", the mark shows itself and also ends the clause.
    terms += [Term("break:None", found.end(), found.end()) for found in _TRAILS_OFF.finditer(text)]
    terms.sort(key=lambda term: term.start)
    pending: Clause | None = None
    for clause in _split(terms, _blanked(folded, terms).translate(CLASS_OF)):
        if clause.opens_sentence or clause.has("cue:usual"):
            pending = None
        if not clause.has("cue:even"):  # "Even when angry" is no condition.
            clause.conditional = clause.has(*_CONDITIONS) or pending is not None
            clause.in_mood = clause.has("cue:mood", "cue:unless") or (pending is not None and pending.in_mood)
        waits = clause.conditional and not _names(clause.terms, subjects)
        pending = clause if waits else None
        yield clause


def _in_plain_order(terms: list[Term], subjects: tuple[str, ...]) -> list[Term]:
    """ "Replaces commas with dashes" and 把逗号换成空格 as "dashes instead of commas"."""
    named = [index for index, term in enumerate(terms) if term.label.startswith(subjects)]
    at = next(
        (index for index, term in enumerate(terms) if term.label in ("cue:instead", "cue:becomes")), None
    )
    # Where the first list of subjects ends.
    apart = (i + 1 for i, j in pairwise(named) if all(term.label != "cue:and" for term in terms[i:j]))
    cut = next(apart, None)
    if at is None and cut and any(term.label == "degree:prefers" for term in terms[: named[0]]):
        return [*terms[:cut], terms[cut]._replace(label="cue:instead"), *terms[cut:]]
    if at is None or not named:
        return terms
    if named[0] < at < named[-1]:
        cut = at if terms[at].label == "cue:becomes" else None
    if cut is None:
        return terms
    old, new = ([term for term in side if term is not terms[at]] for side in (terms[:cut], terms[cut:]))
    return [*new, terms[at]._replace(label="cue:instead"), *old]


def parts(clause: Clause, subjects: tuple[str, ...]) -> Iterator[tuple[list[Term], str]]:
    """The clause cut at "instead of" and "except", each part with the cue that opened it.

    "Commas are rare and colons unheard of" is cut too: what follows a subject there is said of it.
    """
    terms = _in_plain_order(clause.terms, subjects)
    last = max((index for index, term in enumerate(terms) if term.label.startswith(subjects)), default=0)
    part: list[Term] = []
    opener = ""
    for index, term in enumerate(terms):
        if term.label in ("cue:instead", "cue:except"):
            yield part, opener
            part, opener = [], term.label
        elif (
            terms[0].label == opener == "cue:except"
            and _names(part, subjects)
            and _starts_the_rule(terms[index:])
        ):
            yield part, opener
            part, opener = [term], ""
        elif term.label == "cue:and" and index < last and _is_statement(part, subjects):
            yield part, opener
            part = []
        else:
            part.append(term)
    yield part, opener


def _starts_the_rule(terms: list[Term]) -> bool:
    """What follows the exception in 除了问号不用标点, as against "except for 👍, rarely"."""
    if not terms[0].label.startswith((*NEGATIONS, "degree:", "style_cue:other")):
        return False
    general = ("cue:not", "degree:all", "style_cue:other", "trait:any_mark", "trait:emoji")
    return any(term.label in general for term in terms)


def _is_statement(terms: list[Term], subjects: tuple[str, ...]) -> bool:
    qualified = bool(terms) and terms[-1].label.startswith((*NEGATIONS, "degree:"))
    return qualified and _names(terms, subjects)


def _names(terms: list[Term], subjects: tuple[str, ...]) -> bool:
    return any(term.label.startswith(subjects) for term in terms)
