"""The `rules` command's page: each field's own words, and under them how they were read."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from eval_consistency.grading.reference.portrait import portrait
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.languages.catalogue import say
from eval_consistency.output.terminal import open_console
from eval_consistency.rubric import fields
from eval_consistency.rubric.rules import LengthRule, Rubric, StyleRule

# A pointer, one line about that field, and its colour.
Line = tuple[str, str, str]
_HABITS = (fields.LENGTH, fields.BURSTS, fields.PUNCTUATION, fields.EMOJI)


def _length(rule: LengthRule, language: str) -> str:
    sides = "between" if rule.low and rule.high else "at_least" if rule.low else "at_most"
    sides = "exactly" if rule.low == rule.high else sides
    amount = say(f"rules.{sides}", language, low=rule.low, high=rule.high, unit=rule.unit)
    return say(f"rules.per_{rule.per}", language, amount=amount)


def _style(rule: StyleRule, language: str) -> str:
    sides = "never" if not rule.high else "up_to" if not rule.low else "from" if rule.high == 1 else "share"
    text = say(f"rules.{sides}", language, trait=rule.trait, low=rule.low, high=rule.high)
    return f"{text} ({''.join(rule.listed)})" if rule.listed else text


def _names(table: str, names: tuple[str, ...], language: str) -> str:
    return say("rules.comma", language).join(
        say(f"rules.{table}", language, **{table: name}) for name in names
    )


def _habits(rubric: Rubric, language: str) -> Iterator[Line]:
    habits: list[LengthRule | StyleRule] = [*rubric.length, *rubric.style]
    for rule in habits:
        text = _length(rule, language) if isinstance(rule, LengthRule) else _style(rule, language)
        if rule.source == "prose":
            yield rule.pointer, text, ""
        else:
            yield rule.pointer, say("rules.learnt", language, rule=text, source=rule.source), "cyan"
    for found in rubric.contradictions:
        kind = "overruled" if found.overruled else "contradicted"
        about = say("rules.trait", language, trait=found.about)
        yield (
            found.pointer,
            say(f"rules.{kind}", language, about=say("rules.unit", language, unit=about)),
            "yellow",
        )
    for phrase in rubric.phrases:
        kind = "signature" if phrase.signature else "occasional"
        yield phrase.pointer.rpartition("/")[0], say(f"rules.{kind}", language, phrase=phrase.phrase), ""
    for statement in rubric.unread:
        yield statement.pointer, say("rules.unread", language), "red"


def _readings(rubric: Rubric, language: str) -> Iterator[Line]:
    if rubric.voice:
        for found in portrait(rubric.voice):
            yield found.pointer, say(found.kind, language, **found.values), "cyan"
    # Enough real messages replace what the prose says of these habits.
    if not rubric.voice or rubric.voice.trust < 1:
        yield from _habits(rubric, language)
    for scene in rubric.scenes:
        for kind, table, names in (
            ("situations", "situation", scene.situations),
            ("does", "act", scene.does),
            ("avoids", "act", scene.avoids),
        ):
            if names:
                yield scene.pointer, say(f"rules.{kind}", language, names=_names(table, names, language)), ""
        if not (scene.situations and (scene.does or scene.avoids)):
            yield scene.pointer, say("rules.needs_judge", language), "yellow"
    for boundary in rubric.boundaries:
        if boundary.banned:
            yield boundary.pointer, say("rules.banned", language, words=" / ".join(boundary.banned)), ""
        if not boundary.words_only:
            yield boundary.pointer, say("rules.needs_judge", language), "yellow"
    for liberty in rubric.may:
        yield fields.HARD_TRAITS, say(f"rules.may_{liberty}", language), "cyan"


def write_rules(rubric: Rubric, persona: Persona, language: str, path: Path | None) -> None:
    readings: defaultdict[str, list[tuple[str, str]]] = defaultdict(
        list, {at: [] for at in (*_HABITS, fields.PHRASES)}
    )
    for pointer, text, colour in _readings(rubric, language):
        readings[pointer].append((text, colour))
    own_words = {scene.pointer: f"{scene.scene} → {scene.response}" for scene in rubric.scenes}
    own_words |= {boundary.pointer: boundary.text for boundary in rubric.boundaries}
    own_words |= {statement.pointer: statement.text for statement in rubric.unread}
    with open_console(path) as console:
        title = say(
            "rules.title", language, persona=rubric.persona, count=len(rubric.quotes), code=rubric.language
        )
        console.paragraph(console.text(title, "bold"))
        for pointer, lines in readings.items():
            console.heading(pointer)
            if written := own_words.get(pointer) or persona.text(pointer):
                console.paragraph(console.text(" ".join(written.split()), "dim"), first="  > ")
            for text, colour in lines or [(say("rules.empty", language), "yellow")]:
                console.paragraph(console.text(text, colour), first="  - ")
        console.print()
        console.paragraph(say("rules.how_to_correct", language))
