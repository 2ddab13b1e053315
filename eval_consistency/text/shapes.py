"""A message's shape: one ASCII letter for each character's class, so that habits are short patterns.

a A   a small or capital letter      l   a letter without case     0   a digit
h     a character of a script written without spaces               #   anything else
E W   a Unicode or WeChat emoji      K S a kaomoji or a smiley     P   a picture or a link
_     an ellipsis     =   a dash     `   a list comma (、)          . , ! ? ~ ; : ' " ( ) * -   themselves
"""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

import regex

from eval_consistency import languages

_MARKS = {
    "。": ".",
    "…": "_",
    "⋯": "_",
    "—": "=",
    "–": "=",
    "―": "=",
    "、": "`",
    "〜": "~",
    "’": "'",
    "‘": "'",
}
_CLASSES = regex.compile(
    r"(?P<h>[\p{Han}\p{Hiragana}\p{Katakana}\p{Line_Break=Complex_Context}])"
    r"|(?P<E>[\p{Extended_Pictographic}\p{Regional_Indicator}\N{COMBINING ENCLOSING KEYCAP}])"
    r"|(?P<a>\p{Ll})|(?P<A>\p{Lu})|(?P<l>[\p{L}\p{M}])|(?P<digit>\p{N})"
    r"|(?P<space>[\s\p{Cf}])|(?P<quote>\p{Quotation_Mark})"
)
_SYMBOLS = {"digit": "0", "space": " ", "quote": '"'}


class LazyTable(dict[int, str]):
    """A table for `str.translate` that works a character out the first time it meets it."""

    def __init__(self, convert: Callable[[str], str]):
        self._convert = convert

    def __missing__(self, code: int) -> str:
        self[code] = converted = self._convert(chr(code))
        return converted


def _classify(character: str) -> str:
    plain = _MARKS.get(character) or unicodedata.normalize("NFKC", character)
    if len(plain) == 1 and plain in ".,!?~;:'()*-[]/^\n":
        return plain
    if character in _MARKS:
        return plain
    found = _CLASSES.match(character)
    name = found.lastgroup if found else None
    return _SYMBOLS.get(name, name) if name else "#"


CLASS_OF = LazyTable(_classify)
_MAY_HOLD_PICTOGRAM = re.compile(r"[E\[(^#:;](?:(?<![:;])|[-']?[()aA0/])")


@cache
def _pictograms() -> regex.Pattern[str]:
    return regex.compile(
        # Only where one could start: trying every branch at every letter takes several times as long.
        r"(?=[^\p{Han}\p{Ll} ]|[qx]|[ho][tr\P{ASCII}])(?:"
        r"(?P<P>https?://[!-~]++)"
        # Flags come first: `\X` counts back to the first of a run of them, which takes quadratic time.
        r"|(?P<E>\p{Regional_Indicator}{1,2}"
        r"|(?=\p{Emoji_Presentation}|.[\N{VARIATION SELECTOR-16}\p{Emoji_Modifier}]"
        r"|[^©®™]\N{COMBINING ENCLOSING KEYCAP}|(?![©®™])\p{Extended_Pictographic})\X)"
        r"|(?P<W>\[(?:\p{Han}{1,5}|\p{Lu}[\p{Latin} !-]{1,15}|666|doge)\])"
        # A face holds a symbol, and no word, number or sentence.
        r"|(?P<K>[(（](?=[^()（）]{0,14}[\p{S}\p{Pc}\p{Greek}\p{Cyrillic}・･•°;])"
        r"(?:(?!\p{Latin}{2}|\p{Han}{2}|\d\d|\p{Emoji_Presentation})[^()（）\n]){2,15}[)）]"
        r"|(?<!\p{Latin})(?:[T^>;-]_{1,3}[T^<;-]|\^\^|[Qq][AwW][Qq]|orz|TAT)(?!\p{Latin}))"
        r"|(?P<S>(?<!\d)(?:[:;=][-']?(?:[()]++|[DPpOo3/](?![\p{Latin}\d/]))|<3(?!\d)|\b[xX]D\b)))"
    )


@cache
def _placeholders() -> frozenset[str]:
    return frozenset(languages.terms("habits", "placeholders"))


def pictograms(text: str) -> list[tuple[str, int, int]]:
    """The class and span of each emoji, face, picture and link."""
    return [
        ("P" if found[0] in _placeholders() else found.lastgroup or "", *found.span())
        for found in _pictograms().finditer(text)
    ]


def plain_emoji(emoji: str) -> str:
    """Without skin tone or presentation, which do not make it another emoji."""
    return emoji.translate(_WITHOUT_VARIANTS)


_WITHOUT_VARIANTS = LazyTable(lambda c: regex.sub(r"[\p{Emoji_Modifier}\p{Variation_Selector}]", "", c))


def shape_of(text: str) -> tuple[str, tuple[str, ...]]:
    """The shape, in which a pictogram is one letter, and the emoji in order."""
    shape = text.translate(CLASS_OF)
    if not _MAY_HOLD_PICTOGRAM.search(shape):
        return shape, ()
    pieces, emoji, position = [], [], 0
    for kind, start, end in pictograms(text):
        pieces += [shape[position:start].replace("E", "#"), kind]
        position = end
        if kind in "EW":
            emoji.append(plain_emoji(text[start:end]))
    pieces.append(shape[position:].replace("E", "#"))
    return "".join(pieces), tuple(emoji)
