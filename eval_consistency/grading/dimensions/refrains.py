"""A phrase, opener, sign-off or sentence frame on repeat, whether or not the persona lists it.

A word is overused when far more replies hold it than its rate would give, for people at large and for this
person. The refrain is then named by the words that keep it company.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, compress, count, groupby, pairwise
from math import fsum

from eval_consistency.grading import weights
from eval_consistency.grading.dimensions.person import voices_of
from eval_consistency.grading.dimensions.run import Costs, Run
from eval_consistency.grading.report import Finding
from eval_consistency.rubric.rules import Rubric
from eval_consistency.rubric.voice import Habit
from eval_consistency.text.population import population
from eval_consistency.text.words import is_unspaced, joined, plain_words

# The share of the replies with an overused word that must hold another, for it to be part of the refrain.
_COMPANY = 0.8
_LONGEST_NAME = 12
_NO_HABIT = Habit(0, {})


def _overused(rubric: Rubric, run: Run) -> Iterator[tuple[float, float, str, str]]:
    """How far each word is overdone, its share of the replies, its family, and the word."""
    voice, sample = max(voices_of(rubric), key=lambda each: each.turns, default=None), run.sample
    # What the persona orders into its replies is no fault, and narration keeps naming its subject.
    ordered, narrates = [each.text for each in rubric.prescribed], "narrate" in rubric.may
    ordered += [rubric.persona, *(fact.text for fact in rubric.facts)] if narrates else []
    excused = {word for text in ordered for word in plain_words(text)}
    for family in ("word", "opener", "closer"):
        usual = population(voice.language if voice else rubric.language)[family]
        habit = voice.habits.get(family, _NO_HABIT) if voice else _NO_HABIT
        chances = Counter(map(len, sample.signs(family)))
        counts = sample.counts(family)
        # In long replies a word hardly shows, unless it opens or closes them.
        shows = min(weights.NOTICED_AMONG * len(sample.messages) / (counts.total() or 1), 1)
        for word, holders in counts.items():
            share = holders / len(sample.messages)
            if share <= weights.LEEWAY or word in excused or (narrates and word in usual):
                continue
            real = habit.shares.get(word, 0)
            rate = usual.get(word, weights.UNLISTED_WORD)[0] * weights.WORD_LEEWAY
            rate = max(rate, real / (habit.per_turn or 1))
            holding = fsum(replies * (1 - (1 - min(rate, 1)) ** size) for size, replies in chances.items())
            expected = max(holding / len(sample.messages), real)
            if excess := run.overdone(share, expected + weights.LEEWAY):
                yield excess * shows, share, family, word


def _name(run: Run, family: str, word: str, overused: set[str]) -> str:
    """The words that the replies with this one share, with … for a gap."""
    holders = [
        [list(chain.from_iterable(bubble)) for bubble in turn]
        for turn, shown in zip(run.sample.clauses, run.sample.signs(family), strict=True)
        if word in shown
    ]
    company: Counter[str | tuple[str, str]] = Counter()
    for turn in holders:
        company.update({*chain.from_iterable(turn), *chain.from_iterable(map(pairwise, turn))})
    shared = {each for each, times in company.items() if times >= _COMPANY * len(holders)}

    def pieces(turn: list[list[str]]) -> list[list[str]]:
        found: list[list[str]] = []
        for bubble in turn:
            for before, each in pairwise(["", *bubble]):
                if (before, each) in shared:
                    found[-1].append(each)
                else:
                    found.append([each])
        return [piece for piece in found if not overused.isdisjoint(shared.intersection(piece))]

    commonest = Counter(tuple(map(tuple, pieces(turn))) for turn in holders).most_common(1)[0][0]
    texts = (joined(list(piece[:_LONGEST_NAME])) for piece, _ in groupby(commonest[:_LONGEST_NAME]))
    return ("…" if is_unspaced(word) else " … ").join(texts)


def refrain_costs(rubric: Rubric, run: Run) -> Costs:
    """What the replies that hold the most overdone refrain pay."""
    overused = list(_overused(rubric, run)) if run.occasions >= weights.FEWEST_OCCASIONS else []
    if not overused:
        return {}
    excess, share, family, word = max(overused)
    words = _name(run, family, word, {each for *_, each in overused})
    values = {"habit": "refrain", "side": "over", "words": words, "share": round(share, 3)}
    finding = Finding("reasons.refrain", rubric.places.phrases, values, words.split("…")[0].strip())
    holders = compress(count(), run.everything.showing(family, word))
    return dict.fromkeys(holders, (weights.REFRAIN_COST * excess, finding))
