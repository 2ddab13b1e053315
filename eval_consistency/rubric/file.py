"""The rubric as a YAML file that people can correct."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
import yaml

from eval_consistency import languages
from eval_consistency.inputs import limits
from eval_consistency.inputs.files import clean_text, parse_yaml, read_text
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.inputs.wording import listed, shown
from eval_consistency.languages.catalogue import worded
from eval_consistency.rubric.rules import LengthRule, PhraseRate, Rubric, StyleRule
from eval_consistency.support.errors import InputError
from eval_consistency.text.phrases import pattern_of
from eval_consistency.text.traits import TRAITS

FORMAT = 1
_HEADING = """\
# How this persona was read. Correct it, then: persona-eval score PERSONA REPLIES --rules THIS_FILE
# length: the usual range of a size. style: the share of replies, from 0 to 1, that show a trait.
"""


def rubric_as_data(rubric: Rubric, persona: Persona) -> dict[str, Any]:
    return {"format": FORMAT, "read_from": persona.content_digest, **msgspec.to_builtins(rubric)}


def rubric_as_yaml(rubric: Rubric, persona: Persona) -> str:
    # Through JSON, which leaves no tuples for YAML to tag or alias.
    data = msgspec.json.decode(msgspec.json.encode(rubric_as_data(rubric, persona)))
    return _HEADING + yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=110)


def _faults(rubric: Rubric) -> Iterator[str]:
    bands: dict[str, LengthRule | StyleRule | PhraseRate | None] = {"phrase_rate": rubric.phrase_rate}
    bands |= {f"length[{index}]": rule for index, rule in enumerate(rubric.length)}
    bands |= {f"style[{index}]": rule for index, rule in enumerate(rubric.style)}
    for field, rule in bands.items():
        if rule and rule.low is not None and rule.high is not None and rule.low > rule.high:
            yield worded("rules.low_above_high", field=field)
    names = [(f"style[{index}].trait", rule.trait, TRAITS) for index, rule in enumerate(rubric.style)]
    for field, name, known in [*names, ("language", rubric.language, languages.available())]:
        if name not in known:
            yield worded("rules.unknown_name", field=field, name=shown(name), known=listed(known, most=100))
    for phrase in [rule.phrase for rule in rubric.phrases] + [w for b in rubric.boundaries for w in b.banned]:
        if not pattern_of(phrase):
            yield worded("rules.bad_phrase", phrase=shown(phrase))


def load_rubric(path: Path, persona: Persona) -> tuple[Rubric, tuple[str, ...]]:
    """The corrected rubric, and a warning if the persona has changed since it was written out."""
    data = parse_yaml(clean_text(read_text(path, limits.DOCUMENT_BYTES)), path)
    if not isinstance(data, dict) or "format" not in data:
        raise InputError(worded("rules.not_rules"), path)
    if (version := data.pop("format")) != str(FORMAT):
        raise InputError(worded("rules.other_format", version=shown(version), format=FORMAT), path)
    read_from = data.pop("read_from", None)
    try:
        rubric = msgspec.convert(data, Rubric, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(worded("rules.bad_field", error=error), path) from None
    if faults := list(_faults(rubric)):
        raise InputError("\n  ".join(faults), path)
    if rubric.persona != persona.name:
        raise InputError(
            worded("rules.other_persona", its=shown(rubric.persona), name=shown(persona.name)), path
        )
    if read_from == persona.content_digest:
        return rubric, ()
    return rubric, (worded("rules.changed_since", persona=persona.path, path=path),)
