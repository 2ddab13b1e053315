"""`persona-eval find`: personas by name, in the folders where the tools that make them keep them."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import click

from eval_consistency.inputs.files import clean_text
from eval_consistency.inputs.personas.loading import CARD_ENDINGS, MAIN_FILES, read_persona, readable
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.models.acting.scenarios import default_path
from eval_consistency.output.destination import write_output
from eval_consistency.support.console import printable
from eval_consistency.support.errors import InputError
from eval_consistency.support.storage import claude_folder

# Folders that hold one persona: forge's, then those of the colleague, ex, yourself and nuwa skills.
_OWN_FOLDERS = ("personas/*/*", "skills/*/*", "colleagues/*", "exes/*", "selves/*", "examples/*", "skills/*")
# Where such folders are, under the settings of Claude Code or OpenClaw.
_INSTALLED = ("skills/*", "skills/*/*", "plugins/cache/*/*/*")
# Folders of cards: SillyTavern's and elizaOS's.
_SHARED_FOLDERS = ("characters", "data/*/characters", "public/characters")
# Cards are looked for this far below those and the working folder, but not among old versions.
_DEPTH, _MOST_FILES = 2, 2000
_PASSED_OVER = re.compile(r"\..*|history|node_modules")


def _within(folders: Iterable[Path], *patterns: str) -> list[Path]:
    return [found for folder in folders for pattern in patterns for found in sorted(folder.glob(pattern))]


def _candidates() -> Iterator[Path]:
    here, home = Path.cwd(), Path.home()
    settings = [here / ".claude", claude_folder(), home / ".openclaw/workspace"]
    own = _within([here, *settings, *_within(settings, *_INSTALLED)], *_OWN_FOLDERS)
    for folder in (here, *_within([here], "*"), *_within([home], ".openclaw/workspace*"), *own):
        yield from _within([folder], *MAIN_FILES)[:1]
    shared = _within([here, here / "SillyTavern", home / "SillyTavern"], *_SHARED_FOLDERS)
    folders, level = [here, *shared], [here, *shared]
    for _ in range(_DEPTH):
        below = [each for each in _within(level, "*") if not _PASSED_OVER.fullmatch(each.name)]
        level = [each for each in below if os.path.isdir(each)]  # noqa: PTH112 (Path raises where it may not look)
        folders += level
    yield from [file for file in _within(folders, "*") if file.suffix.lower() in CARD_ENDINGS][:_MOST_FILES]


def _known_personas() -> Iterator[tuple[Path, Persona | None]]:
    """A broken persona.json is listed too, as None, so that it can be found and mended."""
    for path in {path.resolve(): path for path in _candidates()}.values():
        persona = readable(path)
        # Most skills are not personas.
        is_persona = persona and (path.name != "SKILL.md" or persona.layout in ("layered", "nuwa"))
        if is_persona or path.name == "persona.json":
            yield path, persona


def _personas_called(name: str) -> dict[Path, Persona | None]:
    """By its own name, or that of its file or folder; failing that, by a part of either."""
    wanted = _plain(name)
    exact, partial = {}, {}
    for path, persona in _known_personas():
        place = path.parent.name if path.name in MAIN_FILES else path.stem
        names = (_plain(persona.name if persona else ""), _plain(place))
        if wanted and wanted in names:
            exact[path] = persona
        elif any(wanted in each for each in names):
            partial[path] = persona
    return exact or partial


def _plain(name: str) -> str:
    return " ".join(clean_text(name).casefold().split())


@click.command()
@click.argument("words", metavar="[NAME|PATH]", nargs=-1)
def command(words: tuple[str, ...]) -> None:
    """Find personas by name, or list them all.

    It looks here and where forge, the other persona skills, OpenClaw, SillyTavern and elizaOS keep theirs.
    A part of a name will do. With no match it prints "none".

    \b
    persona-eval find
    persona-eval find mum
    persona-eval find notes/mum.md
    """
    wanted = " ".join(words).strip()
    path = Path(os.path.expanduser(wanted)).absolute()  # noqa: PTH111 (Path raises on an unknown ~name)
    found = _at(path) if wanted else {}
    blocks = ("\n".join(_described(*each)) for each in (found or _personas_called(wanted)).items())
    write_output(printable("\n\n".join(blocks) or "none") + "\n", None)


def _at(path: Path) -> dict[Path, Persona | None]:
    with suppress(InputError):
        persona = read_persona(path)
        return {persona.path: persona}
    # A broken file is still found, so that `validate` gets to explain it.
    return {path: None} if os.path.isfile(path) else {}  # noqa: PTH113 (Path raises on a very long name)


def _described(path: Path, persona: Persona | None) -> Iterator[str]:
    yield f"persona: {path}"
    yield f"name: {' '.join(persona.name.split()) if persona else path.parent.name}"
    if persona:
        yield f"layout: {persona.layout}"
    if (cases := default_path(path)).is_file():
        yield f"cases: {cases}"
