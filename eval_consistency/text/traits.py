"""Typing habits that a message shows or does not. To add one: a pattern here, a name in `terms.yaml`."""

import re
from collections.abc import Callable, Sequence
from operator import attrgetter

from eval_consistency.text.message import Message

_END = r"[ EWKS\"')\]]*+$"
# Each pattern starts with a literal or a set where it can, which `re` searches far faster.
_STOP = r"\.(?<![.A]\.)(?![.0aA])"

# Over the shape: see `shapes`.
_SHAPES = {
    "any_mark": r"[.,!?~;:_=`]",
    "many_marks": r"\A(?:[^.,!?~;:_=`(]*+[.,!?~;:_=`(]++){3}",
    "full_stop": _STOP,
    "final_stop": rf"\.(?<!\.\.){_END}",
    "final_mark": rf"[.!?~_]{_END}",
    "bare_ending": r"[aAlh0][\")]*+$",
    "comma": r",(?<!,,)(?![,0])",
    "stacked_comma": r",,",
    "list_comma": r"`",
    "exclamation": r"!",
    "stacked_exclamation": r"![!?]|\?!",
    "question_mark": r"\?",
    "stacked_question": r"\?\?",
    "ellipsis": r"_|\.\.",
    "typed_dots": r"\.\.",
    "two_dots": r"\.(?<!\.\.)\.(?!\.)",
    "slash": r"/(?!0)",
    "space_after_mark": r"[.,!?] [aAlh]",
    "emoji_run": r"[EW] ?[EW]",
    "tilde": r"~(?!0)",
    "stacked_tilde": r"~~",
    "stacked_marks": r"[!?][!?]|,,|~~",
    "several_exclamation": r"\A(?:[^!]*+!){2}",
    "double_space": r"[.!?]  ",
    "dash": r"=(?!0)|--|- (?<=\S - )|- (?<=[aA]- )|-(?<=h-)|-$",
    "semicolon": r";",
    "colon": r":(?!0)",
    "parentheses": r"\(",
    "quotation_marks": r'"',
    "apostrophe": r"'(?<=[aA]')[aA]",
    "space_before_mark": r" [!?,](?<=[aAlh] .)",
    "space_pause": r"h +h",
    "asterisks": r"\*",
    "list_layout": r"^(?:[-*] |00?[.`)](?!0))",
    "capital_start": r"^A",
    "small_start": r"^a",
    "shouting": r"AAA|AA[ ']AA",
    "emoji": r"[EW]",
    "unicode_emoji": r"E",
    "wechat_emoji": r"W",
    "kaomoji": r"K",
    "emoticon": r"S",
    "several_emoji": r"\A(?:[^EW]*+[EW]){2}",
    "many_emoji": r"\A(?:[^EW]*+[EW]){3}",
    "final_emoji": r"[EW][ .!?~]*+$",
    "opening_emoji": r"\A[EW]",
    "inner_emoji": r"[EW][^aAlhEW\n]*+[aAlh]",
}
# Over the text as typed.
_TEXTS = {
    "half_width": r"[,.!?](?<=[^\x00-\u2e7f].)(?!\.)",
    "hashtag": r"#(?<!\w#)[^\W\d]",
    "kisses": r"[xX](?<!\w.)[xoXO]{0,5}(?!\S)",
    "stretched": r"(.)\1\1(?<=[^\W\d])",
}
# Over the emoji, given those that the rule lists.
_EMOJI: dict[str, Callable[[tuple[str, ...], frozenset[str]], bool]] = {
    "listed_emoji": lambda used, listed: not listed.isdisjoint(used),
    "other_emoji": lambda used, listed: not listed.issuperset(used),
    "only_other_emoji": lambda used, listed: listed.isdisjoint(used),
    "repeated_emoji": lambda used, listed: len(set(used)) < len(used),
}
_SHAPE_OF, _TEXT_OF = attrgetter("shape"), attrgetter("text")
TRAITS = (*_SHAPES, *_TEXTS, *_EMOJI, "listed_marks")


def shown_by(messages: Sequence[Message], trait: str, listed: Sequence[str] = ()) -> list[bool]:
    """For each message, whether it shows the trait."""
    if trait in _SHAPES:
        if len(pattern := _SHAPES[trait].removeprefix("\\")) == 1:
            return [pattern in message.shape for message in messages]
        return list(map(bool, map(re.compile(_SHAPES[trait], re.MULTILINE).search, map(_SHAPE_OF, messages))))
    if trait in _TEXTS:
        return list(map(bool, map(re.compile(_TEXTS[trait]).search, map(_TEXT_OF, messages))))
    if trait == "listed_marks":
        return [any(mark in message.text for mark in listed) for message in messages]
    test, among = _EMOJI[trait], frozenset(listed)
    return [bool(message.emoji) and test(message.emoji, among) for message in messages]


def as_typed(trait: str, listed: Sequence[str] = ()) -> Callable[[Message], str]:
    """A function from a message to the characters that show the trait, where they can be pointed at."""
    if trait.endswith("emoji"):
        wanted = trait == "listed_emoji"
        return lambda message: next((used for used in message.emoji if (used in listed) == wanted), "")
    search = re.compile(_SHAPES.get(trait, "(?!)"), re.MULTILINE).search

    def marks(message: Message) -> str:
        # Up to a pictogram, which takes one place in it, the shape lies letter for letter over the text.
        found = search(message.shape)
        if not found or re.search("[aAlh0]", found[0]) or re.search("[EWKSP]", message.shape[: found.end()]):
            return ""
        return message.text[found.start() : found.end()].strip()

    return marks
