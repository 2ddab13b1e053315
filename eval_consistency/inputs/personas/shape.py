"""A persona against its JSON Schema: wrong shapes, and keys that are misspelt or misplaced."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

from eval_consistency.inputs.json_places import pointer_to
from eval_consistency.inputs.wording import bare_key, closest, kind_of, shown

if TYPE_CHECKING:
    from jsonschema import ValidationError

SCHEMA_PATH = Path(__file__).with_name("persona.schema.json")
# Past this many, a file is not a persona with slips in it.
MOST_PROBLEMS = 200

Object = dict[str, Any]

_TYPES = {"string": "text", "array": "a list", "object": "an object", "number": "a number"}


class Problem(Struct, frozen=True):
    severity: Literal["error", "warning"]
    kind: Literal["shape", "key", "evidence", "content"]
    pointer: str
    message: str
    mend: str

    def __str__(self) -> str:
        return f"{self.pointer} {self.message}. {self.mend}".lstrip()


@cache
def schema() -> Object:
    content: Object = json.loads(SCHEMA_PATH.read_bytes())
    return content


@cache
def _quick_validator(layers: frozenset[str]) -> Callable[[Any], Any]:
    import fastjsonschema

    # Compiling takes far longer than validating, so the layers that a document lacks are left out.
    present = {key: rules for key, rules in schema()["properties"].items() if key in layers}
    validator: Callable[[Any], Any] = fastjsonschema.compile(
        schema() | {"properties": present}, use_default=False, detailed_exceptions=False
    )
    return validator


def has_right_shape(document: Object) -> bool:
    """The same schema, for a third of what importing jsonschema costs. It cannot list the problems."""
    try:
        _quick_validator(frozenset(schema()["properties"].keys() & document))(document)
    except ValueError:
        return False
    return True


def shape_problems(document: Any) -> list[Problem]:
    from jsonschema import Draft202012Validator

    problems: dict[str, Problem] = {}
    for error in islice(Draft202012Validator(schema()).iter_errors(document), MOST_PROBLEMS):
        for pointer, message, mend in _worded(error):
            problems.setdefault(pointer, Problem("error", "shape", pointer, message, mend))
    return list(problems.values())


def _worded(error: "ValidationError") -> Iterator[tuple[str, str, str]]:
    pointer = "".join(pointer_to("", key) for key in error.absolute_path)
    value: Any = error.instance
    wanted: Any = error.validator_value
    found = shown(value) if isinstance(value, str) else kind_of(value)
    if error.validator == "required":
        for key in (key for key in wanted if key not in value):
            misspelt = closest(key, value.keys() - _homes().keys())
            mend = f'Rename {shown(misspelt)} to "{key}"' if misspelt else _how_to_add(key)
            yield pointer_to(pointer, key), "is missing", mend
    elif error.validator == "type":
        names = [name for name in ([wanted] if isinstance(wanted, str) else wanted) if name != "null"]
        message = f"is {kind_of(value)}, but should be {' or '.join(_TYPES[name] for name in names)}"
        yield pointer, message, _how_to_retype(value, names, pointer)
    elif error.validator == "enum":
        yield pointer, f"is {found}", 'Write "persona" for another person, or "self" for yourself'
    elif error.validator == "pattern":
        yield pointer, "is empty", "Describe the trait, or remove the entry"
    else:
        yield pointer, f"is {shown(value)[1:-1]}", "Write a number from 1 to 10"


def _how_to_add(key: str) -> str:
    examples = {
        "meta": '{"name": "...", "type": "persona"}',
        "type": '"persona", or "self" if it describes you',
        "L2_expression": '{"message_habits": {"avg_length": "5 to 12 words"}}',
        "L3_decision_params": '{"parameters": {"risk_appetite": {"score": 5, "evidence": "..."}}}',
        "L4_interaction_patterns": '{"relationship_context": "..."}',
        "L4_values": '{"ranking": ["..."]}',
    }
    return f'Add "{key}": ' + examples.get(key, '"..."')


def _how_to_retype(value: Any, names: list[str], pointer: str) -> str:
    if "string" in names:
        if pointer.endswith("/avg_length") and type(value) in (int, float):
            return f'Put it in quotes with its unit, as "about {value} words" or "about {value} characters"'
        return "Join it into one text in quotes" if isinstance(value, list | dict) else "Write text in quotes"
    if "array" in names:
        return f"Put it in square brackets: [{shown(value) if isinstance(value, str) else '...'}]"
    if "number" in names:
        return "Write a number from 1 to 10, without quotes"
    if "/scene_responses/" in pointer:
        return 'Write it as {"scene": "...", "typical_response": "..."}'
    if "/parameters/" in pointer:
        return 'Write it as {"score": 5, "evidence": "..."}'
    return "Put its fields in curly brackets; `persona-eval validate --schema` lists them"


def _resolved(rule: Object) -> Object:
    if "$ref" in rule:
        return _resolved(schema()["$defs"][rule["$ref"].rpartition("/")[2]])
    # A trait is an entry with more asked of it.
    return rule if "type" in rule or "allOf" not in rule else _resolved(rule["allOf"][0])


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


def key_problems(document: Any) -> list[Problem]:
    """Unknown keys are allowed, but one that was meant as a known key means that a field goes unread."""
    return list(islice(_unread(document), MOST_PROBLEMS))


def _unread(document: Any) -> Iterator[Problem]:
    # Comparing spellings is slow, so a file of nothing but unknown keys is not searched to its end.
    comparisons = 10 * MOST_PROBLEMS
    for pointer, node, known in _objects(document, schema(), ""):
        mends = {}
        for key in [key for key in node if key not in known][:comparisons]:
            comparisons -= 1
            if mend := _key_mend(pointer, key, node, known):
                mends[pointer_to(pointer, key)] = mend
        if not mends and "trait" in known and node and not node.keys() & {"trait", "phrase", "meme"}:
            mends[pointer] = 'Put its text under "trait", "phrase" or "meme"'
        yield from (Problem("warning", "key", place, "is not read", mend) for place, mend in mends.items())


def _objects(node: Any, rule: Object, pointer: str) -> Iterator[tuple[str, Object, Object]]:
    """Each object that the schema describes, with its known fields."""
    rule = _resolved(rule)
    if isinstance(node, list) and "items" in rule:
        for index, item in enumerate(node):
            yield from _objects(item, rule["items"], f"{pointer}/{index}")
    elif isinstance(node, dict) and (known := rule.get("properties")):
        yield pointer, node, known
        for key, child in node.items():
            if key in known and isinstance(child, dict | list):
                yield from _objects(child, known[key], f"{pointer}/{key}")


def _key_mend(parent: str, key: str, node: Object, known: Object) -> str:
    if (home := _homes().get(key)) is not None:
        is_scored = home.startswith(("/L0", "/L2", "/L4_interaction")) or key.startswith(("L0", "L2", "L4"))
        return f"Move it into {home or 'the top level'}" if is_scored and not parent[-1:].isdigit() else ""
    bare = bare_key(key)
    if twin := next((name for name in known if name in node and bare_key(name) == bare), None):
        return f'Merge it into "{twin}"'
    absent = [name for name in known if name not in node]
    shortened = (name for name in absent if len(bare) > 1 and bare_key(name).startswith(bare))
    meant = closest(key, absent) or next(shortened, None)
    return f'Did you mean "{meant}"?' if meant else ""
