"""Finding a persona from a name or a path, in the folders where forge keeps them."""

from contextlib import suppress
from pathlib import Path

from eval_consistency.inputs import limits
from eval_consistency.inputs.files import clean_text, parse_json, read_text
from eval_consistency.inputs.personas.persona import read_persona
from eval_consistency.support.errors import InputError
from eval_consistency.support.storage import claude_folder

FILE_NAME = "persona.json"
_IN_FORGE = f"personas/*/*/{FILE_NAME}"
_CARD_KEYS = {"spec", "first_mes", "mes_example", "personality", "char_persona", "description"}


def known_personas() -> list[Path]:
    """Those of the working folder, then those inside installed skills and plugins."""
    here = Path.cwd()
    patterns = [(here, pattern) for pattern in (FILE_NAME, f"*/{FILE_NAME}", _IN_FORGE)]
    for settings in (here / ".claude", claude_folder()):
        for skill in ("skills/*", "skills/*/*", "plugins/cache/*/*/*"):
            patterns.append((settings, f"{skill}/{_IN_FORGE}"))
    found: dict[Path, Path] = {}
    for folder, pattern in patterns:
        for path in sorted(folder.glob(pattern)):
            if path.is_file():
                found.setdefault(path.resolve(), path)
    return list(found.values())


def name_of(path: Path) -> str:
    """A broken file still goes by its folder's name, so that it can be found and mended."""
    with suppress(InputError):
        return " ".join(read_persona(path).name.split())
    return path.parent.name


def personas_called(name: str) -> list[Path]:
    """By `meta.name` or the folder's name; failing that, by a part of either."""
    wanted = _plain(name)
    names = {path: (_plain(name_of(path)), _plain(path.parent.name)) for path in known_personas()}
    exact = [path for path, both in names.items() if wanted in both]
    return exact or [path for path, both in names.items() if any(wanted in one for one in both)]


def _plain(name: str) -> str:
    return " ".join(clean_text(name).casefold().split())


def is_persona_json(path: Path) -> bool:
    """False for Markdown and character cards. Broken JSON counts, so that `validate` gets to explain it."""
    if path.suffix.lower() != ".json":
        return False
    with suppress(InputError):
        document = parse_json(read_text(path, limits.DOCUMENT_BYTES), path)
        if isinstance(document, dict) and "L2_expression" not in document:
            return not document.keys() & _CARD_KEYS
    return True
