"""Reading a whole persona into a rubric: plain prose by code, then a model's reading, then the quotes."""

from collections.abc import Iterable, Iterator

import regex
from msgspec import structs

from eval_consistency import languages
from eval_consistency.inputs.personas.persona import Field, Habits, Persona
from eval_consistency.rubric.boundaries import liberties, read_boundary
from eval_consistency.rubric.clauses import LONGEST_DESCRIPTION, Clause
from eval_consistency.rubric.length import read_bursts, read_length
from eval_consistency.rubric.measured import apart, measured_rules
from eval_consistency.rubric.model_reading import Reading, with_reading
from eval_consistency.rubric.phrase_lists import literal_phrases
from eval_consistency.rubric.quotes import own_words, without_contradicted
from eval_consistency.rubric.rules import (
    HabitRule,
    LengthRule,
    PhraseRule,
    Places,
    Rubric,
    Statement,
    StyleRule,
    Unread,
)
from eval_consistency.rubric.scenes import read_scenes
from eval_consistency.rubric.style import read_traits
from eval_consistency.text.folding import fold
from eval_consistency.text.message import measure

# The description of tone is the judge's, but it often says which case the person types in.
_CASE = ("capital_start", "small_start")


def main_language(*samples: str) -> str:
    """The language of the first sample that holds any of our scripts."""
    for sample in samples:
        counts = {
            language: len(regex.findall(languages.data(language, "habits")["word"], sample[:2000]))
            for language in languages.available()
        }
        if any(counts.values()):
            return max(counts, key=counts.__getitem__)
    return languages.DEFAULT


def _unread(readings: list[tuple[str, list[Clause]]], with_rules: set[str]) -> Iterator[Unread]:
    """For each field, the clauses that made no rule. One field may describe several habits."""
    fields: dict[str, dict[str, bool]] = {}
    for pointer, clauses in readings:
        read = fields.setdefault(pointer, {})
        for clause in clauses:
            read[clause.text] = clause.read or read.get(clause.text, False)
    for pointer, read in fields.items():
        if left := [text for text in read if not (read[text] and pointer in with_rules)]:
            yield Unread(pointer=pointer, text=" … ".join(left), share=round(len(left) / len(read), 2))


def read_habits(habits: Habits, language: str) -> tuple[list[HabitRule], list[Unread]]:
    """For a person who writes in that `language`. What was measured outranks the prose beside it."""
    fields = structs.astuple(habits)
    measured = [rule for field in fields for rule in measured_rules(field)]
    length, bursts, marks, emoji, tone = (
        (apart(each.text)[0][:LONGEST_DESCRIPTION], each.pointer) for each in fields
    )
    sizes, size_clauses = read_length(*length, unspaced="unspaced" in languages.data(language, "habits"))
    counts, count_clauses = read_bursts(*bursts)
    # Where one text describes several habits, a clause that names no subject is about none of them.
    of_emoji, emoji_clauses = read_traits(*emoji, "unseen" if emoji == marks else "emoji")
    of_marks, mark_clauses = read_traits(*marks, "unseen" if marks in (emoji, length) else "any_mark")
    of_case = [rule for rule in read_traits(*tone, "unseen")[0] if rule.trait in _CASE]
    if any(clause.has("trait:lowercase", "trait:capital_start") for clause in mark_clauses):
        of_case = []
    if any(isinstance(rule, LengthRule) and rule.unit != "bubbles" for rule in measured):
        sizes = []
    rules: dict[object, HabitRule] = {}
    for rule in [*measured, *sizes, *counts, *of_emoji, *of_marks, *of_case]:
        rules.setdefault(rule.unit if isinstance(rule, LengthRule) else (rule.trait, rule.listed), rule)
    clauses = [(length[1], size_clauses), (bursts[1], count_clauses)]
    clauses += [(marks[1], mark_clauses), (emoji[1], emoji_clauses)]
    return list(rules.values()), list(_unread(clauses, {rule.pointer for rule in rules.values()}))


def _phrases(persona: Persona, said: str) -> tuple[list[PhraseRule], list[Unread]]:
    rules: dict[str, PhraseRule] = {}
    unread = []
    for signature, entries in ((True, persona.phrases), (False, persona.fixed_phrases)):
        for entry in entries:
            found = literal_phrases(entry.text, said)
            for phrase in found:
                rule = PhraseRule(pointer=entry.pointer, phrase=phrase, signature=signature)
                rules.setdefault(fold(phrase), rule)
            if signature and not found:
                unread.append(Unread(pointer=entry.pointer, text=entry.text))
    return list(rules.values()), unread


def _statements(fields: Iterable[Field]) -> tuple[Statement, ...]:
    return tuple(Statement(pointer=field.pointer, text=field.text) for field in fields if field.text)


def read_rubric(persona: Persona, reading: Reading | None = None) -> Rubric:
    quotes, habits = own_words(persona), structs.astuple(persona.habits)
    sample = [measure(quote.text) for quote in quotes]
    said = "\n".join(quote.folded for quote in sample)
    phrases, unread_phrases = _phrases(persona, said)
    described = " ".join(field.text for field in (*habits, *persona.prose))
    language = main_language(said, " ".join(rule.phrase for rule in phrases), described, persona.name)
    rules, unread = read_habits(persona.habits, language)
    rubric = Rubric(
        persona=persona.name,
        language=language,
        places=Places(*(field.pointer for field in habits), *structs.astuple(persona.lists)),
        length=tuple(rule for rule in rules if isinstance(rule, LengthRule)),
        style=tuple(rule for rule in rules if isinstance(rule, StyleRule)),
        phrases=tuple(phrases),
        scenes=read_scenes(persona),
        boundaries=tuple(map(read_boundary, persona.boundaries)),
        may=tuple(dict.fromkeys((*persona.may, *liberties(persona)))),
        tone=next(iter(_statements([persona.habits.tone])), None),
        will=_statements(persona.will),
        relationship=next(iter(_statements([persona.relationship])), None),
        facts=_statements(persona.facts),
        values=_statements(persona.values),
        quotes=quotes,
        unread=(*unread, *unread_phrases),
    )
    measured = [rule for field in habits for rule in measured_rules(field)]
    return without_contradicted(
        with_reading(rubric, persona, reading) if reading else rubric, sample, measured
    )
