"""What a description claims about the size of a message or a burst."""

from collections.abc import Iterator
from functools import partial
from math import inf
from typing import Literal

from msgspec import Struct

from eval_consistency.rubric.amounts import DIRECTIONS, Amount, amounts, digits
from eval_consistency.rubric.clauses import Clause, negation, read_clauses
from eval_consistency.text.lexicon import Term, lexicon

# Units that depend on the screen, as the fewest, usual and most words in one. Only the last may be short.
_IN_WORDS = {"lines": (2, 6, 11), "paragraphs": (25, 25, 100)}
EXACT_UNITS = ("words", "hanzi", "characters")
_SUBJECTS = ("size:", "burst:", "unit:")
# "About ten" reaches from six to fifteen.
_ABOUT, _ROUGHLY = (0.6, 1.5), (0.7, 1.3)
# Where "never short" starts and "never long" ends, in words.
NOT_SHORT, NOT_LONG = 10, 22


class Claim(Struct):
    """One thing that a description says about a size."""

    unit: str
    low: float | None
    high: float | None
    kind: Literal["usual", "limit", "vague"]
    per_turn: bool | None = None
    paragraphs: bool = False  # It speaks of several in one message.


def _vague(term: Term, negated: bool) -> Claim:
    section, _, band = term.label.partition(":")
    low, high = (float(bound or 0) or None for bound in band.split("-"))
    if section == "burst":
        several = (low == 1) == negated
        return (
            Claim("bubbles", 2, 6, "vague")
            if several
            else Claim("bubbles", 1, 1 if negated else high, "usual")
        )
    if negated:
        low, high = (None, NOT_LONG) if low else (NOT_SHORT, None)
    return Claim("words", low, high, "vague")


def _counted(amount: Amount, unit: str, direction: str | None, negated: bool) -> Claim:
    low, high = amount.low, amount.high
    kind: Literal["usual", "limit", "vague"] = "limit"
    if unit in _IN_WORDS:
        fewest, usual, most = _IN_WORDS[unit]
        low, high, unit, kind = fewest + max(low - 1, 0) * usual, high * most, "words", "vague"
    if direction:
        at_most = (direction == "size_cue:under") != negated
        return Claim(unit, None, high, kind) if at_most else Claim(unit, low, None, kind)
    if negated:
        # "Never just a word or two" is a floor; "never three paragraphs" is a ceiling.
        if unit == "bubbles":
            return Claim(unit, 2, None, kind) if low == 1 else Claim(unit, None, low - 1, kind)
        if unit == "sentences":
            return Claim(unit, None, max(low - 1, 1), "vague") if low > 1 else Claim(unit, 2, None, "vague")
        return Claim(unit, max(2 * high, 6), None, "vague") if low < 8 else Claim(unit, None, low, "vague")
    if low == high and unit in EXACT_UNITS:
        low, high = round(low * _ABOUT[0]), round(high * _ABOUT[1])
    elif unit in EXACT_UNITS and high - low == 1 and low > 3:
        # "Four or five" and 七八个 are a guess at the usual size, not its limits.
        low, high = round(low * _ROUGHLY[0]), round(high * _ROUGHLY[1])
    elif low == high > 2:
        low, high = low - 1, high + 1
    return Claim(unit, low, high, "vague" if kind == "vague" else "usual")


def _gap(one: Amount | Term, other: Amount | Term) -> int:
    return max(one.start - other.end, other.start - one.end)


def _directions(items: list[Amount | Term]) -> dict[int, str]:
    """By where an amount starts, the nearest "at most" or "at least" that no other amount is nearer to."""
    found = [item for item in items if isinstance(item, Amount)]
    cues = [item for item in items if isinstance(item, Term) and item.label in DIRECTIONS and found]
    pairs = [(min(found, key=partial(_gap, cue)), cue) for cue in cues]
    return {amount.start: cue.label for amount, cue in sorted(pairs, key=lambda pair: -_gap(*pair))}


def _denial_first(terms: list[Term]) -> list[Term]:
    """ "Over ten words is rare" as "rarely over ten words"."""
    ordered: list[Term] = []
    for index, term in enumerate(terms):
        if term.label != "size_cue:absent":
            ordered.append(term)
            continue
        trails = not any(later.label.startswith(_SUBJECTS) for later in terms[index:])
        ordered.insert(0 if trails else index, term._replace(label="cue:not"))
    return ordered


def _rejoined(clauses: Iterator[Clause]) -> list[Clause]:
    """ "Two sentences, tops" is one clause."""
    joined: list[Clause] = []
    for clause in clauses:
        if joined and not clause.unknown_words and all(term.label in DIRECTIONS for term in clause.terms):
            joined[-1].terms += clause.terms
        else:
            joined.append(clause)
    return joined


class SizeReader:
    """Reads one description. A number without a unit takes the field's own, or else the last one named."""

    def __init__(self, *, of_bursts: bool, unit: str):
        self.of_bursts, self.unit = of_bursts, unit

    def _unit_of(self, amount: Amount, clause: Clause, direction: str | None) -> str | None:
        if amount.unit == "bubbles" and amount.high == 1:
            # In 一条就几个字, "one message" only says what is being measured.
            measured = clause.has("unit:words", "unit:hanzi", "unit:characters")
            return "bubbles" if self.of_bursts and not measured else None
        if amount.unit or self.of_bursts:
            return amount.unit or "bubbles"
        qualified = direction or any(term.label.startswith(("degree:", "unit:")) for term in clause.terms)
        is_size = qualified or amount.low < amount.high or not clause.unknown_words
        return self.unit if is_size and amount.high > 1 else None

    def claims(self, clause: Clause) -> Iterator[Claim]:
        items = amounts(_denial_first(clause.terms))
        per_turn = True if clause.has("size_cue:turn") else False if clause.has("size_cue:bubble") else None
        directions, negated = _directions(items), False
        cues: list[Term] = []
        for item in items:
            claim = None
            # "Neither curt nor rambling": a negation reaches to the next one.
            negated = negated if (said := negation(cues)) is None else said
            if isinstance(item, Amount):
                direction = directions.get(item.start)
                if (unit := self._unit_of(item, clause, direction)) and unit != "other":
                    self.unit, claim = unit, _counted(item, unit, direction, negated)
            elif item.label in ("cue:instead", "cue:except"):
                return
            elif item.label.startswith(("size:", "burst:")):
                claim = _vague(item, negated)
                self.unit = "bubbles" if claim.unit == "bubbles" else self.unit
            elif item.label == "unit:paragraphs":
                claim = _vague(item._replace(label="size:28-"), negated)
            elif item.label.removeprefix("unit:") in EXACT_UNITS:
                self.unit = item.label.removeprefix("unit:")  # "Word count: 10-20".
            elif item.label != "cue:omits":
                cues.append(item)
            if claim:
                cues = []
                several = isinstance(item, Amount) and item.unit == "paragraphs" and item.high > 1
                claim.paragraphs = several and not negated
                claim.per_turn = several or per_turn
                yield claim

    def read(self, text: str) -> list[Claim]:
        """The general habit. A clause with a condition counts only as the sole one, and a mood never."""
        vocabulary = lexicon("habits", "size_cue", "size", "burst", "unit", "number", "cue", "degree")
        general: list[Claim] = []
        conditional: list[Claim] = []
        varies = contrasts = False
        for clause in _rejoined(read_clauses(text, vocabulary, digits, _SUBJECTS)):
            # "Short when busy, long on the train": the words that we do not know are the other condition.
            bare = all(term.label.startswith("size:") for term in clause.terms)
            clause.conditional |= contrasts and bare and clause.has_object and not clause.opens_sentence
            contrasts = clause.conditional and any(term.label.startswith(_SUBJECTS) for term in clause.terms)
            varies |= contrasts and clause.in_mood
            if not (clause.in_mood or clause.has("cue:past")):
                found = list(self.claims(clause))
                claims = conditional if clause.conditional else general
                if found and clause.has("cue:now"):
                    claims.clear()  # "Was chatty once; now five words".
                # "Terse, though he can ramble": the first word is the habit.
                agreed = [new for new in found if not any(_clash(new, c) for c in claims)]
                varies |= agreed != found
                claims += agreed
        return general or ([] if varies else conditional)


def _clash(one: Claim, other: Claim) -> bool:
    vague = one.kind == other.kind == "vague" and one.unit == other.unit == "words"
    return vague and max(one.low or 0, other.low or 0) >= min(one.high or inf, other.high or inf)
