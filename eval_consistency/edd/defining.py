"""What must hold: new specs, new text for an existing one, and accepting that it changed."""

from datetime import date
from pathlib import Path

from msgspec.structs import replace

from eval_consistency.edd import editing
from eval_consistency.edd.evidence import SETTLED
from eval_consistency.edd.folder import Folder, outline
from eval_consistency.edd.parsing import decode, parse_spec, read_bytes, read_spec
from eval_consistency.edd.project import Project
from eval_consistency.edd.spec import Spec, name_of
from eval_consistency.edd.standing import Progress, progress_of
from eval_consistency.edd.vocabulary import refusal
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.console import notice
from eval_consistency.support.storage import write_atomically


def from_template(path: Path) -> Spec:
    """The user's TEMPLATE.md or else ours, with the name and the date filled in."""
    template, name, today = Folder(path.parent).template, name_of(path), date.today().isoformat()
    data = read_bytes(template) if template.is_file() else outline(name, today).encode()
    text, encoding = decode(data, template)
    spec = parse_spec(text.replace("{{name}}", name).replace("{{date}}", today).encode(encoding), template)
    edits = editing.field_edit(spec, spec.created, today)
    if spec.title and name not in spec.at(spec.title):
        edits.append((spec.title, editing.PLACEHOLDER.sub(name, spec.at(spec.title), count=1)))
    return parse_spec(editing.edited(spec, edits), template)


def store(project: Project, path: Path, draft: Spec, *, private: bool) -> Progress:
    """Store a new spec, without the ticks and Status that no evidence backs."""
    draft, code = project.marked(replace(draft, path=path)), project.code(path)
    code.notes.defined[draft.name] = code.state
    progress = progress_of(draft, code)
    data = editing.with_marks(progress, keep_draft_status=True)
    with project.writing(path):
        if path.exists():
            raise refusal("exists", path)
        write_atomically(path, data, private=private)
        code.save_notes()
        Folder(path.parent).make_latest(path)
    if data != draft.data:
        notice(worded("edd.marks_reset"))
    return progress


def amend(project: Project, path: Path, draft: Spec) -> Progress:
    """Replace a spec's text. Its evidence and terms carry over, so that what was weakened shows."""
    with project.writing(path):
        earlier = read_spec(path)
        write_atomically(path.with_suffix(".md.bak"), earlier.data, private=True)
        amended = editing.with_terms(replace(draft, path=path), earlier, earlier.evidence.values())
        return editing.save(project, amended)


def accept(project: Project, path: Path, ids: tuple[str, ...]) -> tuple[list[str], Progress]:
    """Take these checks, or all, as they now stand. Gives the ids of those that were waiting for it."""
    with project.writing(path):
        spec = read_spec(path)
        progress = progress_of(spec, project.code(path))
        doubted = [each.check.id for each in progress.standings if each.evidence and each.reason]
        waiting = {name.upper(): name for name in [*(change.id for change in progress.changes), *doubted]}
        if unknown := [name for name in ids if name.upper() not in waiting]:
            raise refusal("not_waiting", path, id=unknown[0])
        accepted = [waiting[name.upper()] for name in ids] or list(waiting.values())
        entries = []
        for check in filter(None, map(spec.checks.get, accepted)):
            old = spec.evidence[check.id]
            current = old.terms == check.terms and old == old.sealed()
            settled = old.sealed(agreed=None, passed_before_work=False, flaky_on=old.flaky_on and SETTLED)
            entries.append(settled if current else editing.terms_only(check))
        dropped = [(spec.evidence_spans[name], "") for name in set(accepted) - spec.checks.keys()]
        spec = editing.with_evidence(parse_spec(editing.edited(spec, dropped), path), entries)
        return accepted, editing.save(project, spec)
