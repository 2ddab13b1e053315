"""The few phrases that a person is known by, to show them and to suggest for `signature_phrases`."""

from collections import Counter
from collections.abc import Sequence

from eval_consistency.grading.dimensions.likeness import usual
from eval_consistency.rubric.voice import TRUSTED_TURNS, Voice
from eval_consistency.text.common import plainness
from eval_consistency.text.message import Message
from eval_consistency.text.signs import NO_PHRASE
from eval_consistency.text.words import clauses, frequencies, is_unspaced, joined, vocabulary

_MOST_PHRASES, _LONGEST = 5, 30
_SMALLEST_SHARE, _FEWEST_USES = 0.06, 4
# Inside a clause, ordinary turns of speech recur too, so a phrase must stand out more.
_SHARE_INSIDE, _FEWEST_INSIDE = 0.1, 8
_MOST_WORDS = 5
# A pet word opens or ends this many times more of the person's messages than of other people's.
_DISTINCTIVE = 8


def recurring_phrases(voice: Voice, messages: Sequence[Message]) -> dict[str, float]:
    """Each with its share of the turns, the most frequent first."""
    if voice.turns < TRUSTED_TURNS // 2:
        return {}
    found = {**_pet_words(voice), **_inside_clauses(messages), **_frequent(voice, "phrase")}
    found = {text: share for text, share in found.items() if text != NO_PHRASE and len(text) <= _LONGEST}
    found = {text: share for text, share in found.items() if plainness(text) < 1}
    # A part of a phrase is no phrase, unless it is often said without the rest.
    whole = [
        (text, share)
        for text, share in found.items()
        if not any(text in longer != text and its_share > share * 0.6 for longer, its_share in found.items())
    ]
    return dict(sorted(whole, key=lambda item: (-item[1], item[0]))[:_MOST_PHRASES])


def _frequent(voice: Voice, family: str) -> dict[str, float]:
    least = max(_SMALLEST_SHARE, _FEWEST_USES / voice.turns)
    return {sign: share for sign, share in voice.habits[family].shares.items() if share >= least}


def _pet_words(voice: Voice) -> dict[str, float]:
    found = {}
    for family in ("opener", "closer") if voice.language else ():
        rate, markers = usual(family, voice.language), vocabulary(voice.language).markers
        for word, share in _frequent(voice, family).items():
            # A short word that no list holds is more likely a fragment than a pet word.
            own = word not in frequencies() and len(word) > (1 if is_unspaced(word) else 2)
            if (own or (word in markers and len(word) > 1)) and share > rate(word) * _DISTINCTIVE:
                found[word] = share
    return found


def _inside_clauses(messages: Sequence[Message]) -> dict[str, float]:
    counts: Counter[tuple[str, ...]] = Counter()
    # A message that is sent again counts once, and one with a number, which may be an address, not at all.
    for message in {message.folded: message for message in messages if "0" not in message.shape}.values():
        counts.update(
            {
                tuple(words[start : start + size])
                for bubble in clauses(message)
                for words in bubble
                for size in range(2, _MOST_WORDS + 1)
                for start in range(len(words) - size + 1)
            }
        )
    least = max(_FEWEST_INSIDE, len(messages) * _SHARE_INSIDE)
    texts = {
        joined(list(words)): count
        for words, count in counts.most_common(200)
        if count >= least and _marked(words)
    }
    # Two characters are just a word.
    return {text: round(count / len(messages), 3) for text, count in texts.items() if len(text) > 2}


def _marked(words: tuple[str, ...]) -> bool:
    """Not merely two everyday words, such as "are you"."""
    return len(words) > 2 or min(frequencies().get(word, 0) for word in words) < 0.001
