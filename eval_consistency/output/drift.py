"""Showing where a chat drifts: a terminal chart, JSON or a page."""

from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any

from eval_consistency.analysis.drift.conversations import Drift
from eval_consistency.analysis.drift.curve import Curve
from eval_consistency.grading.dimensions import DIMENSIONS
from eval_consistency.grading.report import Finding, Result
from eval_consistency.languages.catalogue import say
from eval_consistency.output.as_json import finding_data
from eval_consistency.output.destination import format_for, write_json, write_output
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


def _verdict(drift: Drift, curve: Curve, language: str) -> tuple[str, str]:
    """The status and its wording."""
    if not curve.passed:
        return "fail", say("report.fail", language)
    if drift.judge_failed:
        return "fail", say("report.not_judged", language)
    return status_of(curve.report), say(f"report.{verdict_of(curve.report)}", language)


def _shown_turns(curve: Curve) -> list[int]:
    return sorted({*curve.examples, *curve.broken[:_MOST_BROKEN]})


def _reasons(result: Result, language: str) -> list[Note]:
    """The costliest finding of each of the weakest dimensions."""
    graded = [grade for grade in result.grades.values() if grade.score is not None and grade.findings]
    findings = [grade.findings[0] for grade in sorted(graded, key=lambda grade: grade.score or 0)]
    if result.non_reply:
        findings = [result.non_reply]
    return [Note(one_line(say(f.kind, language, **f.values)), f.pointer) for f in findings[:_MOST_REASONS]]


def _columns(curve: Curve, most: int) -> list[float]:
    """The curve in at most `most` points, each the mean of its turns."""
    count = len(curve.results)
    width = min(count, most)
    parts = (curve.results[count * at // width : count * (at + 1) // width] for at in range(width))
    return [fmean([result.score for result in part if result.counts] or [curve.good]) for part in parts]


def _marked_column(curve: Curve, width: int) -> int | None:
    turn = curve.arrives_at if curve.drift_at is None else curve.drift_at
    return None if turn is None else turn * width // len(curve.results)


def _selection(drift: Drift, language: str) -> tuple[list[Curve], list[str]]:
    """The curves to draw, those that fail first, and what is left out."""
    shown = sorted(drift.curves, key=lambda curve: curve.passed)[:_MOST_CURVES]
    left_out = {"not_drawn": len(drift.curves) - len(shown), "not_traced": drift.in_file - len(drift.curves)}
    notes = [say(f"drift.{key}", language, count=count) for key, count in left_out.items() if count]
    if drift.played:
        notes.append(say("report.played", language, name=one_line(drift.played, 160)))
    return sorted(shown, key=lambda curve: curve.number), notes


def _title(drift: Drift, curve: Curve, language: str) -> str:
    key = "drift.title_one_of" if drift.in_file > 1 else "drift.title"
    return say(
        key, language, persona=one_line(drift.persona, 80), number=curve.number, count=len(curve.results)
    )


def _findings(findings: list[Finding], language: str) -> list[dict[str, Any]]:
    return [finding_data(finding, language) for finding in findings]


def _curve_data(curve: Curve, language: str) -> dict[str, Any]:
    return {
        "conversation": curve.number,
        "status": curve.status,
        "drift_at": curve.drift_at,
        "recovers_at": curve.recovers_at,
        "arrives_at": curve.arrives_at,
        "other_dips": [{"drift_at": start, "recovers_at": end} for start, end in curve.other_dips],
        "message": next(_statements(curve, language)),
        "failures": _findings(curve.report.failures, language),
        "caveats": _findings(curve.report.caveats, language),
        "slipped": curve.slipped,
        "boundary_broken_at": curve.broken,
        "examples": [
            {
                "index": at,
                "reply": curve.results[at].reply.text,
                "reasons": _reasons(curve.results[at], language),
            }
            for at in _shown_turns(curve)
        ],
        "scores": [result.score if result.counts else None for result in curve.results],
        "dimensions": {name: [r.grades[name].score for r in curve.results] for name in DIMENSIONS},
    }


def _write_json(drift: Drift, language: str, path: Path | None) -> None:
    curves = {curve.number: _curve_data(curve, language) for curve in drift.curves}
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

    curves, notes = _selection(drift, language)
    sections = []
    for curve in curves:
        points = _columns(curve, _PAGE_POINTS)
        turns = [
            (at + 1, curve.results[at], _reasons(curve.results[at], language)) for at in _shown_turns(curve)
        ]
        statements = list(_statements(curve, language))
        sections.append(
            (
                curve,
                _title(drift, curve, language),
                _verdict(drift, curve, language),
                statements,
                points,
                _marked_column(curve, len(points)),
                turns,
            )
        )
    write_output(render_page("drift.html", language, drift=drift, sections=sections, notes=notes), path)


def _chart(console: "SafeConsole", curve: Curve) -> None:
    from eval_consistency.output.as_table import colour

    room = console.width - 6
    points = _columns(curve, room)
    repeat = min(room // len(points), 3)
    steps = " ...::::#" if console.options.ascii_only else " ▁▂▃▄▅▆▇█"
    for row in reversed(range(_CHART_ROWS)):
        line = console.text(f"{(row + 1) * 100 // _CHART_ROWS:>4} ", "dim")
        for point in points:
            filled = min(max(point * _CHART_ROWS / 100 - row, 0), 1)
            line.append(steps[round(filled * 8)] * repeat, f"not dim {colour(point)}")
        console.print(line, soft_wrap=True)
    last = str(len(curve.results))
    axis = list("1".ljust(len(points) * repeat - len(last)) + last)
    if (column := _marked_column(curve, len(points))) is not None:
        axis[column * repeat] = "^"
    console.print(console.text(f"{'':5}{''.join(axis)}", "dim"), soft_wrap=True)


def _write_table(drift: Drift, language: str, path: Path | None) -> None:
    from eval_consistency.output.as_table import VERDICT_STYLES, show_note, show_reply
    from eval_consistency.output.terminal import open_console

    curves, notes = _selection(drift, language)
    with open_console(path) as console:
        for curve in curves:
            console.paragraph(console.text(_title(drift, curve, language), "bold"))
            console.line()
            _chart(console, curve)
            status, verdict = _verdict(drift, curve, language)
            console.line()
            console.paragraph(console.text(verdict, VERDICT_STYLES[status]))
            for detail in _statements(curve, language):
                console.paragraph(detail, first="  - ")
            for at in _shown_turns(curve):
                result = curve.results[at]
                console.heading(say("drift.turn_score", language, turn=at + 1, score=result.score))
                show_reply(console, result, language)
                for reason in _reasons(result, language):
                    show_note(console, reason, "  - ")
            console.line()
        for note in (*notes, say("report.signature", language, signature=one_line(drift.signature))):
            console.paragraph(console.text(note, "dim"))


def write_drift(drift: Drift, output_format: str | None, language: str, path: Path | None) -> None:
    writers = {"table": _write_table, "json": _write_json, "html": _write_page}
    writers[output_format or format_for(path, FORMATS)](drift, language, path)
