"""The rubric as a YAML file that people can correct."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import msgspec
import yaml

from eval_consistency import languages
from eval_consistency.inputs import limits
from eval_consistency.inputs.files import clean_text, parse_yaml, read_text
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.inputs.wording import listed, shown
from eval_consistency.rubric.acts import ACTS
from eval_consistency.rubric.rules import LengthRule, Rubric, StyleRule
from eval_consistency.rubric.situations import SITUATIONS
from eval_consistency.support.digest import digest
from eval_consistency.support.errors import InputError
from eval_consistency.text.phrases import pattern_of
from eval_consistency.text.traits import TRAITS

FORMAT = 1
_HEADING = """\
# How this persona was read. Correct it, then: persona-eval score PERSONA REPLIES --rules THIS_FILE
# length: the usual range of a size. style: the share of replies, from 0 to 1, that show a trait.
"""
_WRITE_ONE = "`persona-eval rules PERSONA -o FILE` writes one to start from"


def rubric_as_data(rubric: Rubric, persona: Persona) -> dict[str, Any]:
    return {"format": FORMAT, "read_from": digest(persona.document), **msgspec.to_builtins(rubric)}


def rubric_as_yaml(rubric: Rubric, persona: Persona) -> str:
    # Through JSON, which leaves no tuples for YAML to tag or alias.
    data = msgspec.json.decode(msgspec.json.encode(rubric_as_data(rubric, persona)))
    return _HEADING + yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=110)


def _faults(rubric: Rubric) -> Iterator[str]:
    bands: dict[str, Sequence[LengthRule | StyleRule]] = {"length": rubric.length, "style": rubric.style}
    for field, rules in bands.items():
        for index, rule in enumerate(rules):
            if rule.low is not None and rule.high is not None and rule.low > rule.high:
                yield f"{field}[{index}]: low is above high. Swap them"
    names = [(f"style[{index}].trait", rule.trait, TRAITS) for index, rule in enumerate(rubric.style)]
    for index, scene in enumerate(rubric.scenes):
        names += [(f"scenes[{index}].situations", name, SITUATIONS) for name in scene.situations]
        names += [(f"scenes[{index}]", name, ACTS) for name in scene.does + scene.avoids]
    for field, name, known in names:
        if name not in known:
            yield f"{field}: {shown(name)} is unknown. Use one of: {listed(known, most=100)}"
    for phrase in [rule.phrase for rule in rubric.phrases] + [w for b in rubric.boundaries for w in b.banned]:
        if not pattern_of(phrase):
            yield f"the phrase {shown(phrase)} is empty or too long. Mend or remove it"


def load_rubric(path: Path, persona: Persona) -> tuple[Rubric, tuple[str, ...]]:
    """The corrected rubric, and a warning if the persona has changed since it was written out."""
    data = parse_yaml(clean_text(read_text(path, limits.DOCUMENT_BYTES)), path)
    if not isinstance(data, dict) or "format" not in data:
        raise InputError(f"is not a rules file. {_WRITE_ONE}", path)
    if (version := data.pop("format")) != str(FORMAT):
        raise InputError(f"is in format {shown(version)}, not {FORMAT}. Upgrade persona-eval", path)
    read_from = data.pop("read_from", None)
    try:
        rubric = msgspec.convert(data, Rubric, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"{error}. Mend that field; {_WRITE_ONE}", path) from None
    if faults := list(_faults(rubric)):
        raise InputError("\n  ".join(faults), path)
    if rubric.persona != persona.name:
        raise InputError(f"is for {shown(rubric.persona)}, not {shown(persona.name)}. {_WRITE_ONE}", path)
    if rubric.language not in languages.available():
        raise InputError(f"language: use one of {listed(languages.available())}", path)
    if read_from == digest(persona.document):
        return rubric, ()
    return rubric, (f"{persona.path} has changed since {path} was written; its edits are not scored.",)
