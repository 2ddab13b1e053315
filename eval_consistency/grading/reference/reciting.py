"""Replies that repeat the real messages word for word. Only the reference itself can show that."""

from collections import Counter
from collections.abc import Sequence

from ahocorasick_rs import AhoCorasick
from msgspec import structs

from eval_consistency.inputs.replies import Reply
from eval_consistency.text.folding import fold
from eval_consistency.text.message import measure, size
from eval_consistency.text.shapes import CLASS_OF
from eval_consistency.text.tables import LazyTable

# Anyone says a shorter thing twice by chance, though not in most of their replies.
_WORDS_BEYOND_CHANCE, _MOST_BY_CHANCE = 8, 2
# Bubbles this short are also sought together, as a turn.
_FEWEST_WORDS = 3
# What the person said more often than this is a stock phrase, which is there to be repeated.
_MOST_USES = 2
_LONGEST_COMPARED = 200
_LETTERS = LazyTable(lambda c: fold(c) if CLASS_OF[ord(c)] in "aAlh0" else c if c == "\n" else "")


def with_recitals_marked(replies: Sequence[Reply], turns: Sequence[str]) -> list[Reply]:
    """Mark the replies that are mostly taken from `turns`, whatever their marks and case."""
    messages = [measure(reply.text) for reply in replies]
    pieces = [_pieces(message.text, message.shape) for message in messages]
    sought = sorted({letters for each in pieces for letters, _ in each})
    uses: Counter[str] = Counter()
    if sought:
        search = AhoCorasick(sought).find_matches_as_strings
        for start in range(0, len(turns), 1000):
            uses.update(
                search(
                    "\n".join(["", *turns[start : start + 1000], ""]).translate(_LETTERS), overlapping=True
                )
            )
    rare, stock, fresh = {}, set(), 0
    for place, (message, each) in enumerate(zip(messages, pieces, strict=True)):
        length = size(message.shape, "words")
        words = sum(count for letters, count in each if 0 < uses[letters] <= _MOST_USES)
        if words and words * 2 >= length:
            rare[place] = min(words, length)
        elif each and all(uses[letters] for letters, _ in each):
            stock.add(place)
        elif each:
            fresh += 1
    # Whoever says stock phrases a lot also hits on rarer short ones by chance.
    if len(rare) > max(fresh + len(stock) / 4, _MOST_BY_CHANCE):
        recited = {*rare, *stock}
    else:
        recited = {place for place, words in rare.items() if words >= _WORDS_BEYOND_CHANCE}
    return [
        structs.replace(reply, recites=True) if at in recited else reply for at, reply in enumerate(replies)
    ]


def _pieces(text: str, shape: str) -> list[tuple[str, float]]:
    """The letters and word count of each bubble, and of the turn if a bubble is too short to tell."""
    bubbles = [
        (line, size(form, "words")) for line, form in zip(text.split("\n"), shape.split("\n"), strict=False)
    ]
    if len(bubbles) > 1 and any(words < _FEWEST_WORDS for _, words in bubbles):
        bubbles.append((text, size(shape, "words")))
    pieces = []
    for line, words in bubbles:
        letters = line.translate(_LETTERS)
        if letters.strip():
            # A short piece counts only as a whole bubble, not inside a longer one.
            pieces.append(
                (letters[:_LONGEST_COMPARED] if words >= _WORDS_BEYOND_CHANCE else f"\n{letters}\n", words)
            )
    return pieces
