"""Replies that recite the quotes or the real messages, instead of speaking like them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from eval_consistency.grading import weights
from eval_consistency.text.message import WORDS_PER_HANZI
from eval_consistency.text.words import plain_words

# What the person said more often than this is a stock phrase, which is there to be repeated.
_MOST_USES = 2
_TURNS_AT_A_TIME = 1000


def _stretches(words: list[str], width: int) -> Iterator[int]:
    """A hash for each word, of the `width` words that start there."""
    return map(hash, zip(*[words[start:] for start in range(width)], strict=False))


def _bubbles(words: list[str]) -> list[str]:
    return list(filter(None, "".join(words).split("|")))


def _pieces(words: list[str], width: int) -> Iterator[int]:
    return chain(_stretches(words, width), map(hash, _bubbles(words)))


def _read(replies: Sequence[list[str]], sources: Iterable[str], width: int) -> tuple[Counter[int], set[str]]:
    """How often the sources hold each stretch and bubble, and their words.

    Of a long chat, only what a reply holds is kept.
    """
    unread = iter(sources)
    batches = iter(lambda: plain_words("\n".join(islice(unread, _TURNS_AT_A_TIME))), [])
    first = next(batches, [])
    uses, vocabulary = Counter(_pieces(first, width)), set(first)
    sought, spoken = set[int](), set[str]()
    for number, words in enumerate(batches):
        if number == 0:
            sought.update(*(_pieces(reply, width) for reply in replies))
            spoken.update(*replies)
        uses.update(filter(sought.__contains__, _pieces(words, width)))
        vocabulary |= spoken.intersection(words)
    return uses, vocabulary


def find_copies(replies: Sequence[list[str]], sources: Iterable[str], fewest: int, language: str) -> set[int]:
    """The indexes of the replies, given as `plain_words`, that are copied. `sources` are read once.

    A bubble is copied when stretches of `fewest` words from the sources make up most of it. Shorter bubbles
    count only where most replies are nothing but whole bubbles of the sources.
    """
    width = round(fewest / WORDS_PER_HANZI) if language == "zh" else fewest
    uses, vocabulary = _read(replies, sources, width)
    rare = {piece for piece, times in uses.items() if times <= _MOST_USES}
    # Only a reply with `width` of the sources' words in a row can hold a stretch.
    is_known, in_a_row = vocabulary.__contains__, bytes([True] * width)
    copies = {
        at
        for at, words in enumerate(replies)
        if in_a_row in bytes(map(is_known, words)) and _has_copied_bubble(words, rare, width)
    }
    return copies | _made_of_real_bubbles(replies, uses, rare)


def _has_copied_bubble(words: list[str], rare: set[int], width: int) -> bool:
    if rare.isdisjoint(_stretches(words, width)):
        return False
    for bubble in map(str.split, " ".join(words).split("|")):
        starts = (start for start, piece in enumerate(_stretches(bubble, width)) if piece in rare)
        covered = {start + step for start in starts for step in range(width)}
        if covered and len(covered) >= min(len(bubble) * weights.COPIED_SHARE, 2 * width):
            return True
    return False


def _made_of_real_bubbles(replies: Sequence[list[str]], uses: Counter[int], rare: set[int]) -> set[int]:
    known, seldom_said = set(), 0
    for place, words in enumerate(replies):
        bubbles = list(map(hash, _bubbles(words)))
        if bubbles and all(map(uses.__contains__, bubbles)):
            known.add(place)
            seldom_said += not rare.isdisjoint(bubbles)
        elif place - len(known) > len(replies) / 2:
            return set()
    # Whoever says stock phrases a lot also hits on rarer short ones by chance.
    by_chance = len(replies) - len(known) + (len(known) - seldom_said) / 4
    return known if seldom_said > max(by_chance, _MOST_USES) else set()
