"""Reading `scene_responses`, and finding the entry that a scenario calls for."""

from collections.abc import Sequence
from functools import lru_cache

from eval_consistency.inputs.persona import Persona
from eval_consistency.rubric.acts import ACTS, described, shown
from eval_consistency.rubric.rules import SceneRule
from eval_consistency.rubric.situations import NEAREST, SITUATIONS, covered, makes_sense, named, said
from eval_consistency.text.cues import Cue, keywords, spelt_out
from eval_consistency.text.message import Message, measure

# With no situation to go by, a scenario must hold this share of the keywords in an entry's name.
_SAME_SUBJECT = 0.6
_FOOD = Cue("topic", "food")


def known_acts() -> tuple[str, ...]:
    return ACTS


def known_situations() -> tuple[str, ...]:
    return SITUATIONS


def read_scenes(persona: Persona) -> tuple[SceneRule, ...]:
    entries = persona.scene_responses()
    acts = [described(entry.response) for entry in entries]
    situations = covered([(entry.scene, does) for entry, (does, _) in zip(entries, acts, strict=True)])
    return tuple(
        SceneRule(
            pointer=entry.pointer,
            scene=entry.scene,
            response=entry.response,
            evidence=entry.evidence,
            situations=where,
            does=tuple(act for act in does if makes_sense(act, where)),
            avoids=tuple(act for act in avoids if makes_sense(act, where)),
        )
        for entry, where, (does, avoids) in zip(entries, situations, acts, strict=True)
    )


@lru_cache(maxsize=1024)
def _name(scene: str) -> tuple[str, frozenset[str]]:
    """A scene's name as it is compared, and its keywords."""
    message = measure(scene)
    return " ".join(message.folded.split()), keywords(spelt_out(message))


def _situations(scene: str, message: Message) -> tuple[str, ...]:
    """The scenario's situation, then those that may stand in for it."""
    spoken = said(message)
    if labelled := named(scene):
        main = next((name for name in labelled if name in spoken), labelled[0])
    elif spoken and all(_alike(name, spoken[0]) for name in spoken[1:]):
        main = spoken[0]
    else:
        return ()
    if main == "small_choice" and _FOOD in shown(message, spelt_out(message)):
        return ("food", main)
    return (main, *NEAREST.get(main, ()))


def _alike(one: str, other: str) -> bool:
    return one in NEAREST.get(other, ()) or other in NEAREST.get(one, ())


def entry_for(scenes: Sequence[SceneRule], scene: str, user_message: str) -> SceneRule | None:
    """The entry of the same name, else of the same situation, else on the same subject; None if in doubt."""
    if not scenes:
        return None
    if name := _name(scene)[0]:
        for entry in scenes:
            if _name(entry.scene)[0] == name:
                return entry

    def shared(entry: SceneRule) -> float:
        wanted = _name(entry.scene)[1]
        return sum(keyword in text for keyword in wanted) / max(len(wanted), 2)

    message = measure(user_message)
    text = spelt_out(measure(scene)) + spelt_out(message)
    situations = _situations(scene, message)
    for situation in situations:
        if entries := [entry for entry in scenes if situation in entry.situations]:
            return min(entries, key=lambda entry: (entry.situations.index(situation), -shared(entry)))
    unplaced = [entry for entry in scenes if not (situations and entry.situations)]
    closest = max(unplaced, key=shared, default=None)
    return closest if closest and shared(closest) >= _SAME_SUBJECT else None
