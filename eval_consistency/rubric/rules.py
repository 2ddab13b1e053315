"""The persona as typed rules, each holding the JSON Pointer of the field it came from."""

from typing import Literal

from msgspec import Struct, structs

from eval_consistency.rubric.voice import Amount, Share, Voice

Source = Literal["prose", "model", "quotes", "reference"]
# In hanzi (字), a Chinese character and a word of a spaced script each count as one.
Unit = Literal["words", "hanzi", "characters", "sentences", "bubbles"]


class Rule(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pointer: str


class Band(Rule, frozen=True, kw_only=True):
    """A rule with bounds."""

    def __post_init__(self) -> None:
        # 3 and 3.0 are the same rule, so they must give the same signature.
        for name in ("low", "high", "weight"):
            if (value := getattr(self, name)) is not None:
                structs.force_setattr(self, name, float(value))


class LengthRule(Band, frozen=True, kw_only=True):
    """The usual range of a size. A missing bound is open."""

    per: Literal["bubble", "turn"]
    unit: Unit
    low: Amount | None = None
    high: Amount | None = None
    source: Source = "prose"
    weight: Share = 1.0


class StyleRule(Band, frozen=True, kw_only=True):
    """The share of replies that show a trait, such as a final full stop."""

    trait: str
    low: Share
    high: Share
    listed: tuple[str, ...] = ()  # The emoji or marks that a trait such as `listed_emoji` is about.
    source: Source = "prose"
    weight: Share = 1.0


class PhraseRule(Rule, frozen=True, kw_only=True):
    """A catchphrase; `…` or `XX` in it is a gap."""

    phrase: str
    signature: bool = True  # A fixed phrase or running joke counts when used, but is not expected.


class SceneRule(Rule, frozen=True, kw_only=True):
    """A `scene_responses` entry: the situations that it covers, and what a reply there does and avoids."""

    scene: str
    response: str
    evidence: str = ""
    situations: tuple[str, ...] = ()
    does: tuple[str, ...] = ()
    avoids: tuple[str, ...] = ()


class Boundary(Rule, frozen=True, kw_only=True):
    """Something the persona never does. Without `banned` words, only a judge can check it."""

    text: str
    evidence: str = ""
    banned: tuple[str, ...] = ()
    words_only: bool = False  # The banned words are the whole rule.


class Statement(Rule, frozen=True, kw_only=True):
    """A field's own words."""

    text: str


class Contradiction(Rule, frozen=True, kw_only=True):
    """The quotes disagree with a field. `seen` is their share with a trait, or their usual size in a unit."""

    about: str
    seen: float
    overruled: bool = False  # The reading was unsure, and the quotes stand in its place.


class Rubric(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    persona: str
    language: str
    length: tuple[LengthRule, ...] = ()
    style: tuple[StyleRule, ...] = ()
    phrases: tuple[PhraseRule, ...] = ()
    scenes: tuple[SceneRule, ...] = ()
    boundaries: tuple[Boundary, ...] = ()
    # Ways of stepping out of a text chat that are in character for this persona.
    may: tuple[Literal["say_ai", "narrate", "write_user"], ...] = ()
    # For the judge.
    tone: Statement | None = None
    will: tuple[Statement, ...] = ()
    relationship: Statement | None = None
    facts: tuple[Statement, ...] = ()  # Name, age, work, family, and how they address the user.
    values: tuple[Statement, ...] = ()  # A `self` persona's decision parameters and values.
    # The person's own words, taken from the evidence fields.
    quotes: tuple[Statement, ...] = ()
    unread: tuple[Statement, ...] = ()
    contradictions: tuple[Contradiction, ...] = ()
    # Learnt from the real messages. It outranks `length`, `style` and `phrases`.
    voice: Voice | None = None
