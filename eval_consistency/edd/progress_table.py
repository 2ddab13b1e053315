"""Progress for people."""

from pathlib import Path
from typing import Any

from rich.text import Text

from eval_consistency.edd.reporting import history, summary_line, warnings, why
from eval_consistency.edd.standing import Progress, Standing
from eval_consistency.languages.catalogue import worded
from eval_consistency.output.table import show_table
from eval_consistency.output.terminal import SafeConsole, open_console, wrapped

_STYLES = {"passed": "green", "failed": "bold red", "unverified": "yellow"}
_LONGEST_REASON = 500


def write_checks(results: list[Progress], path: Path | None) -> None:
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
            console.heading(summary_line(progress) + "\n" * (len(results) > 1))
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
    if reason := " ".join(why(standing).split()):
        tone = style if standing.state != "passed" else "yellow" if evidence and evidence.caveat else "dim"
        start, *rest = wrapped(console.text(reason, tone), _LONGEST_REASON)
        wording.append(start + console.text(" …" if rest else ""))
    if past := history(standing):
        wording.append(console.text(worded(f"edd.{past}"), "dim"))
    wording += (console.text(warning, "yellow") for warning in warnings(standing))
    seconds, memory = (evidence.seconds, evidence.peak_memory_mb) if evidence else (None, None)
    return [
        console.text(standing.check.id),
        console.text(worded(f"edd.{standing.state}"), style),
        Text("\n").join(wording),
        Text("" if seconds is None else f"{seconds:.2f} s"),
        Text("" if memory is None else f"{memory:.0f} MB"),
    ]
