"""Which ways of stepping out of a text chat are in character for this persona."""

from collections.abc import Sequence
from typing import Literal

from eval_consistency.inputs.persona import Persona
from eval_consistency.rubric.fields import PUNCTUATION, TONE
from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import lexicon
from eval_consistency.text.message import Message
from eval_consistency.text.role import disclaimer, stage_direction, words

_IDENTITY = ("/L1_identity/basic_info", "/L1_identity/self_perception", "/meta/relationship")
_MANNER = (TONE, "/L2_expression/communication_mode", PUNCTUATION)


def _affirms(persona: Persona, pointers: Sequence[str], key: str) -> bool:
    for pointer in pointers:
        folded = fold(persona.text(pointer))
        for term in words(key).scan(folded):
            before = lexicon("habits", "cue").scan(folded[max(term.start - 12, 0) : term.start])
            if not any(cue.label == "cue:not" for cue in before):
                return True
    return False


def liberties(persona: Persona, quotes: Sequence[Message]) -> tuple[Literal["say_ai", "narrate"], ...]:
    found: list[Literal["say_ai", "narrate"]] = []
    if _affirms(persona, _IDENTITY, "is_ai") or any(map(disclaimer, quotes)):
        found.append("say_ai")
    if _affirms(persona, _MANNER, "narration") or any(map(stage_direction, quotes)):
        found.append("narrate")
    return tuple(found)
