"""How much a run speaks for the person having written it, sign by sign, and which signs to name.

The evidence of a sign is a log likelihood ratio under a beta-binomial model: the chance of the run's count
from a writer with the person's rate, against its chance from a writer drawn from people at large.
"""

from functools import cache
from math import exp, lgamma, log

from msgspec import Struct

from eval_consistency.grading import weights
from eval_consistency.grading.report import Finding
from eval_consistency.rubric.rules import Places
from eval_consistency.rubric.voice import Voice
from eval_consistency.text.population import Population
from eval_consistency.text.signs import EMOJI_KINDS, QUESTIONS, WORDS, Sample
from eval_consistency.text.words import is_whole_word, listed

# Going without a word says nothing unless the person has it in this share of their turns.
_MISSED_SHARE = 0.04
_OF_SIZE = ("longer_than", "more_clauses", "more_bubbles")
_OF_MARKS = ("has", "ending", "pause")
_AS_TYPED = ("typed", "symbol", "emoji")


class Sign(Struct, frozen=True, order=True, gc=False):
    """A sign, with the shares of the person's turns and of the run's that show it."""

    evidence: float
    family: str
    name: str
    real: float
    share: float


# A sign, and what it adds to a dimension's log odds.
Weighed = tuple[float, Sign]


def _log_chance(yes: float, no: float, prior_yes: float, prior_no: float) -> float:
    """Of these counts, at a rate drawn from a beta distribution."""
    after = lgamma(prior_yes + yes) + lgamma(prior_no + no) - lgamma(prior_yes + prior_no + yes + no)
    return after - lgamma(prior_yes) - lgamma(prior_no) + lgamma(prior_yes + prior_no)


def weigh(voice: Voice, family: str, run: Sample, counted: float, people: Population) -> list[Sign]:
    """Every sign of a family that the person or the run shows. The run counts as `counted` turns."""
    habit, counts, size = voice.habits.get(family), run.counts(family), len(run.messages)
    if habit is None:
        return []
    real_chances, chances = (1, size) if family in QUESTIONS else (habit.per_turn, counts.total())
    if not (real_chances and chances):
        return []
    turns, scale = min(voice.turns, weights.MOST_TURNS), min(counted / size, weights.MOST_CHANCES / chances)
    usual, unlisted = (
        people.get(family, {}),
        weights.UNLISTED_WORD if family in WORDS else weights.UNLISTED_SIGN,
    )
    least = _MISSED_SHARE if family in WORDS else 0

    # Most words are used once and listed nowhere, and so weigh the same.
    @cache
    def evidence_of(real: float, count: int, rate: float, agreement: float) -> float:
        rate += weights.KINSHIP * (real / real_chances - rate)
        strength = agreement / min(rate, 1 - rate)
        prior_yes, prior_no = rate * strength, (1 - rate) * strength
        seen = count * scale, (chances - count) * scale
        person = _log_chance(*seen, prior_yes + real * turns, prior_no + (real_chances - real) * turns)
        ratio = exp(min(person - _log_chance(*seen, prior_yes, prior_no), weights.MOST_EVIDENCE))
        return log(weights.LAPSE + (1 - weights.LAPSE) * ratio)

    signs = []
    for name in counts.keys() | {name for name, real in habit.shares.items() if real >= least}:
        real, count = min(habit.shares.get(name, 0), real_chances), counts.get(name, 0)
        evidence = evidence_of(real, count, *usual.get(name, unlisted))
        if family in WORDS and name not in usual:
            evidence *= weights.TOPIC_WEIGHT
        signs.append(Sign(evidence, family, name, real, count / size))
    return signs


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
