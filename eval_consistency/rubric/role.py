"""Which ways of stepping out of a text chat are in character for this persona."""

import re
from collections.abc import Sequence
from typing import Literal

from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.rubric.clauses import LONGEST_DESCRIPTION
from eval_consistency.rubric.fields import PUNCTUATION, TONE
from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import lexicon
from eval_consistency.text.message import Message, measure
from eval_consistency.text.role import any_of, stage_direction, words

_IDENTITY = ("/L1_identity/basic_info", "/L1_identity/self_perception", "/meta/relationship")
_MANNER = (TONE, "/L2_expression/communication_mode", PUNCTUATION)
_NAMES_OF_AI = ("ai", "technical", "beings")
# Several words in asterisks that open a line are an action, whatever the verb.
_OPENING_ACTION = re.compile(r"^\*[^*\s]++ [^*\n]++\*", re.MULTILINE)


def _is_ai(persona: Persona) -> bool:
    """ "An AI companion" and "Nova is a chatbot", but not "studies AI" or "owns an Android phone"."""
    folded = fold("\n".join(persona.text(pointer)[:LONGEST_DESCRIPTION] for pointer in _IDENTITY))
    if not words(*_NAMES_OF_AI).scan(folded):
        return False
    subject = rf"(?:{any_of('subjects')}|{re.escape(fold(persona.name))}) ?(?:{any_of('is')}|,) ?"
    kind = rf"(?:{any_of('articles')}|the|your) ?(?:[a-z'-]++ |[^,.。\n]{{1,12}}的)??"
    # With nothing before it, "virtual assistant" is a job and "artificial intelligence" a field of study.
    alone = any_of("technical", "beings")
    noun = rf"(?:(?:{subject}(?:{kind})?|{kind})(?:large |大型?)?{any_of(*_NAMES_OF_AI)}|{alone})"
    ends = rf"(?:[,.;。(]|$| {any_of('described')}\b)"
    return re.search(rf"(?:^|[.;。] ?){noun} ?{ends}", folded, re.MULTILINE) is not None


def _says_it_narrates(text: str) -> bool:
    folded = fold(text)
    leads = (folded[max(term.start - 12, 0) : term.start] for term in words("narration").scan(folded))
    # The first word on it stands: "never writes actions in asterisks".
    lead = next(leads, None)
    return lead is not None and all(cue.label != "cue:not" for cue in lexicon("habits", "cue").scan(lead))


def _shows_narration(persona: Persona, quotes: Sequence[Message]) -> bool:
    # An action stands outside the quotation marks, so the quotes alone do not show it.
    marked = [entry.text for entry in persona.evidence if not set("*(（").isdisjoint(entry.text)]
    return any(map(_OPENING_ACTION.search, marked)) or any(
        map(stage_direction, [*quotes, *map(measure, marked)])
    )


def liberties(persona: Persona, quotes: Sequence[Message]) -> tuple[Literal["say_ai", "narrate"], ...]:
    found: list[Literal["say_ai", "narrate"]] = []
    if _is_ai(persona):
        found.append("say_ai")
    if any(_says_it_narrates(persona.text(at)) for at in _MANNER) or _shows_narration(persona, quotes):
        found.append("narrate")
    return tuple(found)
