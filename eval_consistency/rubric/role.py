"""Which ways of stepping out of a text chat the persona plainly allows."""

import re

from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.rubric.clauses import LONGEST_DESCRIPTION
from eval_consistency.rubric.rules import Liberty
from eval_consistency.text.folding import fold
from eval_consistency.text.message import measure
from eval_consistency.text.sure_signs import pattern, stage_direction

# One stray quote shows no habit.
_FEWEST_NARRATED, _SHARE_NARRATED = 2, 0.2


def _states(text: str, name: str) -> bool:
    clauses = re.split(r"[,.;:。\n]", text)
    return any(pattern(name).search(clause) and not pattern("denial").search(clause) for clause in clauses)


def _shows_narration(persona: Persona) -> bool:
    # An action stands outside the quotation marks, so the quotes alone do not show it.
    texts = [each.text for each in persona.evidence] + [each.text for each in persona.examples]
    narrated = sum(bool(stage_direction(measure(text))) for text in texts if set("*(（") & set(text))
    return narrated >= max(_FEWEST_NARRATED, _SHARE_NARRATED * len(texts))


def liberties(persona: Persona) -> tuple[Liberty, ...]:
    identity, manner = (
        fold("\n".join(field.text[:LONGEST_DESCRIPTION] for field in fields))
        for fields in (
            (*persona.facts, persona.relationship),
            (persona.habits.tone, persona.habits.punctuation, *persona.will),
        )
    )
    allowed: dict[Liberty, bool] = {
        "say_ai": _states(identity, "is_an_ai"),
        "narrate": _states(manner, "narrates") or _shows_narration(persona),
        "write_user": _states(manner, "writes_user"),
    }
    return tuple(liberty for liberty, is_allowed in allowed.items() if is_allowed)
