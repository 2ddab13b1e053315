"""`persona-eval fix`"""

import shlex
import sys
from pathlib import Path

import click

from eval_consistency.analysis.runs.store import latest
from eval_consistency.analysis.suggestions.rewriting import revised, save, save_beside
from eval_consistency.commands import _options
from eval_consistency.grading.report import Suggestion
from eval_consistency.inputs.personas.loading import is_packed, load_persona
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.console import notice, printable, warn
from eval_consistency.support.errors import InputError

_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


def _chosen(persona: Persona, numbers: tuple[int, ...]) -> dict[int, Suggestion]:
    run = latest(persona.path)
    if run is None:
        raise InputError(worded("fix.no_run"), persona.path)
    if run.summary.persona_digest != persona.source_digest:
        raise InputError(worded("fix.changed"), persona.path)
    mendable = {number: each for number, each in enumerate(run.suggestions, 1) if each.patch}
    if wrong := sorted(set(numbers) - mendable.keys()):
        raise InputError(
            worded("fix.no_patch", number=wrong[0], offered=", ".join(map(str, mendable)) or "-")
        )
    notice(worded("fix.from_run", id=run.summary.id, time=run.summary.last_scored.astimezone()))
    return {number: each for number, each in mendable.items() if number in numbers or not numbers}


@click.command("fix")
@_options.persona
@click.argument("numbers", nargs=-1, type=click.IntRange(min=1))
@click.option("-y", "--yes", is_flag=True, help="Apply without asking.")
@_options.lang
def command(persona_path: Path, numbers: tuple[int, ...], yes: bool, lang: str) -> None:
    """Apply the last report's patches, after showing a diff.

    NUMBERS choose among that report's suggestions; without them, every one that holds a patch is offered.
    The old file is kept in history/ beside the persona; a PNG or CHARX card is written as a new file.
    With neither a terminal nor --yes, nothing changes.

    \b
    persona-eval fix persona.json
    persona-eval fix persona.md 1 3 --yes
    """
    persona = load_persona(persona_path)
    warn(persona.warnings)
    chosen = _chosen(persona, numbers)
    if not chosen:
        notice(worded("fix.nothing_to_apply", path=shlex.quote(str(persona.path))))
        return
    revision = revised(persona, [each.patch for each in chosen.values()], log=True)
    for number, each in chosen.items():
        notice(f"{number}. {worded(each.finding.kind, **each.finding.values)}")
    for line in revision.diff:
        click.secho(printable(line), fg=_COLOURS.get(line[0]))
    for path, lines in revision.unplaced:
        notice(worded("fix.unplaced", path=path, lines=lines))
    if not (yes or (sys.stdin.isatty() and click.confirm(worded("fix.apply"), err=True))):
        notice(worded("fix.not_applied"))
    elif is_packed(persona.path):
        notice(worded("fix.new_card", path=save_beside(revision.persona)))
    else:
        notice(worded("fix.applied", kept=", ".join(map(str, save(revision)))))
