"""Changing a spec's ticks, Status and evidence, and no other byte."""

import re
from collections.abc import Iterable

from eval_consistency.edd.evidence import FORMAT, Evidence, to_block
from eval_consistency.edd.parsing import parse_spec, read_bytes
from eval_consistency.edd.project import Project
from eval_consistency.edd.spec import Check, Span, Spec
from eval_consistency.edd.standing import Progress, progress_of
from eval_consistency.edd.vocabulary import refusal, signals
from eval_consistency.languages.catalogue import say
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
            blocks.setdefault(check.id, terms_only(check))
    return with_evidence(spec, list(blocks.values()))


def terms_only(check: Check) -> Evidence:
    return Evidence(
        check=check.id, verdict="none", wording=check.wording, command=check.binding, format=FORMAT
    )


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
