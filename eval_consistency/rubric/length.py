"""Reading `avg_length` and `multi_send_pattern` into rules."""

from collections.abc import Iterator
from functools import lru_cache
from math import inf
from typing import Literal, cast

from msgspec import structs

from eval_consistency.rubric.rules import LengthRule, Unit
from eval_consistency.rubric.sizes import EXACT_UNITS, NOT_LONG, NOT_SHORT, Claim, SizeReader
from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import lexicon
from eval_consistency.text.message import WORDS_PER_HANZI

_WORDS_IN = {"words": 1, "hanzi": WORDS_PER_HANZI, "characters": 0.2}
# In words: the usual range of a sentence, a brief one, and the least that is one.
_SENTENCE_WORDS, _BRIEF_SENTENCE, _SHORTEST_SENTENCE = (6, 14), 8, 3
_VAGUE_WEIGHT = 0.9


def _bounds(claims: list[Claim]) -> tuple[float | None, float | None]:
    """Usual ranges add up; a stated limit replaces that side; vague words count only where no number does."""
    by_kind = {kind: [c for c in claims if c.kind == kind] for kind in ("limit", "usual", "vague")}
    stated = by_kind["limit"] + by_kind["usual"]
    if not stated and claims[0].unit != "bubbles":
        lows, highs = [c.low for c in claims if c.low], [c.high for c in claims if c.high]
        low, high = max(lows, default=None), min(highs, default=None)
        if low and high and low >= high:
            # "A small novel": of two words that disagree, the stronger is meant.
            strongest = max(
                claims,
                key=lambda c: c.low / NOT_LONG if c.high is None and c.low else NOT_SHORT / (c.high or 1),
            )
            return strongest.low, strongest.high
        return low, high
    groups = by_kind.values()
    low = next((min(found) for group in groups if (found := [c.low for c in group if c.low])), None)
    high = next((max(found) for group in groups if (found := [c.high for c in group if c.high])), None)
    return (None, high) if low and high and low > high else (low, high)


def _open_sides(vague: list[Claim], counted: list[Claim]) -> Iterator[Claim]:
    """In "long, but never over 100 words", the vague word gives the side that the number leaves open."""
    low, high = _bounds([claim for claim in counted if claim.unit == counted[0].unit])
    scale = _WORDS_IN[counted[0].unit]
    for claim in vague:
        if claim.low and not low and high and 1.5 * claim.low <= high * scale:
            yield structs.replace(claim, high=None)
        elif claim.high and not high and low and claim.high >= 1.5 * low * scale:
            yield structs.replace(claim, low=None)


def _beside_sentences(vague: list[Claim], sentences: list[Claim]) -> Iterator[Claim]:
    """In "three or four short sentences", it is not the message that is short."""
    low, high = _bounds(sentences)
    fewest, most = (low or 0) * _SENTENCE_WORDS[0], (high or inf) * _SENTENCE_WORDS[1]
    for claim in vague:
        if (claim.high or inf) > fewest and (claim.low or 0) < most:
            room = claim.high and max(claim.high, (high or 0) * _BRIEF_SENTENCE)
            yield structs.replace(claim, low=claim.low and min(claim.low, fewest or inf), high=room)
    # "Ok" ends with a full stop, but is not what is meant by a sentence or two.
    if low and (high or inf) > 1 and all((claim.high or inf) >= NOT_LONG for claim in vague):
        yield Claim("words", low * _SHORTEST_SENTENCE, None, "vague", per_turn=True)


def _reconciled(claims: list[Claim]) -> list[Claim]:
    """A count of words outranks a count of sentences, and either outranks a vague word."""
    bursts = [claim for claim in claims if claim.unit == "bubbles"]
    vague = [claim for claim in claims if claim.unit == "words" and claim.kind == "vague"]
    if counted := [claim for claim in claims if claim.unit in EXACT_UNITS and claim.kind != "vague"]:
        return [*counted, *_open_sides(vague, counted), *bursts]
    if sentences := [claim for claim in claims if claim.unit == "sentences"]:
        return [*sentences, *_beside_sentences(vague, sentences), *bursts]
    return claims


def _rules(claims: list[Claim], pointer: str, unspaced: bool) -> list[LengthRule]:
    in_bursts = any(claim.unit == "bubbles" and (claim.high or 2) > 1 for claim in claims)
    several_sentences = any(claim.unit == "sentences" and (claim.high or 2) > 1 for claim in claims)
    groups: dict[tuple[str, bool], list[Claim]] = {}
    for claim in claims:
        if claim.unit == "sentences" and several_sentences and not in_bursts:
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


@lru_cache(maxsize=4)
def _writes_letters(length: str, bursts: str) -> bool:
    """Whether the prose speaks of several paragraphs, or of long single messages."""
    # Where it speaks of bursts, "long" may as well be said of a wait.
    texts = (length, bursts) if lexicon("habits", "long_message").scan(fold(bursts)) else (length,)
    sizes = [claim for text in texts for claim in SizeReader(of_bursts=False, unit="words").read(text)]
    if any(claim.paragraphs for claim in sizes):
        return True
    if not any((claim.low or 0) * _WORDS_IN.get(claim.unit, 0) > NOT_LONG for claim in sizes):
        return False
    return {claim.high for text in (length, bursts) for claim in _bursts(text)} == {1}


def _bursts(text: str) -> list[Claim]:
    claims = [c for c in SizeReader(of_bursts=True, unit="bubbles").read(text) if c.unit == "bubbles"]
    if any(claim.kind == "vague" for claim in claims):
        # In 一句一条地连发, "one" is not the size of the burst.
        claims = [claim for claim in claims if claim.high != 1]
    return claims


def read_length(text: str, pointer: str, *, unspaced: bool, bursts: str = "") -> list[LengthRule]:
    """`unspaced` says that the person writes in a script without spaces; `bursts` is that field's prose."""
    claims = _reconciled(SizeReader(of_bursts=False, unit="hanzi" if unspaced else "words").read(text))
    if _writes_letters(text, bursts):
        claims = [structs.replace(claim, per_turn=True) for claim in claims if claim.unit != "bubbles"]
    return _rules(claims, pointer, unspaced)


def read_bursts(text: str, pointer: str, *, length: str = "") -> list[LengthRule]:
    """`length` is the prose of `avg_length`."""
    claims = _bursts(text)
    if claims and _writes_letters(length, text):
        # A letter's line breaks are no burst. What would be one is a reply of short lines only.
        claims = [Claim("words", NOT_SHORT, None, "vague")]
    return _rules(claims, pointer, unspaced=False)
