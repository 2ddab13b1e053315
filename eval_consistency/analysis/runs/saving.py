"""Keeping a report as a run, with its change since the persona's last one."""

from datetime import UTC, datetime
from pathlib import Path

from msgspec import structs

from eval_consistency.analysis.runs.comparison import like_for_like
from eval_consistency.analysis.runs.run import FORMAT, Kind, Run, Scores, Summary
from eval_consistency.analysis.runs.store import ID_LENGTH, Series, place
from eval_consistency.analysis.runs.trend import anchored
from eval_consistency.grading import scoring
from eval_consistency.grading.report import Report
from eval_consistency.inputs.files import STANDARD_INPUT
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.console import notice
from eval_consistency.support.digest import digest
from eval_consistency.support.storage import WORKSPACE

_TREND_RUNS = 30


def save(
    report: Report, persona: Persona, replies_path: Path | None = None, kind: Kind = "scenarios"
) -> Report:
    """Store the run. Gives the report with its `id`, `change` and `trend`, or as it was if storing failed."""
    run = as_run(report, persona, replies_path, kind)
    try:
        series = Series.of(run.summary)
        if last := next(series.runs(refuse_newer=False), None):
            run = structs.replace(run, summary=_after(last, run, series))
        series.put(run)
    except OSError as error:
        notice(worded("program.not_saved", folder=WORKSPACE, reason=error.strerror))
        return report
    trend = anchored(run.summary.levels, report.score)
    return report.updated(id=run.summary.id, change=run.summary.change, trend=trend)


def as_run(
    report: Report, persona: Persona, replies_path: Path | None = None, kind: Kind = "scenarios"
) -> Run:
    """The report as a run that follows no other."""
    replies = [result.reply for result in report.results]
    persona_path, persona_digest = place(persona.path), persona.source_digest
    inputs = report.rubric, report.cases, replies, report.judgement
    content = digest([scoring.SCORING_VERSION, persona_path, persona_digest, report.signature, inputs])
    summary = Summary(
        id=content[:ID_LENGTH],
        kind=kind,
        saved=datetime.now(UTC),
        persona=report.rubric.persona,
        persona_path=persona_path,
        persona_digest=persona_digest,
        replies_path=place(replies_path) if replies_path and replies_path != STANDARD_INPUT else None,
        content=content,
        scoring_version=scoring.SCORING_VERSION,
        signature=report.signature,
        played=report.played,
        judge=report.judgement.judge if report.judgement else None,
        replies=len(replies),
        score=report.score,
        passed=report.passed,
        provisional=report.passed and report.provisional,
        meaning_judged=report.meaning_judged,
    )
    return Run(FORMAT, summary, *inputs, Scores.of(report), report.suggestions)


def _after(last: Run, run: Run, series: Series) -> Summary:
    before, summary = last.summary, run.summary
    if before.content == summary.content:
        return structs.replace(before, repeated=summary.saved, replies_path=summary.replies_path)
    # The same content can come back later, as another run.
    summary = structs.replace(
        summary, id=digest([summary.content, series.names[-1]], ID_LENGTH), previous=before.id
    )
    if not (comparison := like_for_like(last, run)):
        return summary
    change = comparison.change
    # Changes that another scoring version measured have no place in this one's trend.
    earlier = before.levels[-1:] if before.is_outdated else before.levels[1 - _TREND_RUNS :]
    levels = (*earlier, round(before.levels[-1] + change.difference, 2))
    return structs.replace(summary, change=change, levels=levels)
