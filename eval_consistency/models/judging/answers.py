"""A model's text as lines of JSON, and its quotes. The wrapping is forgiven; nothing is guessed."""

import json
import re
from contextlib import suppress
from typing import Any

from eval_consistency.inputs.files import clean_text
from eval_consistency.text.folding import fold

# A string ends with its line at the latest, so that one broken line spoils no other.
_TOKEN = re.compile(r'"(?:[^"\\\n]++|\\.)*"?|[{}]|</?think(?:ing)?>')
_AROUND_A_QUOTE = "\"'“”‘’「」『』.…。"

Answers = dict[str, dict[str, Any]]


def read_answers(text: str) -> Answers:
    """Each object that has an id, under that id; keys are in small letters. The last word counts."""
    answers = {}
    for source in _objects_with_an_id(text):
        with suppress(ValueError, RecursionError):
            record = json.loads(source, object_pairs_hook=_lower_keys)
            answers[fold(str(record.get("id"))).strip()] = record
    return answers


def _objects_with_an_id(text: str) -> list[str]:
    """Found wherever they stand: on lines, in an array, in a fence or among prose, but not in thinking."""
    found: list[str] = []
    starts: list[int] = []
    id_depth, thinking = 0, False
    for token in _TOKEN.finditer(text):
        if token[0] == "{":
            starts.append(token.start())
        elif token[0] == "}" and starts:
            if len(starts) == id_depth:
                found.append(text[starts[-1] : token.end()])
                starts, id_depth = [], 0
            else:
                starts.pop()
        elif token[0].lower() == '"id"':
            id_depth = len(starts)
        elif token[0].startswith("<"):
            found, thinking = [], not token[0].startswith("</")
    return [] if thinking else found


def _lower_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = {name.strip().lower(): value for name, value in pairs}
    if len(record) < len(pairs):
        raise ValueError("a key is repeated")
    return record


def as_typed(quote: str, reply: str) -> str:
    """The words of `reply` that `quote` repeats, whatever their case, width or spacing; else nothing."""
    folded = fold(reply)
    places = [place for place, character in enumerate(folded) if not character.isspace()]
    squeezed = "".join(folded[place] for place in places)
    quote = clean_text(quote.encode(errors="replace").decode()).strip()
    for candidate in (quote, quote.strip(_AROUND_A_QUOTE)):
        wanted = "".join(fold(candidate).split())
        if wanted and (start := squeezed.find(wanted)) >= 0:
            return reply[places[start] : places[start + len(wanted) - 1] + 1]
    return ""
