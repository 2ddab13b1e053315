"""Files that are given in place of a persona.json, and what to do about each."""

import re
from pathlib import Path
from typing import Any

_REWRITE = "Make a persona.json from it with /forge-persona, or by copying an example persona"
_CARD = f"this is a character card (SillyTavern or the like), not a forge persona. {_REWRITE}"
_SWAPPED = "this looks like {}, not a persona. Are the arguments swapped? The persona.json comes first"


def lookalike(path: Path, text: str = "", document: Any = None) -> str | None:
    """Call it only once the file has failed as a persona, with as much of it as could be read."""
    first = document[0] if isinstance(document, list) and document else document
    if isinstance(first, dict):
        return _by_keys(first)
    if path.is_dir():
        inside = path / "persona.json"
        return f"is a folder. Name the file in it: {inside}" if inside.is_file() else None
    if not path.is_file() and not text:
        return None
    ending, opening = path.suffix.lower(), text[:2000].lstrip()
    if ending in (".png", ".charx"):
        return _CARD
    if opening.startswith(("{", "[", "```")):
        line = opening.partition("\n")[0]
        if '"reply"' in line or ending == ".jsonl":
            return _SWAPPED.format("replies" if '"reply"' in line else "replies or a chat")
        return None
    if re.search(r"^cases:", text, re.MULTILINE):
        return _SWAPPED.format("a cases file")
    if ending in (".md", ".markdown") or opening.startswith(("# ", "## ")):
        beside = path.with_name("persona.json")
        mend = f"Use {beside}, which is beside it" if beside != path and beside.is_file() else _REWRITE
        return f"this is Markdown, which is written for people; scoring reads persona.json. {mend}"
    return _SWAPPED.format("replies or a chat") if ending == ".jsonl" else None


def _by_keys(keys: dict[str, Any]) -> str | None:
    if "meta" in keys or "L2_expression" in keys:
        return None
    if keys.keys() & {"first_mes", "mes_example", "char_persona"} or "chara_card" in str(keys.get("spec")):
        return _CARD
    if "reply" in keys:
        return _SWAPPED.format("replies")
    return _SWAPPED.format("a chat") if keys.keys() & {"messages", "role", "mapping"} else None
