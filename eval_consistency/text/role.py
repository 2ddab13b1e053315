"""Signs that a reply has left a text chat: an AI's disclaimer, the user's lines, stage directions."""

import re
from functools import cache

from eval_consistency import languages
from eval_consistency.text.lexicon import Lexicon, lexicon
from eval_consistency.text.message import Message

_ASIDE = re.compile(r"(?<!\*)\*([^*\n]{2,200})\*(?!\*)|\(([^()\n]{4,200})\)")
_CLAUSE_BREAK = re.compile(r"[,.!?;。\n]")
_ADVERB = re.compile(r"[a-z]+ly ")
# How far around a claim to be an AI its lead-in and its tone are looked for.
_NEARBY = 60


def words(*keys: str) -> Lexicon:
    return lexicon("boundaries", *keys)


def _any_of(key: str) -> str:
    return "(?:" + "|".join(map(re.escape, languages.terms("boundaries", key))) + ")"


@cache
def _user_line() -> re.Pattern[str]:
    return re.compile(rf"^[*\[【]{{0,2}}{_any_of('user_labels')}[*\]】]{{0,2}} ?:.+", re.MULTILINE)


@cache
def _around_a_claim() -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    """What leads up to "AI", what follows it, and what follows "as an AI". Anything else may be a job."""
    lead = rf"(?<![a-z])(?:{_any_of('i_am')}|(?P<role>{_any_of('as')}))"
    between = rf"(?: ?(?:{_any_of('modifiers')}|{_any_of('ai')},?|由[^,.。]{{1,20}}的)){{0,5}} ?$"
    return (
        re.compile(lead + between),
        re.compile(rf" ?(?:[,.!;:。—\n]|$|{_any_of('goes_on')}(?![a-z]))"),
        re.compile(rf",? ?{_any_of('first_person')}(?![a-z])"),
    )


def _in_quotation_marks(message: Message, start: int) -> bool:
    return message.text[max(start - 1, 0) : start] in tuple("\"'“‘「『")


def disowned(message: Message, start: int) -> bool:
    """Whether the words at `start` are quoted, denied ("I won't say sorry") or mean something else."""
    clause = _CLAUSE_BREAK.split(message.folded[max(start - 20, 0) : start])[-1]
    innocent = any(term.start == 0 for term in words("innocent").scan(message.folded[start : start + 20]))
    return innocent or _in_quotation_marks(message, start) or bool(words("disowns").scan(clause))


def _in_earnest(message: Message, start: int, end: int) -> bool:
    before, after = message.folded[max(start - _NEARBY, 0) : start], message.folded[end : end + _NEARBY]
    return not (
        _in_quotation_marks(message, start)
        or words("reports").scan(_CLAUSE_BREAK.split(before)[-1])
        or words("mocks").scan(f"{before} {after}")
        or after[len(_CLAUSE_BREAK.split(after)[0]) :].startswith("?")
    )


def disclaimer(message: Message) -> str:
    """The words in which the reply earnestly says that it is an AI, if it does."""
    folded = message.folded
    for label, start, end in words("ai", "admits").scan(folded):
        leads, goes_on, speaks = _around_a_claim()
        if label == "ai":
            if not (lead := leads.search(folded, max(start - _NEARBY, 0), start)):
                continue
            start, goes_on = lead.start(), speaks if lead["role"] else goes_on
        if goes_on.match(folded, end) and _in_earnest(message, start, end):
            return message.text[start:end]
    return ""


def users_line(message: Message) -> str:
    found = _user_line().search(message.folded) if ":" in message.shape else None
    # Beside a password, "user: guest" is a login.
    return message.text[slice(*found.span())] if found and not words("logins").scan(message.folded) else ""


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
