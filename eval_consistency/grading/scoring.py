"""All the arithmetic: grades to a reply's score, and scores to a run's pass or fail."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import fsum

from eval_consistency.grading.dimensions import hard_traits, interaction, length, phrases, style
from eval_consistency.grading.dimensions.judged import with_verdicts
from eval_consistency.grading.dimensions.run import Run
from eval_consistency.grading.report import (
    DIMENSIONS,
    FULL_MARKS,
    PASS_MARK,
    Finding,
    Grade,
    Judgement,
    Report,
    Result,
)
from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric
from eval_consistency.rubric.voice import TRUSTED_TURNS
from eval_consistency.support.digest import digest

# Raise it whenever the same rubric and replies would score differently.
SCORING_VERSION = 1
BROKEN_CAP = 40.0
WELL_COVERED = 0.5
FEW_TO_NAME = 5
TOTAL = "total"
# In the order of DIMENSIONS.
GRADERS = (length.grade, phrases.grade, style.grade, interaction.grade, hard_traits.grade)


def _result(reply: Reply, grades: tuple[Grade, ...]) -> Result:
    points = weight = 0.0
    for grade in grades:
        if grade.score is not None:
            points += grade.score * grade.coverage
            weight += grade.coverage
    score = round(points / weight * 100 / FULL_MARKS, 1) if weight else 0.0
    broken = grades[-1].broken
    return Result(reply, min(score, BROKEN_CAP) if broken else score, weight / len(grades), broken, grades)


def _average(grades: Sequence[Grade]) -> float | None:
    scores = [grade.score for grade in grades if grade.score is not None]
    return round(fsum(scores) / len(scores), 1) if scores else None


def _share_checked(shares: Sequence[float]) -> float:
    """Their mean, which is 1 only when nothing at all is left."""
    return 1.0 if min(shares) >= 1 else min(round(fsum(shares) / len(shares), 2), 0.99)


def failures(report: Report, marks: Mapping[str, float]) -> list[Finding]:
    """Why the run fails. `marks` replace the pass marks of TOTAL and of single dimensions."""
    if not report.checked:
        return [Finding("outcome.nothing_checked")]
    broken = Counter(result.grades[-1].pointer for result in report.results if result.boundary_broken)
    found = [Finding("outcome.boundary_broken", at, {"count": count}) for at, count in sorted(broken.items())]
    if report.score < (mark := marks.get(TOTAL, PASS_MARK)):
        found.append(Finding("outcome.under_mark", "", {"score": report.score, "mark": mark}))
    for name, average in report.dimensions.items():
        mark = marks.get(name, FULL_MARKS / 2 if report.dimension_coverage[name] >= WELL_COVERED else 0)
        if mark and (average is None or average < mark):
            kind = "outcome.dimension_unscored" if average is None else "outcome.dimension_under"
            found.append(Finding(kind, "", {"dimension": name, "score": average, "mark": mark}))
    return found


def _caveats(report: Report) -> Iterator[Finding]:
    left = [place for place, result in enumerate(report.results) if result.grades[-1].coverage < 1]
    if report.rubric.boundaries and left:
        if report.judgement and len(left) <= FEW_TO_NAME:
            names = dict.fromkeys(report.results[place].reply.id or f"#{place + 1}" for place in left)
            yield Finding("outcome.boundaries_unchecked_in", "", {"ids": ", ".join(names)})
        else:
            yield Finding("outcome.boundaries_unchecked")
    if (voice := report.rubric.voice) and voice.trust < 1:
        values = {"turns": voice.turns, "needed": TRUSTED_TURNS, "trust": voice.trust}
        yield Finding("reference.too_small", "", values)
    if report.missing:
        yield Finding("outcome.scenarios_missing", "", {"ids": ", ".join(report.missing)})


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
    columns = []
    if rubric.voice:
        from eval_consistency.grading.dimensions.voice import with_voice

        columns = with_voice(GRADERS[:3], rubric, run)
        advance(len(columns))
    for grader in GRADERS[len(columns) :]:
        columns.append(grader(rubric, run))
        advance(1)
    rows = list(zip(*columns, strict=True))
    if judgement:
        judged = zip(rows, judgement.verdicts, replies, strict=True)
        rows = [with_verdicts(grades, verdicts, rubric, reply) for grades, verdicts, reply in judged]
    return list(map(_result, replies, rows))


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
    by_name = dict(zip(DIMENSIONS, zip(*[result.grades for result in results], strict=True), strict=True))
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
    report.failures += failures(report, {})
    report.caveats += _caveats(report)
    return report
