"""One way to read conversations, whatever program saved them."""

from array import array
from itertools import chain
from pathlib import Path

from eval_consistency.inputs.chats import log as old
from eval_consistency.inputs.chats.chat import Chat
from eval_consistency.inputs.chats.formats import read_log
from eval_consistency.inputs.chats.speakers import choose_speaker, name_of
from eval_consistency.inputs.chats.transcript import Bubble, Transcript
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.errors import InputError

__all__ = ["Chat", "read_chat"]


def read_chat(path: Path, speaker: str | None = None, *, persona_name: str = "", real: bool = False) -> Chat:
    """Read a chat from one speaker's side.

    Without `speaker`, it is the only candidate, or the one called `persona_name`.
    `real` says that the chat is between people, not with a model.
    """
    transcript = Transcript(real=real)
    log = read_log(path)
    if isinstance(log, old.Chat):
        speaker, transcript.marks_models = None, True
        transcript.add_conversation(
            bubble
            for turn in log.conversations[0]
            for bubble in (Bubble("user", turn.user_message), Bubble("", turn.text, by_model=True))
        )
    else:
        transcript.marks_models = log.characters is not None and not (real and log.may_be_people)
        names = {name: (name, *(alias for alias, of in log.aliases if of == name)) for _, name in log.aliases}
        models = log.characters or set()
        for bubbles in log.conversations:
            transcript.add_conversation(
                (
                    Bubble(b.speaker, b.text, b.time, names.get(b.speaker, ()), b.speaker in models)
                    for b in bubbles
                ),
                may_greet=log.may_greet and not (real or log.may_be_people),
            )
    chosen = choose_speaker(transcript, path, speaker, persona_name)
    greetings = set(chain.from_iterable(transcript.greetings))
    turns = (
        at for at, number in enumerate(transcript.said_by) if number == chosen.number and at not in greetings
    )
    if not (positions := array("I", turns)):
        raise InputError(worded("chats.nothing_typed"), path)
    return Chat(path, name_of(chosen), transcript, positions)
