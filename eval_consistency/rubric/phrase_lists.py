"""Reading the lists of phrases, which mix literal words with descriptions of behaviour."""

import re

from eval_consistency.rubric.clauses import LONGEST_DESCRIPTION
from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import lexicon
from eval_consistency.text.message import measure, size
from eval_consistency.text.phrases import pattern_of
from eval_consistency.text.quotation import quoted

_REMARK = re.compile(r"(?<=\S) ?[(（][^()（）]*+[)）]")
_SEPARATOR = re.compile(r"(?<!:)[/／|、]")
_LABEL = re.compile(r"([^:：\n]{1,30})(?:：|: )(?=.)")
_MOST_WORDS = 12


def _is_literal(text: str) -> bool:
    message = measure(text)
    return size(message.shape, "words") <= _MOST_WORDS and not lexicon("habits", "describes").scan(fold(text))


def literal_phrases(item: str, own_words: str) -> list[str]:
    """The phrases in one list item. Whatever the folded `own_words` hold is literal, however it sounds."""
    item = item[:LONGEST_DESCRIPTION]
    if (label := _LABEL.match(item)) and not _is_literal(label[1]):
        item = item[label.end() :]  # 高频词：嘛、啦.
    bare = _REMARK.sub("", item)
    parts = [part.strip() for part in _SEPARATOR.split(bare)]
    found = quoted(bare) or [part for part in parts if _is_literal(part) or fold(part) in own_words]
    return [phrase for phrase in found or quoted(item) if pattern_of(phrase)]
