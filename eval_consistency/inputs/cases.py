"""Scenarios: the fixed twelve, or a cases file in forge's YAML."""

from pathlib import Path

from msgspec import Struct

from eval_consistency import bundled
from eval_consistency.inputs.files import parse_yaml, read_text


class Case(Struct, frozen=True, omit_defaults=True):
    id: str
    scene: str
    user_message: str
    expected_pattern: str = ""
    scoring_focus: tuple[str, ...] = ()


class CaseSet(Struct, frozen=True, omit_defaults=True):
    cases: tuple[Case, ...]
    persona_name: str = ""


def load_cases(path: Path) -> CaseSet:
    document = parse_yaml(read_text(path), path)
    return CaseSet(tuple(Case(c["id"], c["scene"], c["user_message"]) for c in document["cases"]))


def fixed_cases(language: str) -> CaseSet:
    return load_cases(bundled.CASES / f"{language}.yaml")
