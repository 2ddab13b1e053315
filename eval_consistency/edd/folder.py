"""A folder of specs: its own files, the lock that writers share, and `latest.md`."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from eval_consistency.edd.parsing import read_bytes
from eval_consistency.edd.vocabulary import refusal
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.console import notice
from eval_consistency.support.digest import digest
from eval_consistency.support.storage import claude_folder, write_atomically

LOCK_SECONDS = 60
RESERVED = ("latest", "template", "readme")
_IGNORED = ("latest.md", ".edd.lock", "*.bak")


class Folder(Struct, frozen=True):
    path: Path

    @staticmethod
    def personal() -> "Folder":
        return Folder(claude_folder() / "evals")

    @property
    def template(self) -> Path:
        return self.path / "TEMPLATE.md"

    @property
    def is_personal(self) -> bool:
        return self.path.resolve() == Folder.personal().path.resolve()

    @property
    def in_use(self) -> bool:
        return self.template.exists() or (self.path / ".edd.lock").exists()

    def specs(self) -> list[Path]:
        """Those that a name can mean. A link out of the folder is none."""
        found = (path for path in self.path.glob("[!.]*.md") if path.stem.lower() not in RESERVED)
        return sorted(
            path for path in found if path.is_file() and path.resolve().parent == self.path.resolve()
        )

    def own_files(self) -> list[Path]:
        """What is about the checks, and so no part of the code. Other evals may share the folder."""
        kept = (path for name in (*_IGNORED, ".gitignore", ".*.tmp") for path in self.path.glob(name))
        return [self.template, *kept, *filter(has_checks, self.specs())]

    def latest(self) -> Path | None:
        """The spec that `latest.md` links to or names."""
        latest = self.path / "latest.md"
        if latest.is_symlink():
            name = latest.readlink().name
        else:
            name = read_bytes(latest).decode(errors="replace") if latest.is_file() else ""
        return next((path for path in self.specs() if path.name == name), None)

    def make_latest(self, spec: Path) -> None:
        """Call with the lock held."""
        latest = self.path / "latest.md"
        if latest.is_file() and not latest.is_symlink() and not self.latest():
            kept = latest.replace(latest.with_name(f"latest.{digest(latest.read_bytes(), 8)}.bak"))
            notice(worded("edd.latest_kept", path=kept))
        latest.unlink(missing_ok=True)
        try:
            latest.symlink_to(spec.name)
        except OSError:
            # Where links are not allowed, git too leaves a file that holds the target's name.
            write_atomically(latest, os.fsencode(spec.name))

    def furnish(self) -> None:
        """Give a project's own folder a template, and keep what is not to be shared out of git."""
        if not os.path.lexists(self.template):
            write_atomically(self.template, outline("{{name}}", "{{date}}").encode())
        ignore = self.path / ".gitignore"
        lines = ignore.read_bytes().splitlines() if ignore.is_file() else []
        if missing := [name.encode() for name in _IGNORED if name.encode() not in lines]:
            write_atomically(ignore, b"\n".join([*lines, *missing, b""]))

    @contextmanager
    def locked(self) -> Iterator[None]:
        from filelock import FileLock, Timeout

        self.path.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(self.path / ".edd.lock", timeout=LOCK_SECONDS):
                yield
        except Timeout:
            raise refusal("locked", self.path, seconds=LOCK_SECONDS) from None


def outline(name: str, today: str, **sections: str) -> str:
    """Our template. A section that is not given gets its sample."""
    samples = {section: worded(f"edd.sample_{section}") for section in ("cc", "bc", "nfc", "notes")}
    return worded("edd.template", spec=name, today=today, **samples | sections)


def has_checks(path: Path) -> bool:
    """Whether a file looks like a spec, readable or not."""
    return bool(re.search(rb"\[[ xX]?\]|edd-evidence|CC-1|# EDD", read_bytes(path).replace(b"\0", b"")))
