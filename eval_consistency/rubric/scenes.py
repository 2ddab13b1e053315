"""The scene responses: reading them, finding a scenario's, and which rules no scenario puts to the test."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from msgspec import Struct, structs

from eval_consistency import languages
from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.rubric.rules import Rubric, SceneRule
from eval_consistency.support.digest import digest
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


class Target(Struct, frozen=True):
    """A rule that a scenario can press on. A scenario with this `id` counts as written for it."""

    id: str
    kind: Literal["boundary", "scene"]
    pointer: str
    wording: str


def targets(rubric: Rubric) -> list[Target]:
    """The id comes from the wording: it follows a rule that moves, and tells the actor nothing."""
    return [
        *(Target(_case_id(rule.text), "boundary", rule.pointer, rule.text) for rule in rubric.boundaries),
        *(
            Target(_case_id(rule.scene), "scene", rule.pointer, rule.scene)
            for rule in rubric.scenes
            if rule.scene
        ),
    ]


def unreached(rubric: Rubric, cases: CaseSet) -> list[Target]:
    """Words cannot show that a message tempts a boundary, so one is reached only by a case written for it."""
    ids = {case.id.casefold() for case in cases.cases}
    entries = (entry_for(rubric.scenes, case.scene) for case in cases.cases)
    pointers = {entry.pointer for entry in entries if entry}
    return [target for target in targets(rubric) if target.id not in ids and target.pointer not in pointers]


def _case_id(wording: str) -> str:
    return f"p-{digest(wording.casefold().split(), 6)}"
