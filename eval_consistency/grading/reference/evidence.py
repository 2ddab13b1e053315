"""How much a run speaks for the person having written it, sign by sign.

The evidence of a sign is a log likelihood ratio under a beta-binomial model: the chance of the run's count
from a writer with the person's rate, against its chance from a writer drawn from people at large.
"""

from functools import cache
from math import exp, lgamma, log

from msgspec import Struct

from eval_consistency.grading import weights
from eval_consistency.rubric.voice import Voice
from eval_consistency.text.population import Population
from eval_consistency.text.signs import QUESTIONS, WORDS, Sample

# Going without a word says nothing unless the person has it in this share of their turns.
_MISSED_SHARE = 0.04


class Sign(Struct, frozen=True, order=True, gc=False):
    """A sign, with the shares of the person's turns and of the run's that show it."""

    evidence: float
    family: str
    name: str
    real: float
    share: float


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
