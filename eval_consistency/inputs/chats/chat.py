"""A chat as one speaker took part in it."""

from array import array
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, overload

from msgspec import structs

from eval_consistency.inputs.cases import Turn
from eval_consistency.inputs.chats.transcript import Transcript
from eval_consistency.inputs.replies import Reply
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.errors import InputError


class _Texts(Sequence[str]):
    def __init__(self, transcript: Transcript, positions: Sequence[int]):
        self._text, self._positions = transcript.text, positions

    def __len__(self) -> int:
        return len(self._positions)

    def __getitem__(self, index: Any) -> Any:
        found = self._positions[index]
        return list(map(self._text, found)) if isinstance(index, slice) else self._text(found)


class Chat(Sequence[Reply]):
    """The speaker's turns, in order, each with what somebody else said just before it.

    A `Reply` is made only when it is asked for, so index or iterate over a long chat rather than list it.
    """

    def __init__(self, path: Path, speaker: str, transcript: Transcript, positions: Sequence[int]):
        self.path = path
        self.speaker = speaker
        self._transcript = transcript
        self._positions = positions

    def __len__(self) -> int:
        return len(self._positions)

    @overload
    def __getitem__(self, index: int) -> Reply: ...
    @overload
    def __getitem__(self, index: slice) -> "Chat": ...
    def __getitem__(self, index: int | slice) -> "Reply | Chat":
        if isinstance(index, slice):
            return self._part(self._positions[index])
        position = self._positions[index]
        heard = self._transcript.text(position - 1) if self._is_answer(position) else ""
        return Reply(self._transcript.text(position), user_message=heard)

    @property
    def texts(self) -> Sequence[str]:
        """The turns' texts alone, also made only when asked for."""
        return _Texts(self._transcript, self._positions)

    @property
    def conversations(self) -> list["Chat"]:
        """Those in which the speaker says nothing are left out."""
        groups = groupby(self._positions, self._transcript.start_of)
        return [self._part(array("I", positions)) for _, positions in groups]

    def exchanges(self) -> Sequence[int]:
        """The indexes of the turns that answer somebody. A chat with one side only is refused."""
        found = array("I", (index for index, at in enumerate(self._positions) if self._is_answer(at)))
        if not found:
            raise InputError(worded("chats.one_side"), self.path)
        return found

    def with_history(self, index: int, turns: int) -> Reply:
        """That turn, with up to `turns` turns from before the message that it answers."""
        position = self._positions[index]
        end = position - self._is_answer(position)
        start = max(end - turns, self._transcript.start_of(position))
        said_by = self._transcript.said_by
        history = tuple(
            Turn("assistant" if said_by[at] == said_by[position] else "user", self._transcript.text(at))
            for at in range(start, end)
        )
        return structs.replace(self[index], history=history)

    def _is_answer(self, position: int) -> bool:
        said_by = self._transcript.said_by
        return said_by[position - 1] != said_by[position] and position > self._transcript.start_of(position)

    def _part(self, positions: Sequence[int]) -> "Chat":
        return Chat(self.path, self.speaker, self._transcript, positions)
