"""Writing specs: a new one, new text for one, or its ticks, Status and evidence and no other byte."""

import re
from collections.abc import Iterable
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from eval_consistency.edd.folder import Folder, outline
from eval_consistency.edd.parsing import decode, parse_spec, read_bytes, read_spec
from eval_consistency.edd.project import Project
from eval_consistency.edd.spec import SETTLED, Evidence, Span, Spec, name_of, to_block
from eval_consistency.edd.standing import Progress, progress_of
from eval_consistency.edd.vocabulary import refusal, signals
from eval_consistency.languages.catalogue import say, worded
from eval_consistency.support.console import notice
from eval_consistency.support.storage import write_atomically

Edit = tuple[Span, str]
PLACEHOLDER = re.compile(r"\{\{[^{}]*\}\}|\{[^{}]*\}|\[[^\[\]]*\](?!\()|<[^<>!]*>")


def edited(spec: Spec, edits: Iterable[Edit]) -> bytes:
    pieces, position = [], 0
    for span, text in sorted(edits, key=lambda edit: edit[0]):
        pieces += [spec.text[position : span.start], text]
        position = span.end
    return "".join([*pieces, spec.text[position:]]).encode(spec.encoding)


def with_evidence(spec: Spec, entries: list[Evidence]) -> Spec:
    """Each entry replaces the check's earlier one, or else goes to the end of the evidence section."""
    if not entries:
        return spec
    newline = spec.newline
    blocks = {entry.check: to_block(entry).replace("\n", newline) for entry in entries}
    edits = [(span, blocks.pop(check)) for check, span in spec.evidence_spans.items() if check in blocks]
    if blocks:
        added, end = list(blocks.values()), spec.evidence_end
        if end is None:
            added.insert(0, f"## {say('edd.evidence_heading', spec.language)}{newline}")
            end = len(spec.text)
        ended = spec.text[:end].endswith(("\r", "\n")) or any(span.end == end for span, _ in edits)
        gap = "" if spec.text[:end].endswith(newline * 2) else newline if ended else newline * 2
        after = newline if spec.text[end : end + 1].strip() else ""
        edits.append((Span(end, end), gap + newline.join(added) + after))
    result = parse_spec(edited(spec, edits), spec.path)
    if any(result.evidence.get(entry.check) != entry for entry in entries):
        raise refusal("open_tag", spec.path)
    return result


def with_terms(spec: Spec, agreed: Spec, entries: Iterable[Evidence] = ()) -> Spec:
    """With the entries, and the terms of each other check of `agreed` that has no evidence yet."""
    blocks = {entry.check: entry for entry in entries}
    for check in agreed.checks.values():
        sample = PLACEHOLDER.fullmatch(check.claim) or re.fullmatch(r"[(（][^()（）]*[)）]", check.claim)
        if check.id not in agreed.evidence and not sample:
            blocks.setdefault(check.id, check.evidence())
    return with_evidence(spec, list(blocks.values()))


def field_edit(spec: Spec, span: Span | None, value: str) -> list[Edit]:
    if span is None:
        return []
    bare = span.start == span.end and spec.text[span.start - 1] not in " ："
    return [(span, f" {value}" if bare else value)]


def with_marks(progress: Progress, *, keep_draft_status: bool = False) -> bytes:
    """The spec with its ticks and Status made to agree with the evidence."""
    spec, edits = progress.spec, []
    if not (keep_draft_status and signals("unstarted", spec.at(spec.status))):
        edits = field_edit(spec, spec.status, say(f"edd.status_{progress.status}", spec.language))
    for standing in progress.standings:
        mark = "x" if standing.state == "passed" else " "
        if spec.at(standing.check.box).lower() != mark:
            edits.append((standing.check.box, mark))
    return edited(spec, edits)


def save(project: Project, spec: Spec, fresh: Iterable[Evidence] = ()) -> Progress:
    """Write the spec, marked by its evidence and any that is `fresh`. Call with the folder's lock held."""
    progress = progress_of(project.marked(spec), project.code(spec.path), fresh)
    if (data := with_marks(progress)) != read_bytes(spec.path):
        write_atomically(spec.path, data)
    return progress


def from_template(path: Path) -> Spec:
    """The user's TEMPLATE.md or else ours, with the name and the date filled in."""
    template, name, today = Folder(path.parent).template, name_of(path), date.today().isoformat()
    data = read_bytes(template) if template.is_file() else outline(name, today).encode()
    text, encoding = decode(data, template)
    spec = parse_spec(text.replace("{{name}}", name).replace("{{date}}", today).encode(encoding), template)
    edits = field_edit(spec, spec.created, today)
    if spec.title and name not in spec.at(spec.title):
        edits.append((spec.title, PLACEHOLDER.sub(name, spec.at(spec.title), count=1)))
    return parse_spec(edited(spec, edits), template)


def store(project: Project, path: Path, draft: Spec, *, private: bool) -> Progress:
    """Store a new spec, without the ticks and Status that no evidence backs."""
    draft, code = project.marked(replace(draft, path=path)), project.code(path)
    code.notes.defined[draft.name] = code.state
    progress = progress_of(draft, code)
    data = with_marks(progress, keep_draft_status=True)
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
        amended = with_terms(replace(draft, path=path), earlier, earlier.evidence.values())
        return save(project, amended)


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
            entries.append(settled if current else check.evidence())
        dropped = [(spec.evidence_spans[name], "") for name in set(accepted) - spec.checks.keys()]
        spec = with_evidence(parse_spec(edited(spec, dropped), path), entries)
        return accepted, save(project, spec)
