"""Reading a whole persona, once, into a rubric."""

from typing import TypeVar

import regex
from msgspec import structs

from eval_consistency import languages
from eval_consistency.inputs.personas.persona import HABITS, INTERACTION, Persona
from eval_consistency.rubric.boundaries import read_boundary
from eval_consistency.rubric.fields import BURSTS, EMOJI, LENGTH, PHRASES, PUNCTUATION, TONE
from eval_consistency.rubric.length import read_bursts, read_length
from eval_consistency.rubric.phrases import literal_phrases
from eval_consistency.rubric.quotes import (
    are_excerpts,
    contradiction,
    length_from_quotes,
    own_words,
    style_from_quotes,
)
from eval_consistency.rubric.role import liberties
from eval_consistency.rubric.rules import (
    Contradiction,
    LengthRule,
    PhraseRule,
    Places,
    Quote,
    Rubric,
    Statement,
    StyleRule,
)
from eval_consistency.rubric.scenes import read_scenes
from eval_consistency.rubric.style import read_style
from eval_consistency.text.folding import fold
from eval_consistency.text.message import Message, measure

# `language_style` is mostly about tone, which is the judge's; only these are read from it.
_READ_FROM_TONE = ("capital_start", "small_start", "shouting", "stretched")
Habit = TypeVar("Habit", LengthRule, StyleRule)


def language_of(*samples: str) -> str:
    """The language of the first sample that holds any of our scripts."""
    for sample in samples:
        counts = {
            language: len(regex.findall(languages.data(language, "habits")["word"], sample[:2000]))
            for language in languages.available()
        }
        if any(counts.values()):
            return max(counts, key=counts.__getitem__)
    return languages.DEFAULT


def _length(persona: Persona, unspaced: bool) -> list[LengthRule]:
    sizes = read_length(persona.text(LENGTH), LENGTH, unspaced=unspaced, bursts=persona.text(BURSTS))
    bursts = read_bursts(persona.text(BURSTS), BURSTS, length=persona.text(LENGTH))
    counts = [rule for rule in sizes if rule.unit == "bubbles"]
    # Both fields may size a burst. The one that is meant for it stands, unless only the other has numbers.
    if bursts and counts and bursts[0].weight < counts[0].weight:
        bursts = [structs.replace(counts[0], pointer=BURSTS)]
    return [rule for rule in sizes if rule not in counts or not bursts] + bursts


def _style(persona: Persona) -> list[StyleRule]:
    stated = read_style(persona.text(EMOJI), EMOJI, "emoji")
    stated += read_style(persona.text(PUNCTUATION), PUNCTUATION, "any_mark")
    stated += [
        rule for rule in read_style(persona.text(TONE), TONE, "unseen") if rule.trait in _READ_FROM_TONE
    ]
    # Where two fields speak of one trait, the first stands.
    return list({rule.trait: rule for rule in reversed(stated)}.values())[::-1]


def _can_fail(rule: StyleRule) -> bool:
    return rule.low > 0 or rule.high < 1


def _checked(
    rules: list[Habit], quotes: list[Message], excerpts: bool, contradictions: list[Contradiction]
) -> list[Habit]:
    """Plain prose stands whatever the quotes show; an unsure reading gives way to them."""
    kept = []
    for rule in rules:
        if found := contradiction(rule, quotes, excerpts):
            contradictions.append(found)
        if not (found and found.overruled):
            kept.append(rule)
    return kept


def _phrases(persona: Persona, said: str) -> tuple[list[PhraseRule], list[Statement]]:
    rules: dict[str, PhraseRule] = {}
    unread = []
    for field in (PHRASES, f"{HABITS}/fixed_phrases", f"{INTERACTION}/fixed_memes"):
        for entry in persona.entries(field):
            found = literal_phrases(entry.text, said)
            for phrase in found:
                rule = PhraseRule(pointer=entry.pointer, phrase=phrase, signature=field == PHRASES)
                rules.setdefault(fold(phrase), rule)
            if field == PHRASES and not found:
                unread.append(Statement(pointer=entry.pointer, text=entry.text))
    return list(rules.values()), unread


def _statement(persona: Persona, *pointers: str) -> Statement | None:
    return next((Statement(pointer=p, text=persona.text(p)) for p in pointers if persona.text(p)), None)


def read_rubric(persona: Persona) -> Rubric:
    quotes = (
        *own_words(persona.evidence),
        *(Quote(pointer=turn.pointer, text=turn.text, whole=True) for turn in persona.examples),
    )
    sample = [measure(quote.text) for quote in quotes]
    said = "\n".join(quote.folded for quote in sample)
    phrases, unread = _phrases(persona, said)
    prose = " ".join(map(persona.text, (TONE, LENGTH, PUNCTUATION, EMOJI)))
    language = language_of(said, " ".join(rule.phrase for rule in phrases), prose, persona.name)
    unspaced = "unspaced" in languages.data(language, "habits")
    length, style = _length(persona, unspaced), _style(persona)
    read = {rule.pointer for rule in (*length, *filter(_can_fail, style))}
    unread += filter(
        None, (_statement(persona, at) for at in (LENGTH, BURSTS, PUNCTUATION, EMOJI) if at not in read)
    )
    contradictions: list[Contradiction] = []
    excerpts = are_excerpts(sample, length)
    length = _checked(length, sample, excerpts, contradictions)
    # Where prose and quotes disagree on a trait, the quotes may be the ones that mislead: they add no rule.
    style = _checked(style, sample, excerpts, contradictions) + list(
        style_from_quotes(sample, style, excerpts)
    )
    length += list(length_from_quotes(sample, length, "hanzi" if unspaced else "words"))
    return Rubric(
        persona=persona.name,
        language=language,
        places=Places(
            *(field.pointer for field in structs.astuple(persona.habits)), *structs.astuple(persona.lists)
        ),
        length=tuple(length),
        style=tuple(filter(_can_fail, style)),
        phrases=tuple(phrases),
        scenes=read_scenes(persona),
        boundaries=tuple(map(read_boundary, persona.boundaries)),
        may=tuple(dict.fromkeys((*persona.may, *liberties(persona, sample)))),
        tone=_statement(persona, TONE),
        will=tuple(
            Statement(pointer=entry.pointer, text=entry.text) for entry in persona.hard_traits("will")
        ),
        relationship=_statement(persona, f"{INTERACTION}/relationship_context", "/meta/relationship"),
        facts=tuple(Statement(pointer=fact.pointer, text=fact.text) for fact in persona.facts),
        values=tuple(Statement(pointer=value.pointer, text=value.text) for value in persona.values),
        quotes=quotes,
        unread=tuple(unread),
        contradictions=tuple(contradictions),
    )
