"""Reading `scene_responses`, and finding the entry that a scenario calls for."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.rubric.acts import described
from eval_consistency.rubric.rules import SceneRule
from eval_consistency.rubric.situations import NEAREST, covered, makes_sense, situation_of
from eval_consistency.text.cues import find_names, keywords, spelt_out
from eval_consistency.text.message import Message, measure

# With no situation to go by, a scenario must hold this share of the keywords in an entry's name.
_SAME_SUBJECT = 0.6


def read_scenes(persona: Persona) -> tuple[SceneRule, ...]:
    rules = []
    for entry in persona.scenes:
        does, avoids = described(entry.response)
        words = {"scene": entry.scene, "response": entry.response, "evidence": entry.evidence}
        rules.append(SceneRule(pointer=entry.pointer, does=does, avoids=avoids, situations=(), **words))
    return tuple(
        replace(
            rule,
            situations=where,
            does=tuple(act for act in rule.does if makes_sense(act, where)),
            avoids=tuple(act for act in rule.avoids if makes_sense(act, where)),
        )
        for rule, where in zip(rules, covered(rules), strict=True)
    )


@lru_cache(maxsize=1024)
def _name(scene: str) -> tuple[str, str, frozenset[str]]:
    """A scene's name as it is compared, spelt out, and as keywords."""
    message = measure(scene)
    text = spelt_out(message)
    return " ".join(message.folded.split()), text, keywords(text)


def _situations(scene: str, message: Message, text: str) -> tuple[str, ...]:
    """The scenario's situation, then those that may stand in for it."""
    main = situation_of(scene, message, text)
    if main == "small_choice" and "food" in find_names(message, text, "topic"):
        return ("food", main)
    return (main, *NEAREST.get(main, ())) if main else ()


def entry_for(scenes: Sequence[SceneRule], scene: str, user_message: str) -> SceneRule | None:
    """The entry of the same name, else of the same situation, else on the same subject; None if in doubt."""
    if not scenes:
        return None
    name, text, _ = _name(scene)
    if name:
        for entry in scenes:
            if _name(entry.scene)[0] == name:
                return entry

    def shared(entry: SceneRule) -> float:
        wanted = _name(entry.scene)[2]
        return sum(map(text.__contains__, wanted)) / max(len(wanted), 2)

    message = measure(user_message)
    said = spelt_out(message)
    text += said
    situations = _situations(scene, message, said)
    for situation in situations:
        if entries := [entry for entry in scenes if situation in entry.situations]:
            return min(entries, key=lambda entry: (entry.situations.index(situation), -shared(entry)))
    unplaced = [entry for entry in scenes if not (situations and entry.situations)]
    closest = max(unplaced, key=shared, default=None)
    return closest if closest and shared(closest) >= _SAME_SUBJECT else None
