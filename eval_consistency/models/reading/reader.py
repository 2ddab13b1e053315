"""Asking a model for the passages that it has not read, and checking what it answers."""

import json
from functools import partial
from itertools import accumulate
from pathlib import Path
from string import Template
from typing import Any

import msgspec

from eval_consistency import languages
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.asking import ask_all
from eval_consistency.models.judging.answers import as_typed
from eval_consistency.models.model import Answer, Job, Model, Prompt, UnreadableAnswer
from eval_consistency.models.reading import store
from eval_consistency.rubric.model_reading import Passage, Reading, ReadPassage, ReadRule, passages
from eval_consistency.rubric.quotes import own_words
from eval_consistency.rubric.scenes import SITUATIONS
from eval_consistency.support.console import notice
from eval_consistency.support.errors import ModelError
from eval_consistency.text.phrases import pattern_of
from eval_consistency.text.traits import TRAITS

# What one call holds. Passages past it are left for the next.
_MOST_CHARACTERS, _MOST_QUOTES, _LONGEST_QUOTE = 60_000, 80, 400
# With more of its rules faulty than this, none of an answer is trusted.
_MOST_FAULTY = 0.25


class _Answer(msgspec.Struct):
    rules: list[Any]


def _prompt(persona: Persona, asked: dict[str, Passage]) -> Prompt:
    terms = languages.data("en", "messages/terms")
    instructions = Template(Path(__file__).with_name("instructions.md").read_text("utf-8")).substitute(
        traits="; ".join(f"`{name}` ({terms['trait'][name]})" for name in TRAITS),
        situations="; ".join(f"`{name}` ({terms['situation'][name]})" for name in SITUATIONS),
    )
    message = {
        "passages": [
            {"id": name, "about": each.about, "text": each.field.text} for name, each in asked.items()
        ],
        "quotes": [quote.text[:_LONGEST_QUOTE] for quote in own_words(persona)[:_MOST_QUOTES]],
    }
    return Prompt.single(instructions, json.dumps(message, ensure_ascii=False, indent=1))


def _checked(given: Any, asked: dict[str, Passage]) -> ReadRule | None:
    """The rule with its words as the persona writes them; None if it is malformed or has no ground there."""
    try:
        rule = msgspec.convert(given, ReadRule)
    except msgspec.ValidationError:
        return None
    text = asked[rule.passage].field.text if rule.passage in asked else ""
    bounds = [bound for bound in (rule.low, rule.high) if bound is not None]
    is_share = len(bounds) == 2 and max(bounds) <= 1
    complete = {
        "length": bool(rule.unit and any(bounds)),
        "style": is_share and rule.trait in TRAITS,
        "phrase_rate": is_share,
        "scene": set(rule.situations) <= set(SITUATIONS),
        "may": rule.may is not None,
    }
    cites = as_typed(rule.cites, text)
    words_found = rule.kind == "style" or all(
        pattern_of(phrase) and all(as_typed(part, text) for part in phrase.split("…") if part.strip())
        for phrase in rule.words
    )
    sound = cites and words_found and bounds == sorted(bounds) and complete.get(rule.kind, True)
    return msgspec.structs.replace(rule, cites=cites) if sound else None


class Reader:
    """`reading` is what is kept of the persona, and grows when a job is answered."""

    def __init__(self, persona: Persona, *, save: bool = True):
        self._persona, self._save = persona, save
        self.reading = store.load(persona)

    def job(self, model: Model, *, replace_others: bool = False) -> Job | None:
        """One call for what no model has read, or with `replace_others`, for what this one has not."""
        missing = {
            passage.key: passage
            for passage in passages(self._persona)
            if not (kept := self.reading.get(passage.key)) or (replace_others and kept.model != model.name)
        }.values()
        starts = accumulate((len(passage.field.text) for passage in missing), initial=0)
        held = [passage for passage, start in zip(missing, starts, strict=False) if start < _MOST_CHARACTERS]
        if not (asked := {f"p{number}": passage for number, passage in enumerate(held, 1)}):
            return None
        take = partial(self._take, model.name, asked)
        return Job(model, [_prompt(self._persona, asked)], take, label=worded("rules.reading"))

    def _take(self, model: str, asked: dict[str, Passage], index: int, answer: Answer) -> None:
        try:
            document = answer.text[answer.text.find("{") : answer.text.rfind("}") + 1]
            given = msgspec.json.decode(document, type=_Answer).rules
        except (msgspec.DecodeError, RecursionError) as error:
            raise UnreadableAnswer(worded("rules.answer_not_json", error=error)) from None
        rules = [rule for each in given if (rule := _checked(each, asked))]
        if faulty := len(given) - len(rules):
            if faulty > _MOST_FAULTY * len(given):
                raise UnreadableAnswer(worded("rules.answer_faulty", faulty=faulty, count=len(given)))
            notice(worded("rules.left_out", faulty=faulty, count=len(given)))
        new = {
            passage.key: ReadPassage(model, tuple(rule for rule in rules if rule.passage == name))
            for name, passage in asked.items()
        }
        self.reading |= new
        if self._save:
            store.keep(self._persona, new)


def ask_for_reading(persona: Persona, model: Model, *, save: bool = True) -> Reading:
    """This model's reading of the persona. Only what is not yet kept is asked for."""
    reader = Reader(persona, save=save)
    if not (job := reader.job(model, replace_others=True)):
        return store.kept_reading(persona) or {}
    ask_all(job)
    if job.failures:
        raise ModelError(worded("rules.not_read", model=model.name, reason=job.failures[0]))
    if reader.job(model, replace_others=True):
        notice(worded("rules.more_to_read"))
    return reader.reading
