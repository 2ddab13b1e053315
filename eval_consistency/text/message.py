"""One turn, measured once for every dimension."""

import re

from msgspec import Struct

from eval_consistency.text.folding import fold
from eval_consistency.text.shapes import shape_of

# A word takes about one and a half Chinese characters.
WORDS_PER_HANZI = 0.65
# Text without sentence marks still holds a sentence for every so many words.
_WORDS_PER_SENTENCE = 16
# Over the shape as bytes, which are translated several times faster.
_SPACED_WORDS = bytes(ord("w" if chr(code) in "aAl0" else " ") for code in range(256))
_SENTENCE = re.compile(r"[aAl0h][^.!?\n]*+")


class Message(Struct, frozen=True, gc=False):
    text: str  # A bubble a line, with no blank lines.
    folded: str
    shape: str
    emoji: tuple[str, ...]


def measure(text: str) -> Message:
    text = "\n".join(filter(None, map(str.strip, text.splitlines())))
    shape, emoji = shape_of(text)
    # Nothing but invisible characters is nothing.
    return Message("", "", "", ()) if shape.isspace() else Message(text, fold(text), shape, emoji)


def size(shape: str, unit: str) -> float:
    """How long a bubble or a turn is. An emoji counts as one, in any unit of text."""
    if unit == "bubbles":
        return shape.count("\n") + 1
    if unit == "characters":
        return len(shape) - shape.count("\n")
    if unit == "sentences":
        return max(len(_SENTENCE.findall(shape)), round(size(shape, "words") / _WORDS_PER_SENTENCE))
    letters = shape.encode()
    words = (b" " + letters.translate(_SPACED_WORDS, delete=b"'-")).count(b" w")
    pictograms = len(letters) - len(letters.translate(None, delete=b"EWKSP"))
    hanzi = shape.count("h")
    if unit == "words":
        hanzi = round(hanzi * WORDS_PER_HANZI)
    return words + hanzi + pictograms


def longest_bubble(shape: str, unit: str) -> float:
    if "\n" not in shape:
        return size(shape, unit)
    return max([size(bubble, unit) for bubble in shape.split("\n")])


# What a rule on length measures, by its `per`.
SIZE_PER = {"bubble": longest_bubble, "turn": size}
