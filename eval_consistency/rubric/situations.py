"""The situations that a scene can be, and the ways in which people answer each."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from eval_consistency.rubric.acts import shown
from eval_consistency.rubric.rules import SceneRule
from eval_consistency.text.cues import find_all_cues, find_names, spelt_out
from eval_consistency.text.message import Message, measure

# The weight of the signs of each situation.
Points = dict[str, float]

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
    "thanked": ("praised", "affection"),
    "affection": ("praised",),
    "let_down": ("apology",),
    "apology": ("let_down",),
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

# Acts and topics that hint at a situation when an entry has them, beside its usual acts and stances.
_ALSO_SEEN = {
    "praised": "changes_subject",
    "let_down": "teases reminders memory",
    "food": "food",
    "small_choice": "chance both neither",
    "venting": "offers_help invites supports checks_on revenge",
    "checking_in": "clock",
    "good_news": "next_goal pride",
    "borrowing": "waives money",
    "big_decision": "supports",
    "returning": "invites checks_on death",
    "regret": "fate sayings",
    "quarrel": "calms listens checks_on",
    "asked_if_ai": "machines",
}
_SEEN_IN = {name: {*USUAL[name], *STANCES[name], *also.split()} for name, also in _ALSO_SEEN.items()}
_SPREAD = Counter(sign for signs in _SEEN_IN.values() for sign in signs)

# What a sign of a situation is worth: in a scene's name, in passing, or as the user would say it.
_IN_NAME = {"situation": 1.0, "situation_hint": 0.3}
_IN_PASSING = {"situation": 0.25}
_SAID = 0.8
# Where the name holds no sign, one act is not enough.
_UNNAMED = -0.15
# An act is worth this, shared among the situations in which it is seen. Topics and quotes get a part.
_TELLING, _PART = 0.5, 0.7
_MOST_TOLD = 0.8
_SURE, _LIKELY, _CLOSE = 1.0, 0.4, 0.35


def makes_sense(act: str, situations: Collection[str]) -> bool:
    return not situations or act not in _HOMES or not _HOMES[act].isdisjoint(situations)


def _signs(message: Message, worth: Mapping[str, float]) -> Points:
    points: Points = defaultdict(float)
    for _, _, cues in find_all_cues(message, spelt_out(message), tuple(_IN_NAME)):
        for table, name in cues:
            points[name] += worth.get(table, 0.0)
    return points


def _entry_points(entry: SceneRule) -> tuple[Points, Points]:
    """The signs of each situation in an entry's name, and in the entry as a whole."""
    scene, response, evidence = map(measure, (entry.scene, entry.response, entry.evidence))
    in_name = _signs(scene, _IN_NAME)
    quote = spelt_out(evidence)
    topics = find_names(response, spelt_out(response), "topic") + find_names(evidence, quote, "topic")
    seen = dict.fromkeys([*shown(evidence, quote), *topics], _PART) | dict.fromkeys(entry.does, 1.0)
    told = _signs(response, _IN_PASSING)
    for name, signs in _SEEN_IN.items():
        told[name] += _TELLING * sum(seen[sign] / _SPREAD[sign] for sign in sorted(signs & seen.keys()))
    whole = {name: (in_name[name] or _UNNAMED) + min(told[name], _MOST_TOLD) for name in SITUATIONS}
    return in_name, whole


def covered(entries: Sequence[SceneRule]) -> list[tuple[str, ...]]:
    """The situations of each of a persona's entries, the main one first.

    Entries are mostly about different situations. So the surest choose first, and a vague one may be
    settled by its response, but only for a situation that is left.
    """
    scored = [_entry_points(entry) for entry in entries]
    placed: list[list[str]] = [["own_mood"] if in_name["own_mood"] else [] for in_name, _ in scored]
    claims = [
        (-points, index, name)
        for index, (_, whole) in enumerate(scored)
        for name, points in whole.items()
        if points >= _LIKELY and not placed[index]
    ]
    taken: set[str] = set()
    also = []
    for _, index, name in sorted(claims):
        in_name, whole = scored[index]
        if not placed[index] and name not in taken:
            placed[index].append(name)
            taken.add(name)
        elif in_name[name] >= _SURE and whole[name] >= max(whole.values()) - _CLOSE:
            also.append((index, name))
    for index, name in also:
        placed[index].append(name)
    return [tuple(names) for names in placed]


@lru_cache(maxsize=1024)
def _named(scene: str) -> Points:
    return _signs(measure(scene), _IN_NAME)


def situation_of(scene: str, message: Message, text: str) -> str | None:
    """What a scenario's name and its user's message point to. `text` is the message spelt out."""
    said = find_names(message, text, "said")
    if not scene:
        if not said:
            return None
        (first, most), *others = Counter(said).most_common()
        return first if all(count < most or _alike(name, first) for name, count in others) else None
    points: Points = defaultdict(float, dict.fromkeys(said, _SAID))
    named = _named(scene)
    # Where the name only hints, the message's other words may bear a hint out.
    around = _signs(message, _IN_PASSING) if 0 < max(named.values(), default=0.0) < _SURE else {}
    for name, each in named.items():
        points[name] += each + around.get(name, 0.0)
    best = max(points, key=points.__getitem__, default=None)
    return best if best and points[best] >= _LIKELY else None


def _alike(one: str, other: str) -> bool:
    return one in NEAREST.get(other, ()) or other in NEAREST.get(one, ())
