"""Finding a phrase as people type it: any case or width, stretched letters, a template with a gap."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby

from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import splits_word
from eval_consistency.text.shapes import CLASS_OF, plain_emoji

_GAP = re.compile(
    r"…+|\.{3,}|_{2,}|(?<![a-z])x{2,}(?![a-z])|某某|[×○〇]{2,}|\{\{?[^{}]{0,20}\}\}?|<[^<>]{1,20}>"
)
_LONGEST_GAP = 40
_LONGEST_PHRASE = 120
_BETWEEN_WORDS = r"[ ,.!?~…\n、。-]{0,6}+"
_CLAUSE_END = r"(?![\w'])"
_SPACED = "al0"
# `Phrases.find` sees to the other letters: a range that wide takes milliseconds to compile.
_IN_WORD = "[a-z0-9]"
# Variation selectors and skin tones do not make another emoji; folding turns a joiner into a space.
_EMOJI_VARIANT = r"[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]{0,2}+"
# Where "dont" and "im" lack their apostrophe.
_CONTRACTION = re.compile(r"(?<=[a-z]{2}n)(?=t\b)|(?<=\bi)(?=m\b|ve\b)")
_SPELLINGS = {"ß": "(?:ß++|ss++)", "'": "'?"}


def _runs(text: str) -> list[tuple[str, int]]:
    return [(character, len(list(run))) for character, run in groupby(text)]


def _kind(character: str) -> str:
    return CLASS_OF[ord(character)]


def _stretchable(character: str, count: int, *, first: bool, last: bool) -> str:
    """ "babyyy" is "baby", but "good" is not "god", 哈哈 is not 哈, and 66 is not 6."""
    kind, escaped = _kind(character), re.escape(character)
    # The look behind stops a search from starting again inside a word or a run.
    guard = f"(?<!{_IN_WORD if kind in _SPACED and character.isascii() else escaped}.)" if first else ""
    if kind == "E":
        return f"{escaped}{guard}{_EMOJI_VARIANT}" + f"(?>(?:{escaped}{_EMOJI_VARIANT}){{0,20}})"
    least = 1 if kind == "a" and count > 2 else count if kind == "0" else min(count, 2)
    stretch = f"(?>{escaped}{{2,}}+|)" if kind == "a" and count == 1 and not last else f"{escaped}*+"
    return escaped + guard + escaped * (least - 1) + ("" if kind == "0" and count == 1 else stretch)


def _literal(part: str) -> str:
    """A pattern for words without a gap. Marks between them may vary; a word's letters may be stretched."""
    runs = _runs(_CONTRACTION.sub("'", part))
    pieces: list[str] = []
    for index, (character, count) in enumerate(runs):
        last = index == len(runs) - 1
        if index and character in _SPELLINGS:
            pieces.append(_SPELLINGS[character])
        elif index and not last and _kind(character) in " ,.!?~`-":
            if pieces[-1] != _BETWEEN_WORDS:
                pieces.append(_BETWEEN_WORDS)
        else:
            if index and _kind(character) == "E" and pieces[-1] != _BETWEEN_WORDS:
                pieces.append(_BETWEEN_WORDS)
            pieces.append(_stretchable(character, count, first=not index, last=last))
    if _kind(part[-1]) in _SPACED:
        pieces.append(f"(?!{_IN_WORD}|'t)")
    return "".join(pieces)


def pattern_of(phrase: str, *, anywhere: bool = False) -> str | None:
    """A pattern over folded text; None where the phrase is too long, or holds nothing to look for."""
    if len(phrase) > _LONGEST_PHRASE:
        return None
    folded = fold(plain_emoji(unicodedata.normalize("NFC", phrase))).strip()
    pieces = [piece.strip(" ,.!?~。、'") for piece in _GAP.split(folded)]
    parts = list(filter(None, pieces)) or [folded]
    if not parts[0]:
        return None
    first, *rest = map(_literal, parts)
    pattern = first + "".join(f"(?>.{{0,{_LONGEST_GAP}}}?{part})" for part in rest)
    if rest or anywhere:
        return pattern
    if folded[-1] in ".。" and len(pieces) == 1 and " " not in parts[0]:
        # "Good." is a sentence of its own, not the word in any sentence.
        return rf"(?<!\w)(?<!\w ){pattern}(?! ?\w)"
    # 好XX has words in its gap, but 好… only trails off.
    if len(parts[0]) == 1 and parts[0].isalnum() and (pieces[-1] or folded[-1] in "….。"):
        # One character is a phrase only where it ends a clause: 中, not 中午.
        return pattern + _CLAUSE_END
    return pattern


class Phrases:
    """Several phrases, searched for at once. `anywhere` also finds "Good." in a sentence, and 中 in 中午."""

    def __init__(self, phrases: Iterable[str], *, anywhere: bool = False):
        longest_first = sorted(phrases, key=len, reverse=True)
        patterns = {phrase: pattern_of(phrase, anywhere=anywhere) for phrase in longest_first}
        self._phrases = [phrase for phrase, pattern in patterns.items() if pattern]
        # The empty group that names the phrase comes last, so that each branch starts with a literal.
        self._pattern = re.compile("|".join(f"{patterns[phrase]}()" for phrase in self._phrases) or "(?!)")

    def find(self, folded: str) -> Iterator[tuple[str, int, int]]:
        """Each phrase that the text holds, with its span."""
        for found in self._pattern.finditer(folded):
            start, end = found.span()
            if not (splits_word(folded, start) or splits_word(folded, end)):
                yield self._phrases[(found.lastindex or 0) - 1], start, end
