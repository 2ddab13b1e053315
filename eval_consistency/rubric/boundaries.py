"""Reading the plain bans on words, and the ways of stepping out of a text chat that are plainly allowed.

Every boundary is also put to the judge.
"""

import re

from eval_consistency import languages
from eval_consistency.inputs.personas.persona import Field, Liberty, Persona
from eval_consistency.rubric.clauses import LONGEST_DESCRIPTION
from eval_consistency.rubric.rules import Boundary
from eval_consistency.text.folding import fold
from eval_consistency.text.message import measure
from eval_consistency.text.phrases import pattern_of
from eval_consistency.text.quotation import QUOTED, quoted
from eval_consistency.text.sure_signs import pattern, stage_direction

_QUOTATIONS = r"Q(?:[ ,、/]*(?:or|nor|and|或者?|和)? ?Q)*"
_CLAUSE_END = r"[,;.。:(—]"
# One stray quote shows no habit.
_FEWEST_NARRATED, _SHARE_NARRATED = 2, 0.2


def _banned(text: str) -> list[str]:
    """Unknown words around a ban may narrow it, so it must be the whole first clause."""
    # Folded text has no capitals, so a Q is always a quotation.
    outline = QUOTED.sub("Q", fold(text))
    clause = re.split(_CLAUSE_END, re.sub(_QUOTATIONS, "Q", outline))[0].strip()
    if not pattern("ban").fullmatch(clause) or pattern("exception").search(outline):
        return []
    if listed := "Q" in clause and re.search(_QUOTATIONS, outline):
        return quoted(text)[: listed[0].count("Q")]
    # "Does not swear, rant or insult" describes a temper, which an odd mild oath does not belie.
    return [] if outline.startswith(f"{clause},") else languages.terms("boundaries", "oaths")


def read_boundary(entry: Field) -> Boundary:
    banned = tuple(filter(pattern_of, _banned(entry.text[:LONGEST_DESCRIPTION])))
    return Boundary(pointer=entry.pointer, text=entry.text, evidence=entry.evidence, banned=banned)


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
