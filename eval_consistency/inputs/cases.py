"""Scenarios: the fixed twelve, or a cases file in forge's YAML."""

from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from eval_consistency.inputs import limits
from eval_consistency.inputs.fields import folded_id, id_text, message_text, missing_key
from eval_consistency.inputs.files import blank_fence, read_text
from eval_consistency.inputs.wording import closest, kind_of, shown
from eval_consistency.inputs.yaml_text import YamlDocument
from eval_consistency.languages.catalogue import worded
from eval_consistency.support import bundled
from eval_consistency.support.errors import InputError


class Turn(Struct, frozen=True, gc=False):
    """One side's turn in a chat. The persona is the assistant."""

    role: Literal["user", "assistant"]
    text: str


class Case(Struct, frozen=True, omit_defaults=True):
    id: str
    scene: str
    user_message: str
    expected_pattern: str = ""
    scoring_focus: tuple[str, ...] = ()
    history: tuple[Turn, ...] = ()  # What was said before `user_message`.


class CaseSet(Struct, frozen=True, omit_defaults=True):
    cases: tuple[Case, ...]
    persona_name: str = ""
    conversation: tuple[str, ...] = ()  # A script for `run --conversation`: the user's messages, in order.


def load_cases(path: Path) -> CaseSet:
    parsed = YamlDocument(blank_fence(read_text(path, limits.DOCUMENT_BYTES)), path)
    document = parsed.value if isinstance(parsed.value, dict) else {"cases": parsed.value}
    script = document.get("conversation") or []
    if not isinstance(script, list) or not all(isinstance(each, str) and each.strip() for each in script):
        line = next(filter(None, map(parsed.line_of, [*script, script])), None)
        raise InputError(worded("inputs.conversation"), path, line)
    items = document.get("cases") or []
    if not (items or script) or not isinstance(items, list):
        raise InputError(worded("inputs.persona_as_cases" if "meta" in document else "inputs.no_cases"), path)
    cases: dict[str, Case] = {}
    for number, item in enumerate(items, 1):
        line = parsed.line_of(item if isinstance(item, dict) else items)
        if not isinstance(item, dict):
            raise InputError(worded("inputs.not_a_case", number=number, kind=kind_of(item)), path, line)
        case = _case(item, path, line)
        if cases.setdefault(folded_id(case.id), case) is not case:
            raise InputError(worded("inputs.repeated_id", id=shown(case.id)), path, line)
    persona_name = _prose(document.get("persona_name"), "persona_name", path, None)
    conversation = tuple(_prose(each, "conversation", path, parsed.line_of(script)) for each in script)
    return CaseSet(tuple(cases.values()), persona_name, conversation)


def fixed_cases(language: str) -> CaseSet:
    return load_cases(bundled.CASES / f"{language}.yaml")


def history_of(value: object, path: Path, line: int | None) -> tuple[Turn, ...]:
    """The value of a `history` key. System prompts are left out, since the persona takes their place."""
    turns = []
    for item in value if isinstance(value, list) else filter(None, [value]):
        turn = item if isinstance(item, dict) else {}
        role = str(turn.get("role")).strip().lower()
        if role in ("system", "developer"):
            continue
        if role not in ("user", "assistant") or "content" not in turn:
            raise InputError(worded("inputs.history"), path, line)
        if text := _prose(turn["content"], "content", path, line):
            turns.append(Turn("user" if role == "user" else "assistant", text))
    return tuple(turns)


def _case(item: dict[str, Any], path: Path, line: int | None) -> Case:
    for key in ("id", "user_message"):
        if key not in item:
            raise missing_key(key, item, path, line)
        if not item[key] or str(item[key]).isspace():
            raise InputError(worded("inputs.empty", field=key), path, line)
    for key in item.keys() - Case.__struct_fields__:
        if meant := closest(key, set(Case.__struct_fields__) - item.keys()):
            raise InputError(worded("inputs.misspelt", written=shown(key), field=meant), path, line)
    focus = item.get("scoring_focus") or []
    questions = focus if isinstance(focus, list) else [focus]
    return Case(
        id=id_text(item["id"], path, line),
        scene=_prose(item.get("scene"), "scene", path, line),
        user_message=_prose(item["user_message"], "user_message", path, line),
        expected_pattern=_prose(item.get("expected_pattern"), "expected_pattern", path, line),
        scoring_focus=tuple(_prose(_rejoined(q), "scoring_focus", path, line) for q in questions if q),
        history=history_of(item.get("history"), path, line),
    )


def _prose(value: object, field: str, path: Path, line: int | None) -> str:
    if field == "user_message" and isinstance(value, list) and len(value) == 1:
        # Unquoted, a sticker such as [捂脸] is a list to YAML.
        raise InputError(worded("inputs.list_of_one"), path, line)
    return "" if value is None else message_text(value, field, path, line).strip()


def _rejoined(question: object) -> object:
    """YAML takes `- Tone: is it warm?` for a mapping."""
    if isinstance(question, dict) and all(isinstance(value, str) for value in question.values()):
        return [f"{key}: {value}" for key, value in question.items()]
    return question
