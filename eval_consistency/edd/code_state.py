"""The state of the code that evidence belongs to."""

import json
from collections.abc import Iterable
from contextlib import chdir, suppress
from functools import cached_property
from pathlib import Path

import msgspec

from eval_consistency.edd.folder import Folder
from eval_consistency.edd.snapshot import Snapshot, content_of, from_folder, from_git, repository_of, state_of
from eval_consistency.edd.spec import Evidence
from eval_consistency.support.storage import WORKSPACE, private_folder, write_atomically

_NOTES_FILE = "edd.json"


class _Notes(msgspec.Struct):
    """What is kept in this checkout alone, so that it never changes a spec."""

    written: dict[str, str] = {}  # The files that checks wrote, which are not code, and their content.
    reruns: dict[str, str] = {}  # By check: the state on which it last repeated its evidence's result.
    defined: dict[str, str] = {}  # By spec: the state on which it was defined.
    hashes: dict[str, str] = {}  # Outside git: the content of each file, by its name, size and times.


class Code:
    """The files of a project, without its specs. A state is a digest of their names and content."""

    def __init__(self, workdir: Path, folders: list[Folder]):
        self.workdir, self._top = workdir, repository_of(workdir) or workdir
        self._spec_folders = [*folders, Folder(workdir / "evals"), Folder.personal()]
        self.notes = _Notes()
        with suppress(OSError, ValueError, msgspec.ValidationError):
            self.notes = msgspec.convert(json.loads((workdir / WORKSPACE / _NOTES_FILE).read_bytes()), _Notes)

    @cached_property
    def _snapshot(self) -> Snapshot:
        snapshot = from_git(self._top) if (self._top / ".git").exists() else None
        inside = "".join(f"{part}/" for part in self.workdir.relative_to(self._top).parts)
        # A folder that its repository ignores is a project of its own.
        if snapshot is None or (inside and not any(name.startswith(inside) for name in snapshot.files)):
            self._top, snapshot = self.workdir, from_folder(self.workdir, self.notes.hashes)
        return self._without_specs(snapshot, self._top)

    @cached_property
    def state(self) -> str:
        files = dict(self._snapshot.files)
        for name, content in self.notes.written.items():
            if name in self._snapshot.untracked and files.get(name) == content:
                del files[name]
        return state_of(files)

    @property
    def commit(self) -> str:
        return self._snapshot.commit and self._snapshot.commit + "-dirty" * bool(self._snapshot.modified)

    def state_for(self, evidence: Evidence) -> str:
        """The present state of what that evidence rests on."""
        if evidence.files:
            return self._state_of(evidence.files)
        if not (evidence.command and evidence.command.baseline):
            return self.state
        # A persona is often ignored by git, and its saved runs always are.
        named = (word.rpartition("=")[2] for word in evidence.command.words if word.strip("./"))
        runs = sorted(path.name for path in (self.workdir / WORKSPACE).glob("runs/*/*.json"))
        files = self._state_of(name for name in named if (self.workdir / name).is_file())
        return state_of({self.state: files, "runs": " ".join(runs)})

    def backs(self, spec: str, evidence: Evidence) -> bool:
        """Whether the evidence is of the code as it is now."""
        if not evidence.code:
            return False
        rerun = self.notes.reruns.get(f"{spec} {evidence.check}")
        return evidence.code == self.state_for(evidence) or rerun == self._rerun_of(evidence)

    def note_rerun(self, spec: str, evidence: Evidence) -> None:
        self.notes.reruns[f"{spec} {evidence.check}"] = self._rerun_of(evidence)

    def note_written(self, path: Path) -> None:
        self.notes.written[_name(path.resolve(), self._top)] = content_of(str(path))
        self.save_notes()

    @property
    def files(self) -> dict[str, str]:
        return self._snapshot.files

    def edited_since(self, before: dict[str, str]) -> list[str]:
        """Read the files again after the checks ran. A new one is taken for their product, and no edit."""
        del self._snapshot
        vars(self).pop("state", None)
        after, written = self.files, self.notes.written
        changed = set() if before == after else {name for name, _ in before.items() ^ after.items()}
        self.notes.written = {
            name: content for name, content in written.items() if after.get(name) == content
        }
        self.notes.written |= {name: after[name] for name in changed & self._snapshot.untracked}
        return sorted(name for name in changed if name in before and name not in written)

    def save_notes(self) -> None:
        notes = json.dumps(msgspec.structs.asdict(self.notes))
        with suppress(OSError), chdir(self.workdir):
            write_atomically(private_folder() / _NOTES_FILE, notes.encode())

    def _rerun_of(self, evidence: Evidence) -> str:
        return f"{evidence.date} {evidence.verdict} {self.state_for(evidence)}"

    def _state_of(self, names: Iterable[str]) -> str:
        contents = {}
        for name in names:
            place = (self.workdir / name).resolve()
            if place.is_dir():
                contents[name] = state_of(self._without_specs(from_folder(place, {}), place).files)
            else:
                contents[name] = content_of(str(place))
        return state_of(contents)

    def _without_specs(self, snapshot: Snapshot, top: Path) -> Snapshot:
        for folder in {Folder(folder.path.resolve()) for folder in self._spec_folders}:
            for name in (_name(path, top) for path in folder.own_files()):
                snapshot.files.pop(name, None)
                snapshot.modified.discard(name)
        return snapshot


def _name(path: Path, top: Path) -> str:
    return (path.relative_to(top) if path.is_relative_to(top) else path).as_posix()
