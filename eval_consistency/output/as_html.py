"""The report as one web page."""

from pathlib import Path

from eval_consistency.grading.report import FULL_MARKS, Report
from eval_consistency.output.destination import write_output
from eval_consistency.output.page import render_page
from eval_consistency.output.reasons import unchecked
from eval_consistency.output.rows import shown_means
from eval_consistency.output.summary import Summary, points

_MOST_ROWS = 100


def write(report: Report, language: str, path: Path | None) -> None:
    summary = Summary(report, language, _MOST_ROWS)
    page = render_page(
        "report.html",
        language,
        report=report,
        summary=summary,
        unchecked=unchecked(summary),
        points=points,
        shown_means=shown_means,
        FULL_MARKS=FULL_MARKS,
    )
    write_output(page, path)
