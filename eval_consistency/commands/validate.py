"""`persona-eval validate`"""

import shlex
from collections.abc import Iterator
from pathlib import Path

import click
import msgspec

from eval_consistency.commands import _options
from eval_consistency.inputs.personas.loading import document_of, read_persona
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.inputs.personas.review import SCHEMA_PATH, Problem, all_problems
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.reading.store import kept_reading
from eval_consistency.rubric.reading import read_rubric
from eval_consistency.rubric.rules import Rubric
from eval_consistency.support.console import printable, warn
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
    help="Print the JSON Schema of persona.json, for an editor, and exit.",
)
@_options.lang
@click.pass_context
def command(context: click.Context, persona_path: Path, output_format: str, lang: str) -> None:
    """Check a persona, and say what a score will rest on.

    \b
    persona-eval validate personas/others/mum/persona.json
    persona-eval validate card.png --format json
    persona-eval validate --schema > persona.schema.json

    Exit status: 0 valid (warnings allowed), 1 evidence on under half of forge's traits, 2 a wrong shape.
    """
    persona = read_persona(persona_path)
    warn(persona.warnings)
    problems = all_problems(document_of(persona)) if persona.layout == "forge" else []
    problems.sort(key=lambda each: (each.severity, persona.line_of(each.pointer)))
    wrong = [problem.pointer for problem in problems if problem.kind == "shape"]
    valid = all(problem.severity == "warning" for problem in problems)
    rubric = None if wrong else read_rubric(persona, kept_reading(persona))
    checks = _checks(persona, rubric) if rubric else {}
    if output_format == "json":
        rows = [{**msgspec.to_builtins(each), "line": persona.line_of(each.pointer)} for each in problems]
        # A file name that is not valid Unicode cannot go into JSON as it is.
        about = {"file": click.format_filename(persona.path), "name": persona.name, "layout": persona.layout}
        result = {"format": 1, **about, "valid": valid, "problems": rows, "checks": checks}
        click.echo(msgspec.json.format(msgspec.json.encode(result)))
    else:
        click.echo(printable("\n".join(_lines(persona, problems, checks))))
        if rubric and not rubric.read_by and (persona.layout != "forge" or checks["unchecked"]):
            click.echo(printable(worded("validate.reading", path=shlex.quote(str(persona.path)))))
    if wrong:
        raise InputError(worded("validate.cannot_score", pointer=wrong[0]), persona.path)
    context.exit(0 if valid else 1)


def _checks(persona: Persona, rubric: Rubric) -> dict[str, dict[str, int]]:
    """How many rules of each kind are checked by code, by a judge, and not at all."""
    offline = {name: len(getattr(rubric, name)) for name in ("length", "style", "phrases", "scenes")}
    # Examples show a length and a style.
    shown = ("length", "style") if persona.examples else ()
    unchecked = {name: 0 for name, count in offline.items() if not count and name not in shown}
    offline["examples"] = len(persona.examples)
    offline["banned_words"] = sum(len(each.banned) for each in rubric.boundaries)
    judged = {name: len(getattr(rubric, name)) for name in ("boundaries", "will", "facts", "values")}
    return {
        "offline": {name: count for name, count in offline.items() if count},
        "judge": {name: count for name, count in judged.items() if count},
        "unchecked": unchecked,
    }


def _lines(persona: Persona, problems: list[Problem], checks: dict[str, dict[str, int]]) -> Iterator[str]:
    for each in problems:
        severity = worded(f"validate.{each.severity}")
        yield f"{persona.path}:{persona.line_of(each.pointer)}: {severity}: {each.pointer} {each.message}"
        yield f"    {each.mend}"
    errors = sum(each.severity == "error" for each in problems)
    verdict = worded("validate.invalid" if errors else "validate.valid", path=persona.path)
    yield verdict + (
        worded("validate.tally", errors=errors, warnings=len(problems) - errors) if problems else ""
    )
    if checks:
        layout = worded(f"validate.layout_{persona.layout}")
        yield worded("validate.read_as", name=persona.name, form=layout, played=persona.actor_prompt.played)
    for group, counts in checks.items():
        kinds = [
            worded(f"validate.of_{name}") + (f" ({count})" if count else "") for name, count in counts.items()
        ]
        if kinds:
            yield worded(f"validate.{group}", kinds=worded("validate.between").join(kinds))
