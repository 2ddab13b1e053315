"""One way to read conversations, whatever program saved them."""

from pathlib import Path

from eval_consistency.inputs.chats.chat import Chat
from eval_consistency.inputs.chats.opening import read_file
from eval_consistency.inputs.chats.speakers import choose_speaker
from eval_consistency.inputs.chats.transcript import Transcript
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.errors import InputError

__all__ = ["Chat", "read_chat"]


def read_chat(path: Path, speaker: str | None = None, *, persona_name: str = "", real: bool = False) -> Chat:
    """Read a chat from one speaker's side.

    Without `speaker`, it is the only candidate, or the one called `persona_name`.
    `real` says that the chat is between people, not with a model.
    """
    transcript = Transcript(real=real)
    read_file(path, transcript)
    chosen = choose_speaker(transcript, path, speaker if transcript.has_names else None, persona_name)
    if not (positions := transcript.turns_of(chosen)):
        raise InputError(worded("chats.nothing_typed"), path)
    return Chat(path, chosen.name, transcript, positions)
