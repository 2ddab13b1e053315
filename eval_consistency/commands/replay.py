"""`persona-eval replay`"""

from pathlib import Path
from typing import Any

import click
from msgspec import structs

from eval_consistency.analysis.replay.moments import FEWEST_MOMENTS
from eval_consistency.analysis.replay.replaying import MOMENTS, replay
from eval_consistency.analysis.runs.saving import save
from eval_consistency.commands import _options
from eval_consistency.commands._staging import Staging, staging_options
from eval_consistency.output.preview import write_preview
from eval_consistency.output.replay import write_replay
from eval_consistency.support.errors import ModelError


@click.command("replay")
@_options.persona
@click.argument("chat_path", metavar="CHAT", type=_options.FILE)
@click.option(
    "--exchanges",
    type=click.IntRange(FEWEST_MOMENTS, 100),
    default=MOMENTS,
    metavar="N",
    help=f"How many to replay; {MOMENTS} by default.",
)
@click.option("--no-judge", is_flag=True, help="Only score. No real answer is then sent for judging.")
@staging_options
def command(persona_path: Path, chat_path: Path, exchanges: int, **options: Any) -> None:
    """See how close the persona comes to the real person, and what it adds.

    A model answers messages from the later half of CHAT, with the persona and with none. Those replies and
    the person's real ones are all scored against the earlier half. Parts of the chat are sent to the
    model, with numbers, e-mail addresses and links masked; --dry-run shows them first.

    \b
    persona-eval replay persona.json chat.txt --dry-run
    persona-eval replay persona.json group.json --speaker Mei -o replay.html
    """
    staging = Staging(**options)
    inputs = staging.load(persona_path)
    split = staging.split(inputs, chat_path)
    split.hold_out(exchanges)
    stage = staging.stage(inputs, split)
    with staging.calls():
        result = replay(stage, split, save=not staging.no_save)
        if stage.preview:
            write_preview(stage.preview, staging.output_format)
            return
        role, played = stage.persona.actor_prompt, result.played
        played = played.updated(played=role.played, signature=role.sign(played.signature))
        # A replay that is not fully judged is to be repeated, and would then be compared with itself.
        if not (staging.no_save or result.problem):
            played = save(played, stage.persona, kind="replay")
        result = structs.replace(result, played=played)
        write_replay(result, staging.output_format, staging.lang, staging.output)
        if result.problem:
            raise ModelError(result.problem)
