"""What Claude Code's settings say about who will answer."""

import os
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from eval_consistency.languages.catalogue import worded
from eval_consistency.support.console import notice
from eval_consistency.support.storage import claude_folder

Shape = TypeVar("Shape")


class Settings(Struct, frozen=True):
    model: str
    routing: tuple[str, ...]
    secrets: tuple[str, ...]
    # `claude -p` obeys a folder's settings without asking, and they can run a command or send the key
    # elsewhere. A downloaded persona's folder gets that power only if the user gave it in Claude Code.
    folder_trusted: bool


class _File(Struct):
    model: str | None = None
    env: dict[str, object] = {}


class _Project(Struct):
    hasTrustDialogAccepted: bool = False


class _State(Struct):
    projects: dict[str, _Project] = {}


def read_settings() -> Settings:
    personal = claude_folder() / "settings.json"
    local = [Path.cwd() / ".claude" / name for name in ("settings.json", "settings.local.json")]
    trusted = _folder_trusted()
    if not trusted and any(_read(path, _File) != _File() for path in local if path != personal):
        notice(worded("models.untrusted_folder"))
    model, variables = "", dict(os.environ)
    # Lowest first: each overrides the one before, and the shell.
    files = [_read(path, _File) for path in (personal, *(local if trusted else ()))]
    named = [*variables.items()]
    for file in files:
        model = file.model or model
        named += [(name, str(value)) for name, value in file.env.items()]
    variables = {name: value for name, value in named if name.startswith(("ANTHROPIC_", "CLAUDE_CODE_USE_"))}
    return Settings(
        variables.get("ANTHROPIC_MODEL") or model or variables.get("ANTHROPIC_DEFAULT_MODEL", ""),
        tuple(sorted(f"{name}={value}" for name, value in variables.items() if not _is_secret(name))),
        tuple(value.strip() for name, value in named if _is_secret(name)),
        trusted,
    )


def _is_secret(name: str) -> bool:
    providers, kinds = ("ANTHROPIC_", "CLAUDE_", "AWS_"), {"KEY", "TOKEN", "HEADERS"}
    return name.startswith(providers) and not kinds.isdisjoint(name.split("_"))


def _folder_trusted() -> bool:
    state = _read(Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home(), ".claude.json"), _State)
    trusted = {Path(name) for name, project in state.projects.items() if project.hasTrustDialogAccepted}
    return Path.cwd() in trusted


def _read(path: Path, shape: type[Shape]) -> Shape:
    """These files are the client's, which reports their faults itself."""
    try:
        return msgspec.json.decode(path.read_text("utf-8-sig"), type=shape)
    except (OSError, ValueError, msgspec.DecodeError):
        return shape()
