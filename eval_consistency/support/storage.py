"""Writing to disk: whole files or nothing, and the private folder that holds saved state."""

import os
from pathlib import Path

WORKSPACE = Path(".persona-eval")


def write_atomically(path: Path, data: bytes, *, private: bool = False) -> None:
    """Replace `path` in one step. An existing file keeps its mode, and a link keeps pointing at it."""
    target = path.resolve()
    draft = target.with_name(f".{os.urandom(8).hex()}.tmp")
    mode = target.stat().st_mode & 0o777 if target.exists() else None
    try:
        draft.touch(0o600 if private or mode is not None else 0o666, exist_ok=False)
        draft.write_bytes(data)
        if mode is not None:
            draft.chmod(mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def private_folder(*parts: str) -> Path:
    """Create a folder under the workspace: owner-only, and ignored by git."""
    folder = WORKSPACE
    folder.mkdir(0o700, exist_ok=True)
    if not (ignore := folder / ".gitignore").exists():
        write_atomically(ignore, b"*\n", private=True)
    for part in parts:
        folder /= part
        folder.mkdir(0o700, exist_ok=True)
    return folder


def claude_folder() -> Path:
    """Claude Code's personal folder."""
    return Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home() / ".claude")
