"""A voice in a few lines, for people, and the few phrases that the person is known by."""

from collections import Counter
from collections.abc import Iterator

from eval_consistency.grading import weights
from eval_consistency.grading.report import Finding
from eval_consistency.rubric.rules import Places
from eval_consistency.rubric.voice import TRUSTED_TURNS, Voice
from eval_consistency.text.population import population
from eval_consistency.text.signs import EMOJI_KINDS, Sample
from eval_consistency.text.words import is_whole_word, joined, listed, whole_words

_MOST_LISTED = 5
_NOTABLE_SHARE, _FEWEST_USES = 0.04, 4
_MOST_RECURRING, _MOST_WORDS = 5, 4
_RECURRING_SHARE, _RECURRING_USES = 0.06, 5
# A pet word is this many times more frequent for the person than for people at large.
_DISTINCTIVE = 5


def commonest(voice: Voice, family: str) -> dict[str, float]:
    """The signs of a family that are frequent enough to mention, the most frequent first."""
    shares = voice.shares(family)
    least = max(_NOTABLE_SHARE, _FEWEST_USES / voice.turns)
    ranked = sorted(shares.items(), key=lambda item: (-item[1], item[0]))
    return {sign: share for sign, share in ranked if share >= least}


def size_unit(voice: Voice) -> str:
    """Characters for those who write without spaces, and else words."""
    return "words" if voice.sizes.get("bubble words") == voice.sizes.get("bubble hanzi") else "hanzi"


def portrait(voice: Voice, places: Places) -> Iterator[Finding]:
    """What was learnt, as findings under the fields that it outranks."""
    for pointer, per, unit in (
        (places.length, "bubble", size_unit(voice)),
        (places.bursts, "turn", "bubbles"),
    ):
        if found := voice.sizes.get(f"{per} {unit}"):
            values = dict(zip(("low", "usual", "high"), found, strict=True))
            yield Finding(f"reference.learnt_{per}", pointer, {**values, "unit": unit})
    for mark, share in commonest(voice, "has").items():
        pointer = places.emoji if mark in EMOJI_KINDS else places.punctuation
        yield Finding("reference.learnt_mark", pointer, {"trait": mark, "real": share})
    if bare := commonest(voice, "ending").get("bare"):
        yield Finding("reference.learnt_mark", places.punctuation, {"trait": "bare_ending", "real": bare})
    for pointer, shares in ((places.emoji, commonest(voice, "emoji")), (places.phrases, voice.phrases)):
        for words, share in list(shares.items())[:_MOST_LISTED]:
            yield Finding("reference.learnt_words", pointer, {"words": words, "real": share})


def _candidates(clause: list[str]) -> Iterator[str]:
    """A short clause, its particles, and its first words. Topics mostly stand further in."""
    words = whole_words(clause)
    yield from listed("particles").intersection(words)
    if len(words) <= _MOST_WORDS:
        yield joined(words)
    for count in range(2, min(len(words), _MOST_WORDS + 1)):
        # Two everyday words, such as "are you", are no turn of phrase.
        if count > 2 or not listed("common").issuperset(clause[:2]):
            yield joined(words[:count])


def recurring_phrases(voice: Voice, distinct: Sample, turns: int) -> dict[str, float]:
    """Each with its share of the `turns` that the `distinct` messages come from, the most frequent first."""
    counts: Counter[str] = Counter()
    for message, turn in zip(distinct.messages, distinct.clauses, strict=True):
        # What stands beside a number may be an address.
        if "0" not in message.shape and voice.turns >= TRUSTED_TURNS // 2:
            counts.update({text for bubble in turn for clause in bubble for text in _candidates(clause)})
    usual, words = population(voice.language)["word"], voice.habits["word"].per_turn
    found = {}
    for text, count in counts.items():
        share, by_chance = count / turns, usual.get(text, weights.UNLISTED_WORD)[0] * words
        if count >= _RECURRING_USES and share >= max(_RECURRING_SHARE, by_chance * _DISTINCTIVE):
            found[text] = round(share, 3)
    # A part of a phrase is no phrase, unless it is often said without the rest.
    whole = [
        (text, share)
        for text, share in found.items()
        if is_whole_word(text)
        and not any(text in longer != text and its > share * 0.6 for longer, its in found.items())
    ]
    return dict(sorted(whole, key=lambda item: (-item[1], item[0]))[:_MOST_RECURRING])
