"""The small choices in a turn that tell one writer from another, by family."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache
from itertools import chain

from eval_consistency.text.message import Message, longest_bubble, size
from eval_consistency.text.shapes import pictograms
from eval_consistency.text.words import Bubble, clauses, listed, whole_words

Signs = frozenset[str]

EMOJI_KINDS = ("unicode_emoji", "wechat_emoji", "kaomoji", "emoticon")
# The first of these that a run of marks holds names it.
_KINDS = (
    *(("?", "question_mark"), ("!", "exclamation"), ("..", "ellipsis"), ("_", "ellipsis"), ("~", "tilde")),
    *((".", "full_stop"), (",", "comma"), ("`", "list_comma"), (";", "semicolon"), (":", "colon")),
    *(("=", "dash"), ("*", "asterisks"), ("E", "unicode_emoji"), ("W", "wechat_emoji"), ("K", "kaomoji")),
    *(("S", "emoticon"), (" ", "space_pause"), ("\n", "bare")),
)
# Over the shape, with a line break after its last bubble too. A mark inside a number is no punctuation.
# It starts with a set, which `re` searches far faster than a choice.
_MARK_RUN = re.compile(
    r"[.,!?~_`;:=*EWKS\n](?:(?<=\n)|(?:(?<=[EWKS])[EWKS]*+|(?!(?<=0.)0)[.,!?~_`;:=*]*+)"
    r"""(?:["')\]]*+\n)?)"""  # A mark ends its bubble even before a closing quotation mark or bracket.
)
_SPACE_PAUSE = re.compile(r"h +h")
_CLAUSE = re.compile(r"[aAlh](?:[aAlh0'-]++| (?!(?<=h ) *h))*")
_START = re.compile(r"^[aA]", re.MULTILINE)
_AFTER_MARK = re.compile(r"[.,!?~_;:]( ?)[aAl]")
_BEFORE_MARK = re.compile(r"[.,!?~_;:](?:(?<=[aAlh]( ).)|(?<=[aAlh].))")
_NAMES = {"A": "capital", "a": "small", " ": "space", "": "tight", "’": "curly", "'": "straight"}
# Over the text as typed.
_PRONOUN = re.compile(r"[iI](?<!\w.)\b")
_TYPED = re.compile(r"[.,!?~…。，！？～、]{1,4}")
_APOSTROPHE = re.compile(r"['’](?<=\w.)(?=\w)")
_SYMBOL = re.compile(r"[(（\"“/&*+=%$@#:：-]")
_CLAUSE_SIZES = ["1", "1", "2", *["3-4"] * 2, *["5-8"] * 4, *["9-14"] * 6, "15+"]
_SHORT_OPENING = 3


@lru_cache(4096)
def _marks_by_place(runs: Signs) -> tuple[Signs, Signs, Signs]:
    kinds = {run: next(kind for piece, kind in _KINDS if piece in run) for run in runs}
    endings = frozenset(kind for run, kind in kinds.items() if run[-1] == "\n")
    pauses = frozenset(kind for run, kind in kinds.items() if run[-1] != "\n")
    return (endings | pauses) - {"bare"}, endings, pauses


def _marks(message: Message) -> tuple[Signs, Signs, Signs]:
    """The kinds of mark in a turn: all of them, those that end a bubble, and those inside one."""
    runs = _MARK_RUN.findall(message.shape + "\n")
    return _marks_by_place(frozenset([*runs, " "] if _SPACE_PAUSE.search(message.shape) else runs))


@lru_cache(1024)
def _exceeded(amount: float, *steps: int) -> Signs:
    return frozenset(str(step) for step in steps if amount > step)


@lru_cache(4096)
def _clause_size(shape: str) -> int:
    return int(size(shape, "hanzi"))


def _clause_sizes(shape: str) -> list[int]:
    return list(map(_clause_size, _CLAUSE.findall(shape)))


def _most_clauses(message: Message) -> int:
    return max(map(len, map(_CLAUSE.findall, message.shape.split("\n"))))


def _named(pattern: re.Pattern[str]) -> Callable[[Message], Signs]:
    return lambda message: frozenset(map(_NAMES.__getitem__, pattern.findall(message.shape)))


def _as_typed(pattern: re.Pattern[str]) -> Callable[[Message], Signs]:
    return lambda message: frozenset(pattern.findall(message.text))


def _faces(message: Message) -> Signs:
    if "S" not in message.shape and "K" not in message.shape:
        return frozenset(message.emoji)
    typed = (message.text[start:end] for kind, start, end in pictograms(message.text) if kind in "SK")
    return frozenset((*message.emoji, *typed))


def _manner(message: Message) -> Signs:
    """What a model does at another rate than people do."""
    sizes = _clause_sizes(message.shape)
    shown = {
        "one_clause": len(sizes) <= 1,
        "preface": len(sizes) > 1 and sizes[0] <= _SHORT_OPENING,
        "burst": "\n" in message.shape,
        "question": "?" in message.shape,
    }
    return frozenset([name for name, is_shown in shown.items() if is_shown])


@cache
def _contractions() -> dict[str, str]:
    kept = listed("contractions")
    return dict.fromkeys(kept, "kept") | {word.replace("'", ""): "dropped" for word in kept}


def _words(turn: list[Bubble]) -> Signs:
    return frozenset().union(*chain.from_iterable(turn))


def _compounds(turn: list[Bubble]) -> Signs:
    return listed("compounds").intersection(chain.from_iterable(map(whole_words, chain.from_iterable(turn))))


_OF_MESSAGE: dict[str, Callable[[Message], Signs]] = {
    "longer_than": lambda message: _exceeded(longest_bubble(message.shape, "words"), 2, 5, 10, 20, 40),
    "more_clauses": lambda message: _exceeded(_most_clauses(message), 1, 2, 4),
    "more_bubbles": lambda message: _exceeded(message.shape.count("\n") + 1, 1, 2, 4),
    "clause": lambda message: frozenset([_CLAUSE_SIZES[min(n, 15)] for n in _clause_sizes(message.shape)]),
    "has": lambda message: _marks(message)[0],
    "ending": lambda message: _marks(message)[1],
    "pause": lambda message: _marks(message)[2],
    "start": _named(_START),
    "after_mark": _named(_AFTER_MARK),
    "before_mark": _named(_BEFORE_MARK),
    "pronoun": _as_typed(_PRONOUN),
    "typed": _as_typed(_TYPED),
    "apostrophe_shape": lambda message: frozenset(map(_NAMES.__getitem__, _APOSTROPHE.findall(message.text))),
    "symbol": _as_typed(_SYMBOL),
    "emoji": _faces,
    "manner": _manner,
}
_OF_CLAUSES: dict[str, Callable[[list[Bubble]], Signs]] = {
    "apostrophe": lambda turn: frozenset(filter(None, map(_contractions().get, _words(turn)))),
    "word": _words,
    "compound": _compounds,
    "opener": lambda turn: frozenset([bubble[0][0] for bubble in turn]),
    "closer": lambda turn: frozenset([clause[-1] for bubble in turn for clause in bubble]),
}
FAMILIES = (*_OF_MESSAGE, *_OF_CLAUSES)
# In these, every turn answers yes or no to each sign: does it hold a comma? In the other families the signs
# are rivals in a choice that arises only sometimes, or several times: which mark ends a bubble?
QUESTIONS = ("longer_than", "more_clauses", "more_bubbles", "has", "symbol", "manner")
WORDS = ("word", "compound", "opener", "closer")


class Sample:
    """Messages and their signs. A family is worked out when it is first asked for."""

    def __init__(self, messages: Sequence[Message]):
        self.messages = messages
        self._signs: dict[str, list[Signs]] = {}

    @cached_property
    def clauses(self) -> list[list[Bubble]]:
        return list(map(clauses, self.messages))

    def signs(self, family: str) -> list[Signs]:
        """What each message shows."""
        if family not in self._signs:
            if family in _OF_CLAUSES:
                self._signs[family] = list(map(_OF_CLAUSES[family], self.clauses))
            else:
                self._signs[family] = list(map(_OF_MESSAGE[family], self.messages))
        return self._signs[family]

    def counts(self, family: str) -> Counter[str]:
        """How many messages show each sign."""
        return Counter(chain.from_iterable(self.signs(family)))

    def part(self, places: Sequence[int]) -> "Sample":
        """Some of the messages, with what is already known of them."""
        part = Sample([self.messages[place] for place in places])
        part._signs = {family: [column[place] for place in places] for family, column in self._signs.items()}
        return part

    def showing(self, family: str, sign: str) -> list[bool]:
        """Whether each message shows one sign."""
        if family in self._signs or family not in WORDS:
            return [sign in shown for shown in self.signs(family)]
        # Only a message that holds the letters need be split into words.
        find = _OF_CLAUSES[family]
        return [sign in message.folded and sign in find(clauses(message)) for message in self.messages]
