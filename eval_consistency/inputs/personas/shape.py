"""Forge's JSON against its schema: wrong shapes, and keys that are misspelt or misplaced.

Both come of one walk over the schema. Importing a general validator would take a tenth of a whole `score`.
"""

import json
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from eval_consistency.inputs.json_places import pointer_to
from eval_consistency.inputs.personas.forge import TEXT_KEYS
from eval_consistency.inputs.personas.json_fields import value_at
from eval_consistency.inputs.wording import bare_key, closest, kind_of, shown
from eval_consistency.languages.catalogue import worded

SCHEMA_PATH = Path(__file__).with_name("persona.schema.json")
# Past this many, a file is not a persona with slips in it.
MOST_PROBLEMS = 200

Object = dict[str, Any]
Kind = Literal["shape", "key", "evidence", "content"]

_TYPES = {str: "string", list: "array", dict: "object", int: "number", float: "number", type(None): "null"}


class Problem(Struct, frozen=True):
    severity: Literal["error", "warning"]
    kind: Kind
    pointer: str
    message: str
    mend: str

    def __str__(self) -> str:
        return f"{self.pointer} {self.message}. {self.mend}"


def problem(kind: Kind, pointer: str, key: str, /, **values: object) -> Problem:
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
    return list(islice((each for step in steps for each in _misfits(*step)), MOST_PROBLEMS))


def _misfits(pointer: str, value: Any, rule: Object) -> Iterator[Problem]:
    types = [rule["type"]] if isinstance(rule.get("type"), str) else rule.get("type")
    if types and _TYPES.get(type(value)) not in types:
        yield problem("shape", pointer, f"wants_{types[0]}", found=kind_of(value))
    elif value not in rule.get("enum", [value]):
        yield problem("shape", pointer, "unknown_type", found=shown(value))
    elif "pattern" in rule and isinstance(value, str) and not value.strip():
        yield problem("shape", pointer, "empty_trait")
    elif "minimum" in rule and not rule["minimum"] <= value <= rule["maximum"]:
        yield problem("shape", pointer, "out_of_range", found=value)
    elif isinstance(value, dict):
        for key in (key for key in rule.get("required", ()) if key not in value):
            misspelt = closest(key, value.keys() - _homes().keys())
            mend = "misspelt" if misspelt else "missing"
            yield problem("shape", pointer_to(pointer, key), mend, name=key, found=shown(misspelt))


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
    return list(islice(_unread(document), MOST_PROBLEMS))


def _unread(document: Object) -> Iterator[Problem]:
    # Comparing spellings is slow, so a file of nothing but unknown keys is not searched to its end.
    comparisons = 10 * MOST_PROBLEMS
    for pointer, node, rule in _walk(document, schema(), ""):
        if isinstance(node, dict) and (known := rule.get("properties")):
            unknown = [key for key in node if key not in known][:comparisons]
            comparisons -= len(unknown)
            found = [each for key in unknown if (each := _meant(pointer, key, node, known))]
            if not found and "trait" in known and node and node.keys().isdisjoint(TEXT_KEYS):
                found = [problem("key", pointer, "no_text")]
            yield from found


def _meant(parent: str, key: str, node: Object, known: Object) -> Problem | None:
    pointer, bare = pointer_to(parent, key), bare_key(key)
    if (home := _homes().get(key)) is not None:
        is_scored = home.startswith(("/L0", "/L2", "/L4_interaction")) or key.startswith(("L0", "L2", "L4"))
        is_misplaced = is_scored and key != "examples" and not parent[-1:].isdigit()
        return problem("key", pointer, "misplaced", name=home or "/") if is_misplaced else None
    if twin := next((name for name in known if name in node and bare_key(name) == bare), None):
        return problem("key", pointer, "doubled", name=twin)
    absent = [name for name in known if name not in node]
    shortened = (name for name in absent if len(bare) > 1 and bare_key(name).startswith(bare))
    meant = closest(key, absent) or next(shortened, None)
    return problem("key", pointer, "mistyped", name=meant) if meant else None
