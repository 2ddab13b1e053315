"""Measuring against the real person: `--reference`."""

from pathlib import Path

from msgspec import Struct, structs

from eval_consistency.grading.reference.held_out import calibrated
from eval_consistency.grading.reference.learning import learn_voice, with_prose_measured
from eval_consistency.grading.reference.recurring import recurring_phrases
from eval_consistency.inputs.chats import read_chat
from eval_consistency.languages.catalogue import say
from eval_consistency.rubric.rules import Rubric
from eval_consistency.rubric.voice import TRUSTED_TURNS
from eval_consistency.support.console import progress
from eval_consistency.support.errors import InputError
from eval_consistency.text.message import measure
from eval_consistency.text.signs import phrases_of, signs_of

# A share is known to within a point or two from this many turns, taken evenly from the whole chat.
_SAMPLE_TURNS = 3000
# The rest of a pasted document shows nothing more.
_LONGEST_TURN = 2000
_WORTH_A_BAR = 1_000_000


class Reference(Struct, frozen=True):
    """`turns` are the person's own words: they stay in memory, and are never stored or sent."""

    rubric: Rubric
    turns: list[str]
    warnings: tuple[str, ...]


def load_reference(path: Path, speaker: str | None, rubric: Rubric) -> Reference:
    """Learn from the chat at `path`. The result's rubric is `rubric` with the person's voice."""
    with progress("Learning from the reference", 3, show=_is_large(path)) as advance:
        chat = read_chat(path, speaker, persona_name=rubric.persona, real=True)
        turns = [turn.text for conversation in chat.conversations for turn in conversation]
        advance(1)
        size = min(len(turns), _SAMPLE_TURNS)
        sample = (turns[place * len(turns) // size][:_LONGEST_TURN] for place in range(size))
        messages = [message for text in sample if (message := measure(text)).text]
        if not messages:
            raise InputError("holds no typed messages", path)
        signs = signs_of(messages) | {"phrase": list(map(phrases_of, messages))}
        voice = with_prose_measured(learn_voice(messages, signs), rubric, messages)
        advance(1)
        voice = calibrated(voice, rubric, messages, signs)
        advance(1)
    voice = structs.replace(
        voice,
        turns=len(messages) + len(turns) - size,
        phrases=recurring_phrases(voice, messages),
        # Of all the clauses that recur, only those few are needed again.
        habits={family: habit for family, habit in voice.habits.items() if family != "phrase"},
    )
    small = say("reference.too_small", "en", turns=voice.turns, needed=TRUSTED_TURNS, trust=voice.trust)
    return Reference(structs.replace(rubric, voice=voice), turns, (f"{path}: {small}.",) * (voice.trust < 1))


def _is_large(path: Path) -> bool:
    try:
        return path.stat().st_size > _WORTH_A_BAR
    except OSError:
        return False  # Reading it will name the fault.
