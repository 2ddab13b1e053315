"""The report as a pull-request comment: the verdict first, the detail folded away."""

from collections.abc import Iterator
from pathlib import Path

from eval_consistency.grading.report import FULL_MARKS, Report
from eval_consistency.output.destination import write_output
from eval_consistency.output.excerpts import one_line
from eval_consistency.output.markdown import code, escape, table
from eval_consistency.output.reasons import Group, lost_points, unchecked
from eval_consistency.output.summary import Note, Summary

_MOST_ROWS = 40


def write(report: Report, language: str, path: Path | None) -> None:
    blocks = _blocks(Summary(report, language, _MOST_ROWS))
    write_output("\n\n".join(filter(None, blocks)) + "\n", path)


def _blocks(summary: Summary) -> Iterator[str]:
    yield "## " + " · ".join(filter(None, (escape(summary.name), summary.verdict, summary.total)))
    yield f"{summary.size} · {summary.checked}"
    notes = [*summary.causes(), *map(Note, summary.context())]
    yield "\n".join(f"- {note_line(note)}" for note in notes)
    yield table([summary.say(key) for key in ("dimension", "mean", "coverage")], _dimensions(summary))
    yield from _folded(summary.say("scenarios"), _scenarios(summary))
    yield from _folded(summary.say("worst"), _worst(summary))
    yield from _folded(summary.say("reasons"), _reasons(summary))
    yield from _folded(summary.say("unchecked"), _group(unchecked(summary)))
    if suggestions := summary.suggestions():
        yield f"### {summary.say('suggestions')}"
        yield "\n".join(f"{number}. {note_line(note)}" for number, note in enumerate(suggestions, 1))
        yield summary.fixable()
    yield f"<sub>{escape(summary.signature)}</sub>"


def note_line(note: Note) -> str:
    line = f"{escape(note.message)} {code(note.pointer)}".rstrip()
    return f"{line}<br>{escape(note.detail)}" if note.detail else line


def _folded(title: str, blocks: Iterator[str]) -> list[str]:
    content = list(blocks)
    return [f"<details><summary>{title}</summary>", *content, "</details>"] if content else []


def _dimensions(summary: Summary) -> Iterator[list[str]]:
    for name, score, coverage in summary.dimensions():
        mean = summary.extent(score, coverage) if score is None else f"{score:.1f} / {FULL_MARKS:.0f}"
        yield [name, mean, f"{coverage:.0%}"]


def _scenarios(summary: Summary) -> Iterator[str]:
    yield table(summary.headings(), map(summary.cells, summary.rows), text_columns=2)
    yield from map(escape, (summary.legend(), *summary.footnotes()))


def _worst(summary: Summary) -> Iterator[str]:
    for row in summary.worst():
        reply = row.worst.reply
        yield escape(" · ".join([row.label, f"{row.worst.score:.0f}", *summary.caption(row)]))
        yield escape(one_line(reply.user_message, 200))
        yield f"> {escape(one_line(reply.text, 600)) or summary.say('empty_reply')}"


def _reasons(summary: Summary) -> Iterator[str]:
    for group in lost_points(summary):
        yield f"**{group.title}**"
        yield from _group(group)


def _group(group: Group) -> Iterator[str]:
    if group.notes:
        yield "\n".join(f"- {note_line(note)}" for note in group.notes)
        yield group.left_out
