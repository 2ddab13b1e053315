"""A persona with patches applied: first in memory, then on disk with the old files kept."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from difflib import unified_diff
from itertools import count
from pathlib import Path

from msgspec import Struct

from eval_consistency.analysis.suggestions import in_step
from eval_consistency.analysis.suggestions.patched_text import patched_text, with_value
from eval_consistency.analysis.suggestions.patches import Patch
from eval_consistency.inputs.personas.json_fields import leaves
from eval_consistency.inputs.personas.loading import document_of, parse_persona
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.errors import InputError
from eval_consistency.support.storage import write_atomically

_TWINS = ("persona.json", "persona.md", "SKILL.md")
_FORGE = ("forge", "forge-markdown")
# elizaOS's keys and a card's notes. No patch touches them, so an old version is whole without them.
_PRIVATE = re.compile(r"(?:/[^/]+)*?/(?:settings|secrets|creator_notes\w*|creatorcomment)(?=/|$)")


class Revision(Struct, frozen=True):
    persona: Persona  # Ready to be played, scored or patched again.
    files: list[tuple[Persona, Persona]]  # Each file that changes, before and after.
    unplaced: list[tuple[Path, str]]  # Changes that a second file lacks, as lines to add or remove.

    @property
    def diff(self) -> list[str]:
        return [
            line
            for old, new in self.files
            for line in unified_diff(_shown(old), _shown(new), str(old.path), str(old.path), lineterm="")
        ]


def _shown(persona: Persona) -> list[str]:
    """A card or an elizaOS file may hold secrets and very long lines, so it is shown as it is played."""
    prompt = persona.actor_prompt
    is_hidden = persona.layout in ("card", "eliza")
    return (f"{prompt.system}\n{prompt.after_history}" if is_hidden else persona.source).splitlines()


def _twins(persona: Persona) -> Iterator[Persona]:
    """The files beside it that hold the same persona."""
    for name in (name for name in _TWINS if name in persona.beside):
        other = parse_persona(persona.path.with_name(name), persona.beside[name], {})
        if "SKILL.md" not in (name, persona.path.name) or other.layout == persona.layout:
            yield other


def _patched(persona: Persona, patches: Sequence[Patch]) -> Persona:
    return parse_persona(persona.path, patched_text(persona, patches), persona.beside)


def revised(persona: Persona, patches: Sequence[Patch], *, log: bool = False) -> Revision:
    """Nothing is written. With `log`, forge's files also get a new version and entries in their log."""
    new = _patched(persona, patches)
    edited, unplaced = [(persona, new)], []
    for twin in _twins(persona):
        current = twin
        for change in in_step.differences(persona, new):
            if (patch := in_step.carried(change, current)) is None:
                unplaced.append((twin.path, in_step.line_for(change, twin)))
            else:
                current = _patched(current, [patch])
        edited.append((twin, current))
    version = in_step.next_version(persona)
    files = [
        (old, _patched(new, [in_step.logged(old, new, version)]) if log and old.layout in _FORGE else new)
        for old, new in edited
        if new.source != old.source
    ]
    sources = persona.beside | {each.path.name: each.source for _, each in files}
    source = sources.pop(persona.path.name, persona.source)
    return Revision(parse_persona(persona.path, source, sources), files, unplaced)


def save(revision: Revision) -> list[Path]:
    """Write each file in its own encoding. Returns where the old versions are kept."""
    encodings = [_encoding(old) for old, _ in revision.files]
    kept = [_history_file(old.path) for old, _ in revision.files]
    for backup, (old, _), (mark, encoding) in zip(kept, revision.files, encodings, strict=True):
        backup.parent.mkdir(exist_ok=True)
        write_atomically(backup, mark + _without_secrets(old).encode(encoding), private=True)
    for (_, new), (mark, encoding) in zip(revision.files, encodings, strict=True):
        write_atomically(new.path, mark + new.source.encode(encoding))
    return kept


def _encoding(persona: Persona) -> tuple[bytes, str]:
    """The file's byte-order mark and encoding, provided that it still holds the persona as it was read."""
    data = persona.path.read_bytes()
    for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"):
        for mark in (b"", "\ufeff".encode(encoding)):
            if data == mark + persona.source.encode(encoding):
                return mark, encoding
    raise InputError(worded("fix.changed_meanwhile"), persona.path)


def _without_secrets(persona: Persona) -> str:
    source = persona.source
    if persona.layout in ("card", "eliza"):
        filled = (_PRIVATE.match(pointer) for pointer, value in leaves(document_of(persona)) if value)
        for pointer in {found[0] for found in filled if found}:
            source = with_value(source, pointer, worded("fix.left_out", name=persona.path.name))
    return source


def _history_file(path: Path) -> Path:
    """Forge's layout: `history/persona_YYYYMMDD_HHMMSS.json` beside the persona."""
    moment = datetime.now()
    while (kept := path.parent / "history" / f"{path.stem}_{moment:%Y%m%d_%H%M%S}{path.suffix}").exists():
        moment += timedelta(seconds=1)
    return kept


def save_beside(persona: Persona) -> Path:
    """Write a PNG or CHARX card as a new file."""
    from eval_consistency.inputs.personas.packed import repacked

    names = (persona.path.with_stem(f"{persona.path.stem}-v{number}") for number in count(2))
    path = next(name for name in names if not name.exists())
    write_atomically(path, repacked(persona.path, persona.source))
    return path
