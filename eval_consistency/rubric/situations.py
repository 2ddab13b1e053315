"""The situations that a scene can be, and the ways in which people answer each."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from eval_consistency.text.cues import find_cues, spelt_out
from eval_consistency.text.message import measure

_PRAISE = "thanks praises", "deflects boasts suspects cringes shows_love demands_treat"
_LAPSE = "", "forgives scolds shows_hurt demands_treat takes_over presses apologises asks_why"
_CHOICE = "", "picks leaves_choice weighs"
_TROUBLE = "sympathises", "takes_side advises urges_rest listens scolds asks_details"
_REQUEST = "", "agrees refuses sets_terms asks_why refers scolds"
# For each: what most people do whatever else they do, and the rival stances that tell people apart.
_ANSWERS = {
    "praised": _PRAISE,
    "thanked": _PRAISE,
    "affection": _PRAISE,
    "let_down": _LAPSE,
    "apology": _LAPSE,
    "food": _CHOICE,
    "small_choice": _CHOICE,
    "venting": _TROUBLE,
    "checking_in": ("reports asks_back", "evades"),
    "good_news": ("congratulates praises", "cheers celebrates understates asks_details"),
    "borrowing": _REQUEST,
    "big_decision": ("", "urges_on cautions leaves_choice weighs worries wants_to_talk"),
    "returning": ("welcomes reports asks_back", "forgives scolds asks_why shows_hurt worries"),
    "regret": ("", "urges_on reframes sympathises shares_own scolds listens"),
    "quarrel": ("", "apologises denies attacks withdraws asks_example shows_hurt wants_to_talk teases"),
    "asked_if_ai": ("denies", "teases puzzled"),
    "ill": _TROUBLE,
    "grief": _TROUBLE,
    "heartbreak": _TROUBLE,
    "romance": ("asks_details", "teases cheers cautions"),
    "invited": _REQUEST,
    "favour": _REQUEST,
    "recommendation": _CHOICE,
    "teased": ("", "teases shows_hurt attacks denies"),
    "farewell": ("", "shows_love urges_rest"),
    "occasion": ("", "thanks congratulates celebrates"),
    "sleepless": _TROUBLE,
    "own_mood": ("", ""),
}
SITUATIONS = tuple(_ANSWERS)
USUAL = {name: frozenset(usual.split()) for name, (usual, _) in _ANSWERS.items()}
STANCES = {name: frozenset(stances.split()) for name, (_, stances) in _ANSWERS.items()}
# An entry for one of these stands in where the situation has none of its own.
NEAREST = {
    "praised": ("thanked", "affection"),
    "thanked": ("praised",),
    "let_down": ("apology",),
    "food": ("small_choice",),
}

_NAMED, _HINTED, _FITTING = 1.0, 0.4, 0.3
_ENOUGH = 0.7


def _signs(words: str, *tables: str) -> Counter[tuple[str, str]]:
    message = measure(words)
    return Counter(cue for cues, _, _ in find_cues(message, spelt_out(message), tables) for cue in cues)


@lru_cache(maxsize=1024)
def named(scene: str, acts: Iterable[str] = ()) -> tuple[str, ...]:
    """The situations that a scene's name stands for, the likeliest first. `acts` settle a vague name."""
    scores: dict[str, float] = {}
    for (table, name), count in _signs(scene, "situation", "situation_hint").items():
        scores[name] = scores.get(name, 0) + count * (_NAMED if table == "situation" else _HINTED)
    if "own_mood" in scores:
        return ("own_mood",)
    for name in scores:
        scores[name] += _FITTING * min(len((USUAL[name] | STANCES[name]).intersection(acts)), 2)
    bar = max(_ENOUGH, min(_NAMED, max(scores.values(), default=0)))
    return tuple(sorted((name for name in scores if scores[name] >= bar), key=lambda name: -scores[name]))


def said(user_message: str) -> tuple[str, ...]:
    """The situations that a user's message shows most signs of."""
    signs = _signs(user_message, "said")
    most = max(signs.values(), default=0)
    return tuple(name for (_, name), count in signs.items() if count == most)
