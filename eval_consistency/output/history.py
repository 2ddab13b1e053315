"""Saved runs, a persona at a time: for a terminal or as JSON."""

from pathlib import Path
from typing import Any

import msgspec

from eval_consistency.analysis.runs.run import Summary
from eval_consistency.analysis.runs.trend import History
from eval_consistency.languages.catalogue import say
from eval_consistency.output.destination import write_json
from eval_consistency.output.excerpts import one_line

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
    from eval_consistency.output.table import show_table
    from eval_consistency.output.terminal import open_console

    headings = [say(f"compare.history_{key}", language) for key in _HEADINGS]
    with open_console(path) as console:
        for history in histories:
            last = history.runs[-1]
            kind = "" if last.kind == "scenarios" else f" · {last.kind}"
            name = console.text(one_line(last.persona, 80), "bold")
            console.paragraph(name, f" · {one_line(last.persona_path)}{kind}")
            rows = []
            for run, level in zip(history.runs, history.trend, strict=True):
                style = _STYLES.get(run.change.verdict, "") if run.change else ""
                rows.append([console.text(cell, style) for cell in _row(run, level, language)])
            show_table(console, headings, rows, text_columns=(0, 1, len(headings) - 1))
            if history.count > len(rows):
                more = say("compare.history_left_out", language, shown=len(rows), count=history.count)
                console.paragraph(console.text(more, "dim"), first="  ")
            console.line()
        console.paragraph(console.text(say("compare.history_legend", language), "dim"))
        if any(run.previous and not run.change for history in histories for run in history.runs):
            console.paragraph(console.text(say("compare.history_legend_unshared", language), "dim"))


def run_data(summary: Summary) -> dict[str, Any]:
    data: dict[str, Any] = msgspec.to_builtins(summary)
    return {key: value for key, value in data.items() if key not in ("content", "levels", "persona_digest")}


def signed(points: float) -> str:
    return f"{round(round(points, 2), 1) or 0.0:+.1f}"


def _row(summary: Summary, level: float | None, language: str) -> list[str]:
    change = summary.change
    verdict = change.verdict if change else "unshared" if summary.previous else ""
    return [
        summary.id,
        f"{summary.saved.astimezone():%Y-%m-%d %H:%M}",
        f"{summary.replies:,}",
        f"{'' if summary.passed or summary.kind != 'scenarios' else '!'}{summary.score:.1f}",
        "" if level is None else f"{level:.1f}",
        signed(change.difference) if change else "",
        signed(change.rules_difference) if change and round(change.rules_difference, 1) else "",
        verdict and say(f"compare.history_{verdict}", language),
    ]
