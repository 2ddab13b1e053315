"""`persona-eval demo`"""

import json
import os
import shlex
from pathlib import Path

import click
from msgspec import structs

from eval_consistency import api
from eval_consistency.analysis.replay.closeness import Tally
from eval_consistency.analysis.replay.moments import Split
from eval_consistency.analysis.replay.replaying import MOMENTS, Replay, weighed
from eval_consistency.analysis.replay.stage import Stage
from eval_consistency.commands import _options
from eval_consistency.inputs.chats import read_chat
from eval_consistency.languages.catalogue import say, worded
from eval_consistency.output.destination import format_for
from eval_consistency.output.likeness_view import write_view
from eval_consistency.output.replay import replay_view
from eval_consistency.support import bundled
from eval_consistency.support.errors import InputError

FILES = ("persona.json", "chat.txt", "in-character.jsonl", "drifted.jsonl")


@click.command()
@click.option(
    "--copy",
    "folder",
    type=click.Path(path_type=Path, file_okay=False),
    metavar="FOLDER",
    help="Also put the example's files in FOLDER. Nothing is overwritten.",
)
@_options.output
@_options.lang
def command(folder: Path | None, output: Path | None, lang: str) -> None:
    """See an invented chat replayed. Needs no files, model or network.

    \b
    persona-eval demo
    persona-eval demo --lang zh -o demo.html
    persona-eval demo --copy example
    """
    example = bundled.EXAMPLES / say("replay.demo_example", lang)
    if folder:
        _copy(example, folder)
    view = replay_view(_stored_replay(example), lang)
    view = structs.replace(view, notes=[*view.notes, say("replay.demo_note", lang)])
    if not output:
        heading, differences = next(iter(view.lists.items()))
        view = structs.replace(view, messages=view.messages[:2], lists={heading: differences[:3]})
    view = structs.replace(view, last_words=_next_steps(folder, lang))
    write_view(view, None, format_for(output, ("table", "markdown", "html")), lang, output)


def _stored_replay(example: Path) -> Replay:
    """Scored afresh, from the replies and the judge's tally that a real replay once gave."""
    inputs = api.load_inputs(example / "persona.json", None)
    split = Split(
        read_chat(example / "chat.txt", persona_name=inputs.persona.name, real=True), inputs.persona
    )
    stored = json.loads((example / "replay.json").read_bytes())
    moments, rubric = split.hold_out(MOMENTS), api.with_real_turns(inputs, split.reference).rubric
    played, nobody = (
        [structs.replace(moment, text=stored[name][moment.id]) for moment in moments]
        for name in ("played", "no_persona")
    )
    stage = Stage(inputs.persona, rubric, split.reference, "agent", None)
    return weighed(stage, split, played, nobody, Tally(**stored["closer"]))


def _copy(example: Path, folder: Path) -> None:
    wanted = {folder / name: (example / name).read_bytes() for name in FILES}
    absent = [path for path in wanted if not os.path.lexists(path)]
    for path, content in wanted.items():
        if path not in absent and not (path.is_file() and path.read_bytes() == content):
            raise InputError(worded("program.demo_file_exists"), path)
    folder.mkdir(parents=True, exist_ok=True)
    for path in absent:
        with path.open("xb") as file:
            file.write(wanted[path])


def _next_steps(folder: Path | None, lang: str) -> list[str]:
    persona, chat, replies = (
        shlex.quote(((folder or Path("example")) / name).as_posix())
        for name in ("persona.json", "chat.txt", "drifted.jsonl")
    )
    key = "replay.demo_copied" if folder else "replay.demo_next"
    return say(key, lang, persona=persona, chat=chat, replies=replies).splitlines()
