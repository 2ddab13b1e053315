"""Whether banned words, where they occur, surely break the ban."""

import re
from functools import cache

from eval_consistency import languages
from eval_consistency.text.folding import fold
from eval_consistency.text.message import Message
from eval_consistency.text.role import in_quotation_marks, words
from eval_consistency.text.shapes import CLASS_OF

_NEARBY = 20
# Up to this length, a word of a script without spaces is often part of another: 加油站, 乐呵呵.
_SHORT_WORD = 3
# In such a script a space ends a clause, too.
_CLAUSE = {False: re.compile(r"[\w' ]*"), True: re.compile(r"\w*")}


@cache
def _listed(key: str) -> frozenset[str]:
    return frozenset(languages.terms("boundaries", key))


def _starts_with(text: str, key: str) -> bool:
    return any(term.start == 0 for term in words(key).scan(text))


def _only_padding(text: str) -> bool:
    return sum(term.end - term.start for term in words("padding").scan(text)) == len(text.replace(" ", ""))


def _clause_from(text: str, unspaced: bool) -> str:
    found = _CLAUSE[unspaced].match(text)
    return found[0] if found else ""


def is_meant(message: Message, phrase: str, start: int, end: int) -> bool:
    """False where the words may be quoted, denied, part of another word or used in another sense."""
    folded, phrase = message.folded, fold(phrase)
    if in_quotation_marks(message, start) or _starts_with(folded[start : end + _NEARBY], "innocent"):
        return False
    everyday = phrase in _listed("everyday")
    if phrase in _listed("profanity") and not everyday:
        return True
    unspaced = CLASS_OF[ord(phrase[0])] == "h"
    before = _clause_from(folded[max(start - _NEARBY, 0) : start][::-1], unspaced)[::-1]
    short = phrase.isalnum() and len(phrase) <= (_SHORT_WORD if unspaced else 1)
    # "Noted." is banned as a sentence.
    if everyday or short or (phrase[-1] in ".。" and " " not in phrase):
        after = _clause_from(folded[end : end + _NEARBY], unspaced)
        return _only_padding(before) and (_only_padding(after) or _starts_with(after, "new_clause"))
    last_word = before.rstrip().rpartition(" ")[2]
    return not (words("disowns").scan(before) or last_word in _listed("determiners"))
