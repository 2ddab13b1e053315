"""The rubric as a YAML file that people can correct."""

from pathlib import Path

import msgspec
import yaml

from eval_consistency.errors import InputError
from eval_consistency.inputs.files import parse_yaml, read_text
from eval_consistency.rubric.rules import Rubric


def load_rubric(path: Path) -> Rubric:
    return msgspec.convert(parse_yaml(read_text(path), path), Rubric, strict=False)
