"""One spelling for searching: small letters, half width, Simplified Chinese."""

import unicodedata
from collections.abc import Callable
from functools import cache

from eval_consistency.text.shapes import CLASS_OF
from eval_consistency.text.tables import LazyTable


@cache
def _simplifier() -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC("t2s").convert
    return convert


def _fold(character: str) -> str:
    kind = CLASS_OF[ord(character)]
    if kind in " '":
        return kind
    folded = unicodedata.normalize("NFKC", character).lower()
    if kind == "h":
        folded = _simplifier()(folded)
    return folded if len(folded) == 1 else character


_FOLDED = LazyTable(_fold)


def fold(text: str) -> str:
    """The result is as long as `text`, so a match in it locates the words as they were typed."""
    return text.translate(_FOLDED)
