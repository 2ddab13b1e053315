"""`persona-eval find`"""

import os
from collections.abc import Iterator
from pathlib import Path

import click

from eval_consistency.inputs.personas.loading import read_persona
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.inputs.personas.searching import personas_called
from eval_consistency.models.acting.scenarios import default_path
from eval_consistency.output.destination import write_output
from eval_consistency.support.console import printable
from eval_consistency.support.errors import InputError


@click.command()
@click.argument("words", metavar="[NAME|PATH]", nargs=-1)
def command(words: tuple[str, ...]) -> None:
    """Find personas by name, or list them all.

    It looks here and where forge, the other persona skills, OpenClaw, SillyTavern and elizaOS keep theirs.
    A part of a name will do. With no match it prints "none".

    \b
    persona-eval find
    persona-eval find mum
    persona-eval find notes/mum.md
    """
    wanted = " ".join(words).strip()
    path = Path(os.path.expanduser(wanted)).absolute()  # noqa: PTH111 (Path raises on an unknown ~name)
    found = _at(path) if wanted else {}
    blocks = ("\n".join(_described(*each)) for each in (found or personas_called(wanted)).items())
    write_output(printable("\n\n".join(blocks) or "none") + "\n", None)


def _at(path: Path) -> dict[Path, Persona | None]:
    try:
        persona = read_persona(path)
    except InputError:
        # A broken file is still found, so that `validate` gets to explain it.
        return {path: None} if os.path.isfile(path) else {}  # noqa: PTH113 (Path raises on a very long name)
    return {persona.path: persona}


def _described(path: Path, persona: Persona | None) -> Iterator[str]:
    yield f"persona: {path}"
    yield f"name: {' '.join(persona.name.split()) if persona else path.parent.name}"
    if persona:
        yield f"layout: {persona.layout}"
    if (cases := default_path(path)).is_file():
        yield f"cases: {cases}"
