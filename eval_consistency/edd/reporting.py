"""Progress as a table, as JSON and as JUnit XML."""

from pathlib import Path
from typing import Any

from rich.text import Text

from eval_consistency.edd.spec import name_of, plain
from eval_consistency.edd.standing import Progress, Standing
from eval_consistency.languages.catalogue import worded
from eval_consistency.output.destination import write_json, write_output
from eval_consistency.output.table import show_table
from eval_consistency.output.terminal import SafeConsole, open_console, wrapped

FORMAT = 1
_STYLES = {"passed": "green", "failed": "bold red", "unverified": "yellow"}
_LONGEST_REASON = 500


def write_checks(results: list[Progress], output_format: str, path: Path | None, *, several: bool) -> None:
    if output_format == "json":
        reports = list(map(_data, results))
        together = {"format": FORMAT, "passed": all(each.passed for each in results), "specs": reports}
        write_json(together if several else reports[0], path)
    elif output_format == "junit":
        write_output(_junit(results), path)
    else:
        _show(results, path)


def summary(path: Path, progress: Progress | None) -> dict[str, Any]:
    return {
        "name": plain(name_of(path)),
        "path": plain(str(path)),
        "status": progress.status if progress else "unreadable",
        "passed": bool(progress and progress.passed),
        "counts": progress and progress.counts,
    }


def _data(progress: Progress) -> dict[str, Any]:
    checks = [
        {
            "id": standing.check.id,
            "wording": standing.check.wording,
            "line": standing.check.line,
            "result": standing.state,
            "reason": standing.why,
            "history": standing.history or None,
            "warnings": standing.warnings,
            "command": standing.check.binding,
            "evidence": standing.evidence,
        }
        for standing in progress.standings
    ]
    details = {"checks": checks, "changes": progress.changes}
    return {"format": FORMAT, **summary(progress.spec.path, progress), **details}


def _junit(results: list[Progress]) -> bytes:
    """Whatever keeps a spec from passing is a failure: a skipped test would show as green."""
    from eval_consistency.output.junit import JUnitCase, JUnitSuite, junit_xml

    suites = []
    for progress in results:
        cases = [
            JUnitCase(
                f"{standing.check.id}: {standing.check.claim}",
                "passed" if standing.state == "passed" else "failure",
                standing.why,
                kind=standing.state,
                output=standing.evidence.output if standing.evidence else "",
                warning="\n".join(filter(None, [standing.why, *standing.warnings])),
                seconds=standing.evidence.seconds if standing.evidence else None,
            )
            for standing in progress.standings
        ] or [JUnitCase(progress.spec.name, "failure", str(progress), kind="unverified")]
        for change in progress.changes:
            name = f"{change.id}: {change.was}"
            cases.append(JUnitCase(name, "failure", str(change), kind=change.change))
        suites.append(JUnitSuite(progress.spec.name, cases))
    return junit_xml(suites)


def _show(results: list[Progress], path: Path | None) -> None:
    headings = worded("edd.check_columns").split("|")
    with open_console(path) as console:
        for progress in results:
            if rows := [_row(console, standing) for standing in progress.standings]:
                show_table(console, headings, rows, text_columns={0, 1, 2}, wrap=True)
            for standing in progress.standings:
                if standing.state == "failed" and standing.evidence and standing.evidence.output:
                    console.heading(worded("edd.output_of", id=standing.check.id))
                    for line in standing.evidence.output.split("\n"):
                        console.paragraph(line, first="  │ ", rest="  │ ")
            console.heading(str(progress) + "\n" * (len(results) > 1))
        if len(results) > 1:
            verified = sum(progress.passed for progress in results)
            console.paragraph(worded("edd.overall", verified=verified, specs=len(results)))


def write_specs(specs: list[dict[str, Any]]) -> None:
    rows = []
    for spec in specs:
        counts = list((spec["counts"] or {}).values())
        figures = [f"{counts[0]}/{sum(counts)}", *counts[1:]] if counts else [""] * 3
        name = worded("edd.latest", spec=spec["name"]) if spec["latest"] else spec["name"]
        rows.append([name, worded(f"edd.status_{spec['status']}"), *figures, spec["project"] or "?"])
    with open_console() as console:
        cells = [[console.text(str(words)) for words in row] for row in rows]
        show_table(console, worded("edd.spec_columns").split("|"), cells, text_columns={0, 1, 5}, wrap=True)


def _row(console: SafeConsole, standing: Standing) -> list[Text]:
    evidence, style = standing.evidence, _STYLES[standing.state]
    wording = [console.text(standing.check.claim)]
    if reason := " ".join(standing.why.split()):
        tone = style if standing.state != "passed" else "yellow" if evidence and evidence.caveat else "dim"
        start, *rest = wrapped(console.text(reason, tone), _LONGEST_REASON)
        wording.append(start + console.text(" …" if rest else ""))
    if past := standing.history:
        wording.append(console.text(worded(f"edd.{past}"), "dim"))
    wording += (console.text(warning, "yellow") for warning in standing.warnings)
    seconds, memory = (evidence.seconds, evidence.peak_memory_mb) if evidence else (None, None)
    return [
        console.text(standing.check.id),
        console.text(worded(f"edd.{standing.state}"), style),
        Text("\n").join(wording),
        Text("" if seconds is None else f"{seconds:.2f} s"),
        Text("" if memory is None else f"{memory:.0f} MB"),
    ]
