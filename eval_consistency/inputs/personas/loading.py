"""A file or folder to a `Persona`. The layout is told by the content, and only its reader is imported."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import structs

from eval_consistency.inputs import limits
from eval_consistency.inputs.files import blank_fence, parse_json, read_text
from eval_consistency.inputs.personas.forge import read_forge
from eval_consistency.inputs.personas.json_fields import leaves
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.inputs.personas.review import Problem, evidence_problems, key_problems, shape_problems
from eval_consistency.inputs.wording import listed
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.errors import InputError

# What a folder stands for: the first of these that it holds.
MAIN_FILES = ("persona.json", "persona.md", "SOUL.md", "soul.md", "SKILL.md", "card.json")
CARD_ENDINGS = (".png", ".charx", ".json")
_BESIDE = {
    "persona.json": ("persona.md",),
    "persona.md": ("persona.json", "SKILL.md", "work.md", "memories.md", "memory.md", "self.md"),
    "skill.md": ("persona.md",),
    "soul.md": ("IDENTITY.md",),
}
_CARD_KEYS = {"first_mes", "mes_example", "personality"}
# Read as a prompt, these would go to a model whole, with any key in them.
_CODE = (".ts", ".js", ".mjs", ".py", ".env", ".toml", ".yaml", ".yml")
# A prompt may open with {{char}}, or with traits in brackets.
_OPENS_JSON = re.compile(r"""\s*+(?:```\w*+\s*+)?(?:(?:\[\s*+)?\{\s*+["'“/}]|\[\s*+["\[])""")
_REPLIES_OR_CASES = re.compile(r'\A\s*\{.*"reply"\s*:.*\n\s*\{|^cases:', re.MULTILINE)
_IMAGES = (".png", ".charx", ".webp", ".jpg", ".jpeg")
_MOST_WARNINGS, _MOST_ERRORS = 3, 10


def persona_file(path: Path) -> Path:
    """The file that a folder stands for, or that an IDENTITY.md belongs to."""
    if path.name == "IDENTITY.md" and path.with_name("SOUL.md").is_file():
        return path.with_name("SOUL.md")
    if not os.path.isdir(path):  # noqa: PTH112 (Path raises on a very long name)
        return path
    for name in MAIN_FILES:
        if (path / name).is_file():
            return path / name
    cards = [
        file for file in sorted(path.glob("*")) if file.suffix.lower() in CARD_ENDINGS and readable(file)
    ]
    if len(cards) == 1:
        return cards[0]
    names = listed([card.name for card in cards])
    raise InputError(
        worded("personas.several_cards" if cards else "personas.empty_folder", names=names), path
    )


def readable(path: Path) -> Persona | None:
    """For a file that may be no persona at all."""
    with suppress(InputError, OSError):
        return read_persona(path) if path.is_file() else None
    return None


def is_packed(path: Path) -> bool:
    """Whether it is an image or an archive."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as stream:
                return path.suffix.lower() in _IMAGES or stream.read(4) in (b"\x89PNG", b"PK\x03\x04")
    return False


def read_persona(path: Path) -> Persona:
    """Read without validating."""
    path = persona_file(path)
    if is_packed(path):
        from eval_consistency.inputs.personas.packed import unpacked

        source = unpacked(path)
    else:
        source = read_text(path, limits.DOCUMENT_BYTES, keep_line_ends=True)
    beside, warnings = {}, []
    for file in map(path.with_name, _BESIDE.get(path.name.casefold(), ())):
        try:
            if file.is_file():
                beside[file.name] = read_text(file, limits.DOCUMENT_BYTES, keep_line_ends=True)
        except InputError as error:
            warnings.append(worded("personas.left_out", reason=error))
    return structs.replace(parse_persona(path, source, beside), warnings=tuple(warnings))


def parse_persona(path: Path, source: str, beside: dict[str, str]) -> Persona:
    """From text that has been read, or changed in memory."""
    if path.suffix.lower() == ".jsonl" or _REPLIES_OR_CASES.search(source[:2000]):
        raise InputError(worded("personas.swapped"), path)
    if _is_json(path, source):
        return _from_json(path, source, beside)
    if path.suffix.lower() in _CODE or re.search(r"""\bsecrets["']?\s*:\s*\{""", source):
        raise InputError(worded("personas.code"), path)
    if not source.strip():
        raise InputError(worded("personas.empty"), path)
    _refuse_large(path, [source, *beside.values()])
    from eval_consistency.inputs.personas.markdown_layouts import read_markdown

    return read_markdown(path, source, beside)


def _is_json(path: Path, source: str) -> bool:
    """Broken JSON counts: it must not pass for a prompt."""
    if path.suffix.lower() == ".json" or _OPENS_JSON.match(source):
        return True
    return '"L2_expression"' in source and blank_fence(source).lstrip().startswith("{")


def _refuse_large(path: Path, values: list[Any]) -> None:
    lines = sum(max(each.count("\n"), each.count("\r")) for each in values if isinstance(each, str))
    if len(values) + lines > limits.PERSONA_VALUES:
        raise InputError(worded("personas.too_large", limit=limits.PERSONA_VALUES), path)


def _from_json(path: Path, source: str, beside: dict[str, str]) -> Persona:
    document = parse_json(source, path)
    _refuse_large(path, [value for _, value in leaves(document)])
    keys = document.keys() if isinstance(document, dict) else set()
    inner = document["data"].keys() if "data" in keys and isinstance(document["data"], dict) else keys
    if any(re.match(r"L[0-5]_", key) for key in keys) or keys == {"meta"}:
        return read_forge(path, source, document, beside)
    from eval_consistency.inputs.personas.card import read_card, read_eliza

    if keys & {"bio", "messageExamples", "modelProvider"} and "first_mes" not in inner:
        return read_eliza(path, source, document)
    if inner & _CARD_KEYS or ("spec" in keys and "name" in inner):
        return read_card(path, source, document)
    is_swapped = re.search(r'"(?:reply|messages|role|mapping|cases)"', source[:2000])
    raise InputError(worded("personas.swapped" if is_swapped else "personas.unknown_json"), path)


def document_of(persona: Persona) -> Any:
    """The JSON of a persona that is written in JSON."""
    return parse_json(persona.source, persona.path)


def load_persona(path: Path) -> Persona:
    """Read and validate. A wrong shape is an InputError; thin evidence is a warning on the result."""
    persona = read_persona(path)
    if persona.layout != "forge":
        return persona
    document = document_of(persona)
    if wrong := shape_problems(document):
        lines = [worded("personas.wrong_shape"), *_summary(persona, wrong, _MOST_ERRORS)]
        raise InputError("\n  ".join(lines), persona.path)
    doubts = _summary(persona, evidence_problems(document) + key_problems(document), _MOST_WARNINGS)
    warnings = [f"{persona.path}, {each}" for each in doubts]
    return structs.replace(persona, warnings=(*persona.warnings, *warnings))


def _summary(persona: Persona, problems: list[Problem], most: int) -> list[str]:
    lines = [
        worded("personas.at_line", line=persona.line_of(each.pointer), problem=each)
        for each in problems[:most]
    ]
    return [*lines, worded("personas.more", count=len(problems) - most)] if problems[most:] else lines
