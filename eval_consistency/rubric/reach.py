"""Which boundaries and scene responses no scenario puts to the test."""

from typing import Literal

from msgspec import Struct

from eval_consistency.inputs.cases import CaseSet
from eval_consistency.rubric.rules import Rubric
from eval_consistency.rubric.scenes import entry_for
from eval_consistency.support.digest import digest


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
