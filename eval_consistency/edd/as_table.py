"""Progress for people."""

from pathlib import Path

from rich.box import SIMPLE_HEAD
from rich.table import Table

from eval_consistency.edd.as_data import summary_line, why
from eval_consistency.edd.standing import Progress
from eval_consistency.languages.catalogue import say
from eval_consistency.output.terminal import open_console

_STYLES = {"passed": "green", "failed": "bold red", "unverified": "yellow"}
_LONGEST_REASON = 300


def write_checks(progress: Progress, lang: str, path: Path | None) -> None:
    table = _table(lang, "id", "result", "check", "time", "memory", prose="check")
    with open_console(path) as console:
        for standing in progress.standings:
            evidence, style = standing.evidence, _STYLES[standing.state]
            wording = console.text(standing.check.claim)
            if reason := " ".join(why(standing, lang).split()):
                wording.append("\n")
                wording.append(
                    console.cut(reason, _LONGEST_REASON, "dim" if standing.state == "passed" else style)
                )
            seconds, memory = (evidence.seconds, evidence.peak_memory_mb) if evidence else (None, None)
            table.add_row(
                standing.check.id,
                console.text(say(f"edd.{standing.state}", lang), style),
                wording,
                "" if seconds is None else f"{seconds:.2f} s",
                "" if memory is None else f"{memory:.0f} MB",
            )
        if progress.standings:
            console.print(table)
        for standing in progress.standings:
            if standing.state == "failed" and standing.evidence and standing.evidence.output:
                console.heading(say("edd.output_of", lang, id=standing.check.id))
                for line in standing.evidence.output.split("\n"):
                    console.paragraph(line, first="  │ ", rest="  │ ")
        console.heading(summary_line(progress, lang))


def write_specs(specs: dict[Path, Progress | None], latest: Path | None, lang: str) -> None:
    table = _table(lang, "spec", "status", "passed", "failed", "unverified", prose="spec")
    for path, progress in specs.items():
        name = say("edd.latest", lang, spec=path.stem) if path == latest else path.stem
        if progress is None:
            table.add_row(name, say("edd.status_unreadable", lang))
            continue
        passed, *others = map(str, progress.counts.values())
        status = say(f"edd.status_{progress.status}", lang)
        table.add_row(name, status, f"{passed}/{len(progress.standings)}", *others)
    with open_console() as console:
        console.print(table)


def _table(lang: str, *columns: str, prose: str) -> Table:
    table = Table(box=SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for column in columns:
        table.add_column(say(f"edd.column_{column}", lang), no_wrap=column != prose, overflow="fold")
    return table
