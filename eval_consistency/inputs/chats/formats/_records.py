"""What the JSON formats share."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec

from eval_consistency.support.errors import InputError

Records = list[tuple[int, Any]]
Shape = TypeVar("Shape")


class Part(msgspec.Struct):
    type: str = "text"
    text: str | None = None


Content = str | list[str | Part] | None


def has(record: Any, *keys: str) -> bool:
    return isinstance(record, dict) and all(key in record for key in keys)


def shaped(record: Any, shape: type[Shape], path: Path, line: int) -> Shape:
    try:
        return msgspec.convert(record, shape, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"does not fit the chat's format: {error}", path, line) from None


def spoken(content: Content) -> str:
    """The text of a message, without pictures, thinking, tool calls or their results."""
    if not isinstance(content, list):
        return content or ""
    parts = (Part(text=part) if isinstance(part, str) else part for part in content)
    return "\n".join(
        part.text for part in parts if part.text and part.type in ("text", "input_text", "output_text")
    )
