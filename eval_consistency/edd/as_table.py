"""Progress for people."""

from itertools import zip_longest
from pathlib import Path

from rich.text import Text

from eval_consistency.edd.as_data import summary_line, why
from eval_consistency.edd.standing import Progress, Standing
from eval_consistency.languages.catalogue import say
from eval_consistency.output.terminal import SafeConsole, open_console, wrapped

_STYLES = {"passed": "green", "failed": "bold red", "unverified": "yellow"}
_LONGEST_VERDICT = 300
_GAP = 2

Cell = list[Text]  # Its paragraphs.


def write_checks(progress: Progress, lang: str, path: Path | None) -> None:
    with open_console(path) as console:
        if rows := [_row(console, standing, lang) for standing in progress.standings]:
            _table(console, lang, ["id", "result", "check", "time", "memory"], rows, prose=2)
        for standing in progress.standings:
            if standing.state == "failed" and standing.evidence and standing.evidence.output:
                console.heading(say("edd.output_of", lang, id=standing.check.id))
                for line in standing.evidence.output.split("\n"):
                    console.paragraph(line, first="  │ ", rest="  │ ")
        console.heading(summary_line(progress, lang))


def write_specs(specs: dict[Path, Progress | None], latest: Path | None, lang: str) -> None:
    rows = []
    for path, progress in specs.items():
        name = say("edd.latest", lang, spec=path.stem) if path == latest else path.stem
        if progress is None:
            rows.append([name, say("edd.status_unreadable", lang), "", "", ""])
            continue
        passed, *others = map(str, progress.counts.values())
        status = say(f"edd.status_{progress.status}", lang)
        rows.append([name, status, f"{passed}/{len(progress.standings)}", *others])
    with open_console() as console:
        cells = [[[console.text(words)] for words in row] for row in rows]
        _table(console, lang, ["spec", "status", "passed", "failed", "unverified"], cells, prose=0)


def _row(console: SafeConsole, standing: Standing, lang: str) -> list[Cell]:
    evidence, style = standing.evidence, _STYLES[standing.state]
    wording = [console.text(standing.check.claim)]
    if reason := " ".join(why(standing, lang).split()):
        tone = style if standing.state != "passed" else "yellow" if evidence and evidence.caveat else "dim"
        wording.append(console.text(reason, tone))
        if evidence and evidence.observed:
            start, *rest = wrapped(wording[1], _LONGEST_VERDICT)
            wording[1] = start + console.text(" …" if rest else "")
    seconds, memory = (evidence.seconds, evidence.peak_memory_mb) if evidence else (None, None)
    return [
        [console.text(standing.check.id)],
        [console.text(say(f"edd.{standing.state}", lang), style)],
        wording,
        [Text("" if seconds is None else f"{seconds:.2f} s")],
        [Text("" if memory is None else f"{memory:.0f} MB")],
    ]


def _table(console: SafeConsole, lang: str, columns: list[str], rows: list[list[Cell]], prose: int) -> None:
    """Only the column `prose` wraps. rich's own table is slow, and breaks Chinese badly."""
    rows = [[[console.text(say(f"edd.column_{name}", lang), "bold")] for name in columns], *rows]
    widths = [max(text.cell_len for cell in column for text in cell) for column in zip(*rows, strict=True)]
    gaps = _GAP * (len(widths) - 1)
    widths[prose] = min(widths[prose], max(10, console.width - gaps - sum(widths) + widths[prose]))
    lines = []
    for row in rows:
        row[prose] = [line for text in row[prose] for line in wrapped(text, widths[prose])]
        for cells in zip_longest(*row, fillvalue=Text()):
            padded = (
                (cell, " " * (width + _GAP - cell.cell_len))
                for cell, width in zip(cells, widths, strict=True)
            )
            lines.append(Text.assemble(*(part for pair in padded for part in pair)))
            lines[-1].rstrip()
    console.lines([lines[0], console.rule_line(sum(widths) + gaps), *lines[1:]])
