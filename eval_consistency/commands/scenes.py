"""`persona-eval scenes`"""

from pathlib import Path

import click

from eval_consistency.api import load_inputs
from eval_consistency.commands import _options
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.acting.answering import moments_of, prompt_for
from eval_consistency.models.backends.agent import save_brief
from eval_consistency.output.destination import write_output
from eval_consistency.support.errors import InputError


@click.command()
@_options.persona
@_options.cases
@_options.cases_language
def command(persona_path: Path, cases_path: Path | None, cases_language: str | None) -> None:
    """Write a brief from which an agent answers the scenarios in character.

    The brief holds the persona and the user's messages, and nothing about what is expected or how it is
    scored. Prints its path, and the path where it tells the agent to write the replies.

    \b
    persona-eval scenes persona.json
    persona-eval scenes persona.json --cases persona.cases.yaml
    """
    inputs = load_inputs(persona_path, None, cases_path=cases_path, cases_language=cases_language)
    if not inputs.cases.cases:
        raise InputError(worded("acting.only_a_script"), cases_path)
    role = inputs.persona.actor_prompt
    prompts = {moment.id or "": prompt_for(moment, role) for moment in moments_of(inputs.cases.cases, role)}
    brief, replies = save_brief(prompts, "replies", "reply")
    write_output(f"brief: {brief}\nreplies: {replies}\n", None)
