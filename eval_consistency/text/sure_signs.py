"""The few things that code can be sure of in a reply's wording. All else is left to the judge."""

import re
from collections.abc import Sequence
from functools import cache

from eval_consistency import languages
from eval_consistency.text.folding import fold
from eval_consistency.text.message import Message, measure, size

_ASIDE = r"(?<!\*)\*([^*\n]{2,200})\*(?!\*)|\(([^()\n]{3,200})\)"
_LABELLED_LINE = r"(?m)^[*\[【]{0,2}([^\s:：*\]】]{1,20})[*\]】]{0,2} ?[:：](?![\d()/])(.*)$"
_USER_LABELS = ("User", "USER", "Human", "{{user}}", "用户", "用戶", "使用者")
_CLAUSE_BREAK = r"[,.!;。~\n]|(?<=[^\x00-\x7f]) "
_SENTENCE_BREAK = r"[.!?。\n]"
# After a quotation mark or a colon, the words may be anybody's.
_OPENS_SPEECH = r"[\"“「『«]|(?<!\w)['‘]|:(?![\d()])"
_NEARBY = 40
_LONG_PHRASE = 3


@cache
def pattern(name: str) -> re.Pattern[str]:
    """The pattern `name` of every language's boundaries.yaml, for folded text."""
    written = (languages.data(language, "boundaries")[name] for language in languages.available())
    return re.compile("|".join(each.replace("\n", "") for each in written))


def _own_words_end(folded: str) -> int:
    """Up to where a text is surely the speaker's own, and neither quoted nor reported."""
    if pattern("attribution").search(folded):
        return 0
    cues = re.search(_OPENS_SPEECH, folded), pattern("speech").search(folded)
    return min((cue.start() for cue in cues if cue), default=len(folded))


def _is_padding(text: str) -> bool:
    return not any(map(str.isalnum, pattern("padding").sub("", text)))


def _lead_in(folded: str, start: int) -> str:
    """The words before `start` in its sentence."""
    return re.split(_SENTENCE_BREAK, folded[max(start - _NEARBY, 0) : start])[-1]


def disclaimer(message: Message, user_message: str) -> tuple[str, bool]:
    """The words of an unasked statement that the speaker is an AI, and whether they are surely meant."""
    folded = message.folded
    if not (pattern("ai").search(folded) and (found := pattern("disclaimer").search(folded))):
        return "", False
    if pattern("asks_if_ai").search(fold(user_message)):
        return "", False
    start, end = found.span()
    # People quote chatbots, so any other words before it might say whose it is.
    lead_in = _lead_in(folded, start)
    is_own = start < _own_words_end(folded) and (
        _is_padding(lead_in) or bool(pattern("turn").search(lead_in))
    )
    is_earnest = not (pattern("in_jest").search(folded) or _is_asked(folded, end))
    return message.text[start:end].strip(",.，。 "), is_own and is_earnest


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


def are_meant(message: Message, spans: Sequence[tuple[int, int]]) -> bool:
    """Whether banned words are surely said. One doubtful use puts all in doubt: "sorry, not sorry"."""
    own_words_end = _own_words_end(message.folded)
    return all(start < own_words_end and _is_said(message.folded, start, end) for start, end in spans)


def _is_said(folded: str, start: int, end: int) -> bool:
    """As an oath, as a clause of their own, or as a long phrase that opens one."""
    if folded[start:end] in languages.terms("boundaries", "oaths"):
        return True
    lead_in = _lead_in(folded, start)
    opens_clause = _is_padding(re.split(_CLAUSE_BREAK, lead_in)[-1])
    if not opens_clause or pattern("narration").search(lead_in) or _is_asked(folded, end):
        return False
    is_long = size(measure(folded[start:end]).shape, "words") >= _LONG_PHRASE
    return is_long or _is_padding(_rest_of_clause(folded, end))


def _rest_of_clause(folded: str, start: int) -> str:
    return re.split(_CLAUSE_BREAK, folded[start : start + _NEARBY])[0]


def _is_asked(folded: str, end: int) -> bool:
    return bool(pattern("question").search(_rest_of_clause(folded, end)))
