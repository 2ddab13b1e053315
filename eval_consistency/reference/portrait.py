"""A voice in a few lines, for people."""

from collections.abc import Iterator

from eval_consistency.dimensions.likeness import usual
from eval_consistency.report import Finding
from eval_consistency.rubric.fields import BURSTS, EMOJI, LENGTH, PHRASES, PUNCTUATION
from eval_consistency.rubric.voice import Voice
from eval_consistency.text.signs import EMOJI_KINDS, NO_PHRASE
from eval_consistency.text.words import is_unspaced

_MOST_LISTED = 5
_NOTABLE_SHARE, _FEWEST_USES = 0.04, 4
# A pet word opens or ends this many times more of the person's messages than of other people's.
_DISTINCTIVE = 8


def commonest(voice: Voice, family: str) -> dict[str, float]:
    """The signs of a family that are frequent enough to mention, the most frequent first."""
    shares = voice.habits[family].shares if family in voice.habits else {}
    least = max(_NOTABLE_SHARE, _FEWEST_USES / voice.turns)
    ranked = sorted(shares.items(), key=lambda item: (-item[1], item[0]))
    return {sign: share for sign, share in ranked if share >= least and sign != NO_PHRASE}


def recurring_phrases(voice: Voice) -> dict[str, float]:
    """Short clauses that recur, and words that the person opens or ends with far more than people do."""
    found = commonest(voice, "phrase")
    for family in ("opener", "closer") if voice.language else ():
        rate = usual(family, voice.language)
        for word, share in commonest(voice, family).items():
            # One character is seldom a word of its own.
            whole = len(word) > 1 or (family == "closer" and not is_unspaced(word))
            if whole and share > rate(word) * _DISTINCTIVE and not any(word in phrase for phrase in found):
                found[word] = share
    return dict(sorted(found.items(), key=lambda item: -item[1])[:_MOST_LISTED])


def size_unit(voice: Voice) -> str:
    """Characters for those who write without spaces, and else words."""
    return "words" if voice.sizes.get("bubble words") == voice.sizes.get("bubble hanzi") else "hanzi"


def portrait(voice: Voice) -> Iterator[Finding]:
    """What was learnt, as findings under the fields that it outranks."""
    for pointer, per, unit in ((LENGTH, "bubble", size_unit(voice)), (BURSTS, "turn", "bubbles")):
        if found := voice.sizes.get(f"{per} {unit}"):
            values = dict(zip(("low", "usual", "high"), found, strict=True))
            yield Finding(f"reference.learnt_{per}", pointer, {**values, "unit": unit})
    for mark, share in commonest(voice, "has").items():
        pointer = EMOJI if mark in EMOJI_KINDS else PUNCTUATION
        yield Finding("reference.learnt_mark", pointer, {"trait": mark, "real": share})
    if bare := commonest(voice, "ending").get("bare"):
        yield Finding("reference.learnt_mark", PUNCTUATION, {"trait": "bare_ending", "real": bare})
    for pointer, shares in ((EMOJI, commonest(voice, "emoji")), (PHRASES, recurring_phrases(voice))):
        for words, share in list(shares.items())[:_MOST_LISTED]:
            yield Finding("reference.learnt_words", pointer, {"words": words, "real": share})
