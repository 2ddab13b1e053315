"""Reading a whole persona, once, into a rubric."""

import regex

from eval_consistency import languages
from eval_consistency.inputs.persona import HABITS, INTERACTION, Persona
from eval_consistency.rubric.boundaries import read_boundary
from eval_consistency.rubric.fields import BURSTS, EMOJI, LENGTH, PHRASES, PUNCTUATION, TONE
from eval_consistency.rubric.length import read_bursts, read_length
from eval_consistency.rubric.phrases import literal_phrases
from eval_consistency.rubric.quotes import length_from_quotes, own_words, style_from_quotes
from eval_consistency.rubric.role import liberties
from eval_consistency.rubric.rules import LengthRule, PhraseRule, Rubric, Statement, StyleRule
from eval_consistency.rubric.scenes import read_scenes
from eval_consistency.rubric.style import read_style
from eval_consistency.text.folding import fold
from eval_consistency.text.message import Message, measure

# `language_style` is mostly about tone, which is the judge's; only these are read from it.
_READ_FROM_TONE = ("capital_start", "small_start", "shouting", "stretched")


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


def _length(persona: Persona, quotes: list[Message], unspaced: bool) -> tuple[list[LengthRule], set[str]]:
    sizes = read_length(persona.text(LENGTH), LENGTH, unspaced=unspaced)
    bursts = read_bursts(persona.text(BURSTS), BURSTS)
    read = {rule.pointer for rule in sizes + bursts}
    rules = [rule for rule in sizes if rule.unit != "bubbles" or not bursts] + bursts
    if all(rule.unit == "bubbles" for rule in rules):
        rules += length_from_quotes(quotes, "hanzi" if unspaced else "words")
    return rules, read


def _style(persona: Persona, quotes: list[Message]) -> tuple[list[StyleRule], set[str]]:
    stated = read_style(persona.text(EMOJI), EMOJI, "emoji")
    stated += read_style(persona.text(PUNCTUATION), PUNCTUATION, "any_mark")
    stated += [
        rule for rule in read_style(persona.text(TONE), TONE, "unseen") if rule.trait in _READ_FROM_TONE
    ]
    # Where two fields speak of one trait, the first stands.
    unique = list({rule.trait: rule for rule in reversed(stated)}.values())[::-1]
    rules = [*unique, *style_from_quotes(quotes, unique)]
    return [rule for rule in rules if rule.low > 0 or rule.high < 1], {rule.pointer for rule in stated}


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
    quotes = tuple(own_words(persona.evidence()))
    sample = [measure(quote.text) for quote in quotes]
    said = "\n".join(quote.folded for quote in sample)
    phrases, unread = _phrases(persona, said)
    prose = " ".join(map(persona.text, (TONE, LENGTH, PUNCTUATION, EMOJI)))
    language = language_of(said, " ".join(rule.phrase for rule in phrases), prose, persona.name)
    length, read_sizes = _length(persona, sample, unspaced="unspaced" in languages.data(language, "habits"))
    style, read_marks = _style(persona, sample)
    for pointer in (LENGTH, BURSTS, PUNCTUATION, EMOJI):
        if pointer not in read_sizes | read_marks and (statement := _statement(persona, pointer)):
            unread.append(statement)
    return Rubric(
        persona=persona.name,
        language=language,
        length=tuple(length),
        style=tuple(style),
        phrases=tuple(phrases),
        scenes=read_scenes(persona),
        boundaries=tuple(map(read_boundary, persona.boundaries())),
        may=liberties(persona, sample),
        tone=_statement(persona, TONE),
        will=tuple(
            Statement(pointer=entry.pointer, text=entry.text) for entry in persona.hard_traits("will")
        ),
        relationship=_statement(persona, f"{INTERACTION}/relationship_context", "/meta/relationship"),
        quotes=quotes,
        unread=tuple(unread),
    )
