"""Reading the plain bans on words, which code can look for. Every boundary is also put to the judge."""

import re

from eval_consistency import languages
from eval_consistency.inputs.personas.persona import Field
from eval_consistency.rubric.clauses import LONGEST_DESCRIPTION
from eval_consistency.rubric.rules import Boundary
from eval_consistency.text.folding import fold
from eval_consistency.text.phrases import pattern_of
from eval_consistency.text.quotation import QUOTED, quoted
from eval_consistency.text.sure_signs import pattern

_QUOTATIONS = r"Q(?:[ ,、/]*(?:or|nor|and|或者?|和)? ?Q)*"
_CLAUSE_END = r"[,;.。:(—]"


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
