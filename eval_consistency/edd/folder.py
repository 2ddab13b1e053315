"""The folder of specs: names, the lock that writers share, and `latest.md`."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from eval_consistency.support.console import notice
from eval_consistency.support.digest import digest
from eval_consistency.support.errors import InputError
from eval_consistency.support.storage import claude_folder, write_atomically

LOCK_SECONDS = 60
_RESERVED = ("latest", "template", "readme")


class Folder:
    def __init__(self, path: Path | None):
        self.path = path.expanduser() if path else claude_folder() / "evals"
        self.template = self.path / "TEMPLATE.md"
        self._latest = self.path / "latest.md"

    def specs(self) -> list[Path]:
        found = (path for path in self.path.glob("[!.]*.md") if path.stem.lower() not in _RESERVED)
        return sorted(path for path in found if self._holds(path))

    def place_for(self, name: str) -> Path:
        """Where a new spec of that name goes."""
        kebab = "-".join(re.findall(r"[^\W_]+", name.lower()))[:80].strip("-")
        if name != kebab or not name:
            raise InputError(f"{name!r} is not a kebab-case name; try {kebab or 'my-feature'}")
        if name in _RESERVED:
            raise InputError(f"the name {name} is reserved; choose another")
        path = self.path / f"{name}.md"
        if os.path.lexists(path):
            raise InputError(
                "this spec exists and is left as it is; choose another name, or use `edd amend`", path
            )
        return path

    def find(self, name: str) -> Path:
        """Names are looked up among the folder's own files, so none can lead out of it."""
        name = name.removesuffix(".md")
        if name == "latest":
            if latest := self.latest():
                return latest
            raise InputError("there is no latest spec here; name one from `edd list`", self.path)
        known = {path.stem: path for path in self.specs()}
        if name not in known:
            from difflib import get_close_matches

            near = get_close_matches(Path(name).name.lower(), known, n=1)
            mend = f"did you mean {near[0]}?" if near else "see `edd list`, or give its folder with --dir"
            raise InputError(f"no spec is named {name!r} here; {mend}", self.path)
        return known[name]

    def keeps(self, path: Path) -> bool:
        """Whether `path` is, or would be taken for, a spec or another of the folder's own files."""
        places = (path.parent.resolve() / path.name, path.resolve())
        return any(
            place.parent == self.path.resolve() and place.suffix.lower() in (".md", ".bak", ".lock")
            for place in places
        )

    def latest(self) -> Path | None:
        """The spec that `latest.md` links to, names or is a copy of."""
        if self._latest.is_symlink():
            return next((path for path in self.specs() if path.name == self._latest.readlink().name), None)
        content = self._latest.read_bytes() if self._latest.is_file() else None
        matching = (path for path in self.specs() if content in (os.fsencode(path.name), path.read_bytes()))
        return next(matching, None) if content else None

    def make_latest(self, spec: Path) -> None:
        """Call with the lock held."""
        if self._latest.is_file() and not self._latest.is_symlink() and not self.latest():
            kept = self._latest.with_name(f"latest.{digest(self._latest.read_bytes(), 8)}.bak")
            self._latest.replace(kept)
            notice(f"latest.md held text that no spec has. It is kept as {kept}.")
        self._latest.unlink(missing_ok=True)
        try:
            self._latest.symlink_to(spec.name)
        except OSError:
            # Where links are not allowed, git too leaves a file that holds the target's name.
            write_atomically(self._latest, os.fsencode(spec.name))

    @contextmanager
    def locked(self) -> Iterator[None]:
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(self.path / ".edd.lock", timeout=LOCK_SECONDS):
                yield
        except Timeout:
            raise InputError(
                f"another process has been writing here for {LOCK_SECONDS} s", self.path
            ) from None

    def _holds(self, path: Path) -> bool:
        return path.is_file() and path.resolve().parent == self.path.resolve()
