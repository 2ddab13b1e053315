"""Briefs for a subagent and the answers to them, kept in the private folder."""

import os
import time
from pathlib import Path

from eval_consistency.support.storage import private_folder, write_atomically


def fresh_path(folder: str, ending: str) -> Path:
    """A name never used before, so that an earlier answer cannot pass for a new one."""
    return private_folder(folder) / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}{ending}"


def save_brief(text: str) -> Path:
    path = fresh_path("briefs", ".md")
    write_atomically(path, text.encode(errors="replace"), private=True)
    return path
