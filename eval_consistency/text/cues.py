"""Finding the cues of `interaction.yaml` in a text: thousands of terms, some tied to a clause's edge.

Text and terms are both spelt out, with two spaces between words and `<` and `>` around each clause. A plain
search then respects word boundaries, which keeps all the work on a reply inside the automaton.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick, Implementation, MatchKind

from eval_consistency import languages
from eval_consistency.text.message import Message
from eval_consistency.text.shapes import CLASS_OF
from eval_consistency.text.tables import LazyTable

_STEM_LETTERS = 5
EDGES = frozenset("<> ")


class Cue(NamedTuple):
    table: str
    name: str


NOT, RESUME = Cue("cue", "not"), Cue("cue", "resume")
# A term's span in the spelt-out text, and all that it is a cue for.
Hit = tuple[int, int, tuple[Cue, ...]]


def _spell(character: str) -> str:
    """ASCII maps to one character, which `str.translate` does several times faster."""
    kind = CLASS_OF[ord(character)]
    if kind in "aAl0h":
        return character
    if kind == "E":
        return f" > {character} < "
    return {"'": "'", " ": " ", "-": " ", "?": "?"}.get(kind, ".")


_SPELT = LazyTable(_spell)


def _tables(name: str) -> Iterator[tuple[str, str]]:
    for language in languages.available():
        yield from languages.data(language, "spelling").get(name, {}).items()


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
    marked = message.folded.translate(_SPELT).replace("'", "")
    words = marked.replace(".", " > < ").replace("?", " > ? < ").split()
    return f" <  {_plain(words)}  > "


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
            if (languages.data(language, "spelling")["spaced"] == "yes") != spaced:
                continue
            data = languages.data(language, "interaction")
            for table in tables:
                for name, listed in data.get(table, {}).items():
                    cue: tuple[Cue, ...] = (Cue(table, name),)
                    added = dict.fromkeys(_patterns(listed, spaced), cue)
                    for pattern in added.keys() & self.cues.keys():
                        added[pattern] = self.cues[pattern] + cue
                    self.cues.update(added)
        self.patterns = list(self.cues)

    @cached_property
    def automaton(self) -> AhoCorasick:
        return AhoCorasick(self.patterns, MatchKind.LeftmostLongest, False, Implementation.NoncontiguousNFA)

    @cached_property
    def overlapping(self) -> AhoCorasick:
        return AhoCorasick(self.patterns, MatchKind.Standard, False, Implementation.NoncontiguousNFA)


_vocabulary = cache(_Vocabulary)


def _vocabularies(message: Message, tables: tuple[str, ...]) -> tuple[_Vocabulary, ...]:
    """Only the scripts that the message uses are loaded. One borrowed word is no use of a script."""
    if "h" not in message.shape:
        return (_vocabulary(True, tables),)
    if "a a" in message.shape:
        return _vocabulary(True, tables), _vocabulary(False, tables)
    return (_vocabulary(False, tables),)


def find_names(message: Message, text: str, table: str) -> list[str]:
    """The name of each term of one table in `text`, which is the message spelt out."""
    return [
        cue.name
        for vocabulary in _vocabularies(message, (table,))
        for term in vocabulary.automaton.find_matches_as_strings(text)
        for cue in vocabulary.cues[term]
    ]


def find_cues(message: Message, text: str, tables: tuple[str, ...]) -> list[Hit]:
    """The terms in `text`, which is the message spelt out. Of two that overlap, the earlier and longer."""
    found = []
    for vocabulary in _vocabularies(message, tables):
        cues, patterns = vocabulary.cues, vocabulary.patterns
        matches = vocabulary.automaton.find_matches_as_indexes(text)
        found += [(start, end, cues[patterns[index]]) for index, start, end in matches]
    return found


def find_all_cues(message: Message, text: str, tables: tuple[str, ...]) -> list[Hit]:
    """For terse prose, where terms share words: each term that lies inside no other, from left to right."""
    found: list[Hit] = []
    for vocabulary in _vocabularies(message, tables):
        matches = vocabulary.overlapping.find_matches_as_indexes(text, overlapping=True)
        found += [(start, end, vocabulary.cues[vocabulary.patterns[index]]) for index, start, end in matches]
    outermost: list[Hit] = []
    for start, end, cues in sorted(found, key=lambda hit: (hit[0], -hit[1])):
        if not outermost or end > outermost[-1][1]:
            outermost.append((start, end, cues))
        elif start == outermost[-1][0] and RESUME in cues:
            # 直接转 is an act, and its 直接 still ends a denial.
            outermost[-1] = (start, outermost[-1][1], (*outermost[-1][2], RESUME))
    return outermost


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


def units(message: Message, text: str) -> set[str]:
    """The words of a message or, in a script without spaces, its characters, with the clause edges."""
    return set(text if "h" in message.shape else text.split())


@cache
def manners() -> list[frozenset[str]]:
    """Groups of units that show how a message is put: it asks, says no, speaks of oneself..."""
    groups: defaultdict[str, set[str]] = defaultdict(set)
    for name, listed in _tables("manner"):
        groups[name].update(languages.split_terms(listed))
    return [frozenset("?"), *map(frozenset, groups.values())]


@cache
def _denial(spaced: bool) -> re.Pattern[str]:
    """From "not" to the end of its clause; in a script without spaces the whole clause, as in 借条不用写."""
    spellings = (languages.data(language, "spelling") for language in languages.available())
    listed = (each["denies"] for each in spellings if (each["spaced"] == "yes") == spaced)
    words = "|".join(term for each in listed for term in languages.split_terms(each))
    return re.compile(f"( (?:{words})  [^>]*+)" if spaced else f"( [^ <>]*?(?:{words})[^ <>]*+)")


def said_and_denied(message: Message, text: str) -> tuple[str, str]:
    """A message, spelt out as `text`, in two parts: what it affirms, and what it denies."""
    parts = _denial("h" not in message.shape).split(text)
    return (text, "") if len(parts) == 1 else (" ".join(parts[::2]), "  > ".join(parts[1::2]) + " ")
