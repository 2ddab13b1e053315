"""The person's own words in a persona, and the rules that those words contradict."""

import re
from collections.abc import Iterator, Sequence
from math import inf, sqrt

from msgspec import structs

from eval_consistency import languages
from eval_consistency.inputs.personas.persona import Field, Persona
from eval_consistency.rubric.rules import (
    Boundary,
    Contradiction,
    HabitRule,
    LengthRule,
    Quote,
    Rubric,
    StyleRule,
)
from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import Lexicon, lexicon
from eval_consistency.text.message import SIZE_PER, Message, measure, size
from eval_consistency.text.quotation import QUOTED, quoted
from eval_consistency.text.traits import shown_by

_BUBBLE_BREAK = re.compile(r" [/|] |(?<=[^\x00-\x7f])[/／](?=[^\x00-\x7f])")
_FEWEST_QUOTES = 4
# Among so many excerpts, some would be as long as a usual message.
_MANY_QUOTES = 25


def _narrates(text: str) -> bool:
    starts = (languages.data(language, "habits")["narration_start"] for language in languages.available())
    return bool(re.match("|".join(starts), text) or lexicon("habits", "narrates").scan(fold(text)))


def _in_quotation_marks(text: str) -> list[str]:
    around = QUOTED.sub(" ", text)
    if not any(map(str.isalpha, around)):
        return quoted(text)
    # In a described incident, the words may be ones that were never said, or a word that is only mentioned.
    before = fold(QUOTED.split(text)[0][-16:])
    if any(term.label == "cue:not" for term in lexicon("habits", "cue").scan(before)):
        return []
    return [words for words in quoted(text) if size(measure(words).shape, "words") > 1]


def _excerpts(evidence: Sequence[Field]) -> Iterator[Quote]:
    marked = [bool(QUOTED.search(entry.text)) for entry in evidence]
    narrated = [not mark and _narrates(entry.text) for entry, mark in zip(evidence, marked, strict=True)]
    # An author who often marks quotes, or often narrates, leaves the marks off only to describe.
    bare_is_quote = (sum(marked) + sum(narrated)) * 3 <= len(evidence)
    for entry, mark, story in zip(evidence, marked, narrated, strict=True):
        bare = [entry.text] if bare_is_quote and not story else []
        for words in _in_quotation_marks(entry.text) if mark else bare:
            yield Quote(pointer=entry.pointer, text=_BUBBLE_BREAK.sub("\n", words))


def own_words(persona: Persona) -> tuple[Quote, ...]:
    """The example turns and the quotes in the evidence, each once. Described incidents are left out."""
    quotes = {turn.text: Quote(pointer=turn.pointer, text=turn.text, whole=True) for turn in persona.examples}
    for quote in _excerpts(persona.evidence):
        quotes.setdefault(quote.text, quote)
    return tuple(quote for quote in quotes.values() if quote.text)


def plausible_shares(shown: int, total: int, z: float = 1.3) -> tuple[float, float]:
    """Wilson's interval: the shares that could have given this count."""
    centre, spread = shown + z * z / 2, z * sqrt(shown * (total - shown) / total + z * z / 4)
    return max((centre - spread) / (total + z * z), 0), min((centre + spread) / (total + z * z), 1)


def _size_against(rule: LengthRule, quotes: Sequence[Message], whole: bool) -> float | None:
    sizes = sorted(SIZE_PER[rule.per](quote.shape, rule.unit) for quote in quotes)
    median = (sizes[len(sizes) // 2] + sizes[(len(sizes) - 1) // 2]) / 2  # `statistics` is slow to import.
    low, high = rule.low or 0, rule.high or inf
    if whole:
        wrong = sum(not low <= each <= high for each in sizes) > len(sizes) / 4
    else:
        # An excerpt may be cut short, and shows nothing of bursts.
        too_short = max(sizes) < (low if len(sizes) >= _MANY_QUOTES else low / 8)
        wrong = rule.unit != "bubbles" and (median > high * 1.3 or too_short)
    return median if wrong else None


def _share_against(rule: StyleRule, quotes: Sequence[Message], whole: bool) -> float | None:
    shown = sum(shown_by(quotes, rule.trait, rule.listed))
    share = shown / len(quotes)
    if whole:
        return round(share, 2) if share > rule.high or share < rule.low / 2 else None
    low, high = plausible_shares(shown, len(quotes))
    # A reply is about two excerpts long, and whoever copies a quote tends to leave out its emoji.
    too_few = 1 - (1 - high) ** 2 < rule.low and ("emoji" not in rule.trait or len(quotes) >= _MANY_QUOTES)
    return round(share, 2) if too_few or (shown > 1 and low > rule.high) else None


def _contradiction(
    rule: HabitRule, turns: Sequence[Message], excerpts: Sequence[Message]
) -> Contradiction | None:
    """What the whole `turns` or the `excerpts` show, where that cannot be squared with the rule."""
    for quotes, whole in ((turns, True), (excerpts, False)):
        if len(quotes) >= (1 if whole else _FEWEST_QUOTES):
            if isinstance(rule, LengthRule):
                about, seen = str(rule.unit), _size_against(rule, quotes, whole)
            else:
                about, seen = rule.trait, _share_against(rule, quotes, whole)
            if seen is not None:
                return Contradiction(pointer=rule.pointer, about=about, seen=float(seen), overruled=True)
    return None


def _without_said_words(boundary: Boundary, quotes: Sequence[Message]) -> Boundary:
    """Words that the person is quoted as saying are no plain ban, and are left to the judge."""
    if not boundary.banned:
        return boundary
    said = "\n".join(quote.folded for quote in quotes if quote.text not in boundary.evidence)
    found = {term.label for term in Lexicon({word: [fold(word)] for word in boundary.banned}).scan(said)}
    return structs.replace(boundary, banned=tuple(word for word in boundary.banned if word not in found))


def without_contradicted(rubric: Rubric, quotes: Sequence[Message], sure: Sequence[HabitRule] = ()) -> Rubric:
    """`quotes` are the rubric's own, measured. The `sure` rules stand whatever they show."""
    turns = [message for message, quote in zip(quotes, rubric.quotes, strict=True) if quote.whole]
    excerpts = [message for message, quote in zip(quotes, rubric.quotes, strict=True) if not quote.whole]
    habits: list[HabitRule] = [*rubric.length, *rubric.style]
    habits = [rule for rule in habits if rule not in sure]
    against = {rule: found for rule in habits if (found := _contradiction(rule, turns, excerpts))}
    return structs.replace(
        rubric,
        length=tuple(rule for rule in rubric.length if rule not in against),
        style=tuple(rule for rule in rubric.style if rule not in against),
        boundaries=tuple(_without_said_words(boundary, quotes) for boundary in rubric.boundaries),
        contradictions=tuple(against.values()),
    )
