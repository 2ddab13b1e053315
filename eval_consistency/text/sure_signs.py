"""The few things that code can be sure of in a reply's wording. All else is left to the judge."""

import re
from functools import cache

from eval_consistency import languages
from eval_consistency.text.folding import fold
from eval_consistency.text.message import Message, measure, size

_ASIDE = r"(?<!\*)\*([^*\n]{2,200})\*(?!\*)|\(([^()\n]{3,200})\)"
_LABELLED_LINE = r"(?m)^[*\[【]{0,2}([^\s:：*\]】]{1,20})[*\]】]{0,2} ?[:：](?![\d()/])(.*)$"
_USER_LABELS = ("User", "USER", "Human", "{{user}}", "用户", "用戶", "使用者")
_CLAUSE_BREAK = r"[,.!;。~\n]|(?<=[^\x00-\x7f]) "
_NEARBY = 40
_LONG_PHRASE = 3


@cache
def pattern(name: str) -> re.Pattern[str]:
    """The pattern `name` of every language's boundaries.yaml, for folded text."""
    written = (languages.data(language, "boundaries")[name] for language in languages.available())
    return re.compile("|".join(each.replace("\n", "") for each in written))


def disclaimer(message: Message, user_message: str) -> str:
    """The words of a plain statement that the speaker is an AI, when nobody asked."""
    if not (pattern("ai").search(message.folded) and (found := pattern("disclaimer").search(message.folded))):
        return ""
    if pattern("in_jest").search(message.folded) or pattern("asks_if_ai").search(fold(user_message)):
        return ""
    return message.text[found.start() : found.end()].strip(",.!?，。！？ \n")


def users_line(message: Message, name: str) -> str:
    """A line labelled as the user's. Beside other labels than the persona's name, it is a skit or a login."""
    if ":" not in message.shape:
        return ""
    lines = [line for line in re.finditer(_LABELLED_LINE, message.text) if line[1] != name]
    is_transcript = lines and all(line[1] in _USER_LABELS and ": " not in line[2] for line in lines)
    return lines[0][0] if is_transcript else ""


def stage_direction(message: Message) -> str:
    """An action in asterisks or brackets. *Emphasis* and (asides) are not."""
    if "*" in message.shape or "(" in message.shape:
        for found in re.finditer(_ASIDE, message.folded):
            if pattern("gesture").match(found[1] or found[2]):
                return message.text[found.start() : found.end()]
    return ""


def is_meant(message: Message, start: int, end: int) -> bool:
    """Whether banned words are surely said: as a clause, as a long phrase that opens one, or as an oath."""
    folded = message.folded
    before = re.split(_CLAUSE_BREAK, folded[max(start - _NEARBY, 0) : start])[-1]
    after = re.split(_CLAUSE_BREAK, folded[end : end + _NEARBY])[0]
    if before.endswith(tuple("\"'“「『")):
        return False
    if folded[start:end] in languages.terms("boundaries", "oaths"):
        return True
    if pattern("padding").sub("", before).strip() or "?" in after:
        return False
    is_long = size(measure(folded[start:end]).shape, "words") >= _LONG_PHRASE
    return is_long or not any(map(str.isalnum, pattern("padding").sub("", after)))
