"""Forge's checks on what its JSON says, as opposed to its shape. They are safe on any shape."""

from collections.abc import Iterator
from itertools import islice

from msgspec import structs

from eval_consistency.inputs.personas.forge import (
    HABITS,
    INTERACTION,
    PARAMETERS,
    entries,
    hard_traits,
    parameters,
)
from eval_consistency.inputs.personas.json_fields import as_text, value_at
from eval_consistency.inputs.personas.shape import MOST_PROBLEMS, Object, Problem, problem, schema
from eval_consistency.inputs.wording import bare_key, listed

_EXPECTED = (
    *("/meta/name", "/meta/version", "/meta/created", "/meta/data_sources"),
    *("/L1_identity", "/L1_identity/basic_info", "/L2_expression/language_style"),
)
_EXPECTED_OF_OTHERS = (
    *("/L3_thinking_style", "/L3_thinking_style/summary"),
    *(f"{INTERACTION}/scene_responses", f"{INTERACTION}/relationship_context"),
)
# Room for "would never" or 绝对不会 before the same words.
_NEGATION_LENGTH = 12


def evidence_problems(document: Object) -> list[Problem]:
    traits = hard_traits(document, "will", "wont", "bottom_line")
    if value_at(document, "/meta/type") == "self":
        for member in ("blind_spots", "emotional_triggers", "self_contradictions"):
            traits += entries(document, f"/L4_values/{member}")
        traits += parameters(document)
    bare = [entry.pointer for entry in traits if not entry.evidence]
    backed = len(traits) - len(bare)
    if 5 * backed >= 4 * len(traits):
        return []
    too_few = 2 * backed < len(traits)
    counts = {"backed": backed, "total": len(traits), "percent": 50 if too_few else 80}
    found = problem("evidence", bare[0], "no_evidence", places=listed(bare, 4), **counts)
    return [structs.replace(found, severity="error") if too_few else found]


def content_problems(document: Object) -> list[Problem]:
    return [*_gaps(document), *islice(_overlaps(document), MOST_PROBLEMS)]


def _gaps(document: Object) -> Iterator[Problem]:
    is_self = value_at(document, "/meta/type") == "self"
    scored = value_at(schema(), "/properties/L3_decision_params/properties/parameters/properties")
    of_self = (PARAMETERS, *(f"{PARAMETERS}/{name}" for name in scored), "/L4_values/ranking")
    expected = [*_EXPECTED, *(of_self if is_self else _EXPECTED_OF_OTHERS)]
    if not (document.get("L0_hard_traits") or document.get("L0_hard_override")):
        expected.append("/L0_hard_override" if is_self else "/L0_hard_traits")
    counted = [value_at(document, f"{HABITS}/{key}") for key in ("avg_length", "signature_phrases")]
    if isinstance(document.get("L2_expression"), dict) and not as_text(counted):
        yield problem("content", HABITS, "no_habits")
    for pointer in expected:
        above = pointer.rpartition("/")[0]
        parent = value_at(document, above)
        # A missing parent has a problem of its own.
        if (
            isinstance(parent, dict)
            and (parent or above not in expected)
            and not as_text(value_at(document, pointer))
        ):
            yield problem("content", pointer, "unfilled")


def _overlaps(document: Object) -> Iterator[Problem]:
    wills = {bare_key(entry.text): entry for entry in hard_traits(document, "will")}
    for wont in hard_traits(document, "wont"):
        words = bare_key(wont.text)
        endings = (words[start:] for start in range(min(_NEGATION_LENGTH, len(words) - 1)))
        if will := next(filter(None, map(wills.get, endings)), None):
            yield problem("content", wont.pointer, "overlap", name=will.pointer)
