"""`persona-eval scenes`"""

from pathlib import Path

import click

from eval_consistency.api import load_inputs
from eval_consistency.commands import _options
from eval_consistency.models.acting.files import fresh_path, save_brief
from eval_consistency.models.acting.prompts import actor_brief
from eval_consistency.output.destination import write_output


@click.command()
@_options.persona
@_options.cases
@_options.cases_language
def command(persona_path: Path, cases_path: Path | None, cases_language: str | None) -> None:
    """Write a brief from which an agent answers the scenarios in character.

    The brief holds the persona and the scenes, and nothing about what is expected or how it is scored.
    Prints its path, and the path where it tells the agent to write the replies.

    \b
    persona-eval scenes persona.json
    persona-eval scenes persona.json --cases persona.cases.yaml
    """
    inputs = load_inputs(persona_path, None, cases_path=cases_path, cases_language=cases_language)
    replies = fresh_path("replies", ".jsonl").absolute()
    language = cases_language or inputs.rubric.language
    brief = save_brief(actor_brief(inputs.persona, inputs.cases, language, replies))
    write_output(f"brief: {brief.absolute()}\nreplies: {replies}\n", None)
