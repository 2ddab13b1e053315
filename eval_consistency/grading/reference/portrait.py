"""A voice in a few lines, for people."""

from collections.abc import Iterator

from eval_consistency.grading.report import Finding
from eval_consistency.rubric.rules import Places
from eval_consistency.rubric.voice import Voice
from eval_consistency.text.signs import EMOJI_KINDS

_MOST_LISTED = 5
_NOTABLE_SHARE, _FEWEST_USES = 0.04, 4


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
