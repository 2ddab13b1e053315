"""Kept readings: a file for each persona's name, in which each passage is filed by its content."""

from pathlib import Path

import msgspec

from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.languages.catalogue import worded
from eval_consistency.rubric.model_reading import Reading, passages
from eval_consistency.support.console import notice
from eval_consistency.support.digest import digest
from eval_consistency.support.errors import InputError
from eval_consistency.support.storage import WORKSPACE, private_folder, write_atomically

_FOLDER = "readings"


def _path(persona: Persona) -> Path:
    return WORKSPACE / _FOLDER / f"{digest(persona.name)}.json"


def load(persona: Persona) -> Reading:
    path = _path(persona)
    try:
        return msgspec.json.decode(path.read_bytes(), type=Reading) if path.is_file() else {}
    except (OSError, msgspec.DecodeError) as error:
        raise InputError(worded("rules.damaged_reading", error=error), path) from None


def keep(persona: Persona, new: Reading) -> None:
    """Earlier wordings stay, so that undoing an edit costs no call."""
    private_folder(_FOLDER)
    write_atomically(_path(persona), msgspec.json.encode(load(persona) | new), private=True)


def kept_reading(persona: Persona) -> Reading | None:
    """What a model has read of the persona as it now stands. A notice says that it is used."""
    if not (reading := load(persona)):
        return None
    found = [reading.get(passage.key) for passage in passages(persona)]
    if not (models := sorted({each.model for each in found if each})):
        return None
    kind = "rules.stale_reading" if None in found else "rules.kept_reading"
    notice(worded(kind, model=", ".join(models), stale=found.count(None), count=len(found)))
    return reading
