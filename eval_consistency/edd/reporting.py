"""Progress in words, and for programs as JSON and JUnit XML."""

from pathlib import Path
from typing import Any

from eval_consistency.edd.binding import unenforced_limits
from eval_consistency.edd.evidence import plain
from eval_consistency.edd.spec import name_of
from eval_consistency.edd.standing import Change, Progress, Standing
from eval_consistency.languages.catalogue import worded

FORMAT = 1


def why(standing: Standing) -> str:
    """What a verdict rests on, where that is more than a command that did as demanded."""
    evidence = standing.evidence
    if evidence is None or standing.reason:
        return worded(f"edd.{standing.reason}")
    if not evidence.command:
        return worded("edd.recorded", day=evidence.date[:10], observed=evidence.observed)
    passes, runs, needed = evidence.passes or 0, evidence.command.repeat, evidence.command.needed
    rate = worded("edd.rate", passes=passes, runs=runs, rate=passes / runs, needed=needed) if runs > 1 else ""
    return "; ".join(filter(None, (rate, *evidence.problems, evidence.caveat)))


def history(standing: Standing) -> str:
    """Whether a command that passes was ever seen to fail on earlier code."""
    if not (standing.state == "passed" and standing.evidence and standing.check.binding):
        return ""
    return "failed_before" if standing.evidence.failed_before else "always_passed"


def warnings(standing: Standing) -> list[str]:
    limits = unenforced_limits(standing.check.wording, standing.check.binding)
    found = [worded("edd.unenforced", limit=limit, key=key) for limit, key in dict.fromkeys(limits)]
    if standing.evidence and standing.evidence.flaky_on and standing.reason != "flaky":
        found.append(worded("edd.was_flaky"))
    return found


def change_line(change: Change) -> str:
    return worded(f"edd.{change.change}", id=change.id, was=change.was)


def summary_line(progress: Progress) -> str:
    if not progress.standings:
        return worded("edd.no_checks", spec=progress.spec.name)
    standing = worded(f"edd.status_{progress.status}")
    line = worded("edd.summary", spec=progress.spec.name, standing=standing, **progress.counts)
    histories = set(map(history, progress.standings))
    unproven = progress.passed and histories - {""} == {"always_passed"}
    return f"{line} {worded('edd.never_red')}" if unproven else line


def summary(path: Path, progress: Progress | None) -> dict[str, Any]:
    return {
        "name": plain(name_of(path)),
        "path": plain(str(path)),
        "status": progress.status if progress else "unreadable",
        "passed": bool(progress and progress.passed),
        "counts": progress and progress.counts,
    }


def to_dict(progress: Progress) -> dict[str, Any]:
    checks = [
        {
            "id": standing.check.id,
            "wording": standing.check.wording,
            "line": standing.check.line,
            "result": standing.state,
            "reason": why(standing),
            "history": history(standing) or None,
            "warnings": warnings(standing),
            "command": standing.check.binding,
            "evidence": standing.evidence,
        }
        for standing in progress.standings
    ]
    details = {"checks": checks, "changes": progress.changes}
    return {"format": FORMAT, **summary(progress.spec.path, progress), **details}


def to_junit(results: list[Progress]) -> bytes:
    """Whatever keeps a spec from passing is a failure: a skipped test would show as green."""
    from eval_consistency.output.junit import JUnitCase, JUnitSuite, junit_xml

    suites = []
    for progress in results:
        cases = [
            JUnitCase(
                f"{standing.check.id}: {standing.check.claim}",
                "passed" if standing.state == "passed" else "failure",
                why(standing),
                kind=standing.state,
                output=standing.evidence.output if standing.evidence else "",
                warning="\n".join(filter(None, [why(standing), *warnings(standing)])),
                seconds=standing.evidence.seconds if standing.evidence else None,
            )
            for standing in progress.standings
        ] or [JUnitCase(progress.spec.name, "failure", summary_line(progress), kind="unverified")]
        for change in progress.changes:
            name = f"{change.id}: {change.was}"
            cases.append(JUnitCase(name, "failure", change_line(change), kind=change.change))
        suites.append(JUnitSuite(progress.spec.name, cases))
    return junit_xml(suites)
