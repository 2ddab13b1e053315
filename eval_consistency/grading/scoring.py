"""All the arithmetic: grades to a reply's score, and replies' scores to a report."""

from collections.abc import Callable, Sequence
from math import fsum

from eval_consistency.grading.dimensions import DIMENSIONS
from eval_consistency.grading.dimensions.run import Run
from eval_consistency.grading.non_replies import find_non_replies
from eval_consistency.grading.outcome import caveats, failures, unjudged_in
from eval_consistency.grading.reference.likeness import with_likeness
from eval_consistency.grading.report import FULL_MARKS, Finding, Grade, Judgement, Report, Result
from eval_consistency.grading.weights import BROKEN_CAP
from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric
from eval_consistency.rubric.voice import Voice
from eval_consistency.support.digest import digest

# Raise it whenever the same rubric and replies would score differently.
SCORING_VERSION = 2


def _result(reply: Reply, grades: dict[str, Grade], non_reply: Finding | None) -> Result:
    points = weight = 0.0
    broken = False
    for grade in grades.values():
        broken = broken or grade.broken
        if grade.score is not None:
            points += grade.score * grade.coverage
            weight += grade.coverage
    score = round(points / weight * 100 / FULL_MARKS, 1) if weight and not non_reply else 0.0
    if broken:
        score = min(score, BROKEN_CAP)
    return Result(reply, score, weight / len(grades), broken, grades, non_reply)


def _average(grades: Sequence[Grade]) -> float | None:
    scores = [grade.score for grade in grades if grade.score is not None]
    return round(fsum(scores) / len(scores), 1) if scores else None


def _share_checked(shares: Sequence[float]) -> float:
    """Their mean, which is 1 only when nothing at all is left."""
    return 1.0 if min(shares) >= 1 else min(round(fsum(shares) / len(shares), 2), 0.99)


def _own_score(voice: Voice, results: Sequence[Result]) -> float | None:
    """The run's total, were it to score as the person's own messages do wherever they were measured."""
    sound = [result for result in results if not (result.boundary_broken or result.non_reply)]
    if not (voice.own_marks and sound):
        return voice.own_score
    own = {name: Grade(mark, 1.0, "") for name, mark in voice.own_marks.items()}
    return round(fsum(_result(each.reply, each.grades | own, None).score for each in sound) / len(sound), 1)


def signature(rubric: Rubric, cases: CaseSet, judgement: Judgement | None) -> str:
    """What a score depends on, so that people know when two may be compared."""
    judge = judgement.judge if judgement else "none"
    reading = f"|reading:{rubric.read_by}" if rubric.read_by else ""
    return f"v{SCORING_VERSION}|cases:{digest(cases, 6)}|rubric:{digest(rubric, 6)}{reading}|judge:{judge}"


def results_of(
    rubric: Rubric,
    replies: Sequence[Reply],
    judgement: Judgement | None = None,
    advance: Callable[[int], None] = lambda steps: None,
) -> list[Result]:
    """Each reply's score, as one run. `advance` is called with the number of dimensions just graded."""
    run = Run(replies)
    columns: dict[str, list[Grade]] = {}
    for name, grade in DIMENSIONS.items():
        columns[name] = grade(rubric, run)
        advance(1)
    columns = with_likeness(columns, rubric, run)
    rows = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
    non_replies = find_non_replies(rubric, run)
    if judgement:
        from eval_consistency.grading.verdicts import with_verdicts

        judged = zip(rows, judgement.verdicts, non_replies, strict=True)
        rows = [with_verdicts(grades, verdicts, rubric, fault) for grades, verdicts, fault in judged]
    return list(map(_result, replies, rows, non_replies))


def evaluate(
    rubric: Rubric,
    cases: CaseSet,
    replies: Sequence[Reply],
    judgement: Judgement | None = None,
    *,
    advance: Callable[[int], None] = lambda steps: None,
) -> Report:
    """Score a run, and say whether it passes."""
    return report_of(rubric, cases, results_of(rubric, replies, judgement, advance), judgement)


def report_of(rubric: Rubric, cases: CaseSet, results: list[Result], judgement: Judgement | None) -> Report:
    """The totals and the verdict on replies that are already scored."""
    by_name = {name: [result.grades[name] for result in results] for name in DIMENSIONS}
    scored = [result.score for result in results if result.counts]
    answered = {result.reply.id for result in results}
    report = Report(
        rubric=rubric,
        cases=cases,
        judgement=judgement,
        results=results,
        signature=signature(rubric, cases, judgement),
        score=round(fsum(scored) / len(scored), 1) if scored else 0.0,
        coverage=_share_checked([result.coverage for result in results]),
        dimensions={name: _average(grades) for name, grades in by_name.items()},
        dimension_coverage={
            name: _share_checked([grade.coverage for grade in grades]) for name, grades in by_name.items()
        },
        failures=[],
        caveats=[],
        reference_score=_own_score(rubric.voice, results) if rubric.voice else None,
        missing=[case.id for case in cases.cases if case.id not in answered],
    )
    report = report.updated(meaning_judged=judgement is not None and not unjudged_in(report))
    return report.updated(failures=failures(report, {}), caveats=list(caveats(report)))
