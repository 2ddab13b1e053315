"""What is kept of a person's real messages: shares, common words and short phrases that recur."""

from typing import Annotated

from msgspec import Meta, Struct

from eval_consistency import languages

Share = Annotated[float, Meta(ge=0, le=1)]
Amount = Annotated[float, Meta(ge=0, le=1e6)]

# From this many turns on, the real messages replace the persona's prose.
TRUSTED_TURNS = 50


class Habit(Struct, frozen=True, forbid_unknown_fields=True):
    """One family of `text.signs`: the share of turns that show each sign."""

    per_turn: Amount  # Signs in an average turn, with those too rare to be kept.
    shares: dict[str, Share]


class Voice(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    turns: Annotated[int, Meta(ge=1)]
    language: str = ""  # Empty where the project has no list of the language's common words.
    habits: dict[str, Habit]
    # Evidence that any words give here because the lists miss them. It is taken off every reply.
    word_evidence: Annotated[float, Meta(ge=-100, le=100)] = 0.0
    # The words that the person leans on most, and the share of their turns that hold nothing else.
    stock_words: tuple[str, ...] = ()
    stock_share: Share = 0.0
    repeat_share: Share = 0.0  # Of turns that repeat one shortly before them.
    # For display and suggestions: recurring phrases, and what the prose speaks of. These change no score.
    phrases: dict[str, Share] = {}
    # Short, usual and long, by "bubble words" and the like.
    sizes: dict[str, tuple[Amount, Amount, Amount]] = {}
    traits: dict[str, Share] = {}
    catchphrases: dict[str, Share] = {}
    own_score: Annotated[float, Meta(ge=0, le=100)] | None = None

    def __post_init__(self) -> None:
        if self.language not in ("", *languages.available()):
            raise ValueError(f"language must be empty or one of {', '.join(languages.available())}")

    def __hash__(self) -> int:
        # Rubrics are cache keys, and the default hash would fail on the tables.
        return hash((self.turns, self.stock_words))

    @property
    def trust(self) -> float:
        return min(self.turns / TRUSTED_TURNS, 1)
