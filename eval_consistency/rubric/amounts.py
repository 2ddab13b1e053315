"""Amounts as people write them: 15, twenty-five, a word or two, 二三十, 十几, 5～12."""

import re

from msgspec import Struct

from eval_consistency.text.lexicon import Term

# How many characters may stand between the parts of an amount: "two brief sentences".
_REACH = 12


class Amount(Struct):
    low: float
    high: float
    end: int
    unit: str = ""


def digits(text: str) -> list[Term]:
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


def amounts(terms: list[Term]) -> list[Amount]:
    """Each number or range, with the unit that follows it."""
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
