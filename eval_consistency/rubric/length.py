"""Reading descriptions of length and of bursts into the usual range of a size."""

import re
from collections.abc import Iterator
from math import inf
from typing import Any, NamedTuple, cast

from msgspec import Struct

from eval_consistency import languages
from eval_consistency.rubric.clauses import NEGATIONS, Clause, is_negated, read_clauses
from eval_consistency.rubric.rules import LengthRule, Unit
from eval_consistency.text.lexicon import Term

# How many characters may stand between the parts of an amount: "two brief sentences".
_REACH = 12
# The words in one of each, from a short one to a long one.
_WORDS_IN = {"lines": (1, 14), "paragraphs": (25, 120)}
# In words: the least that is a sentence, the least that is not short, and the most that is not long.
_SHORTEST_SENTENCE, _NOT_SHORT, _NOT_LONG = 3, 8, 28
# These are often idioms that end in a denial: 多一个字都不肯打.
_VERY_SHORT = ("size:0-3", "size:0-6")
# In "twenty-five", the hyphen makes no range.
_HYPHEN = re.compile(r"(?<=ty)-(?=[a-z])")


class Amount(Struct):
    low: float
    high: float
    end: int
    unit: str = ""


def _digits(text: str) -> list[Term]:
    found = re.finditer(r"\d{1,3}(?:,\d{3})+|\d{1,5}(?:\.\d)?", text)
    return [Term(f"number:{number[0].replace(',', '')}", *number.span()) for number in found]


def _value(numerals: list[str]) -> tuple[float, float]:
    """Adjacent numerals, such as "3", "2-5" or "x10". Two small ones in a row are a range: 四五十."""
    total_low = total_high = 0.0
    pending: list[float] = []
    for numeral in numerals:
        if numeral[0] != "x":
            pending += map(float, numeral.split("-"))
            continue
        scale = float(numeral[1:])
        if 0 < total_low < 10 * scale:  # The same place twice is a range too: 十几二十.
            total_high = max(pending[-1:], default=1) * scale
        else:
            total_low += min(pending, default=1) * scale
            total_high += max(pending, default=1) * scale
        pending = []
    if len(pending) == 2 and pending[0] >= 20 and pending[1] < 10:
        pending = [sum(pending)]
    return total_low + min(pending, default=0), total_high + max(pending, default=0)


def _amounts(terms: list[Term]) -> list[Amount]:
    """Each number or range, such as twenty-five, 二三十 or 5～12, with the unit that follows it."""
    found: list[Amount] = []
    numerals: list[str] = []
    joined = False
    for term, following in zip(terms, [*terms[1:], Term("", 0, 0)], strict=False):
        table, _, name = term.label.partition(":")
        last = found[-1] if found and term.start - found[-1].end <= _REACH else None
        if table == "number":
            numerals.append(name)
            if following.label.startswith("number:") and following.start - term.end <= 1:
                continue
            (low, high), numerals = _value(numerals), []
            if last and joined and high > last.high:
                last.high, last.end = high, term.end
            else:
                found.append(Amount(low, high, term.end))
        elif term.label == "size_cue:one" and following.label.startswith("unit:"):
            found.append(Amount(1, 1, term.end))
        elif table == "unit" and last and not last.unit:
            last.unit, last.end = name, term.end
        joined = term.label == "size_cue:to" or (joined and table == "number" and bool(numerals))
    return found


class _Claim(NamedTuple):
    unit: str
    low: float
    high: float
    vague: bool = False

    @property
    def is_usual(self) -> bool:
        """A range in numbers, as opposed to a limit or a word such as "short"."""
        return bool(self.low) and self.high < inf and not self.vague


def _counted(amount: Amount, clause: Clause, negated: bool) -> _Claim | None:
    unit, low, high = amount.unit, amount.low, amount.high
    if unit in _WORDS_IN:
        unit, low, high = "words", low * _WORDS_IN[unit][0], high * _WORDS_IN[unit][1]
    under, over = clause.has("size_cue:under"), clause.has("size_cue:over")
    if under and over:
        return None
    if under or over:
        return _Claim(unit, 0, high) if under != negated else _Claim(unit, low, inf)
    if not negated:
        # One figure is a usual size, not an exact one.
        spread = 0.4 if low == high and unit in ("words", "hanzi", "characters") else 0
        return _Claim(unit, round(low * (1 - spread)), round(high * (1 + spread)), amount.unit in _WORDS_IN)
    if amount.unit == "paragraphs":
        return _Claim("words", 0, _NOT_LONG, vague=True)
    # "Never just a word or two".
    return _Claim(unit, high + 1, inf, vague=True) if unit in ("words", "hanzi") and high <= 3 else None


def _vague(label: str, negated: bool) -> _Claim | None:
    table, _, sizes = label.partition(":")
    low, high = float(sizes.split("-")[0]), float(sizes.split("-")[1] or inf)
    if table == "burst":
        return _Claim("bubbles", 1, 1, True) if negated and low > 1 else _Claim("bubbles", low, high, True)
    if not negated:
        return _Claim("words", low, high, vague=True)
    if high == inf:
        return _Claim("words", 0, max(low, _NOT_LONG), vague=True)
    return None if low else _Claim("words", min(high + 1, _NOT_SHORT), inf, vague=True)


def _numbers(clause: Clause, units: dict[str, str]) -> Iterator[_Claim | None]:
    """`units` gives the rule's unit for each unit of the prose that this reader takes."""
    amounts, negated = _amounts(clause.terms[: len(clause.labels)]), is_negated(clause.labels)
    # A denial between two amounts is not of both: 能用一个字绝不用两个字.
    if amounts[1:] and negated != is_negated([t.label for t in clause.terms if t.end <= amounts[0].end]):
        return
    for amount in amounts:
        # A bare number is in the field's own unit, unless an unknown word may be its unit.
        if amount.unit in units and (amount.unit or (clause.unknown_words <= 1 and amount.high > 1)):
            amount.unit = units[amount.unit]
            yield _counted(amount, clause, negated)


def _size_words(clause: Clause, table: str) -> list[_Claim]:
    """What words such as "short" claim. Opposites, as in "short or long", claim nothing."""
    labels = clause.labels
    places = [index for index, label in enumerate(labels) if label.startswith(f"{table}:")]
    claims = []
    for index in places:
        # In "long days", it is not the message that is long.
        if table == "size" and labels[index + 1 : index + 2] == ["unit:other"] and not clause.gaps[index + 1]:
            continue
        # A denial that follows is about a lone word, as in "long ones are rare".
        lone = len(places) == 1 and clause.unknown_words <= 1
        if labels[index].startswith("size:0"):
            # "Short with no fluff" denies something else.
            lone &= labels[-1] in NEGATIONS and not clause.unknown_words and labels[index] not in _VERY_SHORT
        if claim := _vague(labels[index], is_negated(labels if lone else labels[:index])):
            claims.append(claim)
    return claims if all(one.low <= other.high for one in claims for other in claims) else []


def _range(claims: list[_Claim]) -> tuple[float, float]:
    """Usual ranges add up, and a limit narrows them. Limits that disagree give no range."""
    if usual := [claim for claim in claims if claim.is_usual]:
        return min(claim.low for claim in usual), max(claim.high for claim in claims if claim.high < inf)
    low, high = max(claim.low for claim in claims), min(claim.high for claim in claims)
    return (low, high) if low <= high else (min(c.low for c in claims), max(c.high for c in claims))


def _rule(claims: list[_Claim], pointer: str, per_turn: bool) -> list[LengthRule]:
    if not claims:
        return []
    unit = claims[0].unit
    low, high = _range([claim for claim in claims if claim.unit == unit])
    if not low and high == inf:
        return []
    # A long message may well hold line breaks.
    per_turn = per_turn or (unit != "characters" and low >= _NOT_LONG)
    bounds: dict[str, Any] = {"low": low or None, "high": high if high < inf else None}
    return [
        LengthRule(pointer=pointer, per="turn" if per_turn else "bubble", unit=cast(Unit, unit), **bounds)
    ]


def _read(text: str, table: str, units: dict[str, str]) -> tuple[list[_Claim], list[Clause]]:
    text = _HYPHEN.sub(" ", text)
    for language in languages.available():
        text = languages.data(language, "habits").get("whole_field", {}).get(text, text)
    sections = (table, "number", "unit", "size_cue", "cue", "degree", "burst" if table == "size" else "size")
    clauses = read_clauses(text, sections, (table, "unit:"), _digits(text))
    claims, doubted = list[_Claim](), list[_Claim]()
    for clause in clauses:
        # What is only sometimes so says nothing of the usual size.
        if clause.conditional or clause.has("degree:sometimes", "cue:except"):
            continue
        found = [*filter(None, _numbers(clause, units)), *_size_words(clause, table)]
        if clause.doubted:
            doubted += found
        elif found:
            clause.read = True
            claims += found
            if any(not claim.vague for claim in found):
                units = units | {"": found[0].unit}
    # A clause that is in doubt makes no rule, but its numbers may widen a range.
    stated = {claim.unit for claim in claims if claim.is_usual}
    return claims + [claim for claim in doubted if claim.is_usual and claim.unit in stated], clauses


def read_length(text: str, pointer: str, *, unspaced: bool) -> tuple[list[LengthRule], list[Clause]]:
    """`unspaced` says that the person writes in a script without spaces, where "characters" means 字."""
    units = {unit: unit for unit in ("words", "hanzi", "characters", "sentences", *_WORDS_IN)}
    units |= {"": "hanzi", "characters": "hanzi"} if unspaced else {"": "words"}
    claims, clauses = _read(text, "size", units)
    per_turn = any(clause.read and clause.has("size_cue:turn") for clause in clauses)
    if any(not claim.vague for claim in claims) and claims[0].vague and not claims[0].low:
        # After "short", a large number is how long it may get, whatever its clause says.
        claims = [claim._replace(low=0) if claim.low > claims[0].high else claim for claim in claims]
        claims = [claim for claim in claims if claim.low or claim.high < inf]
    if counted := [claim for claim in claims if not claim.vague and claim.unit != "sentences"]:
        # In "long, but never over 100 words", the vague word gives the side that the number leaves open.
        floors = [c for c in claims if c.vague and all(not n.low and c.low < n.high / 2 for n in counted)]
        return _rule(counted + [c._replace(high=inf) for c in floors if c.low], pointer, per_turn), clauses
    sentences = [claim for claim in claims if claim.unit == "sentences"]
    # In "three short sentences", it is not the message that is short.
    vague = [c for c in claims if c.vague and (c.low or all(s.high <= 2 for s in sentences))]
    if any(claim.low and claim.high > 1 for claim in sentences) and not any(
        c.high < _NOT_SHORT for c in vague
    ):
        vague.append(_Claim("words", _SHORTEST_SENTENCE, inf, vague=True))
    return _rule(sentences, pointer, per_turn) + _rule(vague, pointer, per_turn), clauses


def read_bursts(text: str, pointer: str) -> tuple[list[LengthRule], list[Clause]]:
    claims, clauses = _read(text, "burst", {"bubbles": "bubbles", "": "bubbles"})
    # "One" beside a word for bursts is not the size of the burst: "splits it up, one thought a message".
    counted = [claim for claim in claims if not claim.vague and claim.high > 1]
    alone = claims[:1] if claims and claims[0].high == 1 else []
    usual = [claim._replace(low=max(claim.low, 1), vague=False) for claim in alone + (counted or claims)]
    return _rule(usual, pointer, per_turn=True), clauses
