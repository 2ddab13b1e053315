"""Replies that recite the quotes or the real messages, instead of speaking like them."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, compress, count, islice

from eval_consistency.grading import weights
from eval_consistency.text.folding import fold
from eval_consistency.text.message import WORDS_PER_HANZI
from eval_consistency.text.shapes import CLASS_OF
from eval_consistency.text.tables import LazyTable

# What the person said more often than this is a stock phrase, which is there to be repeated.
_MOST_USES = 2
_TURNS_AT_A_TIME = 1000


def _plain(character: str) -> str:
    kind = CLASS_OF[ord(character)]
    if kind == "h":
        return f" {fold(character)} "
    if kind in "aAl0\n":
        return fold(character) if kind != "\n" else kind
    return "" if kind == "'" else " "


_PLAIN = LazyTable(_plain)


def bubbles_as_words(text: str) -> list[tuple[str, ...]]:
    """Without case or marks. Where a script has no spaces, a word is one character."""
    return [tuple(words) for words in map(str.split, text.translate(_PLAIN).split("\n")) if words]


def _stretches(bubbles: Iterable[tuple[str, ...]], width: int) -> Iterator[int]:
    """A hash for each word, of the `width` words that start there."""
    words = list(chain.from_iterable(bubbles))
    return map(hash, zip(*(islice(words, start, None) for start in range(width)), strict=False))


def find_copies(replies: Sequence[str], sources: Iterable[str], fewest: int, language: str) -> dict[int, str]:
    """By the index of each reply that is copied, the copied words. `sources` are read once, and not kept.

    A bubble is copied when stretches of `fewest` words from the sources make up most of it. Shorter bubbles
    count only where most replies are nothing but whole bubbles of the sources.
    """
    width = round(fewest / WORDS_PER_HANZI) if language == "zh" else fewest
    turns = list(map(bubbles_as_words, replies))
    bubbles = list(chain.from_iterable(turns))
    stretches = list(_stretches(bubbles, width))
    sought = {*stretches, *map(hash, bubbles)}
    uses: Counter[int] = Counter()
    unread = iter(sources)
    while some := list(islice(unread, _TURNS_AT_A_TIME)):
        said = bubbles_as_words("\n".join(some))
        other_sizes = (bubble for bubble in said if len(bubble) != width)
        uses.update(filter(sought.__contains__, chain(_stretches(said, width), map(hash, other_sizes))))
    rare = {key for key, times in uses.items() if times <= _MOST_USES}

    starts = [0, *accumulate(map(len, bubbles))]
    covered: dict[int, set[int]] = {}
    for start in compress(count(), map(rare.__contains__, stretches)):
        number = bisect_right(starts, start) - 1
        if start + width <= starts[number + 1]:
            covered.setdefault(number, set()).update(range(start, start + width))
    first_bubbles = [0, *accumulate(map(len, turns))]
    copies = {
        bisect_right(first_bubbles, number) - 1: " ".join(bubbles[number])
        for number, words in covered.items()
        if len(words) >= min(len(bubbles[number]) * weights.COPIED_SHARE, 2 * width)
    }
    return _whole_bubbles(turns, uses, rare) | copies


def _whole_bubbles(turns: list[list[tuple[str, ...]]], uses: Counter[int], rare: set[int]) -> dict[int, str]:
    known = {place: turn for place, turn in enumerate(turns) if turn and all(map(uses.get, map(hash, turn)))}
    seldom_said = sum(not rare.isdisjoint(map(hash, turn)) for turn in known.values())
    # Whoever says stock phrases a lot also hits on rarer short ones by chance.
    by_chance = len(turns) - len(known) + (len(known) - seldom_said) / 4
    if seldom_said <= max(by_chance, _MOST_USES):
        return {}
    return {place: " ".join(turn[0]) for place, turn in known.items()}
