"""Saved runs, a persona at a time: for a terminal or as JSON."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from eval_consistency.analysis.runs.run import Summary
from eval_consistency.analysis.runs.trend import History
from eval_consistency.languages.catalogue import say
from eval_consistency.output.destination import write_json
from eval_consistency.output.excerpts import one_line

if TYPE_CHECKING:
    from eval_consistency.output.terminal import SafeConsole

FORMAT = 1
_HEADINGS = ("id", "saved", "count", "score", "trend", "replies", "rules", "verdict")
_STYLES = {"better": "green", "worse": "red"}


def write_history_json(histories: list[History], path: Path | None) -> None:
    runs = [
        {**run_data(summary), "trend": None if level is None else round(level, 2)}
        for history in histories
        for summary, level in zip(history.runs, history.trend, strict=True)
    ]
    write_json({"format": FORMAT, "runs": runs}, path)


def show_history(histories: list[History], language: str, path: Path | None) -> None:
    from eval_consistency.output.terminal import open_console

    headings = [say(f"compare.history_{key}", language) for key in _HEADINGS]
    with open_console(path) as console:
        for history in histories:
            last = history.runs[-1]
            console.paragraph(
                console.text(one_line(last.persona, 80), "bold"), f" · {one_line(last.persona_path)}"
            )
            rows = [_row(*run, language) for run in zip(history.runs, history.trend, strict=True)]
            styles = [_STYLES.get(run.change.verdict, "") if run.change else "" for run in history.runs]
            columns(console, [headings, *rows], {0, 1, len(headings) - 1}, styles)
            if history.count > len(rows):
                more = say("compare.history_left_out", language, shown=len(rows), count=history.count)
                console.paragraph(console.text(more, "dim"), first="  ")
            console.line()
        console.paragraph(console.text(say("compare.history_legend", language), "dim"))


def run_data(summary: Summary) -> dict[str, Any]:
    data: dict[str, Any] = msgspec.to_builtins(summary)
    return {key: value for key, value in data.items() if key not in ("content", "levels", "persona_digest")}


def signed(points: float) -> str:
    return f"{round(points, 1) or 0.0:+.1f}"


def columns(
    console: "SafeConsole", rows: list[list[str]], text_columns: Collection[int], styles: Sequence[str] = ()
) -> None:
    """Headings and rows, a line each. Numbers are never cut: the widest column of text gives way."""
    from rich.cells import cell_len, set_cell_size

    cells = [[console.text(cell).plain for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    widest = max(text_columns, key=widths.__getitem__)
    widths[widest] = max(5, widths[widest] - max(0, sum(widths) + 2 * len(widths) - console.width))
    lines = console.text("")
    for row, style in zip(cells, ["dim", *(styles or [""] * (len(rows) - 1))], strict=True):
        if cell_len(row[widest]) > widths[widest]:
            row[widest] = console.cut(row[widest], widths[widest]).plain
        padded = (
            set_cell_size(cell, width) if at in text_columns else " " * (width - cell_len(cell)) + cell
            for at, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        lines.append(f"  {'  '.join(padded)}".rstrip() + "\n", style)
    console.print(lines, soft_wrap=True, end="")


def _row(summary: Summary, level: float | None, language: str) -> list[str]:
    change = summary.change
    verdict = change.verdict if change else "unshared" if summary.previous else ""
    return [
        summary.id,
        f"{summary.saved.astimezone():%Y-%m-%d %H:%M}",
        f"{summary.replies:,}",
        f"{'' if summary.passed else '!'}{summary.score:.1f}",
        "" if level is None else f"{level:.1f}",
        signed(change.difference) if change else "",
        signed(change.rules_difference) if change and round(change.rules_difference, 1) else "",
        verdict and say(f"compare.history_{verdict}", language),
    ]
