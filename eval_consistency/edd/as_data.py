"""Progress in words, and for programs as JSON and JUnit XML."""

from pathlib import Path
from typing import Any

import msgspec

from eval_consistency.edd.evidence import plain
from eval_consistency.edd.standing import Change, Progress, Standing
from eval_consistency.languages.catalogue import say

FORMAT = 1


def why(standing: Standing, lang: str) -> str:
    """What a verdict rests on, where that is more than a command that did as demanded."""
    evidence = standing.evidence
    if evidence is None:
        return say(f"edd.{standing.reason}", lang)
    if evidence.command:
        return "; ".join(evidence.problems) or evidence.caveat
    return say("edd.recorded", lang, day=evidence.date[:10], observed=evidence.observed)


def change_line(change: Change, lang: str) -> str:
    return say(f"edd.{change.change}", lang, id=change.id, was=change.was)


def summary_line(progress: Progress, lang: str) -> str:
    if not progress.standings:
        return say("edd.no_checks", lang, spec=progress.spec.name)
    standing = say(f"edd.status_{progress.status}", lang)
    return say("edd.summary", lang, spec=progress.spec.name, standing=standing, **progress.counts)


def _summary(path: Path, progress: Progress | None) -> dict[str, Any]:
    return {
        "name": plain(path.stem),
        "path": plain(str(path)),
        "status": progress.status if progress else "unreadable",
        "passed": bool(progress and progress.passed),
        "counts": progress and progress.counts,
    }


def list_to_dict(specs: dict[Path, Progress | None], latest: Path | None) -> dict[str, Any]:
    rows = [{**_summary(path, progress), "latest": path == latest} for path, progress in specs.items()]
    return {"format": FORMAT, "specs": rows}


def to_dict(progress: Progress, lang: str) -> dict[str, Any]:
    checks = [
        {
            "id": standing.check.id,
            "wording": standing.check.wording,
            "line": standing.check.line,
            "result": standing.state,
            "reason": why(standing, lang),
            "command": standing.check.binding,
            "evidence": standing.evidence,
        }
        for standing in progress.standings
    ]
    details = msgspec.to_builtins({"checks": checks, "changes": progress.changes})
    return {"format": FORMAT, **_summary(progress.spec.path, progress), **details}


def to_junit(progress: Progress, lang: str) -> bytes:
    """Whatever keeps the spec from passing is a failure: a skipped test would show as green."""
    from xml.etree.ElementTree import Element, SubElement, indent, tostring

    name = plain(progress.spec.name)
    suites = Element("testsuites")
    suite = SubElement(suites, "testsuite", name=name, errors="0")
    for standing in progress.standings:
        check, evidence = standing.check, standing.evidence
        case = SubElement(suite, "testcase", classname=name, name=plain(f"{check.id}: {check.claim}"))
        if standing.state != "passed":
            SubElement(case, "failure", type=standing.state, message=plain(why(standing, lang)))
        if evidence:
            case.set("time", f"{evidence.seconds or 0:.3f}")
            SubElement(case, "system-out").text = plain(evidence.output or evidence.observed)
            if evidence.caveat:
                SubElement(case, "system-err").text = plain(evidence.caveat)
    for change in progress.changes:
        if change.change == "removed":
            case = SubElement(suite, "testcase", classname=name, name=plain(f"{change.id}: {change.was}"))
            SubElement(case, "skipped", message=plain(change_line(change, lang)))
    if not progress.standings:
        case = SubElement(suite, "testcase", classname=name, name=name)
        SubElement(case, "failure", type="unverified", message=say("edd.no_checks", lang, spec=name))
    suite.set("tests", str(len(suite)))
    suite.set("failures", str(len(suite.findall("*/failure"))))
    suite.set("skipped", str(len(suite.findall("*/skipped"))))
    if progress.changes:
        lines = (change_line(change, lang) for change in progress.changes)
        SubElement(suite, "system-err").text = plain("\n".join(lines))
    indent(suites)
    document: bytes = tostring(suites, "utf-8", xml_declaration=True)
    return document + b"\n"
