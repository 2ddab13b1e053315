"""Finding personas by name, in the folders where the tools that make them keep them."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from eval_consistency.inputs.files import clean_text
from eval_consistency.inputs.personas.loading import MAIN_FILES, read_persona
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.support.errors import InputError
from eval_consistency.support.storage import claude_folder

# Folders that hold one persona: forge's, then those of the colleague, ex, yourself and nuwa skills.
_OWN_FOLDERS = ("personas/*/*", "skills/*/*", "colleagues/*", "exes/*", "selves/*", "examples/*", "skills/*")
# Folders of cards: SillyTavern's and elizaOS's.
_SHARED_FOLDERS = ("characters", "data/*/characters", "public/characters")


def _candidates() -> Iterator[Path]:
    here, home = Path.cwd(), Path.home()
    roots = [here]
    for settings in (here / ".claude", claude_folder(), home / ".openclaw/workspace"):
        roots += [
            settings,
            *settings.glob("skills/*"),
            *settings.glob("skills/*/*"),
            *settings.glob("plugins/cache/*/*/*"),
        ]
    folders = [here, *sorted(here.glob("*")), *sorted(home.glob(".openclaw/workspace*"))]
    folders += [folder for root in roots for pattern in _OWN_FOLDERS for folder in sorted(root.glob(pattern))]
    for folder in folders:
        yield from [file for pattern in MAIN_FILES for file in folder.glob(pattern)][:1]
    shared = [
        folder
        for root in (here, here / "SillyTavern", home / "SillyTavern")
        for pattern in _SHARED_FOLDERS
        for folder in root.glob(pattern)
    ]
    for folder in (here, *shared):
        yield from (
            file for file in sorted(folder.glob("*")) if file.suffix.lower() in (".png", ".charx", ".json")
        )


def known_personas() -> dict[Path, Persona | None]:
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
    wanted, known = _plain(name), known_personas()
    names = {
        path: (
            _plain(persona.name if persona else ""),
            _plain(path.parent.name if path.name in MAIN_FILES else path.stem),
        )
        for path, persona in known.items()
    }
    exact = [path for path, both in names.items() if wanted and wanted in both]
    return {
        path: known[path] for path in exact or [path for path in names if wanted in "\n".join(names[path])]
    }


def _plain(name: str) -> str:
    return " ".join(clean_text(name).casefold().split())
