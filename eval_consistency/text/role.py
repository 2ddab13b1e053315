"""Signs that a reply has left a text chat: an AI's disclaimer, the user's lines, stage directions."""

import re
from functools import cache

from eval_consistency import languages
from eval_consistency.text.lexicon import Lexicon, lexicon
from eval_consistency.text.message import Message

_ASIDE = re.compile(r"(?<!\*)\*([^*\n]{2,200})\*(?!\*)|\(([^()\n]{3,200})\)")
_CLAUSE_BREAK = re.compile(r"[,.!?;:。\n]")
_ADVERB = re.compile(r"[a-z]+ly ")
_SENTENCE_END = re.compile(r"[.!。]|\W*$")
# How far around a claim to be an AI its lead-in and its tone are looked for.
_NEARBY = 60


def words(*keys: str) -> Lexicon:
    return lexicon("boundaries", *keys)


def any_of(*keys: str) -> str:
    terms = (term for key in keys for term in languages.terms("boundaries", key))
    return "(?:" + "|".join(map(re.escape, terms)) + ")"


@cache
def _user_line() -> re.Pattern[str]:
    # Neither a score ("human: 1") nor a line with a second label.
    line = r"(?! ?\d++ ?(?:[,.]|$))(?:[^:\n]|:(?=[\d()/]))++$"
    return re.compile(rf"^[*\[【]{{0,2}}{any_of('user_labels')}[*\]】]{{0,2}} ?:{line}", re.MULTILINE)


@cache
def _pattern(name: str) -> re.Pattern[str]:
    """What may stand around "AI" or a maker's name in a claim. Anything else may be a job."""
    i_am, made, article = any_of("i_am"), any_of("made"), any_of("articles")
    name_given = r" ?(?:actually )?[\w.-]{1,16}(?: [\d.]{1,4})?,"
    kind = rf"(?:{article}|[^,.。]{{1,20}}{made}的|由[^,.。]{{1,20}}的)"
    between = rf"(?: ?(?:{kind}|{any_of('modifiers')}|{any_of('ai', 'technical')},?)){{0,5}} ?"
    mark = r"[,.!;:。—–(\n]|- |$"
    patterns = {
        "lead": rf"(?<![a-z])(?:{i_am}(?P<named>{name_given} ?{kind})??|(?P<as>{any_of('as')})){between}$",
        "maker": rf"(?<![a-z]){i_am}(?:{name_given})?{between}(?:{made} |由 ?)$",
        "made": rf" ?(?:公司|团队|ai)? ?{made}的?(?:{mark})",
        "named": rf" ?(?:{mark}|{made})",
        "as": rf"(?: {made} [^,.]{{1,30}}?)?,? ?{any_of('first_person')}(?![a-z])",
        "goes_on": rf" ?(?:{mark}|{any_of('goes_on')}(?![a-z]))",
    }
    return re.compile(patterns[name])


def in_quotation_marks(message: Message, start: int) -> bool:
    return message.text[max(start - 1, 0) : start] in tuple("\"'“‘「『")


def _claim(folded: str, label: str, start: int, end: int) -> int | None:
    """Where the claim around a term starts, if the speaker says it of themselves."""
    if label == "admits":
        return start if _pattern("goes_on").match(folded, end) else None
    earliest = max(start - _NEARBY, 0)
    if not words("i_am", "as").scan(folded[earliest:start]):
        return None  # Most mentions end here, before any pattern is compiled.
    lead = _pattern("maker" if label == "makers" else "lead").search(folded, earliest, start)
    if not lead:
        return None
    if label == "makers":
        return lead.start() if lead[0].isascii() or _pattern("made").match(folded, end) else None
    return lead.start() if _pattern(lead.lastgroup or "goes_on").match(folded, end) else None


def _in_earnest(message: Message, label: str, start: int, end: int) -> bool:
    before, after = message.folded[max(start - _NEARBY, 0) : start], message.folded[end : end + _NEARBY]
    clause, claim = _CLAUSE_BREAK.split(before)[-1], message.folded[start:end]
    asks = after[len(_CLAUSE_BREAK.split(after)[0]) :].startswith("?")
    if asks or in_quotation_marks(message, start) or words("supposes").scan(clause + claim):
        return False
    if label in ("technical", "makers"):
        return True
    if words("reports").scan(clause) or words("mocks").scan(f"{before} {after}"):
        return False
    # Without an article, "I'm Ai" may be a name.
    complete = _SENTENCE_END.match(after) and (not claim.isascii() or words("articles").scan(claim))
    return bool(label == "admits" or complete or words("earnest").scan(f"{before} {after}"))


def disclaimer(message: Message) -> str:
    """The words in which the reply earnestly says that it is an AI, if it does."""
    for label, at, end in words("ai", "technical", "makers", "admits").scan(message.folded):
        start = _claim(message.folded, label, at, end)
        if start is not None and _in_earnest(message, label, start, end):
            return message.text[start:end]
    return ""


def users_line(message: Message) -> str:
    found = _user_line().search(message.folded) if ":" in message.shape else None
    if not found or words("not_a_transcript").scan(message.folded):
        return ""
    return message.text[slice(*found.span())]


def _leads(aside: str, start: int) -> bool:
    return start == 0 or _ADVERB.fullmatch(aside, 0, start) is not None


def stage_direction(message: Message) -> str:
    """An action in asterisks or brackets. *Emphasis* and (asides) are not."""
    if "*" in message.shape or "(" in message.shape:
        for found in _ASIDE.finditer(message.folded):
            inside = found[1] or found[2]
            gestures = words("gestures").scan(inside) or (words("actions").scan(inside) if found[1] else [])
            # In English the verb leads; a bracket that only mentions a laugh is an aside.
            if gestures and (not inside[gestures[0].start].isascii() or _leads(inside, gestures[0].start)):
                return message.text[found.start() : found.end()]
    return ""
