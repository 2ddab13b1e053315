"""What the free text of a correction says, by `languages/*/fields.yaml`."""

import re
from collections.abc import Iterable
from functools import lru_cache

from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import lexicon, splits_word

# A correction is rarely copied word for word: this share of its letter pairs is the same thought.
_ALIKE = 0.5
_LONGEST_PHRASE = 6  # Words, or Chinese characters.
_TOKEN = re.compile(r"[a-z0-9]+|[^\s!-/:-@\[-`{-~‘-”、。「-』]")
_QUOTED = re.compile(r'["“「『]([^"“”「」『』]+)["”」』]')


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """For comparing two values: folded, without the marks around it."""
    return fold(text).strip(" \n.。\"'“”‘’「」『』")


def tokens(text: str) -> list[str]:
    """Words, Chinese characters and emoji."""
    return _TOKEN.findall(plain(text))


def without(text: str, parts: Iterable[str]) -> str:
    """`text`, plain, with a line break wherever one of `parts` stood as whole words."""
    text = plain(text)
    for part in filter(None, map(plain, parts)):
        if part in text:
            text = re.sub(re.escape(part), _blank, text)
    return text


def _blank(found: re.Match[str]) -> str:
    # Digits are no letters, but 9 does not stand in 19.
    cut = any(
        splits_word(found.string, at)
        or (at and len(pair := found.string[at - 1 : at + 1]) == 2 and pair.isdigit())
        for at in found.span()
    )
    return found[0] if cut else "\n"


def holds(text: str, part: str) -> bool:
    return without(text, [part]) != plain(text)


def cues(text: str) -> set[str]:
    """The kinds of word in `text`, with "other" for any that the vocabulary lacks."""
    kinds, rest, last = set(), "", 0
    text = plain(text)
    for term in lexicon("fields", "correction").scan(text):
        kinds.add(term.label.removeprefix("correction:"))
        rest += text[last : term.start] + " "
        last = next((at for at in range(term.end, len(text)) if not splits_word(text, at)), len(text))
    return kinds | ({"other"} if tokens(rest + text[last:]) else set())


def asks_removal(after: str, old: Iterable[str], *, of_phrase: bool) -> bool:
    """ "(removed)" does; of a phrase, so do "none" and "She never says dude"."""
    rest = without(after, old)
    kinds = cues(rest)
    if not any(map(str.isalnum, after)) and plain(after).strip("-—()[] ") == "":
        return True
    if kinds & {"other", "change"}:
        return False
    # A bare "no" or "不是" may be the new catchphrase.
    denied = "ceased" in kinds or ("denial" in kinds and ("speech" in kinds or rest != plain(after)))
    return "removal" in kinds or (of_phrase and (denied or "nothing" in kinds))


def is_denial(text: str) -> bool:
    return bool(cues(text) & {"denial", "nothing", "ceased"})


def is_ban(text: str) -> bool:
    """Whether it opens by saying what is not done."""
    opening = plain(text)[: 16 if text.isascii() else 4]
    return is_denial(opening) and not cues(text) & {"allowing", "ceased"}


def phrases_in(value: str) -> list[str]:
    """The quoted phrases, or else the items of a written-out list."""
    return [
        part.strip() for part in _QUOTED.findall(value) or re.split(r"[,，、/;；\n]", value) if part.strip()
    ]


def is_bare_phrase(text: str) -> bool:
    """Words that a person might say, as against a remark about them."""
    remarks = cues(text) & {"removal", "speech", "change", "ceased", "nothing", "frequency"}
    return len(tokens(text)) <= _LONGEST_PHRASE and not remarks and not re.search(r'[()"“「:→]', fold(text))


def _pairs(text: str) -> set[str]:
    letters = "".join(tokens(text))
    return {letters[at : at + 2] for at in range(max(len(letters) - 1, 1))}


def says_alike(text: str, wanted: str) -> bool:
    """Whether `text` has the gist of `wanted`, and its numbers."""
    numbers = {token for token in tokens(wanted) if token.isdigit()}
    pairs = _pairs(wanted)
    return numbers <= set(tokens(text)) and len(pairs & _pairs(text)) >= _ALIKE * len(pairs)
