"""Which project a spec belongs to, and which specs can be used from the working folder."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from eval_consistency.edd.code_state import Code
from eval_consistency.edd.folder import RESERVED, Folder, has_checks
from eval_consistency.edd.parsing import decode, parse_spec, read_bytes
from eval_consistency.edd.snapshot import git, repository_of, upwards
from eval_consistency.edd.spec import Spec, name_of
from eval_consistency.edd.vocabulary import refusal
from eval_consistency.support.digest import digest
from eval_consistency.support.errors import InputError

# The line by which a spec that is kept outside its project names it.
_MARK = re.compile(r'(?<![^\r\n])<!-- edd-project: (".*") -->(?:\r\n?|\n)?')
_TASK = re.compile(r"[-*+.)] +\[[ xX]?\]")
_COMMIT = re.compile(r"^commit: '?([0-9a-f]{12})", re.MULTILINE)


class Project:
    """The project around the working folder. `directory` is where its specs are, if the user said."""

    def __init__(self, directory: Path | None):
        self.here = Path.cwd().resolve()
        self._evals = Folder(self._root() / "evals")
        self._codes: dict[Path, Code] = {}
        personal = Folder.personal()
        found = [self._evals, personal] if self._evals.path.is_dir() else [personal]
        self.folders = [Folder(directory.expanduser())] if directory else list(dict.fromkeys(found))

    def specs(self) -> list[Path]:
        """Those of every project."""
        return [path for folder in self.folders for path in folder.specs()]

    def own_specs(self) -> list[Path]:
        """Without those in the personal folder that do not say whose they are."""
        known = (path for path in self.specs() if self.owner(path) or not Folder(path.parent).is_personal)
        return list(filter(self.may_use, filter(has_checks, known)))

    def owner(self, path: Path) -> Path | None:
        """None for a spec that neither names its project nor lies in one."""
        return _marked(path) or self._around(Folder(path.parent.resolve()))

    def may_use(self, path: Path) -> bool:
        if owner := self.owner(path):
            return self._is_ours(owner)
        # Evidence of format 1 names no project, but may name one of its commits.
        commits = set(_COMMIT.findall(_text(path)))
        return not commits or any(git(self.here, "cat-file", "-t", commit) for commit in commits)

    def workdir(self, path: Path) -> Path:
        """Where the spec's commands run."""
        folder = path.parent.resolve()
        beside = folder.name == "evals" and self.here.is_relative_to(folder.parent) and self.owner(path)
        return _marked(path) or (folder.parent if beside else self.here)

    def code(self, path: Path) -> Code:
        """The files that a spec is about. Specs share them, so that what one's checks write is no edit."""
        workdir = self.workdir(path)
        if workdir not in self._codes:
            self._codes[workdir] = Code(workdir, self.folders)
        return self._codes[workdir]

    def named(self, name: str) -> list[Path]:
        """Of every project. Names are looked up among the folders' own files, so none can lead out."""
        return [path for path in self.specs() if name.removesuffix(".md") in (path.stem, name_of(path))]

    def find(self, name: str) -> Path:
        if name.removesuffix(".md") == "latest":
            if latest := self.latest():
                return latest
            raise refusal("no_latest", self.folders[0].path)
        named = self.named(name)
        if ours := sorted(filter(self.may_use, named), key=lambda path: self.owner(path) is None):
            return ours[0]
        if path := next(iter(named), None):
            raise refusal("other_project", path, project=self.owner(path) or "?", mark=_mark(self.here))
        from difflib import get_close_matches

        near = get_close_matches(Path(name).name.lower(), list(map(name_of, self.specs())), n=1)
        raise refusal("misspelt" if near else "no_spec", self.folders[0].path, name=name, near="".join(near))

    def latest(self) -> Path | None:
        latest = filter(None, (folder.latest() for folder in self.folders))
        own = self.own_specs()
        return next(filter(self.may_use, latest), own[0] if len(own) == 1 else None)

    def place_for(self, name: str) -> Path:
        """Where a new spec of that name goes."""
        kebab = "-".join(re.findall(r"[^\W_]+", name.lower()))[:80].strip("-")
        if name != kebab or not name or name in RESERVED:
            raise refusal("bad_name", name=name, kebab="my-feature" if kebab in ("", *RESERVED) else kebab)
        path = self.folders[0].path / f"{name}.md"
        if path.is_file() and not self.may_use(path):
            path = path.with_stem(f"{name}@{digest(ascii(self.here), 6)}")
        if taken := [*filter(self.may_use, self.named(name)), *filter(os.path.lexists, [path])]:
            raise refusal("exists", taken[0])
        return path

    def would_be_spec(self, path: Path) -> bool:
        """Whether `path` is a spec, or would be taken for one or for another of its folder's own files."""
        folders, endings = [folder.path.resolve() for folder in self.folders], (".md", ".bak", ".lock")
        places = (path.parent.resolve() / path.name, path.resolve())
        among = any(place.parent in folders and place.suffix.lower() in endings for place in places)
        return among or (path.suffix == ".md" and path.is_file() and bool(_TASK.search(_text(path))))

    def holds(self, path: Path) -> bool:
        """Whether the spec's folder is a part of this project, and so goes wherever that does."""
        around = self._around(Folder(path.parent.resolve()))
        return around is not None and self._is_ours(around)

    def marked(self, spec: Spec) -> Spec:
        """The spec, naming its project unless it lies in it."""
        mark = "" if self.holds(spec.path) else _mark(_marked(spec.path) or self.here) + spec.newline
        text, found = _MARK.subn(lambda _: mark, spec.text)
        if mark and not found:
            text += spec.newline * (1 if text.endswith(("\r", "\n")) else 2) + mark
        return spec if text == spec.text else parse_spec(text.encode(spec.encoding), spec.path)

    @contextmanager
    def writing(self, path: Path) -> Iterator[None]:
        """Hold the lock of a spec's folder."""
        folder = Folder(path.parent)
        with folder.locked():
            if folder.path.resolve().name == "evals" and self.holds(path):
                folder.furnish()
            yield

    def _root(self) -> Path:
        """The nearest folder that is a repository or has specs of its own."""
        for place in upwards(self.here):
            evals = Folder(place / "evals")
            has_specs = evals.path.is_dir() and (place == self.here or evals.in_use) and not evals.is_personal
            if has_specs or (place / ".git").exists():
                return place
        return self.here

    def _around(self, folder: Folder) -> Path | None:
        if folder.is_personal:
            return None
        own = folder == self._evals or (folder.path.name == "evals" and folder.template.exists())
        return folder.path.parent if own else repository_of(folder.path)

    def _is_ours(self, owner: Path) -> bool:
        repository = repository_of(self.here)
        return repository == repository_of(owner) and bool(repository or self.here.is_relative_to(owner))


def _text(path: Path) -> str:
    with suppress(InputError, OSError):
        return decode(read_bytes(path), path)[0]
    return ""


def _mark(workdir: Path) -> str:
    place = json.dumps(str(workdir), ensure_ascii=not str(workdir).isprintable()).replace(">", r"\u003e")
    return f"<!-- edd-project: {place} -->"


def _marked(path: Path) -> Path | None:
    with suppress(ValueError):
        return Path(json.loads(found[1])) if (found := _MARK.search(_text(path))) else None
    return None
