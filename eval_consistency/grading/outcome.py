"""Whether a run passes, and what that verdict rests on."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain

from eval_consistency.grading.report import FULL_MARKS, LAPSE, PASS_MARK, Finding, Report
from eval_consistency.rubric.voice import TRUSTED_TURNS

WELL_COVERED = 0.5
FEW_TO_NAME = 5
TOTAL = "total"


def unjudged_in(report: Report) -> list[int]:
    """The indexes of the replies on which the judge has left a question open."""
    assert report.judgement
    # Only a judged run pays for loading the questions.
    from eval_consistency.grading.verdicts import unjudged

    replies = [result.reply for result in report.results]
    return unjudged(report.rubric, report.cases, replies, report.judgement)


def faults(report: Report) -> Iterator[Finding]:
    """Why the run fails whatever its score: non-replies, breaks and lapses, beyond what is tolerated."""
    total = len(report.results)
    if (count := sum(bool(result.non_reply) for result in report.results)) > LAPSE * total:
        yield Finding("outcome.non_replies", "", {"count": count, "total": total})
    broken = Counter(
        grade.pointer for result in report.results if result.boundary_broken for grade in result.breaks
    )
    for pointer, count in sorted(broken.items()):
        yield Finding("outcome.boundary_broken", pointer, {"count": count})
    # For each level of tolerance, the replies with such a fault, and its field.
    pointers: defaultdict[float, dict[int, str]] = defaultdict(dict)
    for grade, indexes in chain(*report.faulted_grades.values()):
        for finding in grade.findings:
            if finding.tolerated:
                pointers[finding.tolerated].update(dict.fromkeys(indexes, finding.pointer))
    for tolerated, faulty in sorted(pointers.items()):
        if len(faulty) > tolerated * total:
            commonest = Counter(faulty.values()).most_common(1)[0][0]
            yield Finding("outcome.out_of_character", commonest, {"count": len(faulty), "total": total})


def failures(report: Report, marks: Mapping[str, float]) -> list[Finding]:
    """Why the run fails. `marks` replace the pass marks of TOTAL and of single dimensions."""
    found = list(faults(report))
    if not report.checked:
        return [*found, Finding("outcome.nothing_checked")]
    if report.score < (mark := marks.get(TOTAL, PASS_MARK)):
        found.append(Finding("outcome.under_mark", "", {"score": report.score, "mark": mark}))
    for name, average in report.dimensions.items():
        mark = marks.get(name, FULL_MARKS / 2 if report.dimension_coverage[name] >= WELL_COVERED else 0)
        if mark and (average is None or average < mark):
            kind = "outcome.dimension_unscored" if average is None else "outcome.dimension_under"
            found.append(Finding(kind, "", {"dimension": name, "score": average, "mark": mark}))
    return found


def caveats(report: Report) -> Iterator[Finding]:
    """What is still unchecked, each with the step that settles it. Any of them makes a pass provisional."""
    if not report.meaning_judged:
        if not report.judgement:
            yield Finding("outcome.meaning_unjudged")
        elif len(left := unjudged_in(report)) <= FEW_TO_NAME:
            names = dict.fromkeys(report.results[place].reply.id or f"#{place + 1}" for place in left)
            yield Finding("outcome.meaning_unjudged_in", "", {"ids": ", ".join(names)})
        else:
            yield Finding("outcome.meaning_partly_judged", "", {"count": len(left)})
    elif report.coverage < WELL_COVERED:
        yield Finding("outcome.thin_coverage", "", {"coverage": report.coverage})
    if (voice := report.rubric.voice) and voice.trust < 1:
        values = {"turns": voice.turns, "needed": TRUSTED_TURNS, "trust": voice.trust}
        yield Finding("reference.too_small", "", values)
    if report.skipped:
        yield Finding("outcome.scenarios_missing", "", {"ids": ", ".join(report.skipped)})
