"""What every format is read into."""

from msgspec import Struct

from eval_consistency.inputs.replies import Reply


class Bubble(Struct, gc=False):
    """One sent message. `text` is empty where nothing was typed, as for a picture.

    `time` is in seconds, and only the gaps between times have a meaning.
    """

    speaker: str
    text: str
    time: float | None = None


class Log(Struct, kw_only=True):
    conversations: list[list[Bubble]]
    # Those whom the format marks as played by a model. None where it marks nobody.
    characters: set[str] | None = None
    # The same layout is also used for two real people, so the marks do not say who is meant.
    may_be_people: bool = False
    # What a character says before anybody else has spoken was written for it, as a greeting.
    may_greet: bool = False
    # Other names for a speaker, such as an account's id: (other name, speaker).
    aliases: set[tuple[str, str]] = set()


class Chat(Struct, frozen=True):
    """One speaker's turns, conversation by conversation."""

    speaker: str
    conversations: list[list[Reply]]
