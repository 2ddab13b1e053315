"""Reading `avg_length` and `multi_send_pattern`."""

from collections.abc import Iterator
from math import inf
from typing import Literal, cast

from msgspec import Struct

from eval_consistency.rubric.amounts import Amount, amounts, digits
from eval_consistency.rubric.clauses import Clause, negation, read_clauses
from eval_consistency.rubric.rules import LengthRule, Unit
from eval_consistency.text.lexicon import Term, lexicon

# Units that depend on the screen, as the fewest and most words in one.
_IN_WORDS = {"lines": (2, 11), "paragraphs": (25, 100)}
_SENTENCE_WORDS = (6, 14)
_EXACT_UNITS = ("words", "hanzi", "characters")
# "About ten" reaches from six to fifteen.
_ABOUT = (0.6, 1.5)
# Where "never short" starts and "never long" ends, in words.
_NOT_SHORT, _NOT_LONG = 10, 22
_VAGUE_WEIGHT = 0.9


class Claim(Struct):
    """One thing that a description says about a size."""

    unit: str
    low: float | None
    high: float | None
    kind: Literal["usual", "limit", "vague"]
    per_turn: bool | None = None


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
        low, high = (None, _NOT_LONG) if low else (_NOT_SHORT, None)
    return Claim("words", low, high, "vague")


def _counted(amount: Amount, unit: str, direction: str | None, negated: bool) -> Claim:
    low, high = amount.low, amount.high
    kind: Literal["usual", "limit", "vague"] = "limit"
    if unit in _IN_WORDS:
        low, high, unit, kind = low * _IN_WORDS[unit][0], high * _IN_WORDS[unit][1], "words", "vague"
    if direction:
        at_most = (direction == "size_cue:under") != negated
        return Claim(unit, None, high, kind) if at_most else Claim(unit, low, None, kind)
    if negated:
        # "Never just a word or two" is a floor; "never three paragraphs" is a ceiling.
        if unit == "bubbles":
            return Claim(unit, 2, None, kind) if low == 1 else Claim(unit, None, low - 1, kind)
        if unit == "sentences":
            return Claim(unit, None, max(low - 1, 1), "vague") if low > 1 else Claim(unit, 2, None, "vague")
        return Claim(unit, max(2 * high, 6), None, "vague") if low < 12 else Claim(unit, None, low, "vague")
    if low == high and unit in _EXACT_UNITS:
        low, high = round(low * _ABOUT[0]), round(high * _ABOUT[1])
    return Claim(unit, low, high, "vague" if kind == "vague" else "usual")


def _direction(items: list[Amount | Term], index: int) -> str | None:
    """The "at most" or "at least" that belongs to the amount at `index`: the nearer amount has it."""
    amounts_at = [at for at, item in enumerate(items) if isinstance(item, Amount)]
    for item in items:
        if isinstance(item, Term) and item.label in ("size_cue:under", "size_cue:over"):
            nearest = min(
                amounts_at, key=lambda at: max(items[at].start - item.end, item.start - items[at].end)
            )
            if nearest == index:
                return item.label
    return None


def _claims(clause: Clause, default_unit: str | None) -> Iterator[Claim]:
    items = amounts(clause.terms)
    per_turn = True if clause.has("size_cue:turn") else False if clause.has("size_cue:bubble") else None
    negated = False
    cues: list[Term] = []
    for index, item in enumerate(items):
        claim = None
        # "Neither curt nor rambling": a negation reaches to the next one.
        negated = negated if (said := negation(cues)) is None else said
        if isinstance(item, Amount):
            unit = item.unit or (default_unit if item.high > 1 or default_unit == "bubbles" else None)
            # In 一条就几个字, "one message" only says what is being measured.
            if unit == "bubbles" and item.high == 1 and default_unit != "bubbles":
                continue
            if unit and unit != "other":
                default_unit = default_unit or unit
                claim = _counted(item, unit, _direction(items, index), negated)
        elif item.label in ("cue:instead", "cue:except"):
            return
        elif item.label.startswith(("size:", "burst:")):
            claim = _vague(item, negated)
        elif item.label != "cue:omits":
            cues.append(item)
        if claim:
            cues = []
            claim.per_turn = per_turn
            yield claim


def _clash(one: Claim, other: Claim) -> bool:
    vague = one.kind == other.kind == "vague" and one.unit == other.unit == "words"
    return vague and max(one.low or 0, other.low or 0) >= min(one.high or inf, other.high or inf)


def _read_claims(text: str, default_unit: str | None) -> list[Claim]:
    vocabulary = lexicon("habits", "size_cue", "size", "burst", "unit", "number", "cue", "degree")
    claims: list[Claim] = []
    for clause in read_clauses(text, vocabulary, digits, ("size:", "burst:", "unit:")):
        if clause.conditional and claims:
            continue
        # "Ten words, twenty at most": a bare number keeps the unit before it.
        earlier = next((c.unit for c in reversed(claims) if c.kind != "vague"), None)
        # "Terse, though he can ramble": the first word is the habit.
        claims += [
            new for new in _claims(clause, default_unit or earlier) if not any(_clash(new, c) for c in claims)
        ]
    return claims


def _bounds(claims: list[Claim]) -> tuple[float | None, float | None]:
    """Usual ranges add up; a stated limit replaces that side; vague words only fill what is left open."""
    by_kind = {kind: [c for c in claims if c.kind == kind] for kind in ("limit", "usual", "vague")}
    stated = by_kind["limit"] + by_kind["usual"]
    if not stated and claims[0].unit != "bubbles":
        lows, highs = [c.low for c in claims if c.low], [c.high for c in claims if c.high]
        low, high = max(lows, default=None), min(highs, default=None)
        if low and high and low >= high:
            # "A small novel": of two words that disagree, the stronger is meant.
            strongest = max(
                claims,
                key=lambda c: c.low / _NOT_LONG if c.high is None and c.low else _NOT_SHORT / (c.high or 1),
            )
            return strongest.low, strongest.high
        return low, high
    groups = (by_kind["limit"], by_kind["usual"]) if stated else (claims,)
    low = next((min(found) for group in groups if (found := [c.low for c in group if c.low])), None)
    high = next((max(found) for group in groups if (found := [c.high for c in group if c.high])), None)
    return (None, high) if low and high and low > high else (low, high)


def _agree(words: Claim, sentences: Claim) -> bool:
    """In "three or four short sentences", it is not the message that is short."""
    fewest, most = (sentences.low or 0) * _SENTENCE_WORDS[0], (sentences.high or inf) * _SENTENCE_WORDS[1]
    return (words.high or inf) > fewest and (words.low or 0) < most


def _rules(claims: list[Claim], pointer: str, unspaced: bool) -> list[LengthRule]:
    if any(claim.unit in _EXACT_UNITS and claim.kind != "vague" for claim in claims):
        claims = [c for c in claims if c.unit == "bubbles" or (c.unit in _EXACT_UNITS and c.kind != "vague")]
    elif sentences := next((claim for claim in claims if claim.unit == "sentences"), None):
        claims = [claim for claim in claims if claim.unit != "words" or _agree(claim, sentences)]
    in_bursts = any(claim.unit == "bubbles" and (claim.high or 2) > 1 for claim in claims)
    groups: dict[tuple[str, bool], list[Claim]] = {}
    for claim in claims:
        if claim.unit == "sentences" and claim.high and claim.high > 1 and not in_bursts:
            claim.per_turn = claim.per_turn is not False
        whole = claim.unit == "bubbles" or bool(claim.per_turn)
        # Where the messages are Chinese, "characters" means 字.
        unit = "hanzi" if unspaced and claim.unit == "characters" else claim.unit
        groups.setdefault((unit, whole), []).append(claim)
    rules = []
    for (unit, whole), group in groups.items():
        low, high = _bounds(group)
        if low or high:
            per: Literal["turn", "bubble"] = "turn" if whole else "bubble"
            weight = _VAGUE_WEIGHT if all(claim.kind == "vague" for claim in group) else 1.0
            rules.append(
                LengthRule(pointer=pointer, per=per, unit=cast(Unit, unit), low=low, high=high, weight=weight)
            )
    return rules


def read_length(text: str, pointer: str, *, unspaced: bool) -> list[LengthRule]:
    """`unspaced` says that the person writes in a script without spaces."""
    return _rules(_read_claims(text, None), pointer, unspaced)


def read_bursts(text: str, pointer: str) -> list[LengthRule]:
    claims = [claim for claim in _read_claims(text, "bubbles") if claim.unit == "bubbles"]
    if any(claim.kind == "vague" for claim in claims):
        # In 一句一条地连发, "one" is not the size of the burst.
        claims = [claim for claim in claims if claim.high != 1]
    return _rules(claims, pointer, unspaced=False)
