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


class _File(Struct):
    model: str | None = None
    env: dict[str, object] = {}


class _Project(Struct):
    hasTrustDialogAccepted: bool = False


class _State(Struct):
    projects: dict[str, _Project] = {}


class Settings:
    """The `model` that they name, their `routing` to a server, and their `secrets`."""

    def __init__(self) -> None:
        # `claude -p` obeys a folder's settings without asking, and they can run a command or send the key
        # elsewhere. A downloaded persona's folder gets that power only if the user gave it in Claude Code.
        self.folder_trusted = _folder_trusted()
        personal = claude_folder() / "settings.json"
        local = [Path.cwd() / ".claude" / name for name in ("settings.json", "settings.local.json")]
        if not self.folder_trusted and any(_read(path, _File) != _File() for path in set(local) - {personal}):
            notice(worded("models.untrusted_folder"))
        model, named = "", [*os.environ.items()]
        # Lowest first: each overrides the one before, and the shell.
        for file in (_read(path, _File) for path in (personal, *(local if self.folder_trusted else ()))):
            model = file.model or model
            named += [(name, str(value)) for name, value in file.env.items()]
        used = {name: value for name, value in named if name.startswith(("ANTHROPIC_", "CLAUDE_CODE_USE_"))}
        self.model = used.get("ANTHROPIC_MODEL") or model or used.get("ANTHROPIC_DEFAULT_MODEL", "")
        self.routing = tuple(sorted(f"{name}={used[name]}" for name in used if not _is_secret(name)))
        self.secrets = tuple(value.strip() for name, value in named if _is_secret(name))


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
