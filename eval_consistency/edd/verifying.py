"""The two ways to evidence: running the bound checks, and recording a judgement."""

import os
from contextlib import chdir
from datetime import datetime
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from eval_consistency.edd.code_state import Code
from eval_consistency.edd.editing import save, with_terms
from eval_consistency.edd.folder import Folder
from eval_consistency.edd.parsing import parse_spec, read_bytes, read_spec
from eval_consistency.edd.project import Project
from eval_consistency.edd.running import run_all
from eval_consistency.edd.spec import SETTLED, Check, Evidence, Spec, plain
from eval_consistency.edd.standing import Progress, progress_of
from eval_consistency.edd.vocabulary import refusal
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.console import notice

MAX_OBSERVED = 10_000


def check(project: Project, spec: Spec, *, read_only: bool, **options: Any) -> Progress:
    """Run the commands of `spec`, which the user has approved, and write down what happened."""
    code = project.code(spec.path)
    fresh = _run(spec, code, **options)
    if read_only:
        return progress_of(spec, code, [_following(spec, entry, code) for entry in fresh])
    with project.writing(spec.path):
        # Someone may have edited the spec, or recorded a verdict, while the commands ran.
        if (data := read_bytes(spec.path)) != spec.data:
            spec = parse_spec(data, spec.path)
        fresh = [_following(spec, entry, code) for entry in fresh]
        news = []
        for entry in fresh:
            old = spec.evidence.get(entry.check)
            if not (old and _same_result(old, entry)):
                news.append(entry)
            elif entry.code and not code.backs(spec.name, old):
                code.note_rerun(spec.name, old)
        code.save_notes()
        Folder(spec.path.parent).make_latest(spec.path)
        return save(project, with_terms(spec, spec, news), fresh)


def record(
    project: Project, path: Path, check_id: str, passed: bool, evidence: str, files: tuple[Path, ...]
) -> tuple[str, Progress]:
    if len(evidence) > MAX_OBSERVED:
        raise refusal("long_evidence", limit=MAX_OBSERVED)
    if not (observed := plain(evidence).strip()):
        raise refusal("no_evidence")
    for file in files:
        if not file.exists():
            raise refusal("no_file", file)
    code = project.code(path)
    names = tuple(sorted(Path(os.path.relpath(file, code.workdir)).as_posix() for file in files))
    with project.writing(path):
        spec = read_spec(path)
        judged = next((found for found in spec.checks.values() if found.id.lower() == check_id.lower()), None)
        if judged is None:
            raise refusal("no_check", path, id=check_id, ids=", ".join(spec.checks) or "-")
        if judged.binding:
            raise refusal("bound", path, judged.line, id=judged.id)
        entry = _following(spec, _evidence(judged, code, passed=passed, observed=observed, files=names), code)
        old = spec.evidence.get(judged.id)
        repeated = old and old.code == entry.code and _same_result(old, entry)
        return judged.id, save(project, with_terms(spec, spec, [] if repeated else [entry]))


def _run(spec: Spec, code: Code, jobs: int | None, timeout: float | None, before: bool) -> list[Evidence]:
    files = code.files
    results = run_all(spec.bindings, code.workdir, jobs, timeout)
    if edited := code.edited_since(files):
        notice(worded("edd.edited_meanwhile", files=", ".join(edited[:5])))
    entries = []
    for check_id, binding in spec.bindings.items():
        bound, facts, old = spec.checks[check_id], results[check_id], spec.evidence.get(check_id)
        untouched = code.notes.defined.get(spec.name) == code.state
        if binding.baseline and facts["exit_status"] in (0, 1):
            from eval_consistency.edd.persona_checks import audit

            with chdir(code.workdir):
                found, untouched = audit(bound, binding.baseline, facts["problems"], old)
            facts |= found
        passed = not facts["problems"]
        # After its first run the evidence remembers, so that a check which was accepted stays so.
        first = old is None or old.verdict == "none" or not bound.terms.runs_as(old.terms)
        early = passed and check_id.startswith("CC-") and (before or (first and untouched))
        entry = _evidence(bound, code, passed=passed, passed_before_work=early, **facts)
        entries.append(replace(entry, code="") if passed and edited else entry)
    return entries


def _evidence(check: Check, code: Code, *, passed: bool, **facts: Any) -> Evidence:
    now = datetime.now().astimezone().isoformat(" ", "seconds")
    entry = check.evidence("passed" if passed else "failed", date=now, commit=code.commit, **facts)
    return replace(entry, code=code.state_for(entry))


def _following(spec: Spec, new: Evidence, code: Code) -> Evidence:
    """New evidence, sealed, with what the check's earlier evidence must not let anyone forget."""
    old = spec.evidence.get(new.check)
    if old is None:
        return new.sealed()
    agreed = old.agreed or old.terms
    new = replace(new, agreed=None if new.terms.covers(agreed) else agreed)
    if old.verdict == "none" or not new.terms.runs_as(old.terms):
        return new.sealed()
    same_code, mended = code.backs(spec.name, old), (old.verdict, new.verdict) == ("failed", "passed")
    failed_before, flaky_on = old.failed_before, old.flaky_on
    if new.terms != old.terms:
        flaky_on = SETTLED if flaky_on or (mended and same_code) else ""
    elif old.verdict != new.verdict and same_code:
        flaky_on = code.state_for(new)
    if mended and not (failed_before or same_code):
        failed_before = f"{old.date[:10]}: {'; '.join(old.problems) or old.observed}"
    early = (old.passed_before_work or new.passed_before_work) and not failed_before
    return new.sealed(failed_before=failed_before, flaky_on=flaky_on, passed_before_work=early)


def _same_result(old: Evidence, new: Evidence) -> bool:
    """Times, output and the language of a message differ from run to run, and are no news."""
    fields = ["verdict", "terms", "exit_status", "observed", "files", "agreed", "judged_replies"]
    fields += ["failed_before", "flaky_on", "passed_before_work"]
    return (
        bool(old.code)
        and old == old.sealed()
        and (len(old.problems), bool(old.caveat)) == (len(new.problems), bool(new.caveat))
        and all(getattr(old, field) == getattr(new, field) for field in fields)
    )
