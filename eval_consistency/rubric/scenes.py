"""Reading the scene responses, and finding the one that a scenario calls for."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from msgspec import structs

from eval_consistency import languages
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.rubric.rules import SceneRule
from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import lexicon

SITUATIONS = tuple(languages.data(languages.DEFAULT, "interaction")["situation"])


@lru_cache(maxsize=1024)
def situations_in(scene: str) -> tuple[str, ...]:
    """The situations that a scene's name speaks of, the likeliest first."""
    named = Counter(term.label for term in lexicon("interaction", "situation").scan(fold(scene)))
    return tuple(label.removeprefix("situation:") for label, _ in named.most_common())


def read_scenes(persona: Persona) -> tuple[SceneRule, ...]:
    return tuple(
        SceneRule(**structs.asdict(entry), situations=situations_in(entry.scene)) for entry in persona.scenes
    )


def entry_for(scenes: Sequence[SceneRule], scene: str) -> SceneRule | None:
    """The entry of the same name as a scenario's `scene`, or else of the same situation."""
    if not scene:
        return None
    name = fold(scene).split()
    for entry in scenes:
        if fold(entry.scene).split() == name:
            return entry
    for situation in situations_in(scene):
        if entries := [entry for entry in scenes if situation in entry.situations]:
            return min(entries, key=lambda entry: (entry.situations.index(situation), len(entry.situations)))
    return None
