"""The report for a terminal."""

import shlex
from pathlib import Path

from rich.text import Text

from eval_consistency.grading.report import FULL_MARKS, Report, Result
from eval_consistency.languages.catalogue import say
from eval_consistency.output.excerpts import bubbles, one_line
from eval_consistency.output.reasons import Group, lost_points, unchecked
from eval_consistency.output.summary import Note, Summary, level
from eval_consistency.output.table import show_table
from eval_consistency.output.terminal import SafeConsole, open_console

_MOST_ROWS = 24
_WIDEST_LABEL = 16
_COLOURS = {"good": "green", "weak": "yellow", "bad": "red", "unchecked": "dim"}
VERDICT_STYLES = {"pass": "bold green", "provisional": "bold yellow", "fail": "bold red"}


def write(report: Report, language: str, path: Path | None) -> None:
    summary = Summary(report, language, _MOST_ROWS)
    with open_console(path) as console:
        console.paragraph(console.text(summary.name, "bold"), f" · {summary.size}")
        for section in (_scenarios, _worst, _reasons, _dimensions, _verdict, _suggestions):
            section(console, summary)


def colour(score: float | None, out_of: float = 100) -> str:
    return _COLOURS[level(score, out_of)]


def verdict(console: SafeConsole, summary: Summary) -> Text:
    return console.text(summary.headline, VERDICT_STYLES[summary.status])


def show_note(console: SafeConsole, note: Note, first: str) -> None:
    pointer = console.text(f"  {note.pointer}" if note.pointer else "", "cyan")
    console.paragraph(note.message, pointer, first=first)
    if note.detail:
        console.paragraph(console.text(note.detail, "dim"), first=" " * len(first))


def show_reply(console: SafeConsole, result: Result, language: str) -> None:
    """What was asked, and the reply with its offending words marked."""
    if asked := one_line(result.reply.user_message, 140):
        console.paragraph(console.text(asked, "dim"), first="  > ", rest="  > ")
    for bubble in bubbles(result, 280) or [[(say("report.empty_reply", language), False)]]:
        parts = (console.text(text.expandtabs(1), "red underline" * marked) for text, marked in bubble)
        console.paragraph(*parts, first="  │ ", rest="  │ ")


def _scenarios(console: SafeConsole, summary: Summary) -> None:
    rows = []
    for row in summary.rows:
        label, reply, *scores = summary.cells(row)
        styles = [colour(mean, FULL_MARKS) for mean in row.means]
        styles.append("bold red" if row.broken else f"bold {colour(row.score)}")
        figures = [console.text(score.rjust(4), style) for score, style in zip(scores, styles, strict=True)]
        rows.append([console.cut(label, _WIDEST_LABEL), console.text(reply), *figures])
    console.line()
    show_table(console, summary.headings(), rows, text_columns=(1, 0), gap=1)
    if legend := summary.legend():
        console.paragraph(console.text(legend, "dim"))
    for footnote in summary.footnotes():
        console.paragraph(footnote)


def _worst(console: SafeConsole, summary: Summary) -> None:
    rows = summary.worst()
    if rows:
        console.heading(summary.say("worst"))
    for row in rows:
        result = row.worst
        score = console.text(f"  {result.score:.0f}", f"bold {colour(result.score)}")
        console.paragraph(row.label, score, *(f" · {part}" for part in summary.caption(row)), first="  ")
        show_reply(console, result, summary.language)


def _reasons(console: SafeConsole, summary: Summary) -> None:
    for place, group in enumerate(lost_points(summary)):
        if place == 0:
            console.heading(summary.say("reasons"))
        console.paragraph(console.text(group.title, "underline"), first="  ")
        _group(console, group)
    if (group := unchecked(summary)).notes:
        console.heading(group.title)
        _group(console, group)


def _group(console: SafeConsole, group: Group) -> None:
    for note in group.notes:
        show_note(console, note, "  - ")
    if group.left_out:
        console.paragraph(console.text(group.left_out, "dim"), first="    ")


def _dimensions(console: SafeConsole, summary: Summary) -> None:
    console.heading(summary.say("dimensions"))
    dimensions = list(summary.dimensions())
    widest = max(console.text(title).cell_len for title, _, _ in dimensions)
    for title, score, coverage in dimensions:
        name = console.text(title)
        name.align("left", widest + 2)
        width = max(4, min(20, console.width - widest - 30))
        bar = console.bar((score or 0) / FULL_MARKS, width, colour(score, FULL_MARKS))
        mean, scale = ("-", "") if score is None else (f"{score:.1f}", f" / {FULL_MARKS:.0f}")
        extent = console.text(f"{scale:5}  {summary.extent(score, coverage)}", "dim")
        console.paragraph(name, bar, f" {mean:>4}", extent, first="  ")


def _verdict(console: SafeConsole, summary: Summary) -> None:
    console.line()
    console.paragraph(verdict(console, summary), f"  {summary.checked}")
    for cause in summary.causes():
        show_note(console, cause, "  - ")
    for fact in summary.context():
        console.paragraph(fact, first="  ")
    console.paragraph(console.text(summary.signature, "dim"), first="  ")


def _suggestions(console: SafeConsole, summary: Summary) -> None:
    for number, suggestion in enumerate(summary.suggestions(), 1):
        if number == 1:
            console.heading(summary.say("suggestions"))
        show_note(console, suggestion, f"  {number}. ")
    if fixable := summary.fixable(shlex.quote(summary.report.persona_file)):
        console.paragraph(fixable, first="  ")
