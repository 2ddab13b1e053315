"""The few phrases that a person is known by, to show them and to suggest for `signature_phrases`."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from eval_consistency.grading import weights
from eval_consistency.rubric.voice import TRUSTED_TURNS, Voice
from eval_consistency.text.common import plainness
from eval_consistency.text.population import population
from eval_consistency.text.signs import Sample
from eval_consistency.text.words import is_whole_word, joined, listed, whole_words

_MOST_PHRASES, _MOST_WORDS, _LONGEST = 5, 5, 30
_SMALLEST_SHARE, _FEWEST_USES = 0.06, 4
# Inside a clause, ordinary turns of speech recur too, so a phrase must stand out more.
_SHARE_INSIDE, _FEWEST_INSIDE = 0.1, 8
# A pet word opens or ends this many times more of the person's messages than of other people's.
_DISTINCTIVE = 5


def recurring_phrases(voice: Voice, sample: Sample) -> dict[str, float]:
    """Each with its share of the turns, the most frequent first."""
    if voice.turns < TRUSTED_TURNS // 2:
        return {}
    found = {
        text: round(share, 3)
        for text, share in chain(_pet_words(voice), _phrases(sample))
        if len(text) <= _LONGEST and is_whole_word(text) and plainness(text) < 1
    }
    # A part of a phrase is no phrase, unless it is often said without the rest.
    whole = [
        (text, share)
        for text, share in found.items()
        if not any(text in longer != text and its_share > share * 0.6 for longer, its_share in found.items())
    ]
    return dict(sorted(whole, key=lambda item: (-item[1], item[0]))[:_MOST_PHRASES])


def _pet_words(voice: Voice) -> Iterator[tuple[str, float]]:
    """Particles and other words that are about no topic, where they open or end a message."""
    for family in ("opener", "closer"):
        usual = population(voice.language)[family]
        for word, share in voice.shares(family).items():
            rate = usual.get(word, weights.UNLISTED_WORD)[0] * voice.habits[family].per_turn
            least = max(_SMALLEST_SHARE, _FEWEST_USES / voice.turns, rate * _DISTINCTIVE)
            if share >= least and word in listed("particles"):
                yield word, share


def _phrases(sample: Sample) -> Iterator[tuple[str, float]]:
    """Short clauses that recur, and stretches of words inside any clause."""
    alone: Counter[tuple[str, ...]] = Counter()
    inside: Counter[tuple[str, ...]] = Counter()
    seen = set()
    for message, turn in zip(sample.messages, sample.clauses, strict=True):
        parts = [tuple(whole_words(clause)) for bubble in turn for clause in bubble]
        is_short = len(parts) == 1 and len(parts[0]) < _MOST_WORDS
        # A long message that is sent again counts once, and one with a number, maybe an address, not at all.
        if "0" in message.shape or (message.folded in seen and not is_short):
            continue
        seen.add(message.folded)
        alone.update({words for words in parts if len(words) < _MOST_WORDS})
        inside.update(set(chain.from_iterable(map(_stretches, parts))))
    turns, common = len(sample.messages), listed("common") | listed("compounds")
    for words, count in inside.items():
        # Two everyday words, such as "are you", are no turn of phrase.
        if count >= max(_FEWEST_INSIDE, turns * _SHARE_INSIDE) and not (
            len(words) == 2 and common >= set(words)
        ):
            yield joined(list(words)), count / turns
    for words, count in alone.items():
        if count >= max(_FEWEST_USES, turns * _SMALLEST_SHARE):
            yield joined(list(words)), max(count, inside[words]) / turns


def _stretches(words: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    for start in range(len(words) - 1):
        for end in range(start + 2, min(start + _MOST_WORDS, len(words)) + 1):
            yield words[start:end]
