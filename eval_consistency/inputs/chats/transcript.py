"""What every layout is read into: all the turns of a file, packed so that a long chat stays small."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import itemgetter

from msgspec import Struct

from eval_consistency.inputs.chats.vocabulary import tidy

# After a longer silence, in seconds, the next bubble is a new turn rather than more of a burst.
LONGEST_PAUSE = 10 * 60


class Bubble(Struct, gc=False, array_like=True):
    """One sent message. `text` is empty where nothing was typed, as for a picture."""

    account: str
    text: str
    time: float | None = None  # In seconds. Only the gaps between times have a meaning.
    names: tuple[str, ...] = ()  # What the sender is called, the best name first.
    by_model: bool = False


class Speaker(Struct):
    account: str
    number: int
    names: list[str] = []
    messages: int = 0
    is_model: bool = False

    @property
    def name(self) -> str:
        return self.names[0] if self.names else self.account


class Transcript:
    """Turns are found by their position in the file. `real` says that the chat is between people."""

    def __init__(self, *, real: bool) -> None:
        self.real = real
        # Whether the layout says who is a model, and so who is meant when nobody is named.
        self.marks_models = False
        self.has_names = True
        self.speakers: dict[str, Speaker] = {}
        self.said_by = array("I")  # For each turn, its speaker's number.
        self.starts = array("I")  # For each conversation, its first turn.
        self._greetings: set[int] = set()
        self._text = bytearray()
        self._offsets = array("I", [0])

    def text(self, position: int) -> str:
        return self._text[self._offsets[position] : self._offsets[position + 1]].decode().strip()

    def start_of(self, position: int) -> int:
        """The first turn of the conversation that holds this one."""
        return self.starts[bisect_right(self.starts, position) - 1]

    def turns_of(self, speaker: Speaker) -> Sequence[int]:
        own = (position for position, number in enumerate(self.said_by) if number == speaker.number)
        return array("I", (position for position in own if position not in self._greetings))

    def add_numbered(self, bubbles: Iterable[tuple[int, Bubble]], *, may_greet: bool = False) -> None:
        """Each bubble comes with the number of its conversation."""
        for _, numbered in groupby(bubbles, itemgetter(0)):
            self.add_conversation(map(itemgetter(1), numbered), may_greet=may_greet)

    def add_conversation(self, bubbles: Iterable[Bubble], *, may_greet: bool = False) -> None:
        """Join bubbles into turns. With `may_greet`, a model that speaks first says a greeting."""
        start = len(self.said_by)
        self.starts.append(start)
        last, alone, turn_is_open = None, True, False
        for bubble in bubbles:
            if may_greet and not bubble.by_model:
                may_greet = False
                if len(self.said_by) > start:
                    self._greetings.update(range(start, len(self.said_by)))
                    alone = False
            if last is None or bubble.account != last.account:
                if last and alone and last.time is None:
                    # Somebody else has spoken, so what came before was one turn after all.
                    del self.said_by[start + 1 :], self._offsets[start + 1 : -1]
                alone, turn_is_open = last is None, False
            elif bubble.time is None or last.time is None:
                # With no clock and nobody else talking, nothing says that two messages were sent together.
                turn_is_open = turn_is_open and not alone
            elif abs(bubble.time - last.time) > LONGEST_PAUSE:
                turn_is_open = False
            # A model that answers with nothing has still taken its turn.
            is_silence = bubble.by_model and not (self.real or turn_is_open or bubble.text.strip())
            if (text := tidy(bubble.text)) or is_silence:
                self._append(bubble, text, continues=turn_is_open)
                turn_is_open = True
            last = bubble

    def _append(self, bubble: Bubble, text: str, *, continues: bool) -> None:
        speaker = self.speakers.get(bubble.account)
        if speaker is None:
            speaker = self.speakers[bubble.account] = Speaker(bubble.account, len(self.speakers))
        speaker.messages += 1
        speaker.is_model |= bubble.by_model
        for name in bubble.names:
            if name and name not in speaker.names:
                speaker.names.append(name)
        self._text += f"{text}\n".encode()
        if continues:
            self._offsets[-1] = len(self._text)
        else:
            self._offsets.append(len(self._text))
            self.said_by.append(speaker.number)
