"""Finding a phrase as people type it: any case or width, stretched letters, a template with a gap."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby

from eval_consistency.text.folding import fold
from eval_consistency.text.shapes import CLASS_OF

_GAP = re.compile(r"…+|\.{3,}|_{2,}|(?<![a-z])x{2,}(?![a-z])|某某|\{[^{}]{0,20}\}|<[^<>]{1,20}>")
_LONGEST_GAP = 40
_BETWEEN_WORDS = r"[ ,.!?~…\n、。-]{0,6}+"
_CLAUSE_END = r"(?![\w'])"
_SPACED = "al0"


def _runs(text: str) -> list[tuple[str, int]]:
    return [(character, len(list(run))) for character, run in groupby(text)]


def _kind(character: str) -> str:
    return CLASS_OF[ord(character)]


def _literal(part: str) -> str:
    """A pattern for words without a gap. Marks between them may vary; a word's letters may be stretched."""
    runs = _runs(part)
    pieces = []
    for index, (character, count) in enumerate(runs):
        kind, escaped = _kind(character), re.escape(character)
        if kind == "'":
            pieces.append("'?")
        elif 0 < index < len(runs) - 1 and kind in " ,.!?~`-":
            pieces.append(_BETWEEN_WORDS)
        else:
            # "babyyy" is "baby", but "good" is not "god", 哈哈 is not 哈, and 66 is not 6.
            least = 1 if kind == "a" and count > 2 else count if kind == "0" else min(count, 2)
            # The look behind stops a search from starting again inside a word or a run.
            guard = ""
            if index == 0:
                guard = "(?<![a-z0-9à-ӿ].)" if kind in _SPACED else f"(?<!{escaped}.)"
            inside_word = kind == "a" and least == 1 and index < len(runs) - 1
            stretch = f"(?:{escaped}{{2,}}+)?+" if inside_word and count == 1 else f"{escaped}*+"
            pieces.append(escaped + guard + escaped * (least - 1) + stretch)
    if _kind(part[-1]) in _SPACED:
        pieces.append("(?![a-z0-9à-ӿ]|'t)")
    return "".join(pieces)


def pattern_of(phrase: str) -> str | None:
    """A pattern over folded text; None where the phrase holds nothing to look for."""
    folded = fold(unicodedata.normalize("NFC", phrase)).strip()
    parts = [part.strip(" ,.!?~。、") for part in _GAP.split(folded)]
    parts = list(filter(None, parts)) or [folded]
    if not parts[0]:
        return None
    first, *rest = map(_literal, parts)
    pattern = first + "".join(f"(?>.{{0,{_LONGEST_GAP}}}?{part})" for part in rest)
    if not rest and len(parts[0]) == 1 and parts[0].isalnum():
        # One character is a phrase only where it ends a clause: 中, not 中午.
        return pattern + _CLAUSE_END
    if folded[-1] in ".。" and not rest and " " not in parts[0] and not _GAP.search(folded):
        # "Good." is a sentence of its own, not the word in any sentence.
        return rf"(?<!\w)(?<!\w ){pattern}(?! ?\w)"
    return pattern


class Phrases:
    """Several phrases, searched for at once."""

    def __init__(self, phrases: Iterable[str]):
        patterns = {phrase: pattern_of(phrase) for phrase in sorted(phrases, key=len, reverse=True)}
        self._phrases = [phrase for phrase, pattern in patterns.items() if pattern]
        # The empty group that names the phrase comes last, so that each branch starts with a literal.
        self._pattern = re.compile("|".join(f"{patterns[phrase]}()" for phrase in self._phrases) or "(?!)")

    def find(self, folded: str) -> Iterator[tuple[str, int, int]]:
        """Each phrase that the text holds, with its span."""
        for found in self._pattern.finditer(folded):
            yield self._phrases[(found.lastindex or 0) - 1], found.start(), found.end()
