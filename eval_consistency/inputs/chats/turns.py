"""Bubbles to one speaker's turns."""

from collections.abc import Iterator

from eval_consistency.inputs.chats.log import Bubble
from eval_consistency.inputs.chats.vocabulary import tidy
from eval_consistency.inputs.replies import Reply

# After a longer silence, in seconds, the next bubble is a new turn rather than more of a burst.
LONGEST_PAUSE = 10 * 60


def after_greeting(conversation: list[Bubble], characters: set[str]) -> list[Bubble]:
    """From the user's first message on. A log that has none is all replies."""
    first = next((at for at, bubble in enumerate(conversation) if bubble.speaker not in characters), 0)
    return conversation[first:]


def turns_of(speaker: str, conversation: list[Bubble]) -> list[Reply]:
    """Each turn carries what somebody else said just before it."""
    replies, heard = [], ""
    for who, texts in _runs(conversation):
        text = tidy("\n".join(texts))
        if who != speaker:
            heard = text or heard
        elif text:
            replies.append(Reply(text, user_message=heard))
            heard = ""
    return replies


def _runs(conversation: list[Bubble]) -> Iterator[tuple[str, list[str]]]:
    # With no clock and nobody else talking, nothing says that two messages were sent together.
    alone = len({bubble.speaker for bubble in conversation}) == 1
    texts: list[str] = []
    last = None
    for bubble in conversation:
        if last is not None:
            paused = (
                alone
                if bubble.time is None or last.time is None
                else abs(bubble.time - last.time) > LONGEST_PAUSE
            )
            if paused or bubble.speaker != last.speaker:
                yield last.speaker, texts
                texts = []
        texts.append(bubble.text)
        last = bubble
    if last is not None:
        yield last.speaker, texts
