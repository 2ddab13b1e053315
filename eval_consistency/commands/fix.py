import sys
from difflib import unified_diff
from pathlib import Path

import click

from eval_consistency.analysis.runs.store import latest
from eval_consistency.analysis.suggestions.rewriting import patched_source, replace_source
from eval_consistency.commands import _options
from eval_consistency.grading.report import Suggestion
from eval_consistency.inputs.personas.persona import Persona, load_persona
from eval_consistency.languages.catalogue import say
from eval_consistency.support.console import notice, printable
from eval_consistency.support.digest import digest
from eval_consistency.support.errors import InputError

_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


def _chosen(persona: Persona, numbers: tuple[int, ...]) -> dict[int, Suggestion]:
    run = latest(persona.path)
    if run is None:
        raise InputError("has no saved run in this folder. Score it first, without --no-save", persona.path)
    if run.summary.persona_digest != digest(persona.source):
        raise InputError("has changed since it was last scored. Score it again, then fix", persona.path)
    mendable = {number: each for number, each in enumerate(run.suggestions, 1) if each.patch}
    if wrong := sorted(set(numbers) - mendable.keys()):
        offered = ", ".join(map(str, mendable)) or "none"
        raise InputError(
            f"the last report has no patch under suggestion {wrong[0]}. Those with one: {offered}"
        )
    return {number: each for number, each in mendable.items() if number in numbers or not numbers}


@click.command("fix")
@_options.persona
@click.argument("numbers", nargs=-1, type=click.IntRange(min=1))
@click.option("-y", "--yes", is_flag=True, help="Apply without asking.")
@_options.lang
def command(persona_path: Path, numbers: tuple[int, ...], yes: bool, lang: str) -> None:
    """Show the last report's patches as a diff, and apply them if you agree.

    NUMBERS choose among that report's suggestions; without them, every one that holds a patch is offered.
    The old file is kept in history/ beside the persona. With neither a terminal nor --yes, nothing changes.

    \b
    persona-eval fix persona.json
    persona-eval fix persona.json 1 3 --yes
    """
    persona = load_persona(persona_path)
    chosen = _chosen(persona, numbers)
    if not chosen:
        notice(say("suggestions.nothing_to_apply", lang))
        return
    source = patched_source(persona, [each.patch for each in chosen.values()])
    for number, each in chosen.items():
        notice(f"{number}. {say(each.finding.kind, lang, **each.finding.values)}")
    name = str(persona_path)
    for line in unified_diff(persona.source.splitlines(), source.splitlines(), name, name, lineterm=""):
        click.secho(printable(line), fg=_COLOURS.get(line[0]))
    if not (yes or (sys.stdin.isatty() and click.confirm(say("suggestions.apply", lang), err=True))):
        notice(say("suggestions.not_applied", lang))
        return
    notice(say("suggestions.applied", lang, kept=replace_source(persona, source)))
