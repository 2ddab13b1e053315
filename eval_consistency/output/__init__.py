"""Showing results. A report format is a module here with `write(report, language, path)`, imported on use."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from eval_consistency.languages.catalogue import say
from eval_consistency.output.destination import announce, format_for

if TYPE_CHECKING:
    from eval_consistency.grading.report import Report

FORMATS = ("table", "json", "markdown", "html", "junit")


def write_report(report: "Report", output_format: str | None, lang: str, path: Path | None) -> None:
    """Write to `path`, or to standard output. With no format, the ending of `path` decides."""
    module = import_module(f"{__name__}.as_{output_format or format_for(path, FORMATS)}")
    module.write(report, lang, path)
    if path:
        from eval_consistency.output.summary import verdict_of

        verdict = verdict_of(report)
        total = "" if verdict == "not_judged" else say("report.total", lang, score=report.score)
        announce(f"{say(f'report.{verdict}', lang)}  {total}".strip(), path)
