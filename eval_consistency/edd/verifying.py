"""The two ways to evidence: running the bound checks, and recording a judgement."""

import subprocess
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec

from eval_consistency.edd.editing import with_evidence, with_marks
from eval_consistency.edd.evidence import FORMAT, Evidence, plain
from eval_consistency.edd.folder import Folder
from eval_consistency.edd.parsing import parse_spec, read_bytes, read_spec
from eval_consistency.edd.running import end_of_output, problems, run_all
from eval_consistency.edd.spec import Check, Spec
from eval_consistency.edd.standing import Progress, changes_in, progress_of
from eval_consistency.support.errors import InputError
from eval_consistency.support.storage import write_atomically

MAX_OBSERVED = 10_000


def check(folder: Folder, spec: Spec, jobs: int | None, timeout: float | None, lang: str) -> Progress:
    """Run the commands of `spec`, which the user has approved, and write down what happened."""
    bindings = spec.bindings
    commit = _commit(spec.path) if bindings else ""
    outcomes = run_all(bindings, jobs, timeout)
    entries = []
    for check_id, binding in bindings.items():
        outcome = outcomes[check_id]
        found, caveat = tuple(problems(binding, outcome, lang)), ""
        if binding.baseline and not found:
            from eval_consistency.edd.baseline import audit

            found, caveat = audit(spec.checks[check_id], binding.baseline, lang)
        entries.append(
            _evidence(
                spec.checks[check_id],
                passed=not found,
                problems=found,
                caveat=caveat,
                exit_status=outcome.exit_status,
                seconds=round(outcome.seconds, 3),
                peak_memory_mb=round(outcome.peak_memory / 1e6, 1) if outcome.peak_memory else None,
                output=end_of_output(outcome),
                commit=commit,
            )
        )
    with folder.locked():
        # Someone may have edited the spec, or recorded a verdict, while the commands ran.
        data = read_bytes(spec.path)
        current = spec if data == spec.data else parse_spec(data, spec.path)
        still_bound = [entry for entry in entries if entry.check in current.bindings]
        progress = progress_of(with_evidence(current, still_bound), just_run=outcomes)
        _save(current, with_marks(progress))
        folder.make_latest(spec.path)
    changes = list(dict.fromkeys(changes_in(spec) + progress.changes))
    return msgspec.structs.replace(progress, changes=changes)


def record(
    folder: Folder, path: Path, check_id: str, *, passed: bool, observed: str
) -> tuple[Evidence, Progress]:
    if len(observed) > MAX_OBSERVED:
        raise InputError(f"the evidence is over {MAX_OBSERVED:,} characters; keep what decides the check")
    if not (observed := plain(observed).strip()):
        raise InputError("a verdict needs evidence: say what you looked at and what you saw")
    commit = _commit(path)
    with folder.locked():
        spec = read_spec(path)
        judged = next((found for found in spec.checks.values() if found.id.lower() == check_id.lower()), None)
        if judged is None:
            raise InputError(
                f"no check is called {check_id}; it has {', '.join(spec.checks) or 'none'}", path
            )
        if judged.binding:
            raise InputError(
                f"{judged.id} is bound to a command, so only `edd check` decides it", path, judged.line
            )
        entry = _evidence(judged, passed=passed, observed=observed, commit=commit)
        progress = progress_of(with_evidence(spec, [entry]))
        _save(spec, with_marks(progress, only=judged.id))
    return entry, progress


def _evidence(check: Check, *, passed: bool, **facts: Any) -> Evidence:
    return Evidence(
        check=check.id,
        verdict="passed" if passed else "failed",
        wording=check.wording,
        command=check.binding,
        date=datetime.now().astimezone().isoformat(" ", "seconds"),
        format=FORMAT,
        **facts,
    ).sealed()


def _save(before: Spec, data: bytes) -> None:
    if data != before.data:
        write_atomically(before.path, data)


def _commit(spec: Path) -> str:
    """The working folder's commit, marked if tracked files other than the spec differ from it."""
    command = [
        "git",
        "--no-optional-locks",
        "status",
        "--porcelain=v2",
        "--branch",
        "--untracked-files=no",
        "-z",
    ]
    try:
        answer = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=10, check=True
        )
    except (OSError, subprocess.SubprocessError):
        return ""
    head, *lines = answer.stdout.decode(errors="replace").rstrip("\0").split("\0")
    commit = head.removeprefix("# branch.oid ")
    dirty = any(not line.startswith("#") and not line.endswith((spec.name, "latest.md")) for line in lines)
    return commit[:12] + "-dirty" * dirty if commit.isalnum() else ""
