"""Forge's JSON reviewed: wrong shapes, keys that go unread, thin evidence, and fields left empty.

Shapes and keys come of one walk over the schema. Importing `jsonschema` would slow every `score`, so
only the tests use it, to check that the two agree.
"""

import json
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct, structs

from eval_consistency.inputs.personas import forge
from eval_consistency.inputs.personas.forge import HABITS, INTERACTION, PARAMETERS, TEXT_KEYS
from eval_consistency.inputs.personas.json_fields import as_text, pointer_to, value_at
from eval_consistency.inputs.wording import bare_key, closest, kind_of, listed, shown
from eval_consistency.languages.catalogue import worded

SCHEMA_PATH = Path(__file__).with_name("persona.schema.json")
# Past this many, a file is not a persona with slips in it.
_MOST_PROBLEMS = 200

Object = dict[str, Any]
Kind = Literal["shape", "key", "evidence", "content"]

_TYPES = {str: "string", list: "array", dict: "object", int: "number", float: "number", type(None): "null"}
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


class Problem(Struct, frozen=True):
    severity: Literal["error", "warning"]
    kind: Kind
    pointer: str
    message: str
    mend: str

    def __str__(self) -> str:
        return f"{self.pointer} {self.message}. {self.mend}"


def _problem(kind: Kind, pointer: str, key: str, /, **values: object) -> Problem:
    """The entry `key` of messages/validate.yaml gives the message and, on a second line, the mend."""
    message, _, mend = worded(f"validate.{key}", **values).partition("\n")
    return Problem("error" if kind == "shape" else "warning", kind, pointer, message, mend)


@cache
def schema() -> Object:
    content: Object = json.loads(SCHEMA_PATH.read_bytes())
    return content


def _resolved(rule: Object) -> Object:
    if "$ref" in rule:
        return _resolved(schema()["$defs"][rule["$ref"].rpartition("/")[2]])
    if "allOf" in rule:
        base = _resolved(rule["allOf"][0])
        return base | rule | {"properties": base["properties"] | rule["properties"]}
    return rule


def _walk(node: Any, rule: Object, pointer: str) -> Iterator[tuple[str, Any, Object]]:
    """Each value that the schema describes, with its rule."""
    rule = _resolved(rule)
    yield pointer, node, rule
    if isinstance(node, list) and "items" in rule:
        for index, item in enumerate(node):
            yield from _walk(item, rule["items"], f"{pointer}/{index}")
    elif isinstance(node, dict):
        for key, child in node.items():
            if inner := rule.get("properties", {}).get(key, rule.get("additionalProperties")):
                yield from _walk(child, inner, pointer_to(pointer, key))


def shape_problems(document: Object) -> list[Problem]:
    # The schema's own conditions on `meta.type` choose the layers that are required.
    stated = value_at(document, "/meta/type")
    is_other = stated in ("persona", "others") or "L4_values" not in document
    layers = schema()["then"] if stated == "self" else schema()["else"]["then"] if is_other else {}
    steps = [*_walk(document, schema(), ""), *_walk(document, layers, "")]
    return list(islice((each for step in steps for each in _misfits(*step)), _MOST_PROBLEMS))


def _misfits(pointer: str, value: Any, rule: Object) -> Iterator[Problem]:
    types = [rule["type"]] if isinstance(rule.get("type"), str) else rule.get("type")
    if types and _TYPES.get(type(value)) not in types:
        yield _problem("shape", pointer, f"wants_{types[0]}", found=kind_of(value))
    elif value not in rule.get("enum", [value]):
        yield _problem("shape", pointer, "unknown_type", found=shown(value))
    elif "pattern" in rule and isinstance(value, str) and not value.strip():
        yield _problem("shape", pointer, "empty_trait")
    elif "minimum" in rule and not rule["minimum"] <= value <= rule["maximum"]:
        yield _problem("shape", pointer, "out_of_range", found=value)
    elif isinstance(value, dict):
        for key in (key for key in rule.get("required", ()) if key not in value):
            misspelt = closest(key, value.keys() - _homes().keys())
            mend = "misspelt" if misspelt else "missing"
            yield _problem("shape", pointer_to(pointer, key), mend, name=key, found=shown(misspelt))


@cache
def _homes() -> dict[str, str]:
    """The parent of each field that is not inside a list."""
    homes: dict[str, str] = {}
    level = [("", schema())]
    for pointer, rule in level:
        for key, child in _resolved(rule).get("properties", {}).items():
            homes.setdefault(key, pointer)
            level.append((pointer_to(pointer, key), child))
    return homes


def key_problems(document: Object) -> list[Problem]:
    """Unknown keys are allowed, but one that was meant as a known key means that a field goes unread."""
    return list(islice(_unread(document), _MOST_PROBLEMS))


def _unread(document: Object) -> Iterator[Problem]:
    # Comparing spellings is slow, so a file of nothing but unknown keys is not searched to its end.
    comparisons = 10 * _MOST_PROBLEMS
    for pointer, node, rule in _walk(document, schema(), ""):
        if isinstance(node, dict) and (known := rule.get("properties")):
            unknown = [key for key in node if key not in known][:comparisons]
            comparisons -= len(unknown)
            found = [each for key in unknown if (each := _meant(pointer, key, node, known))]
            if not found and "trait" in known and node and node.keys().isdisjoint(TEXT_KEYS):
                found = [_problem("key", pointer, "no_text")]
            yield from found


def _meant(parent: str, key: str, node: Object, known: Object) -> Problem | None:
    pointer, bare = pointer_to(parent, key), bare_key(key)
    if (home := _homes().get(key)) is not None:
        is_scored = home.startswith(("/L0", "/L2", "/L4_interaction")) or key.startswith(("L0", "L2", "L4"))
        is_misplaced = is_scored and key != "examples" and not parent[-1:].isdigit()
        return _problem("key", pointer, "misplaced", name=home or "/") if is_misplaced else None
    if twin := next((name for name in known if name in node and bare_key(name) == bare), None):
        return _problem("key", pointer, "doubled", name=twin)
    absent = [name for name in known if name not in node]
    shortened = (name for name in absent if len(bare) > 1 and bare_key(name).startswith(bare))
    meant = closest(key, absent) or next(shortened, None)
    return _problem("key", pointer, "mistyped", name=meant) if meant else None


def evidence_problems(document: Object) -> list[Problem]:
    traits = forge.hard_traits(document, "will", "wont", "bottom_line")
    if value_at(document, "/meta/type") == "self":
        for member in ("blind_spots", "emotional_triggers", "self_contradictions"):
            traits += forge.entries(document, f"/L4_values/{member}")
        traits += forge.parameters(document)
    bare = [entry.pointer for entry in traits if not entry.evidence]
    backed = len(traits) - len(bare)
    if 5 * backed >= 4 * len(traits):
        return []
    too_few = 2 * backed < len(traits)
    counts = {"backed": backed, "total": len(traits), "percent": 50 if too_few else 80}
    found = _problem("evidence", bare[0], "no_evidence", places=listed(bare, 4), **counts)
    return [structs.replace(found, severity="error") if too_few else found]


def all_problems(document: Object) -> list[Problem]:
    """A field of the wrong shape has that problem alone."""
    wrong = {each.pointer: each for each in shape_problems(document)}
    others = [*key_problems(document), *_gaps(document), *islice(_overlaps(document), _MOST_PROBLEMS)]
    others = [each for each in others if each.pointer not in wrong]
    return [*wrong.values(), *evidence_problems(document), *others]


def _gaps(document: Object) -> Iterator[Problem]:
    is_self = value_at(document, "/meta/type") == "self"
    scored = value_at(schema(), "/properties/L3_decision_params/properties/parameters/properties")
    of_self = (PARAMETERS, *(f"{PARAMETERS}/{name}" for name in scored), "/L4_values/ranking")
    expected = [*_EXPECTED, *(of_self if is_self else _EXPECTED_OF_OTHERS)]
    if not (document.get("L0_hard_traits") or document.get("L0_hard_override")):
        expected.append("/L0_hard_override" if is_self else "/L0_hard_traits")
    counted = [value_at(document, f"{HABITS}/{key}") for key in ("avg_length", "signature_phrases")]
    if isinstance(document.get("L2_expression"), dict) and not as_text(counted):
        yield _problem("content", HABITS, "no_habits")
    for pointer in expected:
        above = pointer.rpartition("/")[0]
        parent = value_at(document, above)
        # A missing parent has a problem of its own.
        has_parent = isinstance(parent, dict) and (parent or above not in expected)
        if has_parent and not as_text(value_at(document, pointer)):
            yield _problem("content", pointer, "unfilled")


def _overlaps(document: Object) -> Iterator[Problem]:
    wills = {bare_key(entry.text): entry for entry in forge.hard_traits(document, "will")}
    for wont in forge.hard_traits(document, "wont"):
        words = bare_key(wont.text)
        endings = (words[start:] for start in range(min(_NEGATION_LENGTH, len(words) - 1)))
        if will := next(filter(None, map(wills.get, endings)), None):
            yield _problem("content", wont.pointer, "overlap", name=will.pointer)
