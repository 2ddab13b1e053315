"""Copying the bundled skills to where Claude Code finds them."""

import hashlib
import os
import time
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from eval_consistency.languages.catalogue import worded
from eval_consistency.support import bundled
from eval_consistency.support.errors import InputError
from eval_consistency.support.storage import write_atomically

# What was installed, which is how an older copy is told from an edited one.
RECEIPT = ".persona-eval.json"
RECEIPT_FORMAT = 1

Outcome = Literal["installed", "upgraded", "current", "edited", "replaced"]


class Installation(Struct, frozen=True):
    folder: Path
    outcome: Outcome
    backups: tuple[Path, ...] = ()


class _Receipt(Struct):
    format: int = RECEIPT_FORMAT
    files: dict[str, str] = {}


def install_skills(destination: Path, *, force: bool = False) -> list[Installation]:
    """An edited skill is left whole; with `force` it is replaced, and the edited files are kept beside it."""
    sources = sorted(path.parent for path in bundled.SKILLS.glob("*/SKILL.md"))
    if not sources:
        raise InputError(worded("acting.skill_none"), bundled.SKILLS)
    return [_install(source, destination / source.name, force) for source in sources]


def _install(source: Path, folder: Path, force: bool) -> Installation:
    wanted = {
        path.relative_to(source).as_posix(): path.read_bytes()
        for path in sorted(source.rglob("*"))
        if path.is_file() and not path.name.startswith(".")
    }
    present = {name: (folder / name).read_bytes() for name in wanted if (folder / name).exists()}
    marks = {name: _mark(content) for name, content in wanted.items()}
    receipt = _read_receipt(folder / RECEIPT, force)
    differing = [name for name, content in present.items() if _mark(content) != marks[name]]
    edited = [name for name in differing if _mark(present[name]) != receipt.files.get(name)]
    if edited and not force:
        return Installation(folder, "edited")
    backups = tuple(_back_up(folder / name, present[name]) for name in edited)
    changed = [name for name in wanted if name in differing or name not in present]
    for name in changed:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / name, wanted[name])
    # A folder that links to the source needs no receipt, and the source must not get one.
    if receipt.files != marks and not folder.samefile(source):
        write_atomically(folder / RECEIPT, msgspec.json.encode(_Receipt(files=marks)) + b"\n")
    if edited:
        return Installation(folder, "replaced", backups)
    return Installation(folder, "current" if not changed else "upgraded" if present else "installed")


def _mark(content: bytes) -> str:
    """Git may change the line ends of a project's copy, which is no edit."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def _read_receipt(path: Path, force: bool) -> _Receipt:
    try:
        receipt = msgspec.json.decode(path.read_bytes(), type=_Receipt)
    except (FileNotFoundError, msgspec.DecodeError):
        return _Receipt()
    if receipt.format > RECEIPT_FORMAT and not force:
        raise InputError(worded("acting.skill_newer"), path.parent)
    return receipt


def _back_up(path: Path, content: bytes) -> Path:
    backup = path.with_name(f"{path.name}.{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.bak")
    write_atomically(backup, content)
    return backup
