"""`persona-eval demo`"""

import os
import shlex
from pathlib import Path

import click

from eval_consistency.commands import _options
from eval_consistency.languages.catalogue import say, worded
from eval_consistency.support import bundled
from eval_consistency.support.errors import InputError

FILES = ("persona.json", "in-character.jsonl", "drifted.jsonl")


@click.command()
@click.option(
    "--copy",
    "folder",
    type=click.Path(path_type=Path, file_okay=False),
    metavar="FOLDER",
    help="Also put the example's files in FOLDER. Nothing is overwritten.",
)
@_options.lang
def command(folder: Path | None, lang: str) -> None:
    """See an in-character and a drifted run side by side. Needs no files, key or network.

    \b
    persona-eval demo
    persona-eval demo --lang zh
    persona-eval demo --copy example
    """
    from eval_consistency.api import score
    from eval_consistency.output.side_by_side import show_runs
    from eval_consistency.output.terminal import open_console

    example = bundled.EXAMPLES / say("report.demo_example", lang)
    if folder:
        _copy(example, folder)
    persona, good, drifted = (example / name for name in FILES)
    with open_console() as console:
        show_runs(console, score(persona, good), score(persona, drifted), lang)
        console.heading(say("report.demo_next", lang))
        for purpose, commands in _next_steps(folder, lang):
            console.paragraph(purpose, first="  ")
            for line in commands:
                # Unwrapped, so that it can be pasted.
                console.print(console.text(f"    persona-eval {line}", "cyan"), soft_wrap=True)


def _copy(example: Path, folder: Path) -> None:
    wanted = {folder / name: (example / name).read_bytes() for name in FILES}
    absent = [path for path in wanted if not os.path.lexists(path)]
    for path, content in wanted.items():
        if path not in absent and not (path.is_file() and path.read_bytes() == content):
            raise InputError(worded("program.demo_file_exists"), path)
    folder.mkdir(parents=True, exist_ok=True)
    for path in absent:
        with path.open("xb") as file:
            file.write(wanted[path])


def _next_steps(folder: Path | None, lang: str) -> list[tuple[str, list[str]]]:
    files = ((folder or Path("example")) / name for name in ("persona.json", "drifted.jsonl"))
    report = shlex.join(["score", *(path.as_posix() for path in files)])
    if folder:
        first = (say("report.demo_copied", lang, folder=folder), [report])
    else:
        first = (say("report.demo_copy", lang), [f"demo --lang {lang} --copy example", report])
    return [first, (say("report.demo_own", lang), ["score persona.json replies.jsonl", "run persona.json"])]
