import sys
from pathlib import Path
from typing import Any

import click

from eval_consistency.commands import _options
from eval_consistency.commands._scoring import Scoring, scoring_options
from eval_consistency.models.resuming import resumable


@click.command("score")
@_options.persona
@click.argument("replies_path", metavar="REPLIES", type=_options.FILE, default="-")
@scoring_options
@_options.verdicts
def command(persona_path: Path, replies_path: Path, verdicts: Path | None, **options: Any) -> None:
    """Score replies against a persona, from 0 to 100.

    REPLIES holds a line of JSON for each reply: {"id": "c01", "reply": "..."}. Without it, or as -, they
    are read from standard input. Nothing leaves this machine unless you name a --judge.

    \b
    persona-eval score persona.json replies.jsonl
    persona-eval score persona.json replies.jsonl --judge claude --strict
    persona-eval score persona.json replies.jsonl --reference chat.txt
    persona-eval score persona.json replies.jsonl -o report.html
    persona-eval score persona.json --format json --fail-under 80 < in.jsonl
    """
    scoring = Scoring(**options)
    inputs = scoring.load(persona_path, replies_path, verdicts)
    with resumable(save=scoring.save):
        status = scoring.finish(inputs, replies_path, verdicts=verdicts)
    sys.exit(status)
