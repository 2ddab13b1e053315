"""The report as JUnit XML: a test for the run and one for each scenario, red only when the run fails."""

import re
from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree

from eval_consistency.grading.report import PASS_MARK, Report
from eval_consistency.output.destination import write_output
from eval_consistency.output.excerpts import clip, one_line
from eval_consistency.output.rows import Row
from eval_consistency.output.summary import Note, Summary
from eval_consistency.support.console import printable

_MOST_ROWS = 500
# What XML forbids, beyond the control codes.
_ILLEGAL = re.compile("[\ud800-\udfff\ufffe\uffff]")


def write(report: Report, language: str, path: Path | None) -> None:
    summary = Summary(report, language, _MOST_ROWS)
    root = ElementTree.Element("testsuites", name="persona-eval")
    suite = _add(root, "testsuite", name=summary.name)
    properties = _add(suite, "properties")
    figures = {"score": report.score, "coverage": report.coverage, **report.dimensions}
    for name, figure in figures.items():
        if figure is not None:
            _add(properties, "property", name=name, value=f"{figure:.2f}")
    _add(properties, "property", name="signature", value=one_line(report.signature))
    _run(suite, summary)
    for row in summary.rows:
        _scenario(suite, summary, row)
    for missing in map(one_line, report.missing[:_MOST_ROWS]):
        _add(_case(suite, summary, missing), "skipped", message=summary.say("missing", ids=missing))
    counts = {"tests": "testcase", "failures": "testcase/failure", "skipped": "testcase/skipped"}
    suite.attrib |= {name: str(len(suite.findall(found))) for name, found in counts.items()} | {"errors": "0"}
    root.attrib |= {name: suite.attrib[name] for name in ("tests", "failures", "errors")}
    ElementTree.indent(root)
    write_output(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True) + b"\n", path)


def _run(suite: ElementTree.Element, summary: Summary) -> None:
    case = _case(suite, summary, "run")
    verdict = f"{summary.verdict} {summary.total}"
    causes = _lines(summary.causes())
    if not summary.report.passed:
        _add(case, "failure", causes, message=f"{verdict}: {summary.causes()[0].message}")
    context = [*summary.context(), *summary.omissions(), *_lines(summary.suggestions())]
    _add(case, "system-out", [f"{verdict} · {summary.size} · {summary.checked}", *causes, *context])


def _scenario(suite: ElementTree.Element, summary: Summary, row: Row) -> None:
    case = _case(suite, summary, row.label)
    if row.score is None:
        _add(case, "skipped", message=summary.say("nothing_to_go_by"))
        return
    headline = " · ".join([summary.say("total", score=row.score), *summary.caption(row)])
    detail = [clip(row.worst.reply.text, 600), *_lines(summary.findings(row.worst))]
    if not summary.report.passed and (row.broken or row.score < PASS_MARK):
        _add(case, "failure", detail, message=headline)
    else:
        _add(case, "system-out", [headline, *detail])


def _lines(notes: Iterable[Note]) -> list[str]:
    return ["- " + "  ".join(filter(None, (note.message, note.pointer, note.detail))) for note in notes]


def _case(suite: ElementTree.Element, summary: Summary, name: str) -> ElementTree.Element:
    return _add(suite, "testcase", classname=summary.name, name=name)


def _add(
    parent: ElementTree.Element, tag: str, lines: Iterable[str] = (), **values: str
) -> ElementTree.Element:
    element = ElementTree.SubElement(parent, tag, {name: _legal(value) for name, value in values.items()})
    element.text = _legal("\n".join(lines))
    return element


def _legal(text: str) -> str:
    return _ILLEGAL.sub(lambda found: ascii(found[0])[1:-1], printable(text))
