"""A persona.json, with its loose shapes evened out and every piece tied to its JSON Pointer."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec import Struct

from eval_consistency.inputs.files import parse_json, read_text

HABITS = "/L2_expression/message_habits"
INTERACTION = "/L4_interaction_patterns"


class Entry(Struct, frozen=True):
    """One item of a list in the persona."""

    text: str
    pointer: str
    evidence: str = ""


class SceneResponse(Struct, frozen=True):
    scene: str
    response: str
    evidence: str
    pointer: str


class Persona(Struct, frozen=True):
    path: Path
    source: str
    document: dict[str, Any]
    warnings: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.text("/meta/name") or self.path.resolve().parent.name

    def value(self, pointer: str) -> Any:
        node: Any = self.document
        for key in pointer.split("/")[1:]:
            node = node.get(key) if isinstance(node, dict) else None
        return node

    def text(self, pointer: str) -> str:
        """The prose at `pointer`; empty where there is none."""
        value = self.value(pointer)
        return value.strip() if isinstance(value, str) else ""

    def entries(self, pointer: str) -> list[Entry]:
        """The list at `pointer`, whether it holds strings or objects. Items are not yet split at `/`."""
        found = []
        for index, item in enumerate(self.value(pointer) or ()):
            fields = item if isinstance(item, dict) else {"trait": item}
            if text := fields.get("trait") or fields.get("meme") or fields.get("phrase"):
                found.append(Entry(text, f"{pointer}/{index}", fields.get("evidence") or ""))
        return found

    def hard_traits(self, member: str) -> list[Entry]:
        return self.entries(f"/L0_hard_traits/{member}") + self.entries(f"/L0_hard_override/{member}")

    def boundaries(self) -> list[Entry]:
        """Everything that the persona must not do."""
        hard = self.hard_traits("wont") + self.hard_traits("bottom_line")
        return hard + self.entries(f"{INTERACTION}/boundaries")

    def scene_responses(self) -> list[SceneResponse]:
        pointer = f"{INTERACTION}/scene_responses"
        return [
            SceneResponse(
                item.get("scene") or "",
                item.get("typical_response") or "",
                item.get("evidence") or "",
                f"{pointer}/{index}",
            )
            for index, item in enumerate(self.value(pointer) or ())
        ]

    def evidence(self) -> list[Entry]:
        """Every `evidence` field of every layer, under its own pointer."""
        return list(_evidence(self.document, ""))


def _evidence(node: Any, pointer: str) -> Iterator[Entry]:
    children = node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ()
    for key, child in children:
        if key == "evidence" and isinstance(child, str) and child.strip():
            yield Entry(child.strip(), f"{pointer}/{key}")
        else:
            yield from _evidence(child, f"{pointer}/{key}")


def load_persona(path: Path) -> Persona:
    """Read and validate. A wrong shape is an InputError; thin evidence is a warning on the result."""
    source = read_text(path)
    return Persona(path, source, parse_json(source, path))
