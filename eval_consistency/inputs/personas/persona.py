"""What a persona says, whichever layout it was written in. A small reader for each layout fills it."""

import re
from bisect import bisect
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct, structs

from eval_consistency import languages
from eval_consistency.inputs.files import blank_fence
from eval_consistency.inputs.personas.json_fields import spans_of
from eval_consistency.support.digest import digest

Layout = Literal["forge", "forge-markdown", "layered", "nuwa", "soul", "prompt", "card", "eliza"]
Liberty = Literal["say_ai", "narrate", "write_user"]
# Chinese personas hold many Latin letters, in labels and keys; English ones hold next to no Chinese.
_CHINESE_SHARE = 0.1


class Field(Struct, frozen=True):
    """A piece of the persona, and where it is written. If `text` is empty, where it would be written.

    A pointer reads `/meta/name` in JSON, `line 9 (Voice)` in Markdown, `/data/description line 2` in a card.
    """

    text: str
    pointer: str
    evidence: str = ""


class Scene(Struct, frozen=True):
    """How the person responds in one kind of situation."""

    scene: str
    response: str
    evidence: str
    pointer: str


class Example(Struct, frozen=True):
    """A whole turn of example dialogue, a bubble a line."""

    text: str
    pointer: str
    user_message: str = ""


class Correction(Struct, frozen=True):
    """An entry in the log of corrections."""

    before: str
    after: str
    pointer: str


class Habits(Struct, frozen=True):
    """How the person writes, as the persona describes it."""

    length: Field
    bursts: Field
    punctuation: Field
    emoji: Field
    tone: Field


class Lists(Struct, frozen=True):
    """Where each list stands, or would stand: for findings about a whole list, and for adding to it."""

    phrases: str
    scenes: str
    boundaries: str


class Lore(Struct, frozen=True):
    """Text that enters the system prompt at `position` when the chat mentions one of `keys`."""

    keys: list[str]
    text: str
    position: int


class ActorPrompt(Struct, frozen=True):
    """What a model is given to play the persona, as its own tool would give it."""

    system: str
    played: str  # For the report: the file or card that this is.
    greeting: str = ""  # The character's first turn.
    after_history: str = ""  # Instructions that follow the chat.
    lore: tuple[Lore, ...] = ()

    def system_for(self, chat: str) -> str:
        """The system prompt, with the lore that the latest messages call up."""
        system = self.system
        for entry in reversed(self.lore):
            if any(key.casefold() in chat.casefold() for key in entry.keys):
                system = f"{system[: entry.position]}\n\n{entry.text}{system[entry.position :]}"
        return system

    def sign(self, signature: str) -> str:
        """A report's signature, with what was played."""
        return f"{signature}|played:{digest(structs.replace(self, played=''), 6)}"


class Slot(Struct, frozen=True):
    """The characters that a change replaces; none, where it adds."""

    host: str  # The JSON Pointer of the string that holds them. Empty in a Markdown file.
    start: int
    end: int
    form: str = "{}"  # How new text is set there.
    heading: str = ""  # To write first, when the persona has no section for it.
    label: str = ""  # What the field's text repeats from outside the slot.
    whole: tuple[int, int] | None = None  # What goes when the item is removed.


class Persona(Struct, frozen=True, kw_only=True, dict=True):
    """All text is clean (`clean_text`), with a card's macros filled in; only `source` is as written."""

    path: Path
    layout: Layout
    source: str  # May hold secrets and a creator's notes: never show, send or save it.
    beside: dict[str, str] = {}  # The files beside it that belong to the persona, by name.
    content_digest: str  # Names what the persona says, however the file is encoded.
    name: str
    kind: Literal["person", "self", "character"]  # A character is fiction, such as a card or an agent's soul.
    habits: Habits
    lists: Lists
    phrases: list[Field]  # Catchphrases, as listed. An item may hold several, or describe one.
    fixed_phrases: list[Field]  # Set phrases and running jokes, which count when used but are not expected.
    scenes: list[Scene]
    boundaries: list[Field]  # What the person never does.
    will: list[Field]  # What they always do.
    relationship: Field
    facts: list[Field]  # Name, age, work, memories, and what they call the user.
    values: list[Field]  # How they decide, and what they care about.
    evidence: list[Field]
    examples: list[Example]
    corrections: list[Correction]  # Oldest first.
    prose: list[Field]  # All that describes the person, in the file's order, for a model's reading to cite.
    may: tuple[Liberty, ...] = ()  # What the layout itself allows, as a card allows narration.
    actor_prompt: ActorPrompt
    slots: dict[str, Slot] = {}  # By pointer, for what is written inside a text.
    warnings: tuple[str, ...] = ()

    @property
    def source_digest(self) -> str:
        """Names the text as written."""
        return digest(self.source)

    @property
    def is_json(self) -> bool:
        return self.layout in ("forge", "card", "eliza")

    def line_of(self, pointer: str) -> int | None:
        """The line of the file at `path` that holds that field, or its nearest parent. An image has none."""
        if not self.is_json:
            numbered = re.match(r"line (\d+)", pointer)
            return int(numbered[1]) if numbered else None
        if self.path.suffix.lower() in (".png", ".charx"):
            return None
        pointer = pointer.partition(" line ")[0]
        while pointer not in self._lines:
            pointer = pointer.rpartition("/")[0]
        return self._lines[pointer]

    @cached_property
    def _lines(self) -> dict[str, int]:
        ends = [found.start() for found in re.finditer(r"\r\n?|\n", self.source)]
        return {at: bisect(ends, start) + 1 for at, (start, _) in spans_of(blank_fence(self.source)).items()}


def wording_for(text: str) -> dict[str, Any]:
    """In the language that `text` is written in."""
    sample = text[:5000]
    chinese = sum("\u4e00" <= letter <= "\u9fff" for letter in sample)
    is_chinese = chinese > _CHINESE_SHARE * len(re.sub(r"\W+", "", sample))
    wording: dict[str, Any] = languages.data("zh" if is_chinese else "en", "personas")["written"]
    return wording
