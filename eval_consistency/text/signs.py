"""The small choices in a turn that tell one writer from another, by family.

A *question* is answered yes or no by every turn: does it hold a comma? A *choice* arises only sometimes, or
several times: which mark ends a bubble? Beside each stands a rough guess at how people in general behave.
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from eval_consistency.text.message import Message, longest_bubble
from eval_consistency.text.shapes import pictograms
from eval_consistency.text.words import clauses, contractions, joined

Signs = frozenset[str]

# For each kind of mark, the share of turns that hold it, of endings and of pauses.
_MARKS = {
    "full_stop": (0.25, 0.17, 0.17),
    "comma": (0.3, 0.01, 0.38),
    "question_mark": (0.2, 0.14, 0.08),
    "exclamation": (0.15, 0.1, 0.08),
    "ellipsis": (0.12, 0.06, 0.1),
    "tilde": (0.05, 0.03, 0.03),
    "space_pause": (0.1, 0.005, 0.1),
    "list_comma": (0.02, 0.005, 0.01),
    "semicolon": (0.01, 0.005, 0.01),
    "colon": (0.02, 0.005, 0.01),
    "dash": (0.02, 0.005, 0.01),
    "asterisks": (0.01, 0.005, 0.01),
    "unicode_emoji": (0.08, 0.05, 0.02),
    "wechat_emoji": (0.04, 0.03, 0.01),
    "kaomoji": (0.01, 0.01, 0.01),
    "emoticon": (0.05, 0.03, 0.02),
}
EMOJI_KINDS = ("unicode_emoji", "wechat_emoji", "kaomoji", "emoticon")
QUESTIONS: dict[str, dict[str, float]] = {
    "longer_than": {"2": 0.85, "5": 0.6, "10": 0.3, "20": 0.1, "40": 0.02},
    "more_clauses": {"1": 0.55, "2": 0.3, "4": 0.08},
    "more_bubbles": {"1": 0.35, "2": 0.15, "4": 0.03},
    "has": {mark: shares[0] for mark, shares in _MARKS.items()},
}
CHOICES: dict[str, dict[str, float]] = {
    "clause": {"1": 0.12, "2": 0.13, "3-4": 0.2, "5-8": 0.25, "9-14": 0.2, "15+": 0.1},
    "ending": {mark: shares[1] for mark, shares in _MARKS.items()} | {"bare": 0.4},
    "pause": {mark: shares[2] for mark, shares in _MARKS.items()},
    "start": {"capital": 0.65, "small": 0.35},
    "restart": {"capital": 0.65, "small": 0.35},
    "pronoun": {"I": 0.65, "i": 0.35},
    "apostrophe": {"kept": 0.7, "dropped": 0.3},
    "after_mark": {"space": 0.85, "tight": 0.15},
    "before_mark": {"space": 0.07, "tight": 0.93},
    "typed": {",": 0.12, "，": 0.25, ".": 0.12, "。": 0.15, "?": 0.08, "？": 0.12, "!": 0.06, "！": 0.1}
    | {"...": 0.04, "..": 0.03, "～": 0.02, "~": 0.02, "…": 0.02},
    "emoji": {},
}
# Choices among words, where `words` says what is usual.
WORDS = ("word", "opener", "closer", "phrase")

# The first of these that a run of marks holds names it.
_KINDS = (
    *(("?", "question_mark"), ("!", "exclamation"), ("..", "ellipsis"), ("_", "ellipsis"), ("~", "tilde")),
    *((".", "full_stop"), (",", "comma"), ("`", "list_comma"), (";", "semicolon"), (":", "colon")),
    *(("=", "dash"), ("*", "asterisks"), ("E", "unicode_emoji"), ("W", "wechat_emoji"), ("K", "kaomoji")),
    *(("S", "emoticon"), (" ", "space_pause"), ("\n", "bare")),
)
# Over the shape, with a line break after its last bubble too. A mark inside a number is no punctuation.
_MARK_RUN = re.compile(r"[.,!?~_`;:=*](?!(?<=0.)0)[.,!?~_`;:=*]*+\n?|[EWKS]++\n?| (?<=h ) *+(?=h)|\n")
_START = re.compile(r"^[aA]", re.MULTILINE)
_RESTART = re.compile(r"[.!?](?<!\.\.) ?([aA])")
_AFTER_MARK = re.compile(r"[.,!?~_;:]( ?)[aAl]")
_BEFORE_MARK = re.compile(r"[.,!?~_;:](?:(?<=[aAlh]( ).)|(?<=[aAlh].))")
_PRONOUN = re.compile(r"[iI](?<!\w.)\b")
_TYPED = re.compile(r"[.,!?~…。，！？～、]++")
_NAMES = {"A": "capital", "a": "small", " ": "space", "": "tight"}
_CLAUSE_SIZES = ["1", "1", "2", *["3-4"] * 2, *["5-8"] * 4, *["9-14"] * 6, "15+"]
_PHRASE_WORDS = 4
# Stands for every clause that is too long to be a stock phrase.
NO_PHRASE = "-"


@lru_cache(4096)
def _marks(runs: Signs) -> tuple[Signs, Signs, Signs]:
    """The kinds of mark in a turn: all of them, those that end a bubble, and those inside one."""
    kinds = {run: next(kind for piece, kind in _KINDS if piece in run) for run in runs}
    endings = frozenset(kind for run, kind in kinds.items() if run[-1] == "\n")
    pauses = frozenset(kind for run, kind in kinds.items() if run[-1] != "\n")
    return (endings | pauses) - {"bare"}, endings, pauses


@lru_cache(1024)
def _exceeded(family: str, amount: float) -> Signs:
    return frozenset(step for step in QUESTIONS[family] if amount > int(step))


@lru_cache(64)
def _named(found: Signs) -> Signs:
    return frozenset(map(_NAMES.__getitem__, found))


def _faces(message: Message) -> Signs:
    if "S" not in message.shape and "K" not in message.shape:
        return frozenset(message.emoji)
    typed = (message.text[start:end] for kind, start, end in pictograms(message.text) if kind in "SK")
    return frozenset((*message.emoji, *typed))


def phrases_of(message: Message) -> Signs:
    """A family that is learnt but not scored: a message's short clauses."""
    parts = (clause for bubble in clauses(message) for clause in bubble)
    # What stands beside a number may be an address.
    longest = 0 if "0" in message.shape else _PHRASE_WORDS
    return frozenset([joined(words) if len(words) <= longest else NO_PHRASE for words in parts])


def signs_of(messages: Sequence[Message]) -> dict[str, list[Signs]]:
    """For each family, what each message shows."""
    shapes = [message.shape for message in messages]
    bubbles = list(map(clauses, messages))
    parts = [[clause for bubble in turn for clause in bubble] for turn in bubbles]
    used = [frozenset().union(*turn) for turn in parts]
    spelt = contractions()
    marks = [_marks(frozenset(_MARK_RUN.findall(shape + "\n"))) for shape in shapes]

    def in_shapes(find: Callable[[str], list[str]]) -> list[Signs]:
        return [_named(frozenset(find(shape))) for shape in shapes]

    return {
        "longer_than": [_exceeded("longer_than", longest_bubble(shape, "words")) for shape in shapes],
        "more_clauses": [_exceeded("more_clauses", max(map(len, turn), default=0)) for turn in bubbles],
        "more_bubbles": [_exceeded("more_bubbles", shape.count("\n") + 1) for shape in shapes],
        "clause": [frozenset([_CLAUSE_SIZES[min(len(words), 15)] for words in turn]) for turn in parts],
        "has": [kinds[0] for kinds in marks],
        "ending": [kinds[1] for kinds in marks],
        "pause": [kinds[2] for kinds in marks],
        "start": in_shapes(_START.findall),
        "restart": in_shapes(_RESTART.findall),
        "after_mark": in_shapes(_AFTER_MARK.findall),
        "before_mark": in_shapes(_BEFORE_MARK.findall),
        "pronoun": [frozenset(_PRONOUN.findall(message.text)) for message in messages],
        "apostrophe": [frozenset([spelt[word] for word in words if word in spelt]) for words in used],
        "typed": [frozenset([run[:4] for run in _TYPED.findall(message.text)]) for message in messages],
        "emoji": list(map(_faces, messages)),
        "word": used,
        "opener": [frozenset([bubble[0][0] for bubble in turn]) for turn in bubbles],
        "closer": [frozenset([bubble[-1][-1] for bubble in turn]) for turn in bubbles],
    }
