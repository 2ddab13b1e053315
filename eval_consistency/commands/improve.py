"""`persona-eval improve`"""

from pathlib import Path
from typing import Any

import click
from msgspec import structs

from eval_consistency.analysis.improve.rounds import Loop, Sets
from eval_consistency.analysis.runs.saving import save
from eval_consistency.commands import _options
from eval_consistency.commands._staging import Staging, staging_options
from eval_consistency.languages.catalogue import worded
from eval_consistency.output.improvement import write_improvement
from eval_consistency.output.preview import write_preview


@click.command("improve")
@_options.persona
@click.argument("chat_path", metavar="[CHAT]", type=_options.FILE, required=False)
@click.option(
    "--rounds", type=click.IntRange(1, 10), default=3, metavar="N", help="Of editing; 3 at most by default."
)
@_options.cases
@staging_options
def command(
    persona_path: Path, chat_path: Path | None, rounds: int, cases_path: Path | None, **options: Any
) -> None:
    """Find edits that help, and prove them on messages that they never saw.

    With CHAT, the aim is to be more like the person, and parts of the chat are sent to the model, masked as
    in `replay`. Without it, the aim is that the persona is followed better in the scenarios. Your persona
    is not changed: `fix` applies the edits. After an interruption, the same command carries on.

    \b
    persona-eval improve persona.json chat.txt
    persona-eval fix persona.json
    """
    staging = Staging(**options)
    if cases_path if chat_path else staging.speaker is not None:
        raise click.UsageError(worded("improve.chat_or_cases"))
    inputs = staging.load(persona_path, cases_path)
    split = staging.split(inputs, chat_path) if chat_path else None
    sets = Sets.of_chat(split) if split else Sets.of_scenarios(inputs.cases, inputs.persona.actor_prompt)
    stage = staging.stage(inputs, split)
    with staging.calls():
        result = Loop(stage, sets, split, save=not staging.no_save).run(rounds)
        if stage.preview:
            write_preview(stage.preview, staging.output_format)
            return
        if result.before and result.after and not staging.no_save:
            save(result.before, stage.persona, kind="improve")
            result = structs.replace(result, after=save(result.after, stage.persona, kind="improve"))
        write_improvement(result, staging.output_format, staging.lang, staging.output)
