"""Finding personas by name, in the folders where the tools that make them keep them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from eval_consistency.inputs.files import clean_text
from eval_consistency.inputs.personas.loading import MAIN_FILES, read_persona
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.support.errors import InputError
from eval_consistency.support.storage import claude_folder

# Folders that hold one persona: forge's, then those of the colleague, ex, yourself and nuwa skills.
_OWN_FOLDERS = ("personas/*/*", "skills/*/*", "colleagues/*", "exes/*", "selves/*", "examples/*", "skills/*")
# Where such folders are, under the settings of Claude Code or OpenClaw.
_INSTALLED = ("skills/*", "skills/*/*", "plugins/cache/*/*/*")
# Folders of cards: SillyTavern's and elizaOS's.
_SHARED_FOLDERS = ("characters", "data/*/characters", "public/characters")


def _within(folders: Iterable[Path], *patterns: str) -> list[Path]:
    return [found for folder in folders for pattern in patterns for found in sorted(folder.glob(pattern))]


def _candidates() -> Iterator[Path]:
    here, home = Path.cwd(), Path.home()
    settings = [here / ".claude", claude_folder(), home / ".openclaw/workspace"]
    own = _within([here, *settings, *_within(settings, *_INSTALLED)], *_OWN_FOLDERS)
    for folder in (here, *_within([here], "*"), *_within([home], ".openclaw/workspace*"), *own):
        yield from _within([folder], *MAIN_FILES)[:1]
    shared = _within([here, here / "SillyTavern", home / "SillyTavern"], *_SHARED_FOLDERS)
    files = _within([here, *shared], "*")
    yield from (file for file in files if file.suffix.lower() in (".png", ".charx", ".json"))


def _known_personas() -> dict[Path, Persona | None]:
    """A broken persona.json is listed too, as None, so that it can be found and mended."""
    found: dict[Path, Persona | None] = {}
    for path in {path.resolve(): path for path in _candidates() if path.is_file()}.values():
        if path.name == "persona.json":
            found[path] = None
        with suppress(InputError, OSError):
            persona = read_persona(path)
            # Most skills are not personas.
            if path.name != "SKILL.md" or persona.layout in ("layered", "nuwa"):
                found[path] = persona
    return found


def personas_called(name: str) -> dict[Path, Persona | None]:
    """By its own name, or that of its file or folder; failing that, by a part of either."""
    wanted = _plain(name)
    exact, partial = {}, {}
    for path, persona in _known_personas().items():
        place = path.parent.name if path.name in MAIN_FILES else path.stem
        names = (_plain(persona.name if persona else ""), _plain(place))
        if wanted and wanted in names:
            exact[path] = persona
        elif any(wanted in each for each in names):
            partial[path] = persona
    return exact or partial


def _plain(name: str) -> str:
    return " ".join(clean_text(name).casefold().split())
