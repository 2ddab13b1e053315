"""Signs that the JSON being tested is not the persona that its owner has in mind."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from eval_consistency.diagnosis.patches import Patch, setting
from eval_consistency.inputs.json_places import pointer_to
from eval_consistency.inputs.persona import Persona
from eval_consistency.report import Finding, Suggestion
from eval_consistency.text.folding import fold

# Forge, and a git checkout, write the two files moments apart.
_SAME_EDIT_SECONDS = 5
# A correction is rarely copied word for word: this share of its letter pairs is the same thought.
_REFLECTED = 0.5
_LOG = "/L5_corrections"
_MOST_CORRECTIONS = 200


def stale_json(persona: Persona) -> Iterator[Suggestion]:
    markdown = persona.path.with_name("persona.md") if persona.path.name == "persona.json" else None
    with suppress(OSError):
        if markdown and markdown.stat().st_mtime > persona.path.stat().st_mtime + _SAME_EDIT_SECONDS:
            yield Suggestion(Finding("suggestions.stale_json", "/meta/last_updated"), "persona", 0)


def _walk(node: Any, pointer: str) -> Iterator[tuple[str, Any]]:
    yield pointer, node
    if isinstance(node, dict | list):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield from _walk(child, pointer_to(pointer, key))


def _field_of(persona: Persona, layer: str, field: str) -> str | None:
    """The pointer that `L2` with `message_habits.avg_length`, or with just `avg_length`, means."""
    keys = re.findall(r"\w+", field)
    layers = [
        key for key in persona.document if key.lower().startswith(layer.lower()[:2]) and f"/{key}" != _LOG
    ]
    for name in layers if keys else ():
        for pointer, _ in _walk(persona.document[name], pointer_to("", name)):
            if pointer.endswith("/" + "/".join(keys)):
                return pointer
    return None


def _pairs(text: str) -> set[str]:
    letters = "".join(filter(str.isalnum, fold(text)))
    return {letters[at : at + 2] for at in range(max(len(letters) - 1, 1))}


def _likeness(wanted: str, text: str) -> float:
    return len(_pairs(wanted) & _pairs(text)) / len(_pairs(wanted))


def _mend(persona: Persona, pointer: str, before: str, after: str) -> tuple[str, Patch] | None:
    """Where the correction is missing, with a patch if its old words are still there."""
    texts = {
        at: node
        for at, node in _walk(persona.value(pointer), pointer)
        if isinstance(node, str) and not at.endswith("/evidence")
    }
    for at, text in texts.items():
        if before and before in text and after not in text:
            return at, setting(persona, at, text.replace(before, after))
        if before and before == text.strip() != after:
            return at, setting(persona, at, after)
    if any(_likeness(after, text) >= _REFLECTED for text in [*texts.values(), " ".join(texts.values())]):
        return None
    return pointer, ()


def unapplied_corrections(persona: Persona) -> Iterator[Suggestion]:
    """L5 is only a log: the field that a correction names should already hold it."""
    log = persona.value(_LOG)
    latest: dict[tuple[str, str], tuple[str, str, str]] = {}
    for index in range(len(log) if isinstance(log, list) else 0)[-_MOST_CORRECTIONS:]:
        entry = f"{_LOG}/{index}"
        layer, field, before, after = (
            persona.text(f"{entry}/{key}") for key in ("layer", "field", "before", "after")
        )
        if after and (pointer := _field_of(persona, layer, field)):
            # A later correction replaces one to the same text, or one whose result it corrects.
            whole = isinstance(persona.value(pointer), str)
            latest.pop((pointer, before), None)
            latest[pointer, "" if whole else after] = (entry, before, after)
    for (pointer, _), (entry, before, after) in latest.items():
        if mend := _mend(persona, pointer, before, after):
            finding = Finding("suggestions.correction", mend[0], {"entry": entry, "after": after})
            yield Suggestion(finding, "persona", 0, patch=mend[1])
