"""`persona-eval run`"""

import os
from pathlib import Path
from typing import Any

import click
from msgspec import structs

from eval_consistency import api
from eval_consistency.commands import _options
from eval_consistency.commands._scoring import Scoring, scoring_options
from eval_consistency.inputs.cases import load_cases
from eval_consistency.inputs.replies import Reply
from eval_consistency.inputs.wording import listed
from eval_consistency.models import open_model
from eval_consistency.models.acting.answering import Performance
from eval_consistency.models.acting.scenarios import ScenarioWriter, check_unwritten, default_path
from eval_consistency.output.destination import is_standard_output
from eval_consistency.support.console import notice
from eval_consistency.support.errors import InputError, ModelError


@click.command("run")
@_options.persona
@click.option(
    "--model",
    "spec",
    metavar="MODEL",
    default="claude",
    show_default=True,
    help="Who plays the persona: claude, claude:MODEL, anthropic:MODEL or openai:MODEL.",
)
@click.option(
    "--samples",
    type=click.IntRange(1, 100),
    default=1,
    metavar="N",
    help="Replies to each scenario; 1 by default.",
)
@click.option(
    "--write-cases",
    is_flag=True,
    help="Add a scenario for each rule that the fixed twelve miss. They are written once, to the file "
    "named by --cases or to persona.cases.yaml, and read from it after that.",
)
@scoring_options
def command(persona_path: Path, spec: str, samples: int, write_cases: bool, **options: Any) -> None:
    """Have a model answer the scenarios as the persona, and score its replies.

    The persona is sent to the model. The default is your own `claude` command, which needs no key. After
    an interruption or a failure, the same command carries on where it stopped.

    \b
    persona-eval run persona.json
    persona-eval run persona.json --judge claude --write-cases --samples 3
    OPENAI_BASE_URL=http://localhost:11434/v1 \\
      persona-eval run persona.json --model openai:YOUR-MODEL
    """
    scoring = Scoring(**options)
    new_cases = None
    if write_cases:
        scoring.cases_path = scoring.cases_path or default_path(persona_path)
        if not os.path.lexists(scoring.cases_path):
            new_cases, scoring.cases_path = scoring.cases_path, None
    inputs = scoring.load(persona_path, None)
    _check_before_paying(inputs, scoring, new_cases)
    model = open_model(spec)
    language = scoring.cases_language or inputs.rubric.language
    if new_cases:
        writer = ScenarioWriter(inputs.persona, inputs.rubric, inputs.cases, language)
        writer.write_by_model(model, new_cases, save=not scoring.no_save)
        notice(f"Scenarios: {new_cases}")
        inputs.cases = load_cases(new_cases)

    performance = Performance(
        inputs.persona, inputs.cases, language, model, samples, save=not scoring.no_save
    )
    missing = performance.answer()
    inputs.replies = performance.replies
    replies_path = performance.save() if inputs.replies and not scoring.no_save else None
    if replies_path:
        notice(f"Replies: {replies_path}")
    if missing:
        # A model fails most on the hardest scenarios, so a score of the rest would flatter it.
        mend = (
            " Run the same command to ask for just those, or `score` the replies so far."
            if replies_path
            else ""
        )
        raise ModelError(f"Not judged: {model.name} left {listed(missing)} unanswered.{mend}")
    try:
        scoring.finish(inputs, replies_path)
    except click.exceptions.Exit:
        # Only a pass or a fail ends the run. If the judge failed, the next one starts from these replies.
        performance.journal.discard()
        raise


def _check_before_paying(inputs: api.Inputs, scoring: Scoring, new_cases: Path | None) -> None:
    output = scoring.output
    if output and not is_standard_output(output):
        writable = output.parent.is_dir() and os.access(output if output.exists() else output.parent, os.W_OK)
        if output.is_dir() or not writable:
            raise InputError("cannot be written. Give -o a file in a folder that exists and is yours", output)
        if new_cases and new_cases.resolve() == output.resolve():
            raise InputError("is where the scenarios go. Give -o another file", output)
    if new_cases:
        check_unwritten(new_cases)
    if scoring.judge is not None:
        open_model(scoring.judge)
    else:
        # Scoring any text at all shows whether the persona has a rule to score by.
        echoes = [
            Reply(case.user_message, case.id, case.user_message, case.scene) for case in inputs.cases.cases
        ]
        if not api.report_on(structs.replace(inputs, replies=echoes)).checked:
            raise api.nothing_to_check(inputs.persona)
