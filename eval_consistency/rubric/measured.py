"""Reading back the sentence of measured habits that `fix` writes, by the forms that it was written in."""

import re
from functools import cache
from typing import Literal, cast

from eval_consistency import languages
from eval_consistency.languages.catalogue import say
from eval_consistency.rubric.rules import HabitRule, LengthRule, StyleRule, Unit
from eval_consistency.rubric.style import band_of
from eval_consistency.text.traits import TRAITS

# The greatest share that is written with each word.
FREQUENCIES = {"never": 0.0, "rarely": 0.1, "sometimes": 0.4, "often": 0.85, "always": 1.0}
_NUMBER = re.compile(r"\d+(?:\.\d+)?")


@cache
def _forms(language: str) -> dict[str, tuple[str, str]]:
    """Each statement that makes a rule, without its numbers, to its kind and its trait or unit."""
    forms = [(kind, trait) for kind in FREQUENCIES for trait in TRAITS]
    forms += [("length", "words"), ("length", "hanzi"), ("bursts", "bubbles"), ("no_bursts", "bubbles")]
    worded = (
        say(f"measured.{kind}", language, trait=of, unit=of, share=0, low=0, high=0) for kind, of in forms
    )
    return {_NUMBER.sub("", text): form for text, form in zip(worded, forms, strict=True)}


def _rule(statement: str, pointer: str, language: str) -> HabitRule | None:
    kind, about = _forms(language).get(_NUMBER.sub("", statement), ("", ""))
    if kind in FREQUENCIES:
        low, high = band_of(about, kind)
        return StyleRule(pointer=pointer, trait=about, low=low, high=high)
    sizes = [float(number) for number in _NUMBER.findall(statement)] or [1]
    per: Literal["bubble", "turn"] = "bubble" if kind == "length" else "turn"
    unit = cast(Unit, about)
    return LengthRule(pointer=pointer, per=per, unit=unit, low=min(sizes), high=max(sizes)) if kind else None


def split_measured(text: str, pointer: str) -> tuple[str, list[HabitRule]]:
    """The field's other prose, and the sentence's rules. Its other rates are only for the actor."""
    rules = []
    for language in languages.available():
        wording = languages.data(language, "messages/measured")
        sentence = re.compile(rf"{wording['heading']}(.*?)(?:\.(?: +|$)|。|$)")
        for found in sentence.findall(text):
            rules += [_rule(statement, pointer, language) for statement in found.split(wording["between"])]
        text = sentence.sub("", text)
    return text, list(filter(None, rules))
