"""`persona-eval find`"""

import os
from collections.abc import Iterator
from pathlib import Path

import click

from eval_consistency.inputs.personas.finding import FILE_NAME, is_persona_json, name_of, personas_called
from eval_consistency.models.acting.scenarios import default_path
from eval_consistency.output.destination import write_output
from eval_consistency.support.console import printable
from eval_consistency.support.digest import digest
from eval_consistency.support.errors import InputError
from eval_consistency.support.storage import private_folder


@click.command()
@click.argument("words", metavar="[NAME|PATH]", nargs=-1)
def command(words: tuple[str, ...]) -> None:
    """Find a persona by name, here or in forge's folders. With no name, list them all.

    Given Markdown or a character card, it finds the persona.json beside it, or else names a free path
    for a draft of one. With no match it prints "none".

    \b
    persona-eval find
    persona-eval find mum
    persona-eval find notes/mum.md
    """
    wanted = " ".join(words).strip()
    path = Path(os.path.expanduser(wanted)).absolute()  # noqa: PTH111 (Path raises on an unknown ~name)
    if wanted and os.path.isfile(path / FILE_NAME):  # noqa: PTH113 (Path raises on a very long name)
        path /= FILE_NAME
    if os.path.isfile(path):  # noqa: PTH113
        blocks = ["\n".join(_from_file(path))]
    else:
        blocks = ["\n".join(_from_file(found)) for found in personas_called(wanted)]
    write_output(printable("\n\n".join(blocks) or "none") + "\n", None)


def _from_file(path: Path) -> Iterator[str]:
    beside = path.with_name(FILE_NAME)
    if is_persona_json(path):
        yield from _described(path)
    elif beside.is_file() and is_persona_json(beside):
        yield from _described(beside)
        yield f"beside: {path}"
    elif path.suffix.lower() in (".png", ".webp", ".charx"):
        raise InputError("is a character card packed as an image or archive. Export it as JSON first", path)
    else:
        # The same source always has the same draft, so that a rerun keeps its edits.
        draft = private_folder("drafts", digest(os.fsencode(path.resolve()), 8)).absolute() / FILE_NAME
        if draft.exists():
            yield from _described(draft)
            changed = path.stat().st_mtime > draft.stat().st_mtime
            yield f"drafted from: {path}{' (edited since)' * changed}"
        else:
            yield f"source: {path}\ndraft to: {draft}"


def _described(path: Path) -> Iterator[str]:
    yield f"persona: {path}\nname: {name_of(path)}"
    if (cases := default_path(path)).is_file():
        yield f"cases: {cases}"
