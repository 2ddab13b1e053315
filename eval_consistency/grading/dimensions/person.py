"""The samples of the person's own words that a rubric holds: its quotes, and real messages."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import structs

from eval_consistency.grading import weights
from eval_consistency.rubric.quotes import without_contradicted
from eval_consistency.rubric.rules import Quote, Rubric
from eval_consistency.rubric.voice import Voice, count_voice
from eval_consistency.text.message import Message, measure
from eval_consistency.text.phrases import Phrases
from eval_consistency.text.signs import Sample


def has_trusted_reference(rubric: Rubric) -> bool:
    return rubric.voice is not None and rubric.voice.trust == 1


def voices_of(rubric: Rubric) -> list[Voice]:
    """The weaker source first. Enough real messages replace the quotes."""
    quoted = None if has_trusted_reference(rubric) else quoted_voice(rubric.quotes)
    return [voice for voice in (quoted, rubric.voice) if voice]


@lru_cache(8)
def overruled_quotes(rubric: Rubric) -> set[str]:
    """Where a rule stands against the quotes, as only a user's rules file can: the places of such rules."""
    kept = without_contradicted(rubric, [measure(quote.text) for quote in rubric.quotes])
    return {each.pointer for each in kept.contradictions}


def bubbles_of(texts: Sequence[str]) -> list[Message]:
    return [message for text in texts for line in text.split("\n") if (message := measure(line)).text]


@lru_cache(8)
def quoted_turns(quotes: tuple[Quote, ...]) -> list[Message]:
    """Nothing where they are too few to show a habit. Whole example turns show one at once."""
    turns = [message for quote in quotes if (message := measure(quote.text)).text]
    return turns if len(turns) >= weights.FEWEST_QUOTES or any(quote.whole for quote in quotes) else []


@lru_cache(8)
def quoted_voice(quotes: tuple[Quote, ...]) -> Voice | None:
    """Quotes are mostly picked out of longer turns, so they are counted, and compared, bubble by bubble."""
    bubbles = bubbles_of([turn.text for turn in quoted_turns(quotes)])
    if not bubbles:
        return None
    voice = count_voice(Sample(bubbles))
    # They are cut short and chosen for colour, so they show little of how long the person writes.
    of_length = weights.FAMILY_WEIGHTS["message_length"]
    habits = {family: habit for family, habit in voice.habits.items() if family not in of_length}
    return structs.replace(voice, source="quotes", habits=habits)


def catchphrases_of(rubric: Rubric) -> Phrases:
    return _phrases(tuple(rule.phrase for rule in rubric.phrases))


# A long chat is scored a window at a time.
_phrases = lru_cache(8)(Phrases)


def share_holding(phrases: Phrases, messages: Sequence[Message]) -> float:
    return sum(any(phrases.find(message.folded)) for message in messages) / len(messages)
