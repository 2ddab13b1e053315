"""Finding the cues of `interaction.yaml` in a text: thousands of terms, some tied to a clause's edge.

Text and terms are both spelt out, with two spaces between words and `<` and `>` around each clause. A plain
search then respects word boundaries, which keeps all the work on a reply inside the automaton.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick, Implementation, MatchKind

from eval_consistency import languages
from eval_consistency.text.message import Message
from eval_consistency.text.shapes import CLASS_OF
from eval_consistency.text.tables import LazyTable

_FILE = "interaction"
_STEM_LETTERS = 5


class Cue(NamedTuple):
    table: str
    name: str


def _spell(character: str) -> str:
    kind = CLASS_OF[ord(character)]
    if kind in "aAl0h":
        return character
    if kind in "E?":
        return f" > {character} < "
    return {"'": "", " ": " ", "-": " "}.get(kind, " > < ")


_SPELT = LazyTable(_spell)


def _tables(name: str) -> Iterator[tuple[str, str]]:
    for language in languages.available():
        yield from languages.data(language, _FILE).get(name, {}).items()


@cache
def _spellings() -> dict[str, str]:
    return {
        word: plain.replace(" ", "  ")
        for plain, listed in _tables("spelling")
        for word in languages.split_terms(listed)
    }


def _plain(words: list[str]) -> str:
    return "  ".join(map(_spellings().get, words, words))


def spelt_out(message: Message) -> str:
    return f" <  {_plain(message.folded.translate(_SPELT).split())}  > "


def _patterns(listed: str, spaced: bool) -> list[str]:
    if not spaced:
        # In such a script, any space is the edge of a clause.
        return "".join(listed.split()).replace("<", " ").replace(">", " ").split("|")
    words = listed.replace("<", "< ").replace(">", " >").split()
    return f" {_plain(words)} ".replace("  |  ", " | ").replace("* ", "").split("|")


class _Vocabulary:
    def __init__(self, spaced: bool, tables: tuple[str, ...]):
        self.cues: dict[str, tuple[Cue, ...]] = {}
        for language in languages.available():
            data = languages.data(language, _FILE)
            if (data["spaced"] == "yes") != spaced:
                continue
            for table in tables:
                for name, listed in data.get(table, {}).items():
                    cue = (Cue(table, name),)
                    for pattern in _patterns(listed, spaced):
                        self.cues[pattern] = self.cues.get(pattern, ()) + cue
        self.patterns = list(self.cues)
        self.search = AhoCorasick(
            self.patterns, MatchKind.LeftmostLongest, False, Implementation.NoncontiguousNFA
        ).find_matches_as_indexes


_vocabulary = cache(_Vocabulary)


def find_cues(message: Message, text: str, tables: tuple[str, ...]) -> list[tuple[tuple[Cue, ...], int, int]]:
    """The terms of `tables` with their spans in `text`, which is the message spelt out."""
    shape = message.shape
    found = []
    for spaced, wanted in ((True, "a" in shape or "A" in shape or "E" in shape), (False, "h" in shape)):
        if wanted:
            vocabulary = _vocabulary(spaced, tables)
            cues, patterns = vocabulary.cues, vocabulary.patterns
            found += [(cues[patterns[index]], start, end) for index, start, end in vocabulary.search(text)]
    return found


@cache
def _fillers() -> frozenset[str]:
    return frozenset(word for _, listed in _tables("filler") for word in languages.split_terms(listed))


def keywords(text: str) -> frozenset[str]:
    """What a spelt-out text is about, as pieces to look for in another: stems, or pairs of characters."""
    fillers = _fillers()
    found = set()
    for word in text.split():
        if "h" in word.translate(CLASS_OF):
            found |= {a + b for a, b in pairwise(word) if a not in fillers or b not in fillers}
        elif len(word) > 2 and word not in fillers:
            found.add(" " + (word[:-1] if len(word) > 3 and word[-1] in "se" else word)[:_STEM_LETTERS])
    return frozenset(found)
