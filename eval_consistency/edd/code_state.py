"""The state of the code that evidence belongs to."""

import json
from collections.abc import Callable, Iterable
from contextlib import chdir, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from eval_consistency.edd.evidence import Evidence
from eval_consistency.edd.folder import Folder
from eval_consistency.edd.project import Project, repository_of
from eval_consistency.edd.snapshot import Snapshot, content_of, from_folder, from_git, state_of
from eval_consistency.support.storage import WORKSPACE, private_folder, write_atomically

_NOTES = "edd.json"


class Code:
    """The files of a spec's project, without its specs.

    Two things are noted in this checkout alone, so that they never change a spec: the files that checks
    wrote, which are not code, and the state on which a check last gave the result that its evidence has.
    """

    def __init__(self, project: Project, spec: Path):
        workdir = project.workdir(spec)
        self.workdir, self._top = workdir, repository_of(workdir) or workdir
        self._spec_folders = {Folder(spec.parent.resolve()), Folder(workdir / "evals")}
        self._written: dict[str, str] = {}
        self._reruns: dict[str, str] = {}
        with suppress(OSError, ValueError, TypeError):
            self._written, self._reruns = map(dict, json.loads((workdir / WORKSPACE / _NOTES).read_bytes()))

    @cached_property
    def _snapshot(self) -> Snapshot:
        snapshot = from_git(self._top) if (self._top / ".git").exists() else None
        inside = self._name(self.workdir / "x")[:-1]
        # A folder that its repository ignores is a project of its own.
        if snapshot is None or (inside and not any(name.startswith(inside) for name in snapshot.files)):
            self._top, snapshot = self.workdir, from_folder(self.workdir)
        for name in (self._name(path) for folder in self._spec_folders for path in folder.own_files()):
            snapshot.files.pop(name, None)
            snapshot.modified.discard(name)
        return snapshot

    @cached_property
    def _state(self) -> str:
        files = dict(self._snapshot.files)
        for name in self._snapshot.untracked & self._written.keys():
            if files.get(name) == self._written[name]:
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
            return self._state
        # A persona is often ignored by git, and its saved runs always are.
        named = (word.rpartition("=")[2] for word in evidence.command.words if word.strip("./"))
        runs = sorted(path.name for path in (self.workdir / WORKSPACE).glob("runs/*/*.json"))
        files = self._state_of(name for name in named if (self.workdir / name).is_file())
        return state_of({self._state: files, "runs": " ".join(runs)})

    def backs(self, spec: str, evidence: Evidence) -> bool:
        """Whether the evidence is of the code as it is now."""
        if not evidence.code:
            return False
        rerun = self._reruns.get(f"{spec} {evidence.check}")
        return evidence.code == self.state_for(evidence) or rerun == self._rerun_of(evidence)

    def note_rerun(self, spec: str, evidence: Evidence) -> None:
        self._reruns[f"{spec} {evidence.check}"] = self._rerun_of(evidence)

    def note_written(self, path: Path) -> None:
        self._written[self._name(path.resolve())] = content_of(str(path))
        self.save_notes()

    def watching(self, run: Callable[[], dict[str, Any]]) -> tuple[dict[str, Any], list[str]]:
        """Run commands, and name the files edited meanwhile. A new file is taken for their product."""
        before, result = self._snapshot.files, run()
        del self._snapshot
        vars(self).pop("_state", None)
        after = self._snapshot
        changed = {name for name, _ in before.items() ^ after.files.items()}
        expected = {name for name in changed if name not in before or name in self._written}
        self._written = {name: old for name, old in self._written.items() if after.files.get(name) == old}
        self._written |= {name: after.files[name] for name in changed & after.untracked}
        return result, sorted(changed - expected)

    def save_notes(self) -> None:
        with suppress(OSError), chdir(self.workdir):
            write_atomically(private_folder() / _NOTES, json.dumps([self._written, self._reruns]).encode())

    def _rerun_of(self, evidence: Evidence) -> str:
        return f"{evidence.date} {evidence.verdict} {self.state_for(evidence)}"

    def _state_of(self, names: Iterable[str]) -> str:
        contents = {}
        for name in names:
            place = (self.workdir / name).resolve()
            contents[name] = state_of(from_folder(place).files) if place.is_dir() else content_of(str(place))
        return state_of(contents)

    def _name(self, path: Path) -> str:
        return (path.relative_to(self._top) if path.is_relative_to(self._top) else path).as_posix()
