"""The report as JUnit XML: a test for the run and one for each scenario, red only when the run fails."""

from collections.abc import Iterable
from pathlib import Path

from eval_consistency.grading.report import PASS_MARK, Report
from eval_consistency.output.destination import write_output
from eval_consistency.output.excerpts import clip, one_line
from eval_consistency.output.junit import JUnitCase, JUnitSuite, junit_xml
from eval_consistency.output.rows import Row
from eval_consistency.output.summary import Note, Summary

_MOST_ROWS = 500


def write(report: Report, language: str, path: Path | None) -> None:
    summary = Summary(report, language, _MOST_ROWS)
    figures = {"score": report.score, "coverage": report.coverage, **report.dimensions}
    properties = {name: f"{figure:.2f}" for name, figure in figures.items() if figure is not None}
    properties["signature"] = one_line(report.signature)
    cases = [_run(summary), *(_scenario(summary, row) for row in summary.rows)]
    for missing in map(one_line, report.skipped[:_MOST_ROWS]):
        cases.append(JUnitCase(missing, "skipped", summary.say("missing", ids=missing)))
    write_output(junit_xml([JUnitSuite(summary.name, cases, properties)]), path)


def _run(summary: Summary) -> JUnitCase:
    causes = _lines(summary.causes())
    context = [*summary.context(), *summary.footnotes(), *_lines(summary.suggestions())]
    output = "\n".join([f"{summary.headline} · {summary.size} · {summary.checked}", *causes, *context])
    if summary.report.passed:
        return JUnitCase("run", output=output)
    message = f"{summary.headline}: {summary.causes()[0].message}"
    return JUnitCase("run", "failure", message, "\n".join(causes), output=output)


def _scenario(summary: Summary, row: Row) -> JUnitCase:
    if row.score is None:
        return JUnitCase(row.label, "skipped", summary.say("nothing_to_go_by"))
    headline = " · ".join([summary.say("total", score=row.score), *summary.caption(row)])
    detail = "\n".join([clip(row.worst.reply.text, 600), *_lines(summary.findings(row.worst))])
    if not summary.report.passed and (row.broken or row.score < PASS_MARK):
        return JUnitCase(row.label, "failure", headline, detail)
    return JUnitCase(row.label, output=f"{headline}\n{detail}")


def _lines(notes: Iterable[Note]) -> list[str]:
    return ["- " + "  ".join(filter(None, (note.message, note.pointer, note.detail))) for note in notes]
