"""Reading `scene_responses`, and finding the entry that a scenario calls for."""

from collections.abc import Sequence

from eval_consistency.inputs.persona import Persona
from eval_consistency.rubric.rules import SceneRule
from eval_consistency.text.folding import fold


def known_acts() -> tuple[str, ...]:
    return ()


def known_situations() -> tuple[str, ...]:
    return ()


def read_scenes(persona: Persona) -> tuple[SceneRule, ...]:
    return tuple(
        SceneRule(pointer=entry.pointer, scene=entry.scene, response=entry.response, evidence=entry.evidence)
        for entry in persona.scene_responses()
    )


def entry_for(scenes: Sequence[SceneRule], scene: str, user_message: str) -> SceneRule | None:
    return next((entry for entry in scenes if scene and fold(entry.scene) == fold(scene)), None)
