"""Why a text was refused as JSON, and where. Nothing here runs on a good file."""

import json
import math
import re
from pathlib import Path

from eval_consistency.inputs import limits
from eval_consistency.inputs.json_places import line_at
from eval_consistency.inputs.wording import TOO_DEEP, repeated_key, shown
from eval_consistency.support.errors import InputError

_TOKEN = re.compile(r'["{}\[\]:]|[^\s"{}\[\]:,]+')
_INSIDE_TEXT = {
    "Invalid control": "a line break or tab inside quotes. Close the quotes, or write it as \\n or \\t",
    "Unterminated": 'the text that starts here has no closing quote ("). Was the file cut short?',
    "Invalid \\": "a backslash that starts no JSON escape. Write it twice (\\\\)",
}
_WRONG_START = {
    ("//", "/*", "#"): "a comment, which JSON does not allow. Remove it",
    ("'",): 'single quotes. JSON takes double quotes (")',
    ("“", "”", "‘", "’", "＂"): 'curly quotes. JSON takes straight double quotes (") around keys and text',
    ("，", "：", "｛", "｝", "［", "］"): "a full-width mark outside quotes. Type the ASCII one",
    ("\xa0", "\u3000", "\u200b", "\ufeff"): "an invisible or special space outside quotes. Remove it",
    ("True", "False", "None"): "a Python value. JSON spells these true, false and null",
}


def syntax_fault(error: json.JSONDecodeError, path: Path) -> InputError:
    message, position = _explain(error.msg, error.doc, error.pos)
    column = position - error.doc.rfind("\n", 0, position)
    return InputError(f"not valid JSON at column {column}: {message}", path, line_at(error.doc, position))


def _explain(complaint: str, text: str, position: int) -> tuple[str, int]:
    for start, message in _INSIDE_TEXT.items():
        if complaint.startswith(start):
            return message, position
    previous = max(len(text[:position].rstrip()) - 1, 0)
    rest = text[position : position + 200].partition("\n")[0]
    trailing = "a trailing comma. Remove it"
    if "trailing comma" in complaint:
        return trailing, position
    if text[previous] == "," and rest.startswith(("}", "]")):
        return trailing, previous
    if rest.startswith(","):
        return "a stray or trailing comma. Remove it; JSON Lines has none between its lines", position
    if not rest:
        return "the file ends too early. Close every { and [, or check that it was not cut short", previous
    for starts, message in _WRONG_START.items():
        if rest.startswith(starts):
            return message, position
    if "',' delimiter" in complaint:
        if "\n" in text[previous:position]:
            return "a comma or a closing bracket is missing at the end of the line. Add it", previous
        return (
            f'a comma is missing before {shown(rest)}, or a quote inside text needs writing as \\"',
            position,
        )
    if "':' delimiter" in complaint:
        return f"a colon is missing before {shown(rest)}. Add it", position
    if "property name" in complaint:
        return f"expected a key in double quotes, found {shown(rest)}", position
    if complaint == "Extra data":
        return f"{shown(rest)} follows the end of the document. Remove it, or check the brackets", position
    return f"found {shown(rest)}. Put text in double quotes, and remove whatever is not JSON", position


def content_fault(text: str, position: int, path: Path) -> InputError:
    """Find the repeated key, unusable number or deep nesting in the value that starts at `position`."""
    decode = json.JSONDecoder().raw_decode
    open_keys: list[set[str]] = []
    key, message = "", ""
    while not message and (found := _TOKEN.search(text, position)):
        token, position = found[0], found.end()
        if token == '"':
            key, position = decode(text, found.start())
        elif token in ("{", "["):
            open_keys.append(set())
            message = TOO_DEEP if len(open_keys) > limits.NESTING else ""
        elif token in ("}", "]"):
            open_keys.pop()
        elif token == ":":
            message = repeated_key(key) if key in open_keys[-1] else ""
            open_keys[-1].add(key)
        else:
            message = _number_fault(token)
    return InputError(message or TOO_DEEP, path, line_at(text, position))


def _number_fault(token: str) -> str:
    if token.startswith(("NaN", "Infinity", "-Infinity")):
        return f"{shown(token)} is not a JSON value. Write a number, or null for a missing one"
    number = re.match(r"-?[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]+)?", token)
    if number and (len(number[0]) > limits.NUMBER_DIGITS or math.isinf(float(number[0]))):
        return f"the number {shown(token)} is too large or too long. If it is text, put it in quotes"
    return ""
