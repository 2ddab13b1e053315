"""Which field a correction means. It may give a pointer, a dotted path, an everyday name or a scene."""

import re
from collections.abc import Iterator
from typing import Any

from eval_consistency import languages
from eval_consistency.analysis.suggestions.corrections.wording import holds, plain
from eval_consistency.inputs.json_places import pointer_to
from eval_consistency.inputs.personas.persona import Persona

LOG = "/L5_corrections"
_ABOUT_A_VALUE = ("evidence", "source", "confidence")
_MOST_STEPS = 8


def _walk(node: Any, pointer: str) -> Iterator[tuple[str, Any]]:
    yield pointer, node
    if isinstance(node, dict | list):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            if key not in _ABOUT_A_VALUE and pointer_to(pointer, key) not in (LOG, "/meta"):
                yield from _walk(child, pointer_to(pointer, key))


def _as_name(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", plain(text)))


class Fields:
    def __init__(self, persona: Persona):
        self.persona = persona
        nodes = dict(_walk(persona.document, ""))
        self._texts = {
            at: persona.text(at) or str(node)
            for at, node in nodes.items()
            if type(node) in (str, int) and node != ""
        }
        self._names: dict[str, list[str]] = {}
        other_names = [languages.data(each, "fields")["names"] for each in languages.available()]
        for at in sorted(nodes, key=lambda at: at.count("/")):
            parent, _, key = at.rpartition("/")
            if key == "scene":
                self._names.setdefault(_as_name(persona.text(at)), []).append(parent)
            elif not key.isdecimal():
                for name in (
                    key,
                    *(n for names in other_names for n in languages.split_terms(names.get(key, ""))),
                ):
                    self._names.setdefault(_as_name(name), []).append(at)

    def texts(self, pointer: str) -> dict[str, str]:
        """The values at and under `pointer`."""
        return {at: text for at, text in self._texts.items() if f"{at}/".startswith(f"{pointer}/")}

    def layer(self, layer: str, field: str) -> str:
        """Its pointer; with no layer named, the whole document's."""
        number = re.search(r"(?<![a-z])l(\d)", plain(field)) or re.search(r"(\d)", plain(layer))
        keys = (key for key in self.persona.document if number and key.lower().startswith(f"l{number[1]}"))
        return next((pointer_to("", key) for key in keys if f"/{key}" != LOG), "")

    def named(self, field: str, within: str) -> str | None:
        """Follows the steps of `field` that can be followed."""
        at = within
        for step in list(filter(None, map(_as_name, re.split(r"[./\[\]>→:：]", field))))[:_MOST_STEPS]:
            if step.isdecimal():
                at += f"/{step}" if self.persona.value(f"{at}/{step}") is not None else ""
                continue
            # The name itself, or else the longest that the step holds, as 消息长度 does 长度.
            names = sorted((name for name in self._names if name in step and holds(step, name)), key=len)
            places = (place for name in reversed(names) for place in self._names[name])
            at = next((place for place in places if place.startswith(f"{at}/")), at)
        return at if at.count("/") > 1 else None

    def holding(self, before: str, within: str) -> str | None:
        """The value that is `before`, or else the only one that holds it."""
        texts = self.texts(within) if plain(before) else {}
        whole = [at for at, text in texts.items() if plain(text) == plain(before)]
        parts = [at for at, text in texts.items() if holds(text, before)]
        return whole[0] if whole else parts[0] if len(parts) == 1 else None
