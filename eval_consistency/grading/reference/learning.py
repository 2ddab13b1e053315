"""Counting a person's signs, and leaving out whatever could give a message away."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from math import inf

from msgspec import structs

from eval_consistency import languages
from eval_consistency.rubric.rules import Rubric
from eval_consistency.rubric.voice import TRUSTED_TURNS, Habit, Voice
from eval_consistency.text.message import SIZE_PER, Message
from eval_consistency.text.phrases import Phrases
from eval_consistency.text.signs import NO_PHRASE, WORDS, Signs
from eval_consistency.text.traits import shown_by
from eval_consistency.text.words import frequencies, is_unspaced, variants, vocabulary

# Anything but a mark or a common word is kept only if it is short, and recurs this often.
_FEWEST_USES, _SMALLEST_SHARE, _LONGEST = 3, 0.005, 20
# In fewer, what recurs is what the chat was about.
_FEWEST_TURNS_FOR_WORDS = 12
# Below this share of a person's words, a language's list is not the one that they write in.
_OWN_LANGUAGE = 0.3
_STOCK_WORDS = 30
_NEARBY = 10
_MOST_PHRASES = 100


def learn_voice(messages: Sequence[Message], signs: dict[str, list[Signs]]) -> Voice:
    """`signs` are those of `messages`."""
    turns = len(messages)
    # A longer message that was sent again and again, such as a pasted address, shows its words only once.
    distinct = {
        place if NO_PHRASE not in phrases and len(phrases) == 1 else message.folded: place
        for place, (message, phrases) in enumerate(zip(messages, signs["phrase"], strict=True))
    }.values()
    habits = {
        family: _habit(family, column, [column[place] for place in distinct])
        for family, column in signs.items()
    }
    words = habits["word"].shares
    stock = frozenset(sorted(words, key=lambda word: (-words[word], word))[:_STOCK_WORDS])
    texts = [message.folded for message in messages]
    repeats = sum(text in texts[max(place - _NEARBY, 0) : place] for place, text in enumerate(texts))
    return Voice(
        turns=turns,
        language=_language(Counter(chain.from_iterable(signs["word"]))),
        habits=habits,
        stock_words=tuple(sorted(stock)),
        stock_share=round(sum(map(stock.issuperset, signs["word"])) / turns, 3),
        repeat_share=round(repeats / turns, 3),
    )


def _habit(family: str, column: list[Signs], distinct: list[Signs]) -> Habit:
    counts, turns = Counter(chain.from_iterable(column)), len(column)
    kept = list(counts)
    if family in WORDS or family == "emoji":
        # In a handful of messages, even the common words would spell them out.
        common = {*frequencies(), *variants()} if turns >= TRUSTED_TURNS and family != "phrase" else ()
        uses = Counter(chain.from_iterable(distinct))
        fewest = max(_FEWEST_USES, turns * _SMALLEST_SHARE) if turns >= _FEWEST_TURNS_FOR_WORDS else inf
        kept = [sign for sign in kept if sign in common or (uses[sign] >= fewest and len(sign) <= _LONGEST)]
    shares = {sign: share for sign in sorted(kept) if (share := round(counts[sign] / turns, 3))}
    return Habit(round(counts.total() / turns, 3), shares)


def _language(words: Counter[str]) -> str:
    def covered(language: str) -> int:
        listed = vocabulary(language).frequencies
        return sum(
            count for word, count in words.items() if (word[0] if is_unspaced(word) else word) in listed
        )

    best = max(languages.available(), key=covered)
    return best if covered(best) > words.total() * _OWN_LANGUAGE else ""


def with_prose_measured(voice: Voice, rubric: Rubric, messages: Sequence[Message]) -> Voice:
    """Measure on the real messages whatever the prose makes a claim about."""

    def share(shown: Iterable[bool]) -> float:
        return round(sum(shown) / len(messages), 4)

    sizes = {}
    scales: set[tuple[str, str]] = {(rule.per, rule.unit) for rule in rubric.length}
    for per, unit in sorted(scales | {("bubble", "words"), ("bubble", "hanzi"), ("turn", "bubbles")}):
        amounts = sorted(SIZE_PER[per](message.shape, unit) for message in messages)
        low, usual, high = (float(amounts[len(amounts) * percent // 100]) for percent in (15, 50, 85))
        sizes[f"{per} {unit}"] = (low, usual, high)
    # One by one, since a longer phrase would hide a shorter one inside it.
    searches = {
        rule.phrase: Phrases([rule.phrase]).find for rule in rubric.phrases[:_MOST_PHRASES] if rule.signature
    }
    return structs.replace(
        voice,
        sizes=sizes,
        traits={rule.trait: share(shown_by(messages, rule.trait, rule.listed)) for rule in rubric.style},
        catchphrases={
            phrase: share(any(find(message.folded)) for message in messages)
            for phrase, find in searches.items()
        },
    )
