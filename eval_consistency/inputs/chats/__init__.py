"""One way to read conversations, whatever program saved them."""

from pathlib import Path

from eval_consistency.inputs.chats.formats import read_log
from eval_consistency.inputs.chats.log import Chat
from eval_consistency.inputs.chats.speakers import choose_speaker
from eval_consistency.inputs.chats.turns import after_greeting, turns_of
from eval_consistency.support.errors import InputError

__all__ = ["Chat", "read_chat"]


def read_chat(path: Path, speaker: str | None = None, *, persona_name: str = "", real: bool = False) -> Chat:
    """Read one speaker's turns. Conversations in which they say nothing are left out.

    Without `speaker`, it is the only candidate, or the one called `persona_name`.
    `real` says that the chat is between people, not with a model.
    """
    log = read_log(path)
    if isinstance(log, Chat):
        return log
    if log.may_greet and log.characters and not (real or log.may_be_people):
        log.conversations = [after_greeting(bubbles, log.characters) for bubbles in log.conversations]
    chosen = choose_speaker(log, path, speaker, persona_name, real)
    conversations = [turns for bubbles in log.conversations if (turns := turns_of(chosen, bubbles))]
    if not conversations:
        raise InputError(f'holds no typed messages from "{chosen}", only placeholders', path)
    return Chat(chosen, conversations)
