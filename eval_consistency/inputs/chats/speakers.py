"""Which of the people in a chat is meant."""

import unicodedata
from collections import Counter
from pathlib import Path

from eval_consistency.inputs.chats.log import Log
from eval_consistency.support.errors import InputError

_MOST_LISTED = 30


def choose_speaker(log: Log, path: Path, wanted: str | None, persona_name: str, real: bool) -> str:
    counts = Counter(
        bubble.speaker for conversation in log.conversations for bubble in conversation if bubble.text.strip()
    )
    if not counts:
        raise InputError("holds no typed messages", path)
    if wanted is not None:
        candidates = _called(wanted, counts, log)
        if not candidates:
            raise InputError(f'holds no messages from "{wanted}". --speaker takes {_listed(counts)}', path)
    else:
        marked = None if real and log.may_be_people else log.characters
        candidates = [name for name in counts if marked is None or name in marked]
        if not candidates:
            raise InputError(f"holds no replies by a persona. --speaker takes {_listed(counts)}", path)
        namesakes = _called(persona_name, counts, log) if persona_name else []
        candidates = [name for name in candidates if name in namesakes] or candidates
    if len(candidates) > 1:
        raise InputError(f"several people speak here. Choose with --speaker: {_listed(counts)}", path)
    return candidates[0]


def _called(name: str, counts: Counter[str], log: Log) -> list[str]:
    if name in counts:
        return [name]
    key = _as_typed(name)
    aliased = {speaker for alias, speaker in log.aliases if _as_typed(alias) == key}
    named = [speaker for speaker in counts if _as_typed(speaker) == key]
    return named or [speaker for speaker in counts if speaker in aliased]


def _as_typed(name: str) -> str:
    """Apps wrap names in invisible marks, and WhatsApp puts `~` before one that is not in the contacts."""
    visible = (char for char in unicodedata.normalize("NFKC", name) if unicodedata.category(char) != "Cf")
    return " ".join("".join(visible).lstrip("~ ").casefold().split())


def _listed(counts: Counter[str]) -> str:
    names = [
        f'"{name[:80]}" ({count} message{"s" * (count != 1)})'
        for name, count in counts.most_common(_MOST_LISTED)
    ]
    rest = len(counts) - len(names)
    return ", ".join(names) + (f" and {rest} more" if rest else "")
