"""The situations that a scene can be, and the ways in which people answer each."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from eval_consistency.text.cues import Cue, find_all_cues, find_cues, spelt_out
from eval_consistency.text.message import Message, measure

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

# Acts that make sense only in some situations. Elsewhere their words mean something else.
_ONLY_IN = {
    "deflects boasts suspects cringes": "praised thanked affection occasion",
    "forgives": "let_down apology returning",
    "presses": "let_down apology good_news",
    "takes_over": "let_down apology venting favour",
    "picks": "food small_choice recommendation",
    "leaves_choice weighs": "food small_choice recommendation big_decision romance",
    "takes_side": "venting heartbreak",
    "evades": "checking_in returning asked_if_ai",
    "congratulates celebrates": "good_news occasion romance",
    "agrees refuses": "borrowing invited favour",
    "waives sets_terms": "borrowing",
    "cautions": "big_decision romance good_news",
    "urges_on": "big_decision regret romance venting",
    "welcomes": "returning checking_in",
    "reframes": "regret venting heartbreak grief",
    "denies attacks calms asks_example": "quarrel asked_if_ai teased",
    "withdraws": "quarrel teased let_down",
    "puzzled": "asked_if_ai teased",
}
_HOMES = {act: frozenset(homes.split()) for acts, homes in _ONLY_IN.items() for act in acts.split()}

_NAMED, _HINTED, _TELLING, _FITTING = 1.0, 0.3, 0.35, 0.15
# A guess takes two signs or more, one of them in the scene's name.
_SURE, _LIKELY = 1.0, 0.6


def makes_sense(act: str, situations: Collection[str]) -> bool:
    return not situations or act not in _HOMES or not _HOMES[act].isdisjoint(situations)


def _fit(situation: str, acts: Iterable[str]) -> float:
    fitting = [act for act in acts if act in USUAL[situation] or act in STANCES[situation]]
    return min(sum(_TELLING if act in _HOMES else _FITTING for act in fitting), 2 * _TELLING)


def _scores(scene: str, acts: Collection[str]) -> dict[str, tuple[bool, float]]:
    """For each situation that the name points to, the likeliest first: is it named outright, and a score."""
    message = measure(scene)
    hits = find_all_cues(message, spelt_out(message), ("situation", "situation_hint"))
    signs = [cue for _, _, cues in hits for cue in cues]
    scores = {
        name: (
            Cue("situation", name) in signs,
            _fit(name, acts) + sum(_NAMED if t == "situation" else _HINTED for t, n in signs if n == name),
        )
        for name in dict.fromkeys(cue.name for cue in signs)
    }
    return dict(sorted(scores.items(), key=lambda item: -item[1][1]))


@lru_cache(maxsize=1024)
def named(scene: str) -> tuple[str, ...]:
    """The situations that a scenario's name stands for, the likeliest first."""
    return tuple(name for name, (outright, _) in _scores(scene, ()).items() if outright)


def covered(entries: Sequence[tuple[str, Collection[str]]]) -> list[tuple[str, ...]]:
    """The situations of each of a persona's entries, given as its name and the acts of its response.

    A vague name is settled by the response, but only for a situation that no other entry has.
    """
    scores = [_scores(scene, acts) for scene, acts in entries]
    placed = [_clear(score) for score in scores]
    guesses = [
        (-points, index, name)
        for index, score in enumerate(scores)
        for name, (_, points) in score.items()
        if points >= _LIKELY
    ]
    taken = {names[0] for names in placed if names}
    for _, index, name in sorted(guesses):
        if not placed[index] and name not in taken:
            placed[index] = (name,)
            taken.add(name)
    return placed


def _clear(scores: dict[str, tuple[bool, float]]) -> tuple[str, ...]:
    if "own_mood" in scores:
        return ("own_mood",)
    best = max((points for _, points in scores.values()), default=0.0)
    return tuple(
        name
        for name, (outright, points) in scores.items()
        if (outright and points >= best - _TELLING) or points == best >= _SURE
    )


def said(message: Message) -> tuple[str, ...]:
    """The situations that a user's message shows most signs of."""
    signs = Counter(
        cue.name for _, _, cues in find_cues(message, spelt_out(message), ("said",)) for cue in cues
    )
    most = max(signs.values(), default=0)
    return tuple(name for name, count in signs.items() if count == most)
