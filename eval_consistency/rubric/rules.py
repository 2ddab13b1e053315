"""The persona as typed rules, each holding the place that it came from."""

from typing import Literal

from msgspec import Struct, structs

from eval_consistency.inputs.personas.persona import Liberty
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


HabitRule = LengthRule | StyleRule


class PhraseRule(Rule, frozen=True, kw_only=True):
    """A catchphrase; `…` or `XX` in it is a gap."""

    phrase: str
    signature: bool = True  # A fixed phrase or running joke counts when used, but is not expected.
    source: Source = "prose"


class PhraseRate(Band, frozen=True, kw_only=True):
    """The share of replies that hold a catchphrase."""

    low: Share
    high: Share
    source: Source = "model"
    weight: Share = 1.0


# Format 1 also has `does` and `avoids`, which are ignored.
class SceneRule(Rule, frozen=True, kw_only=True, forbid_unknown_fields=False):
    """How the person responds in a scene, and which of the fixed scenarios' situations that answers."""

    scene: str
    response: str
    evidence: str = ""
    situations: tuple[str, ...] = ()
    source: Source = "prose"


class Boundary(Rule, frozen=True, kw_only=True):
    """Something the persona never does. Without `banned` words, only a judge can check it."""

    text: str
    evidence: str = ""
    banned: tuple[str, ...] = ()
    words_only: bool = False  # Only in format 1, and ignored: any ban can be broken in other words.
    source: Source = "prose"


class Statement(Rule, frozen=True, kw_only=True):
    """A field's own words."""

    text: str


class Quote(Statement, frozen=True, kw_only=True):
    """The person's own words, a bubble a line. Unless `whole`, they are picked out of a longer turn."""

    whole: bool = False


class Unread(Statement, frozen=True, kw_only=True):
    """The clauses of a field that made no rule, and their `share` of its clauses."""

    share: Share = 1.0


class Contradiction(Rule, frozen=True, kw_only=True):
    """The quotes disagree with a field. `seen` is their share with a trait, or their usual size in a unit."""

    about: str
    seen: float
    overruled: bool = False  # The rule was dropped. Only in format 1 may this be false.


class Places(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Where each habit and list stands in the persona, or would stand.

    The defaults are what format 1 of rules files and saved runs means by leaving them out.
    """

    length: str = "/L2_expression/message_habits/avg_length"
    bursts: str = "/L2_expression/message_habits/multi_send_pattern"
    punctuation: str = "/L2_expression/message_habits/punctuation"
    emoji: str = "/L2_expression/message_habits/emoji_usage"
    tone: str = "/L2_expression/language_style"
    phrases: str = "/L2_expression/message_habits/signature_phrases"
    scenes: str = "/L4_interaction_patterns/scene_responses"
    boundaries: str = "/L0_hard_traits"


class Rubric(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    persona: str
    language: str
    read_by: str = ""  # The model whose reading this holds.
    places: Places = Places()
    length: tuple[LengthRule, ...] = ()
    style: tuple[StyleRule, ...] = ()
    phrases: tuple[PhraseRule, ...] = ()
    phrase_rate: PhraseRate | None = None
    # Wording that the persona orders into its replies, such as a status board. Repeating it is no fault.
    prescribed: tuple[Statement, ...] = ()
    scenes: tuple[SceneRule, ...] = ()
    boundaries: tuple[Boundary, ...] = ()
    # Ways of stepping out of a text chat that are in character for this persona.
    may: tuple[Liberty, ...] = ()
    # For the judge.
    tone: Statement | None = None
    will: tuple[Statement, ...] = ()
    relationship: Statement | None = None
    facts: tuple[Statement, ...] = ()  # Name, age, work, family, and how they address the user.
    values: tuple[Statement, ...] = ()  # A `self` persona's decision parameters and values.
    # From the evidence and the example dialogue.
    quotes: tuple[Quote, ...] = ()
    unread: tuple[Unread, ...] = ()
    contradictions: tuple[Contradiction, ...] = ()
    # Learnt from the real messages. It outranks `length`, `style` and `phrases`.
    voice: Voice | None = None
