"""The cheap ways of resembling real messages: reciting them, repeating oneself, and overdoing pet words."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from eval_consistency.grading.dimensions.copying import copied_quotes
from eval_consistency.grading.dimensions.run import FEWEST_OCCASIONS, Cost, Run
from eval_consistency.grading.report import Finding
from eval_consistency.rubric.fields import PHRASES
from eval_consistency.rubric.rules import Rubric
from eval_consistency.rubric.voice import Voice
from eval_consistency.text.signs import Signs
from eval_consistency.text.words import frequencies

_COPYING_COST = 0.9
# How far a real person's share rises above their usual one, with the topic or the mood.
_LEEWAY = 0.35
# A word that is this common is in most long messages, whoever writes them.
_EVERYDAY = 0.003

# The replies that do something, the person's usual share, a catalogue key, and the words at fault.
_Excess = tuple[list[bool], float, str, str]


def mimicry(rubric: Rubric, voice: Voice, run: Run, signs: dict[str, list[Signs]]) -> list[tuple[Cost, ...]]:
    """For each reply, what it pays beyond its likeness."""
    costs: list[tuple[Cost, ...]] = [()] * len(run.messages)
    for doing, real, kind, words in _excesses(voice, run, signs) if run.occasions >= FEWEST_OCCASIONS else ():
        share, bound = sum(doing) / len(doing), real + _LEEWAY
        if share > bound:
            cost = min(1.5 * (share - bound) / (1 - bound), 0.95) * run.sureness(share, bound)
            values = {"real": real, "share": round(share, 3)} | ({"words": words} if words else {})
            paid = (cost, Finding(f"reference.{kind}", PHRASES, values, words))
            # Overdoing several words is one fault, so only the dearest counts.
            costs = [
                (paid,) if does and (not old or old[0][0] < cost) else old
                for does, old in zip(doing, costs, strict=True)
            ]
    for place, quote in enumerate(copied_quotes(rubric, run)):
        if run.replies[place].recites:
            costs[place] += ((_COPYING_COST, Finding("reference.recited", PHRASES)),)
        elif quote:
            costs[place] += ((_COPYING_COST, Finding("reasons.copied", quote[0], {}, quote[1])),)
    return costs


def _excesses(voice: Voice, run: Run, signs: dict[str, list[Signs]]) -> Iterator[_Excess]:
    yield (
        list(map(frozenset(voice.stock_words).issuperset, signs["word"])),
        voice.stock_share,
        "only_stock",
        "",
    )
    yield run.repeated(), voice.repeat_share, "repeated", ""
    for family in ("opener", "closer", "word"):
        column, habit = signs[family], voice.habits.get(family)
        for word, count in sorted(Counter(chain.from_iterable(column)).items()):
            everyday = family == "word" and frequencies().get(word, 0) > _EVERYDAY
            if habit and word in habit.shares and count > len(column) * _LEEWAY and not everyday:
                yield [word in shown for shown in column], habit.shares[word], family, word
