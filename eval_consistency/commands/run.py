"""`persona-eval run`"""

import os
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import click

from eval_consistency import api
from eval_consistency.commands import _options
from eval_consistency.commands._playing import Playing
from eval_consistency.commands._scoring import Scoring, scoring_options
from eval_consistency.inputs import limits
from eval_consistency.inputs.files import read_text
from eval_consistency.inputs.personas.persona import ActorPrompt
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.acting.scenarios import check_unwritten, default_path
from eval_consistency.models.resuming import resumable
from eval_consistency.output import drift
from eval_consistency.output.destination import check_writable
from eval_consistency.support.errors import InputError


@click.command("run")
@_options.persona
@click.option(
    "--model",
    "spec",
    metavar="MODEL",
    default="claude",
    show_default=True,
    help="Who plays the persona: claude, claude:MODEL, anthropic:MODEL, openai:MODEL or agent.",
)
@click.option("--no-judge", is_flag=True, help="Check the style only. By default, --model judges too.")
@click.option(
    "--prompt",
    "prompt_path",
    type=_options.FILE,
    metavar="FILE",
    help="Your own system prompt, in place of the persona's. With an empty file, none is sent.",
)
@click.option("--conversation", is_flag=True, help="Play a 24-turn chat that presses, and report its drift.")
@click.option(
    "--samples",
    type=click.IntRange(1, 100),
    default=1,
    metavar="N",
    help="Replies to each scenario, or takes of the conversation; 1 by default.",
)
@click.option(
    "--write-cases",
    is_flag=True,
    help="Add a scenario for each rule that the fixed twelve miss. They are written once, to the file "
    "named by --cases or to persona.cases.yaml, and read from it after that.",
)
@click.option("--dry-run", is_flag=True, help="Send nothing. Show what would go, and the calls and tokens.")
@scoring_options
def command(
    persona_path: Path,
    spec: str,
    no_judge: bool,
    prompt_path: Path | None,
    conversation: bool,
    samples: int,
    write_cases: bool,
    dry_run: bool,
    **options: Any,
) -> None:
    """Have a model play the persona, and score its replies.

    The persona is sent to the model. The default is your own `claude` command, which needs no key. Fresh
    calls read the persona into rules, once, and judge the replies. After an interruption or a failure,
    the same command carries on where it stopped.

    \b
    persona-eval run persona.json
    persona-eval run persona.json --write-cases --samples 3
    persona-eval run card.png --conversation
    OPENAI_BASE_URL=http://localhost:11434/v1 \\
      persona-eval run persona.md --model openai:YOUR-MODEL --judge claude
    """
    scoring = Scoring(**options)
    if no_judge and scoring.judge is not None:
        raise click.UsageError(worded("acting.two_judges"))
    if not no_judge and scoring.judge is None:
        scoring.judge = spec
    if conversation:
        _check_fits_conversation(scoring, write_cases)
    new_cases = None
    if write_cases:
        scoring.cases_path = scoring.cases_path or default_path(persona_path)
        if not os.path.lexists(scoring.cases_path):
            new_cases, scoring.cases_path = scoring.cases_path, None
    _options.refuse_overwriting(scoring.output, prompt_path)
    inputs = scoring.load(persona_path, None, with_kept_reading=False)
    _check_files(inputs, scoring, new_cases, conversation)
    role = inputs.persona.actor_prompt
    if prompt_path:
        role = ActorPrompt(read_text(prompt_path, limits.DOCUMENT_BYTES).strip(), prompt_path.name)
    playing = Playing(inputs, scoring, spec, role, dry_run)
    # A dry run ends with no result, and must leave an unfinished run's answers alone.
    with nullcontext() if dry_run else resumable(save=not scoring.no_save):
        status = playing.conversation(samples) if conversation else playing.scenarios(samples, new_cases)
    sys.exit(status)


def _check_fits_conversation(scoring: Scoring, write_cases: bool) -> None:
    misfits = {
        "--write-cases": write_cases,
        "--fail-under": scoring.marks,
        f"--format {scoring.output_format}": scoring.output_format not in (None, *drift.FORMATS),
    }
    for option, given in misfits.items():
        if given:
            raise click.UsageError(worded("acting.not_with_conversation", option=option))


def _check_files(inputs: api.Inputs, scoring: Scoring, new_cases: Path | None, conversation: bool) -> None:
    """Find what would fail after the calls are paid for."""
    if scoring.cases_path and not (inputs.cases.conversation if conversation else inputs.cases.cases):
        key = "acting.no_script" if conversation else "acting.only_a_script"
        raise InputError(worded(key), scoring.cases_path)
    check_writable(scoring.output)
    if new_cases and scoring.output and new_cases.resolve() == scoring.output.resolve():
        raise InputError(worded("acting.output_is_cases"), scoring.output)
    if new_cases:
        check_unwritten(new_cases)
