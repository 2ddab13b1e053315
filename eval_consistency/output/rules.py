"""The `rules` command's page: each field's own words, and under them how they were read."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from eval_consistency.grading.reference.portrait import portrait
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.languages.catalogue import say
from eval_consistency.output.terminal import open_console
from eval_consistency.rubric.model_reading import passages
from eval_consistency.rubric.rules import LengthRule, Rubric, Source, StyleRule

# A pointer, one line about that field, its colour, and who read it.
Line = tuple[str, str, str, Source]


def _length(rule: LengthRule, language: str) -> str:
    sides = "between" if rule.low and rule.high else "at_least" if rule.low else "at_most"
    sides = "exactly" if rule.low == rule.high else sides
    amount = say(f"rules.{sides}", language, low=rule.low or 0, high=rule.high or 0, unit=rule.unit)
    return say(f"rules.per_{rule.per}", language, amount=amount)


def _style(rule: StyleRule, language: str) -> str:
    sides = "never" if not rule.high else "up_to" if not rule.low else "from" if rule.high == 1 else "share"
    text = say(f"rules.{sides}", language, trait=rule.trait, low=rule.low, high=rule.high)
    return f"{text} ({''.join(rule.listed)})" if rule.listed else text


def _habits(rubric: Rubric, language: str) -> Iterator[Line]:
    yield from ((rule.pointer, _length(rule, language), "", rule.source) for rule in rubric.length)
    yield from ((rule.pointer, _style(rule, language), "", rule.source) for rule in rubric.style)
    for found in rubric.contradictions:
        about = say("rules.unit", language, unit=say("rules.trait", language, trait=found.about))
        if found.overruled:
            yield found.pointer, say("rules.overruled", language, about=about), "yellow", "prose"
    if rate := rubric.phrase_rate:
        yield rate.pointer, say("rules.phrase_rate", language, low=rate.low, high=rate.high), "", rate.source
    for rule in rubric.phrases:
        kind = "rules.signature" if rule.signature else "rules.occasional"
        yield rubric.places.phrases, say(kind, language, phrase=rule.phrase), "", rule.source
    for each in rubric.prescribed:
        yield each.pointer, say("rules.prescribed", language, text=each.text), "", "model"
    for left in rubric.unread:
        yield left.pointer, say("rules.unread", language, text=left.text), "red", "prose"


def _lines(rubric: Rubric, persona: Persona, language: str) -> Iterator[Line]:
    word = partial(_word, language)
    if rubric.voice:
        for found in portrait(rubric.voice, rubric.places):
            yield found.pointer, say(found.kind, language, **found.values), "cyan", "reference"
    # Enough real messages replace what the prose says of these habits.
    if not rubric.voice or rubric.voice.trust < 1:
        yield from _habits(rubric, language)
    for scene in rubric.scenes:
        if names := word("comma").join(word("situation", situation=name) for name in scene.situations):
            yield scene.pointer, word("situations", names=names), "", scene.source
        yield scene.pointer, word("judged", text=f"{scene.scene} → {scene.response}"), "yellow", "prose"
    for boundary in rubric.boundaries:
        if boundary.banned:
            yield boundary.pointer, word("banned", words=" / ".join(boundary.banned)), "", boundary.source
        yield boundary.pointer, word("judged", text=boundary.text), "yellow", boundary.source
    listed = {(each.pointer, each.text) for each in persona.facts}
    source: Source = "model" if rubric.read_by else "prose"
    for fact in rubric.facts:
        if (fact.pointer, fact.text) not in listed:
            yield fact.pointer, word("judged", text=fact.text), "yellow", source
    for liberty in rubric.may:
        yield rubric.places.boundaries, word(f"may_{liberty}"), "cyan", "prose"


def _word(language: str, key: str, **values: object) -> str:
    return say(f"rules.{key}", language, **values)


def write_rules(rubric: Rubric, persona: Persona, language: str, path: Path | None) -> None:
    word, places = partial(_word, language), rubric.places
    first = (places.length, places.bursts, places.punctuation, places.emoji, places.phrases)
    fields: dict[str, list[tuple[str, str]]] = {} if rubric.read_by else {pointer: [] for pointer in first}
    for pointer, text, colour, source in _lines(rubric, persona, language):
        line = word("by_model", rule=text) if source == "model" else text
        fields.setdefault(pointer, []).append((line, colour))
    # The lines under these already hold their words.
    lists = ("catchphrases", "scene", "boundary")
    shown = (each.field for each in passages(persona) if each.about not in lists)
    own_words = {field.pointer: " ".join(field.text.split()) for field in shown}
    with open_console(path) as console:
        title = word("title", persona=rubric.persona, count=len(rubric.quotes), code=rubric.language)
        console.paragraph(console.text(title, "bold"))
        reader = word("read_by" if rubric.read_by else "read_by_code", model=rubric.read_by)
        console.paragraph(console.text(reader))
        for pointer, lines in fields.items():
            console.heading(pointer)
            if pointer in own_words:
                console.paragraph(console.text(own_words[pointer], "dim"), first="  > ")
            for text, colour in lines or [(word("empty"), "yellow")]:
                console.paragraph(console.text(text, colour), first="  - ")
        console.print()
        console.paragraph(word("how_to_correct"))
