"""Bytes to text, and text to JSON or YAML."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml


def read_text(path: Path) -> str:
    data = path.read_bytes()
    return data.decode(json.detect_encoding(data))


def parse_json(text: str, path: Path) -> Any:
    return json.loads(text)


def parse_records(text: str, path: Path) -> Iterator[tuple[int, Any]]:
    """Each value of JSON Lines or of a JSON array, with its line number."""
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            yield number, json.loads(line)


def parse_yaml(text: str, path: Path) -> Any:
    return yaml.load(text, yaml.CSafeLoader)
