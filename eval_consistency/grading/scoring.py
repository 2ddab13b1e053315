"""All the arithmetic: grades to a reply's score, and replies' scores to a report."""

from collections.abc import Callable, Sequence
from math import fsum

from msgspec import structs

from eval_consistency.grading.dimensions import DIMENSIONS
from eval_consistency.grading.dimensions.run import Run
from eval_consistency.grading.non_replies import find_non_replies
from eval_consistency.grading.outcome import caveats, failures, is_meaning_judged
from eval_consistency.grading.report import FULL_MARKS, Finding, Grade, Judgement, Report, Result
from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric
from eval_consistency.support.digest import digest

# Raise it whenever the same rubric and replies would score differently.
SCORING_VERSION = 1
BROKEN_CAP = 40.0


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


def signature(rubric: Rubric, cases: CaseSet, judgement: Judgement | None) -> str:
    """What a score depends on, so that people know when two may be compared."""
    judge = judgement.judge if judgement else "none"
    return f"v{SCORING_VERSION}|cases:{digest(cases, 6)}|rubric:{digest(rubric, 6)}|judge:{judge}"


def results_of(
    rubric: Rubric,
    replies: Sequence[Reply],
    judgement: Judgement | None = None,
    advance: Callable[[int], None] = lambda steps: None,
) -> list[Result]:
    """Each reply's score, as one run. `advance` is called with the number of dimensions just graded."""
    run = Run(replies)
    columns: dict[str, list[Grade]] = {}
    if rubric.voice:
        from eval_consistency.grading.dimensions.voice import with_voice

        learnt = ("message_length", "signature_phrases", "punctuation_style")
        columns.update(
            zip(learnt, with_voice([DIMENSIONS[name] for name in learnt], rubric, run), strict=True)
        )
    for name, grade in DIMENSIONS.items():
        if name not in columns:
            columns[name] = grade(rubric, run)
        advance(1)
    rows = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
    if judgement:
        from eval_consistency.grading.verdicts import with_verdicts

        judged = zip(rows, judgement.verdicts, replies, strict=True)
        rows = [with_verdicts(grades, verdicts, rubric, reply) for grades, verdicts, reply in judged]
    return list(map(_result, replies, rows, find_non_replies(rubric, run)))


def evaluate(
    rubric: Rubric,
    cases: CaseSet,
    replies: Sequence[Reply],
    judgement: Judgement | None = None,
    *,
    advance: Callable[[int], None] = lambda steps: None,
) -> Report:
    """Score a run, and say whether it passes."""
    results = results_of(rubric, replies, judgement, advance)
    by_name = {name: [result.grades[name] for result in results] for name in DIMENSIONS}
    scored = [result.score for result in results if result.counts]
    answered = {reply.id for reply in replies}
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
        reference_score=rubric.voice.own_score if rubric.voice else None,
        missing=[case.id for case in cases.cases if case.id not in answered],
    )
    report = structs.replace(report, meaning_judged=is_meaning_judged(report))
    return structs.replace(report, failures=failures(report, {}), caveats=list(caveats(report)))
