"""Forge's checks on what a persona says, as opposed to its shape. They are safe on any shape."""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from eval_consistency.inputs.personas.shape import MOST_PROBLEMS, Problem, schema
from eval_consistency.inputs.wording import bare_key

if TYPE_CHECKING:
    from eval_consistency.inputs.personas.persona import Persona

_PARAMETERS = "/L3_decision_params/parameters"
_EXPECTED = {
    "/meta/name": "Add the person's name",
    "/meta/version": 'Add a version, such as "v1.0"',
    "/meta/created": "Add the date",
    "/meta/data_sources": 'List what it was made from, such as ["conversation"]',
    "/L1_identity": "Add it, with basic_info",
    "/L1_identity/basic_info": "Give their age, work and stage of life",
    "/L2_expression/language_style": "Describe their tone",
}
_EXPECTED_OF_OTHERS = {
    "/L3_thinking_style": "Add it, with a summary",
    "/L3_thinking_style/summary": "Say how they think",
    "/L4_interaction_patterns/scene_responses": "List what they do when praised, asked a favour and so on",
    "/L4_interaction_patterns/relationship_context": "Say who they are to the user",
}
# Room for "would never" or 绝对不会 before the same words.
_NEGATION_LENGTH = 12


def evidence_problems(persona: "Persona") -> list[Problem]:
    traits = [entry for member in ("will", "wont", "bottom_line") for entry in persona.hard_traits(member)]
    if persona.is_self:
        for member in ("blind_spots", "emotional_triggers", "self_contradictions"):
            traits += persona.entries(f"/L4_values/{member}")
        traits += persona.decision_parameters()
    bare = [entry.pointer for entry in traits if not entry.evidence]
    backed = len(traits) - len(bare)
    if 5 * backed >= 4 * len(traits):
        return []
    too_few = 2 * backed < len(traits)
    message = f"has no evidence: only {backed} of {len(traits)} traits do, under {50 if too_few else 80}%"
    others = f" and to {', '.join(bare[1:4])}{', ...' * (len(bare) > 4)}" if bare[1:] else ""
    mend = f'Add "evidence", in the person\'s own words, here{others}'
    return [Problem("error" if too_few else "warning", "evidence", bare[0], message, mend)]


def content_problems(persona: "Persona") -> list[Problem]:
    found = [*_gaps(persona), *islice(_overlaps(persona), MOST_PROBLEMS)]
    return [Problem("warning", "content", *parts) for parts in found]


def _gaps(persona: "Persona") -> Iterator[tuple[str, str, str]]:
    expected = dict(_EXPECTED)
    if persona.is_self:
        names = schema()["properties"]["L3_decision_params"]["properties"]["parameters"]["properties"]
        expected[_PARAMETERS] = "Add the eight parameters, each with a score from 1 to 10"
        expected |= {f"{_PARAMETERS}/{name}": "Add it, with a score from 1 to 10" for name in names}
        expected["/L4_values/ranking"] = "List your values, the most important first"
    else:
        expected |= _EXPECTED_OF_OTHERS
    if not (persona.value("/L0_hard_traits") or persona.value("/L0_hard_override")):
        layer = "/L0_hard_override" if persona.is_self else "/L0_hard_traits"
        expected[layer] = "List what they always do (will) and never do (wont, bottom_line)"
    habits = "/L2_expression/message_habits"
    if isinstance(persona.value("/L2_expression"), dict) and not (
        _filled(persona.value(f"{habits}/avg_length")) or persona.value(f"{habits}/signature_phrases")
    ):
        yield habits, "has neither avg_length nor signature_phrases", "Add at least one of them"
    for pointer, mend in expected.items():
        parent = persona.value(pointer.rpartition("/")[0])
        # A missing parent has a problem of its own.
        reported = not isinstance(parent, dict) or (not parent and pointer.rpartition("/")[0] in expected)
        if not reported and not _filled(value := persona.value(pointer)):
            yield pointer, "is missing" if value is None else "is empty", mend


def _filled(value: object) -> bool:
    return bool(value.strip() if isinstance(value, str) else value)


def _overlaps(persona: "Persona") -> Iterator[tuple[str, str, str]]:
    wills = {bare_key(entry.text): entry for entry in persona.hard_traits("will")}
    for wont in persona.hard_traits("wont"):
        words = bare_key(wont.text)
        endings = (words[start:] for start in range(min(_NEGATION_LENGTH, len(words) - 1)))
        if will := next(filter(None, map(wills.get, endings)), None):
            yield wont.pointer, f"forbids what {will.pointer} asks for", "Keep one, or say when each applies"
