"""Amounts as people write them: 15, twenty-five, a word or two, 二三十, 十几, 5～12."""

import re
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import Term, lexicon

_DIGITS = re.compile(r"\d{1,3}(?:,\d{3})+|\d{1,6}(?:\.\d{1,3})?")
# How many characters may stand between a number and its unit: "two brief sentences".
_REACH = 12
DIRECTIONS = ("size_cue:under", "size_cue:over")
_WHOLES = {"share:percent": 100, "share:tenths": 10}


class Amount(Struct):
    low: float
    high: float
    start: int
    end: int
    unit: str | None = None


def digits(text: str) -> list[Term]:
    return [
        Term(f"digits:{found[0].replace(',', '')}", *found.span()) for found in _DIGITS.finditer(fold(text))
    ]


def _value(run: list[Term]) -> tuple[float, float]:
    """Adjacent numerals. Two small ones in a row are a range, as in 两三 and 四五十."""
    total = (0.0, 0.0)
    pending: tuple[float, float] | None = None
    number = 0.0
    for term in run:
        written = term.label.partition(":")[2]
        if written[0] == "x":
            (low, high), scale = pending or (1, 1), float(written[1:])
            if 0 < total[0] < 10 * scale:
                # The same place twice is a range too: 十几二十.
                total = (total[0], (number or 1) * scale)
            else:
                total = (total[0] + low * scale, total[1] + high * scale)
            pending = None
            continue
        first, _, last = written.partition("-")
        number = low = float(first)
        high = float(last or first)
        if pending is None:
            pending = (low, high)
        elif pending[0] >= 20:
            pending = (pending[0] + low, pending[1] + high)
        else:
            pending = (min(pending[0], low), max(pending[1], high))
    low, high = pending or (0, 0)
    return total[0] + low, total[1] + high


def _joins_tens(three: list[Term]) -> bool:
    """Whether the middle term is the hyphen of "twenty-five"."""
    labels = " ".join(term.label for term in three)
    return (
        bool(re.fullmatch(r"number:[2-9]0 size_cue:to number:\d", labels))
        and three[2].start - three[0].end == 1
    )


def _numbers(terms: list[Term]) -> Iterator[Amount | Term]:
    run: list[Term] = []
    terms = [
        term for index, term in enumerate(terms) if not _joins_tens(terms[max(index - 1, 0) : index + 2])
    ]
    for index, term in enumerate(terms):
        following = terms[index + 1] if index + 1 < len(terms) else None
        if term.label.startswith(("number:", "digits:")):
            run.append(term)
            if following and following.start - term.end <= 1 and following.label.startswith("number:"):
                continue
            yield Amount(*_value(run), run[0].start, term.end)
            run = []
        elif term.label == "size_cue:one":
            # "a" is a number only in "a line", "a full paragraph".
            if following and following.label.startswith("unit:") and following.start - term.end <= _REACH:
                yield Amount(1, 1, term.start, term.end)
        else:
            yield term


def amounts(terms: list[Term]) -> list[Amount | Term]:
    """The terms, with each number or range and its unit gathered into an Amount."""
    items: list[Amount | Term] = []
    for item in _numbers(terms):
        last = items[-1] if items else None
        if isinstance(item, Term):
            waiting = [i for i in items[-2:] if isinstance(i, Amount) and i.unit is None]
            if item.label.startswith("unit:") and waiting and item.start - waiting[-1].end <= _REACH:
                # An adjective between them, as in "two long sentences", says no more than they do.
                # In "one long message" it does.
                sized = item.label == "unit:bubbles" and waiting[-1].high == 1
                if (
                    isinstance(last, Term)
                    and last.label not in DIRECTIONS
                    and not (sized and last.label.startswith("size:"))
                ):
                    items.pop()
                waiting[-1].unit, waiting[-1].end = item.label.partition(":")[2], item.end
                continue
        elif isinstance(last, Term) and last.label == "size_cue:to" and len(items) > 1:
            first = items[-2]
            if isinstance(first, Amount) and item.start - first.end <= 9 and item.high > first.low:
                items.pop()
                first.high, first.end = max(first.high, item.high), item.end
                continue
        items.append(item)
    return items


def shares(text: str) -> Iterator[tuple[float, int, int]]:
    """Each proportion with its span: 80%, 三成, "nine out of ten", 十条里有九条."""
    terms = digits(text) + lexicon("habits", "share", "number").scan(fold(text))
    items = list(_numbers(sorted(terms, key=lambda term: term.start)))
    for index, (first, link) in enumerate(pairwise(items)):
        if isinstance(first, Term) or isinstance(link, Amount) or link.start - first.end > 1:
            continue
        if link.label in _WHOLES:
            yield first.high / _WHOLES[link.label], first.start, link.end
            continue
        second, after = (*items[index + 2 : index + 4], None, None)[:2]
        timed = isinstance(after, Term) and after.label == "share:time"  # "Two in three years".
        if isinstance(second, Amount) and second.start - link.end <= _REACH // 2 and not timed:
            part, whole = (first, second) if link.label == "share:of" else (second, first)
            if link.label != "share:time" and max(part.high, 3) <= whole.high:
                yield part.high / whole.high, first.start, second.end
