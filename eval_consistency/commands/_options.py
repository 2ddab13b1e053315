"""Arguments and options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from eval_consistency import languages
from eval_consistency.languages.catalogue import user_language, worded
from eval_consistency.support.errors import InputError

Command = TypeVar("Command", bound=Callable[..., Any])
FILE = click.Path(path_type=Path, readable=False)


def _speak(context: click.Context, parameter: click.Parameter, language: str) -> str:
    user_language.set(language)
    return language


def persona_file(context: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
    """A persona may be given as its folder."""
    from eval_consistency.inputs.personas import loading

    return path and loading.persona_file(path)


persona = click.argument("persona_path", metavar="PERSONA", type=FILE, callback=persona_file)
cases = click.option(
    "--cases",
    "cases_path",
    type=FILE,
    metavar="FILE",
    help="Scenarios in forge's YAML, for the fixed twelve.",
)
cases_language = click.option(
    "--cases-lang",
    "cases_language",
    type=click.Choice(languages.available()),
    help="Language of the fixed scenarios.  [default: that of the persona's own words]",
)
rules = click.option(
    "--rules", "rules_path", type=FILE, metavar="FILE", help="A corrected reading, written by `rules -o`."
)
reference = click.option(
    "--reference", type=FILE, metavar="CHAT", help="The real person's messages, to learn their style from."
)
WHO_TO_LEARN_FROM = "Which person in the reference to learn from."
speaker = click.option("--speaker", metavar="NAME", help=WHO_TO_LEARN_FROM)
judge = click.option(
    "--judge",
    metavar="MODEL",
    help="Have a model check meaning: claude, claude:MODEL, anthropic:MODEL, openai:MODEL or agent.",
)
verdicts = click.option("--verdicts", type=FILE, metavar="FILE", help="A judge's answers to a `packet`.")
strict = click.option("--strict", is_flag=True, help="Exit 1 on a provisional pass.")
no_save = click.option("--no-save", is_flag=True, help="Keep nothing under .persona-eval/.")
output = click.option("-o", "--output", type=FILE, metavar="FILE", help="Write to FILE, not standard output.")
lang = click.option(
    "--lang",
    type=click.Choice(languages.available()),
    default=languages.from_locale,
    callback=_speak,
    is_eager=True,
    help="Language of the report.  [default: from the locale]",
)


def formats(*names: str) -> Callable[[Command], Command]:
    return click.option(
        "--format",
        "output_format",
        type=click.Choice(names),
        help=f"[default: from the ending of -o, else {names[0]}]",
    )


def refuse_overwriting(output: Path | None, *inputs: Path | None) -> None:
    files = (path for path in inputs if path and path.is_file())
    if output and output.is_file() and any(map(output.samefile, files)):
        raise InputError(worded("program.overwrites_input"), output)


def together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    """One decorator that adds all these options, in this order."""

    def add(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return add
