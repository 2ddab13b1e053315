"""Whether a run passes, and what that verdict rests on."""

from collections import Counter
from collections.abc import Iterator, Mapping

from eval_consistency.grading.report import FULL_MARKS, PASS_MARK, Finding, Report
from eval_consistency.rubric.voice import TRUSTED_TURNS

WELL_COVERED = 0.5
FEW_TO_NAME = 5
TOTAL = "total"


def is_meaning_judged(report: Report) -> bool:
    return report.judgement is not None and all(report.judgement.verdicts)


def failures(report: Report, marks: Mapping[str, float]) -> list[Finding]:
    """Why the run fails. `marks` replace the pass marks of TOTAL and of single dimensions."""
    if not report.checked:
        return [Finding("outcome.nothing_checked")]
    broken = Counter(
        grade.pointer for result in report.results if result.boundary_broken for grade in result.breaks
    )
    found = [Finding("outcome.boundary_broken", at, {"count": count}) for at, count in sorted(broken.items())]
    if report.score < (mark := marks.get(TOTAL, PASS_MARK)):
        found.append(Finding("outcome.under_mark", "", {"score": report.score, "mark": mark}))
    for name, average in report.dimensions.items():
        mark = marks.get(name, FULL_MARKS / 2 if report.dimension_coverage[name] >= WELL_COVERED else 0)
        if mark and (average is None or average < mark):
            kind = "outcome.dimension_unscored" if average is None else "outcome.dimension_under"
            found.append(Finding(kind, "", {"dimension": name, "score": average, "mark": mark}))
    return found


def caveats(report: Report) -> Iterator[Finding]:
    """What is still unchecked."""
    left = [place for place, result in enumerate(report.results) if result.grades["hard_traits"].coverage < 1]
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
