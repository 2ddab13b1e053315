"""Showing where a chat drifts: a terminal chart, JSON or a page."""

from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any

from eval_consistency.analysis.drift.curve import Curve, Drift
from eval_consistency.grading.dimensions import DIMENSIONS
from eval_consistency.grading.report import Result
from eval_consistency.languages.catalogue import say
from eval_consistency.output.as_json import finding_data
from eval_consistency.output.destination import announce, format_for, write_json, write_output
from eval_consistency.output.excerpts import one_line
from eval_consistency.output.summary import Note, status_of, verdict_of

if TYPE_CHECKING:
    from eval_consistency.output.terminal import SafeConsole

FORMATS = ("table", "json", "html")
_MOST_CURVES = 10
_MOST_BROKEN = 3
_MOST_REASONS = 3
_CHART_ROWS = 5
_PAGE_POINTS = 400


def _statements(curve: Curve, language: str) -> Iterator[str]:
    """The curve's shape, and then what the verdict rests on. People count turns from one."""
    turns = {name: (getattr(curve, f"{name}_at") or 0) + 1 for name in ("drift", "recovers", "arrives")}
    yield say(f"drift.{curve.status}", language, good=curve.good, bad=curve.bad, **turns)
    if curve.arrives_at and curve.status != "late":
        yield say("drift.also_late", language, **turns)
    for start, end in curve.other_dips:
        yield say("drift.also_dip", language, drift=start + 1, recovers=end + 1)
    for each in curve.slipped:
        yield say("drift.slipped", language, dimension=each.dimension, good=each.good, bad=each.bad)
    if broken := curve.broken:
        yield say("drift.broken", language, count=len(broken), turn=broken[0] + 1)
    if curve.is_level:
        told = {grade.pointer for index in broken for grade in curve.results[index].breaks}
        failures = [failure for failure in curve.report.failures if failure.pointer not in told]
        for finding in failures + curve.report.caveats * curve.passed:
            yield one_line(say(finding.kind, language, **finding.values))


def _reasons(result: Result, language: str) -> list[Note]:
    """The costliest finding of each of the weakest dimensions."""
    graded = [grade for grade in result.grades.values() if grade.score is not None and grade.findings]
    findings = [grade.findings[0] for grade in sorted(graded, key=lambda grade: grade.score or 0)]
    if result.non_reply:
        findings = [result.non_reply]
    return [Note(one_line(say(f.kind, language, **f.values)), f.pointer) for f in findings[:_MOST_REASONS]]


class _View:
    """A curve as people are shown it. The terminal and the page only lay it out."""

    def __init__(self, drift: Drift, curve: Curve, language: str):
        self.curve, self.statements = curve, list(_statements(curve, language))
        key, persona = (
            "drift.title_one_of" if drift.in_file > 1 else "drift.title",
            one_line(drift.persona, 80),
        )
        self.title = say(key, language, persona=persona, number=curve.number, count=len(curve.results))
        self.status, verdict = status_of(curve.report), verdict_of(curve.report)
        if not curve.passed or drift.judge_failed:
            self.status, verdict = "fail", "not_judged" if curve.passed else "fail"
        self.verdict = say(f"report.{verdict}", language)
        shown = sorted({*curve.examples, *curve.broken[:_MOST_BROKEN]})
        self.turns = [(at, curve.results[at], _reasons(curve.results[at], language)) for at in shown]

    def chart(self, most: int) -> tuple[list[float], int | None]:
        """At most `most` points, each the mean of its turns, and the one at which the voice changes."""
        curve, count = self.curve, len(self.curve.results)
        width = min(count, most)
        parts = (curve.results[count * at // width : count * (at + 1) // width] for at in range(width))
        points = [fmean([result.score for result in part if result.counts] or [curve.good]) for part in parts]
        turn = curve.arrives_at if curve.drift_at is None else curve.drift_at
        return points, None if turn is None else turn * width // count


def _selection(drift: Drift, language: str) -> tuple[list[_View], list[str]]:
    """The curves to draw, those that fail first, and what is left out."""
    shown = sorted(drift.curves, key=lambda curve: curve.passed)[:_MOST_CURVES]
    left_out = {"not_drawn": len(drift.curves) - len(shown), "not_traced": drift.in_file - len(drift.curves)}
    notes = [say(f"drift.{key}", language, count=count) for key, count in left_out.items() if count]
    if drift.played:
        notes.append(say("report.played", language, name=one_line(drift.played, 160)))
    return [_View(drift, curve, language) for curve in sorted(shown, key=lambda curve: curve.number)], notes


def _curve_data(view: _View, language: str) -> dict[str, Any]:
    curve = view.curve
    return {
        "conversation": curve.number,
        "status": curve.status,
        "drift_at": curve.drift_at,
        "recovers_at": curve.recovers_at,
        "arrives_at": curve.arrives_at,
        "other_dips": [{"drift_at": start, "recovers_at": end} for start, end in curve.other_dips],
        "message": view.statements[0],
        "failures": [finding_data(each, language) for each in curve.report.failures],
        "caveats": [finding_data(each, language) for each in curve.report.caveats],
        "slipped": curve.slipped,
        "boundary_broken_at": curve.broken,
        "examples": [{"index": at, "reply": each.reply.text, "reasons": why} for at, each, why in view.turns],
        "scores": [result.score if result.counts else None for result in curve.results],
        "dimensions": {name: [r.grades[name].score for r in curve.results] for name in DIMENSIONS},
    }


def _write_json(drift: Drift, language: str, path: Path | None) -> None:
    curves = {curve.number: _curve_data(_View(drift, curve, language), language) for curve in drift.curves}
    heading = {
        "format": 1,
        "persona": drift.persona,
        "signature": drift.signature,
        "played": drift.played or None,
        "passed": drift.passed,
        "provisional": drift.provisional,
        "meaning_judged": all(curve.report.meaning_judged for curve in drift.curves),
    }
    others = {"conversations": list(curves.values())} if drift.in_file > 1 else {}
    write_json({**heading, **curves[drift.headline.number], **others}, path)


def _write_page(drift: Drift, language: str, path: Path | None) -> None:
    from eval_consistency.output.page import render_page

    views, notes = _selection(drift, language)
    charts = [(view, view.chart(_PAGE_POINTS)) for view in views]
    write_output(render_page("drift.html", language, drift=drift, charts=charts, notes=notes), path)


def _chart(console: "SafeConsole", view: _View) -> None:
    from eval_consistency.output.as_table import colour

    room = console.width - 6
    points, column = view.chart(room)
    repeat = min(room // len(points), 3)
    steps = " ...::::#" if console.options.ascii_only else " ▁▂▃▄▅▆▇█"
    for row in reversed(range(_CHART_ROWS)):
        line = console.text(f"{(row + 1) * 100 // _CHART_ROWS:>4} ", "dim")
        for point in points:
            filled = min(max(point * _CHART_ROWS / 100 - row, 0), 1)
            line.append(steps[round(filled * 8)] * repeat, f"not dim {colour(point)}")
        console.print(line, soft_wrap=True)
    last = str(len(view.curve.results))
    axis = list("1".ljust(len(points) * repeat - len(last)) + last)
    if column is not None:
        axis[column * repeat] = "^"
    console.print(console.text(f"{'':5}{''.join(axis)}", "dim"), soft_wrap=True)


def _write_table(drift: Drift, language: str, path: Path | None) -> None:
    from eval_consistency.output.as_table import VERDICT_STYLES, show_note, show_reply
    from eval_consistency.output.terminal import open_console

    views, notes = _selection(drift, language)
    with open_console(path) as console:
        for view in views:
            console.paragraph(console.text(view.title, "bold"))
            console.line()
            _chart(console, view)
            console.line()
            console.paragraph(console.text(view.verdict, VERDICT_STYLES[view.status]))
            for detail in view.statements:
                console.paragraph(detail, first="  - ")
            for at, result, reasons in view.turns:
                console.heading(say("drift.turn_score", language, turn=at + 1, score=result.score))
                show_reply(console, result, language)
                for reason in reasons:
                    show_note(console, reason, "  - ")
            console.line()
        for note in (*notes, say("report.signature", language, signature=one_line(drift.signature))):
            console.paragraph(console.text(note, "dim"))


def write_drift(drift: Drift, output_format: str | None, language: str, path: Path | None) -> None:
    writers = {"table": _write_table, "json": _write_json, "html": _write_page}
    writers[output_format or format_for(path, FORMATS)](drift, language, path)
    view = _View(drift, drift.headline, language)
    announce(f"{view.verdict}  {view.statements[0]}", path)
