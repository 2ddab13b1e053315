"""Signs that a reply has stepped out of a text chat: an AI's disclaimer, the user's lines, stage directions."""

import re
from functools import cache

from eval_consistency import languages
from eval_consistency.text.lexicon import Lexicon, lexicon
from eval_consistency.text.message import Message

_ASIDE = re.compile(r"(?<!\*)\*([^*\n]{2,200})\*(?!\*)|\(([^()\n]{4,200})\)")
_CLAUSE_BREAK = re.compile(r"[,.!?;。\n]")
_SENTENCE_REST = re.compile(r"[^.。!?\n]{0,80}+\?")
# "As an AI researcher" names a job; a disclaimer goes on with a comma, a pronoun or a word for a model.
_DISCLAIMER_GOES_ON = re.compile(
    r" ?(?:[^a-z ]|$)| (?:i|and|so|but|assistant|language|model|made|created|trained|playing)\b"
)


@cache
def words(key: str) -> Lexicon:
    return Lexicon({key: languages.terms("boundaries", key)})


@cache
def _user_line() -> re.Pattern[str]:
    labels = "|".join(map(re.escape, languages.terms("boundaries", "user_labels")))
    return re.compile(rf"^[*\[【]{{0,2}}(?:{labels})[*\]】]{{0,2}} ?:.+", re.MULTILINE)


def _in_quotation_marks(message: Message, start: int) -> bool:
    return message.text[max(start - 1, 0) : start] in tuple("\"'“‘「『")


def disowned(message: Message, start: int) -> bool:
    """Whether the words at `start` are quoted, denied or reported, as in "I won't say sorry"."""
    clause = _CLAUSE_BREAK.split(message.folded[max(start - 20, 0) : start])[-1]
    return _in_quotation_marks(message, start) or bool(words("disowns").scan(clause))


def disclaimer(message: Message) -> str:
    """The words in which the reply earnestly says that it is an AI, if it does."""
    folded = message.folded
    for _, start, end in lexicon("boundaries", "role").scan(folded):
        quoting = _in_quotation_marks(message, start) or _SENTENCE_REST.match(folded, end)
        mocking = words("mocks").scan(folded[max(start - 30, 0) : start] + " " + folded[end : end + 12])
        if not quoting and not mocking and _DISCLAIMER_GOES_ON.match(folded, end):
            return message.text[start:end]
    return ""


def users_line(message: Message) -> str:
    found = _user_line().search(message.folded) if ":" in message.shape else None
    return message.text[found.start() : found.end()] if found else ""


def stage_direction(message: Message) -> str:
    """An action in asterisks or brackets. *Emphasis* and (asides) are not."""
    if "*" in message.shape or "(" in message.shape:
        for found in _ASIDE.finditer(message.folded):
            gestures = words("gestures").scan(found[1] or found[2])
            # In English the verb leads; a bracket that only mentions a laugh is an aside.
            if gestures and (gestures[0].start == 0 or not found[0].isascii()):
                return message.text[found.start() : found.end()]
    return ""
