"""What is kept of a person's own words: the share of their turns that show each sign, and little else."""

from collections.abc import Sequence
from math import fsum, log, sqrt
from typing import Annotated, Literal

from msgspec import Meta, Struct

from eval_consistency import languages
from eval_consistency.text.message import Message, size
from eval_consistency.text.signs import FAMILIES, Sample
from eval_consistency.text.words import is_unspaced, listed

Share = Annotated[float, Meta(ge=0, le=1)]
Amount = Annotated[float, Meta(ge=0, le=1e6)]

# From this many turns on, a sample has its full weight, and real messages replace the persona's prose.
TRUSTED_TURNS = 50
_OWN_LANGUAGE = 0.3


class Habit(Struct, frozen=True, forbid_unknown_fields=True):
    """One family of `text.signs`: the share of turns that show each sign."""

    per_turn: Amount  # Signs in an average turn, with those too rare to be kept.
    shares: dict[str, Share]


class Voice(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Any habit may be missing, as in an export or in a file of format 1. It is then not graded."""

    turns: Annotated[int, Meta(ge=1)]
    source: Literal["reference", "quotes"] = "reference"
    language: str = ""  # Empty where the project has no list of the language's common words.
    habits: dict[str, Habit]
    spread: Amount | None = None  # See `length_spread`.
    phrase_share: Share | None = None  # Of turns that hold any of the persona's catchphrases.
    repeat_share: Share = 0.0  # Of turns that repeat one shortly before them.
    # For display and suggestions: recurring phrases, and what the prose speaks of. These change no score.
    phrases: dict[str, Share] = {}
    # Short, usual and long, by "bubble words" and the like.
    sizes: dict[str, tuple[Amount, Amount, Amount]] = {}
    traits: dict[str, Share] = {}
    catchphrases: dict[str, Share] = {}
    # What the person's held-out messages score: by dimension, and over those dimensions out of 100.
    own_marks: dict[str, Amount] = {}
    own_score: Annotated[float, Meta(ge=0, le=100)] | None = None

    def __post_init__(self) -> None:
        if self.language not in ("", *languages.available()):
            raise ValueError(f"language must be empty or one of {', '.join(languages.available())}")

    def __hash__(self) -> int:
        # Rubrics are cache keys, and the default hash would fail on the tables.
        return hash((self.turns, self.spread))

    @property
    def trust(self) -> float:
        return min(self.turns / TRUSTED_TURNS, 1)

    def shares(self, family: str) -> dict[str, float]:
        return self.habits[family].shares if family in self.habits else {}


def length_spread(messages: Sequence[Message]) -> float:
    """How much turns vary in length: the standard deviation of the logarithm of their words."""
    lengths = [log(size(message.shape, "words") + 1) for message in messages]
    mean = fsum(lengths) / len(lengths)
    return sqrt(fsum((length - mean) ** 2 for length in lengths) / max(len(lengths) - 1, 1))


def count_voice(sample: Sample) -> Voice:
    """Every sign that the sample shows."""
    turns, habits = len(sample.messages), {}
    for family in FAMILIES:
        counts = sample.counts(family)
        shares = {sign: round(count / turns, 4) for sign, count in sorted(counts.items())}
        habits[family] = Habit(round(counts.total() / turns, 3), shares)
    return Voice(turns=turns, language=_language(habits["word"]), habits=habits)


def _language(words: Habit) -> str:
    """The language whose common words make up most of the person's, if they make up enough."""
    unspaced = fsum(share for word, share in words.shares.items() if is_unspaced(word))
    common = fsum(share for word, share in words.shares.items() if word in listed("common"))
    if common < words.per_turn * _OWN_LANGUAGE:
        return ""
    return "zh" if unspaced > words.per_turn / 2 else "en"
