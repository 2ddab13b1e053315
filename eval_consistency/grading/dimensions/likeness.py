"""How much each reply speaks for the real person having written it, family by family.

The evidence for a sign is a log likelihood ratio: its rate for the person against its rate for whoever wrote
the run's other replies. Each rate is what is usual for people in general, times a gamma-Poisson estimate of
how far this writer departs from it. So a habit that the person lacks costs more the more the run shows it.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import chain
from math import fsum, log, sqrt

from msgspec import Struct

from eval_consistency.rubric.voice import Habit, Voice
from eval_consistency.text.signs import CHOICES, QUESTIONS, WORDS, Signs
from eval_consistency.text.words import frequencies, is_unspaced, variants, vocabulary

# The gamma priors' shapes, for the person and for the run's writer.
_PERSON_PRIOR, _RUN_PRIOR = 0.3, 1.5
# Anyone does anything now and then, which bounds what one sign can cost.
_LAPSE = 0.05
# People change, so more turns make shares exact but no surer; and a long run is judged like a short one.
_MOST_TURNS, _MOST_OTHERS = 100, 9
_WORDS_IN_A_TURN = 9
_FEWEST_USES = 3
# Going without a word is noticed when the person has it in this share of their turns.
_PET_SHARE = 0.15
_UNLISTED = {"typed": 0.006, "emoji": 0.03}
_RARE_WORD, _WORD_OF_UNLISTED_LANGUAGE = 2e-4, 2e-3
_NO_HABIT = Habit(0, {})


class Sign(Struct, frozen=True, gc=False):
    """A sign that a reply shows or lacks, with the shares of real turns and of replies that show it."""

    evidence: float
    family: str
    name: str
    shown: bool
    real: float
    run: float


# A reply's evidence in one family, and the sign there that speaks most against it.
Weighed = tuple[float, Sign | None]


def usual(family: str, language: str) -> Callable[[str], float]:
    """How often people in general make each choice."""
    if family in CHOICES:
        return lambda sign: CHOICES[family].get(sign) or _UNLISTED[family]
    listed, rare = frequencies(), _RARE_WORD if language else _WORD_OF_UNLISTED_LANGUAGE
    particles = vocabulary(language).particles if language else ()

    def word(sign: str) -> float:
        if len(sign) > 1 and is_unspaced(sign):
            return listed.get(sign[0], rare) * 0.15
        return listed.get(sign, rare)

    rates: dict[str, Callable[[str], float]] = {
        "word": word,
        "opener": lambda sign: word(sign) + 0.002,
        "closer": lambda sign: word(sign) * 0.7 + (0.027 if sign in particles else 0.002),
        "variant": lambda sign: _leaning(word(sign)) / fsum(map(_leaning, map(word, variants()[sign]))),
    }
    return rates[family]


def _leaning(frequency: float) -> float:
    """The lists are rough, so a rare spelling is taken to be less rare than they say."""
    return float((frequency + _RARE_WORD) ** 0.7)


def _evidence(rate: float, real: float, real_total: float, others: float, others_total: float) -> float:
    person = (real + _PERSON_PRIOR) / (real_total * rate + _PERSON_PRIOR)
    writer = (others + _RUN_PRIOR) / (others_total * rate + _RUN_PRIOR)
    return log(_LAPSE + (1 - _LAPSE) * person / writer)


def weigh(voice: Voice, family: str, signs: dict[str, list[Signs]]) -> list[Weighed]:
    if family == "marker":
        word, habit = usual("word", voice.language), voice.habits.get("word", _NO_HABIT)
        markers = vocabulary(voice.language).markers if voice.language else frozenset(voice.stock_words)
        markers |= {word for word, share in habit.shares.items() if share >= _PET_SHARE}
        rates = {marker: min(word(marker) * _WORDS_IN_A_TURN, 0.4) for marker in markers}
        return _questions(voice, family, habit, rates, [words & markers for words in signs["word"]])
    if family == "variant":
        varied = frozenset(variants())
        column = [words & varied for words in signs["word"]]
        return _choices(voice, family, voice.habits.get("word", _NO_HABIT), column)
    habit = voice.habits.get(family, _NO_HABIT)
    if family in QUESTIONS:
        return _questions(voice, family, habit, QUESTIONS[family], signs[family])
    return _choices(voice, family, habit, signs[family])


def _sizes(voice: Voice, column: list[Signs]) -> tuple[int, float]:
    """How many real turns count, and what each of a reply's fellows counts for."""
    return min(voice.turns, _MOST_TURNS), min(1, _MOST_OTHERS / max(len(column) - 1, 1))


def _questions(
    voice: Voice, family: str, habit: Habit, rates: dict[str, float], column: list[Signs]
) -> list[Weighed]:
    turns, scale = _sizes(voice, column)
    counts, size, norm = Counter(chain.from_iterable(column)), len(column), sqrt(len(rates) or 1)

    def answer(name: str, shown: bool) -> Sign:
        rate, real, count = rates[name], habit.shares.get(name, 0), counts[name]
        alike = (rate, real, count) if shown else (1 - rate, 1 - real, size - count)
        evidence = _evidence(
            alike[0], alike[1] * turns, turns, max(alike[2] - 1, 0) * scale, (size - 1) * scale
        )
        return Sign(evidence / norm, family, name, shown, real, count / size)

    yes = {name: answer(name, True) for name in counts}
    no = {name: answer(name, False) for name in rates}
    all_no = fsum(sign.evidence for sign in no.values())
    gain = {name: sign.evidence - no[name].evidence for name, sign in yes.items()}
    faults = sorted((sign for sign in (*yes.values(), *no.values()) if _differs(sign)), key=_order)

    @cache
    def weighed(shown: Signs) -> Weighed:
        worst = next((sign for sign in faults if sign.shown == (sign.name in shown)), None)
        return all_no + fsum(map(gain.__getitem__, shown)), worst

    return list(map(weighed, column))


def _choices(voice: Voice, family: str, habit: Habit, column: list[Signs]) -> list[Weighed]:
    turns, scale = _sizes(voice, column)
    counts, rate = Counter(chain.from_iterable(column)), usual(family, voice.language)
    real_total, total = habit.per_turn, counts.total()
    fellows = (1 - 1 / len(column)) * scale
    evidence, faults = {}, {}
    for name, count in counts.items():
        real = habit.shares.get(name, 0)
        if family == "variant":
            # The choice is among the ways of saying one thing, however often the person says it.
            real_total = fsum(habit.shares.get(word, 0) for word in variants()[name])
            total = sum(counts[word] for word in variants()[name])
        found = _evidence(rate(name), real * turns, real_total * turns, (count - 1) * scale, total * fellows)
        evidence[name] = found
        # A word that few replies hold is their topic, not a habit to name.
        habitual = family not in WORDS or count >= max(_FEWEST_USES, len(column) / 5)
        if habitual and _differs(sign := Sign(found, family, name, True, real, count / len(column))):
            faults[name] = sign
    faulty = frozenset(faults)

    @cache
    def weighed(shown: Signs) -> Weighed:
        # The signs of one reply are not independent: a long one counts for less than their sum.
        total = fsum(map(evidence.__getitem__, shown)) / sqrt(len(shown) or 1)
        return total, min(map(faults.__getitem__, shown & faulty), key=_order, default=None)

    return list(map(weighed, column))


def _differs(sign: Sign) -> bool:
    """Whether the two shares, which are all that a finding shows, bear the evidence out."""
    return sign.evidence < 0 and (sign.run - sign.real) * (1 if sign.shown else -1) >= 0.05


def _order(sign: Sign) -> tuple[float, str]:
    return sign.evidence, sign.name
