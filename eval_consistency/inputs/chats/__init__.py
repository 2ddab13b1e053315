"""One way to read conversations, whatever program saved them."""

import unicodedata
from collections import Counter
from pathlib import Path

from eval_consistency.inputs.chats.chat import Chat
from eval_consistency.inputs.chats.opening import read_file
from eval_consistency.inputs.chats.transcript import Speaker, Transcript
from eval_consistency.inputs.wording import shown
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.errors import InputError

__all__ = ["Chat", "read_chat"]
_MOST_LISTED = 30


def read_chat(path: Path, speaker: str | None = None, *, persona_name: str = "", real: bool = False) -> Chat:
    """Read a chat from one speaker's side.

    Without `speaker`, it is the only candidate, or the one called `persona_name`.
    `real` says that the chat is between people, not with a model.
    """
    transcript = Transcript(real=real)
    read_file(path, transcript)
    chosen = _choose_speaker(transcript, path, speaker if transcript.has_names else None, persona_name)
    if not (positions := transcript.turns_of(chosen)):
        raise InputError(worded("chats.nothing_typed"), path)
    return Chat(path, chosen.name, transcript, positions)


def _choose_speaker(transcript: Transcript, path: Path, wanted: str | None, persona_name: str) -> Speaker:
    everybody = list(transcript.speakers.values())
    if not everybody:
        raise InputError(worded("chats.nothing_typed"), path)
    if wanted is not None:
        candidates = _called(wanted, everybody)
        if not candidates:
            message = worded("chats.no_such_speaker", name=shown(wanted), names=_listed(everybody))
            raise InputError(message, path)
    else:
        candidates = [speaker for speaker in everybody if speaker.is_model or not transcript.marks_models]
        if not candidates:
            raise InputError(worded("chats.no_model", names=_listed(everybody)), path)
        if persona_name:
            candidates = _called(persona_name, candidates) or candidates
    if len(candidates) > 1:
        raise InputError(worded("chats.several_speakers", names=_listed(everybody)), path)
    return candidates[0]


def _called(name: str, speakers: list[Speaker]) -> list[Speaker]:
    key = _as_typed(name)
    return (
        [speaker for speaker in speakers if speaker.name == name]
        or [speaker for speaker in speakers if _as_typed(speaker.name) == key]
        or [speaker for speaker in speakers if key in map(_as_typed, [speaker.account, *speaker.names])]
    )


def _as_typed(name: str) -> str:
    """Apps wrap names in invisible marks, and WhatsApp puts `~` before one that is not in the contacts."""
    visible = (char for char in unicodedata.normalize("NFKC", name) if unicodedata.category(char) != "Cf")
    return " ".join("".join(visible).lstrip("~ ").casefold().split())


def _listed(speakers: list[Speaker]) -> str:
    """The most talkative first. Namesakes are told apart by their accounts."""
    bearers = Counter(speaker.name for speaker in speakers)
    entries = []
    for speaker in sorted(speakers, key=lambda speaker: -speaker.messages)[:_MOST_LISTED]:
        name = speaker.name if bearers[speaker.name] == 1 else speaker.account
        key = "chats.one_message" if speaker.messages == 1 else "chats.messages"
        entries.append(worded(key, name=shown(name, 80), count=speaker.messages))
    return ", ".join(entries) + ", ..." * (len(speakers) > _MOST_LISTED)
