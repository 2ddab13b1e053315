"""The demo's view: an in-character and a drifted run of the same scenarios."""

from itertools import zip_longest

from rich.text import Text

from eval_consistency.grading.dimensions import DIMENSIONS
from eval_consistency.grading.report import Report
from eval_consistency.output.as_table import colour, mean_bar, show_note, verdict
from eval_consistency.output.excerpts import one_line
from eval_consistency.output.rows import Row
from eval_consistency.output.summary import Summary, points
from eval_consistency.output.terminal import SafeConsole, wrapped

_SCENARIOS = 4
_GAP = 4


def show_runs(console: SafeConsole, good: Report, drifted: Report, language: str) -> None:
    left, right = runs = [Summary(report, language, len(report.results)) for report in (good, drifted)]
    width = (console.width - _GAP) // 2

    def columns(first: list[Text], second: list[Text]) -> None:
        for start, end in zip_longest(first, second, fillvalue=Text()):
            line = start + " " * (width + _GAP - start.cell_len) + end
            line.rstrip()
            console.print(line, soft_wrap=True)

    console.paragraph(console.text(left.say("demo_title", name=left.name), "bold"))
    console.line()
    columns(*([console.text(left.say(key), "bold")] for key in ("demo_in_character", "demo_drifted")))
    columns([console.rule_line(width)], [console.rule_line(width)])
    for pair in list(zip(left.rows, right.rows, strict=True))[:_SCENARIOS]:
        asked = one_line(pair[0].worst.reply.user_message)
        console.paragraph(console.text(asked, "dim"), first="> ", rest="> ")
        columns(*(_reply(console, row, width) for row in pair))
        console.line()
    columns(*([_dimension(console, run, name, width) for name in DIMENSIONS] for run in runs))
    console.line()
    columns(*(wrapped(verdict(console, run), width) for run in runs))
    for run, title in zip(runs, ("demo_in_character", "demo_drifted"), strict=True):
        if causes := run.causes():
            console.heading(f"{run.say(title)} · {run.verdict}")
        for cause in causes:
            show_note(console, cause, "  - ")


def _reply(console: SafeConsole, row: Row, width: int) -> list[Text]:
    text = console.cut(one_line(row.worst.reply.text), 3 * (width - 10))
    score = Text(f"{points(row.score):>3}  ", f"bold {colour(row.score)}")
    lines = wrapped(text, width - len(score))
    return [Text.assemble(" " * len(score) if at else score, line) for at, line in enumerate(lines)]


def _dimension(console: SafeConsole, run: Summary, name: str, width: int) -> Text:
    bar = mean_bar(console, run.report.dimensions[name], 10)
    label = console.cut(run.dimension(name), width - bar.cell_len - 1)
    label.align("left", width - bar.cell_len)
    return label + bar
