"""Reading back the sentence of measured habits that `fix` writes, by the forms that it was written in."""

import re
from functools import cache
from typing import Literal, cast

from eval_consistency import languages
from eval_consistency.inputs.personas.persona import Field
from eval_consistency.languages.catalogue import say
from eval_consistency.rubric.rules import HabitRule, LengthRule, StyleRule, Unit
from eval_consistency.rubric.style import band_of
from eval_consistency.text.traits import TRAITS

# The greatest share that is written with each word.
FREQUENCIES = {"never": 0.0, "rarely": 0.1, "sometimes": 0.4, "often": 0.85, "always": 1.0}
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
# What follows a statement's first comma only explains it.
_NOT_FORM = re.compile(rf"{_NUMBER.pattern}|[,，].*")


@cache
def _forms(language: str) -> dict[str, tuple[str, str]]:
    """Each statement that makes a rule, without its numbers, to its kind and its trait or unit."""
    forms = [(kind, trait) for kind in FREQUENCIES for trait in TRAITS]
    forms += [("length", "words"), ("length", "hanzi"), ("bursts", "bubbles"), ("no_bursts", "bubbles")]
    worded = (
        say(f"measured.{kind}", language, trait=of, unit=of, share=0, low=0, high=0) for kind, of in forms
    )
    return {_NOT_FORM.sub("", text): form for text, form in zip(worded, forms, strict=True)}


def _rule(statement: str, pointer: str, language: str) -> HabitRule | None:
    kind, about = _forms(language).get(_NOT_FORM.sub("", statement), ("", ""))
    if kind in FREQUENCIES:
        low, high = band_of(about, kind)
        return StyleRule(pointer=pointer, trait=about, low=low, high=high)
    sizes = [float(number) for number in _NUMBER.findall(statement)] or [1]
    per: Literal["bubble", "turn"] = "bubble" if kind == "length" else "turn"
    unit = cast(Unit, about)
    return LengthRule(pointer=pointer, per=per, unit=unit, low=min(sizes), high=max(sizes)) if kind else None


def _wordings() -> dict[str, dict[str, str]]:
    return {language: languages.data(language, "messages/measured") for language in languages.available()}


def apart(text: str) -> tuple[str, str]:
    """A field's prose without its last stop, and its sentence of measured habits, if it has one."""
    headings = "|".join(wording["heading"] for wording in _wordings().values())
    found = re.search(rf"(?:{headings}).*?(?:\.(?= |$)|。|$) *", text)
    sentence = found[0] if found else ""
    return re.sub(r"(?<![.。])[.。]$", "", text.replace(sentence, "").rstrip()), sentence.strip()


def together(prose: str, sentence: str) -> str:
    stop = next(each["stop"] for each in _wordings().values() if sentence.startswith(each["heading"]))
    return (prose and prose + stop) + sentence


def measured_rules(field: Field) -> list[HabitRule]:
    """The sentence's other rates, as of questions, are only for the actor."""
    sentence = apart(field.text)[1].rstrip(".。")
    rules = [
        _rule(statement, field.pointer, language)
        for language, wording in _wordings().items()
        if sentence.startswith(wording["heading"])
        for statement in sentence.removeprefix(wording["heading"]).split(wording["between"])
    ]
    return list(filter(None, rules))
