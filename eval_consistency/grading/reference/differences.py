"""Which of the signs that speak against a run are worth naming, and as what finding."""

from eval_consistency.grading import weights
from eval_consistency.grading.reference.evidence import Sign
from eval_consistency.grading.report import Finding
from eval_consistency.rubric.rules import Places
from eval_consistency.rubric.voice import Voice
from eval_consistency.text.signs import EMOJI_KINDS, WORDS
from eval_consistency.text.words import is_whole_word, listed

_OF_SIZE = ("longer_than", "more_clauses", "more_bubbles")
_OF_MARKS = ("has", "ending", "pause")
_AS_TYPED = ("typed", "symbol", "emoji")

# A sign, and what it adds to a dimension's log odds.
Weighed = tuple[float, Sign]


def _stands_out(sign: Sign) -> bool:
    """Whether the two shares, which are all that a finding shows, bear the evidence out."""
    low, high = sorted((sign.real, sign.share))
    if sign.evidence > weights.NAMED_EVIDENCE or high - low < weights.NAMED_GAP + low * (1 - high):
        return False
    if (sign.family, sign.name) == ("more_bubbles", "1"):
        return sign.share < sign.real  # Too many bursts are named as a giveaway.
    if sign.family not in WORDS:
        return sign.family != "clause"  # Nobody could act on the sizes of clauses.
    # A word that few turns hold, or that no list does and only the replies use, is a topic and no habit.
    is_known = sign.real > sign.share or sign.name in listed("common") or sign.family == "compound"
    return is_known and high >= weights.HABITUAL_SHARE and is_whole_word(sign.name)


def worst_differences(weighed: list[Weighed]) -> list[Weighed]:
    worst: dict[str, Weighed] = {}
    for odds, sign in sorted(each for each in weighed if _stands_out(each[1])):
        # Several families may name one mark or word, which is said once.
        worst.setdefault(sign.name, (odds, sign))
    return list(worst.values())[: weights.MOST_NAMED]


def finding_of(sign: Sign, voice: Voice, places: Places, pointer: str) -> Finding:
    """`pointer` is the place of the sign's dimension."""
    kind = "word" if sign.family == "compound" else sign.family
    if kind in WORDS:
        about = {"habit": kind, "words": sign.name}
    elif kind in _AS_TYPED:
        kind, about = "typed", {"habit": "typed", "words": sign.name}
    elif kind in _OF_SIZE:
        about = {"habit": "bubbles" if kind == "more_bubbles" else "length", "amount": sign.name}
    elif kind in _OF_MARKS and sign.name != "bare":
        about = {"habit": "trait", "trait": sign.name}
    else:
        kind, about = f"{kind}_{sign.name}", {"habit": "typing"}
    if sign.family == "more_bubbles":
        pointer = places.bursts
    elif sign.family == "emoji" or about.get("trait") in EMOJI_KINDS:
        pointer = places.emoji
    over = sign.share > sign.real
    values = {**about, "side": "over" if over else "under", "source": voice.source}
    rates = {"real": sign.real, "share": round(sign.share, 3)}
    return Finding(f"reference.{kind}", pointer, values | rates, about.get("words", "") if over else "")
