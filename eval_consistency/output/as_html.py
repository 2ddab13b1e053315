"""The report as one web page."""

from pathlib import Path

from eval_consistency.output.destination import write_output
from eval_consistency.output.excerpts import bubbles, clip
from eval_consistency.output.page import render_page
from eval_consistency.output.reasons import unchecked
from eval_consistency.output.summary import Summary, level, points
from eval_consistency.report import DIMENSIONS, FULL_MARKS, PASS_MARK, Report

_MOST_ROWS = 100


def write(report: Report, language: str, path: Path | None) -> None:
    summary = Summary(report, language, _MOST_ROWS)
    page = render_page(
        "report.html",
        language,
        report=report,
        summary=summary,
        unchecked=unchecked(summary),
        bubbles=bubbles,
        clip=clip,
        level=level,
        points=points,
        DIMENSIONS=DIMENSIONS,
        FULL_MARKS=FULL_MARKS,
        PASS_MARK=PASS_MARK,
    )
    write_output(page, path)
