"""`persona-eval validate`"""

from pathlib import Path

import click
import msgspec

from eval_consistency.commands import _options
from eval_consistency.inputs.personas.persona import Persona, all_problems, read_persona
from eval_consistency.inputs.personas.shape import SCHEMA_PATH, Problem
from eval_consistency.support.console import printable
from eval_consistency.support.errors import InputError


def _print_schema(context: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted:
        click.echo(SCHEMA_PATH.read_bytes(), nl=False)
        context.exit()


@click.command()
@_options.persona
@click.option(
    "--format", "output_format", type=click.Choice(["text", "json"]), default="text", show_default=True
)
@click.option(
    "--schema",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_schema,
    help="Print the JSON Schema, for an editor, and exit.",
)
@click.pass_context
def command(context: click.Context, persona_path: Path, output_format: str) -> None:
    """Check a persona.json, and say how to mend each problem.

    \b
    persona-eval validate personas/others/mum/persona.json
    persona-eval validate persona.json --format json
    persona-eval validate --schema > persona.schema.json

    Exit status: 0 valid (warnings allowed), 1 evidence on under half of the traits, 2 a wrong shape.
    """
    persona = read_persona(persona_path)
    problems = all_problems(persona)
    errors = [problem for problem in problems if problem.severity == "error"]
    if output_format == "json":
        _print_json(persona, problems, valid=not errors)
    else:
        _print_text(persona, problems, len(errors))
    if wrong := [problem.pointer for problem in errors if problem.kind == "shape"]:
        raise InputError(f"cannot be scored until its shape is mended, starting at {wrong[0]}", persona_path)
    context.exit(1 if errors else 0)


def _print_json(persona: Persona, problems: list[Problem], *, valid: bool) -> None:
    rows = [
        {**msgspec.to_builtins(problem), "line": persona.line_of(problem.pointer)} for problem in problems
    ]
    # A file name that is not valid Unicode cannot go into JSON as it is.
    name = click.format_filename(persona.path)
    result = {"format": 1, "file": name, "valid": valid, "problems": rows}
    click.echo(msgspec.json.format(msgspec.json.encode(result)))


def _print_text(persona: Persona, problems: list[Problem], errors: int) -> None:
    for problem in problems:
        place = f"{persona.path}:{persona.line_of(problem.pointer)}"
        click.echo(printable(f"{place}: {problem.severity}: {problem.pointer} {problem.message}"))
        click.echo(printable(f"    {problem.mend}"))
    counts = {"error": errors, "warning": len(problems) - errors}
    tally = ", ".join(f"{count} {noun}{'s' * (count > 1)}" for noun, count in counts.items() if count)
    verdict = f"{persona.path} is {'not ' * bool(errors)}valid"
    click.echo(printable(f"{verdict}: {tally}" if tally else verdict))
