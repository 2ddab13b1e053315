"""How much each thing that a reply may do speaks for or against its following one entry."""

from collections.abc import Iterable, Mapping
from math import sqrt, tanh
from typing import NamedTuple

from eval_consistency.rubric.acts import ACTS, KIN, OPPOSED, affirmed, shown
from eval_consistency.rubric.rules import SceneRule
from eval_consistency.rubric.situations import STANCES, USUAL, makes_sense
from eval_consistency.text.cues import EDGES, find_names, keywords, manners, said_and_denied, spelt_out, units
from eval_consistency.text.message import Message, measure

# Guided by a logistic regression on model-labelled pairs of a faithful and an unfaithful reply.
DESCRIBED, QUOTED, AKIN = 1.0, 0.8, 0.15
AVOIDED, OPPOSITE, RIVAL, UNCALLED_FOR = -1.3, -0.9, -0.5, -0.3
TOPIC, KEYWORD, WORDING, SAME_MANNER, OTHER_MANNER = 0.8, 0.35, 4.5, 0.2, -0.1
DENIED_KEYWORD = -0.7
_MOST_SOUND = 1.5
# Few people do these unless their entry says so.
_UNUSUAL = frozenset({"changes_subject", "dismisses", "scolds", "attacks", "evades", "withdraws", "boasts"})
# Nearly every reply may do these, so they say half as much.
_COMMONPLACE = frozenset({"asks", "reports", "teases", "understates"})


def _all(table: Mapping[str, frozenset[str]], names: Iterable[str]) -> set[str]:
    return {other for name in names for other in table.get(name, ())}


class _Subject(NamedTuple):
    """What a part of an entry is about."""

    topics: frozenset[str]
    keywords: frozenset[str]
    units: frozenset[str]

    @classmethod
    def of(cls, *parts: tuple[Message, str]) -> "_Subject":
        return cls(
            frozenset(name for part in parts for name in find_names(*part, "topic")),
            keywords("".join(text for _, text in parts)),
            frozenset(unit for part in parts for unit in units(*part)),
        )

    def topics_in(self, message: Message, text: str) -> frozenset[str]:
        return (
            self.topics.intersection(find_names(message, text, "topic"))
            if self.topics and text
            else frozenset()
        )


class Expectation:
    """`weights` count for a reply that shows the act. `specific` is false where no act could be read."""

    def __init__(self, entry: SceneRule):
        evidence, response = measure(entry.evidence), measure(entry.response)
        quote, prose = spelt_out(evidence), affirmed(response)
        quoted = set(shown(evidence, quote))
        does = set(entry.does)
        opposite = _all(OPPOSED, does)
        situation = entry.situations[:1]
        # An entry whose own stance could not be read has no rivals.
        stances = _all(STANCES, situation)
        rivals = set() if stances.isdisjoint(does | quoted) else stances
        # The first that holds an act gives its weight.
        tiers = (
            (does, DESCRIBED),
            (set(entry.avoids), AVOIDED),
            (quoted - opposite, QUOTED),
            (quoted, 0.0),
            (opposite - _all(KIN, does), OPPOSITE),
            (_all(KIN, does) - opposite - _UNUSUAL, AKIN),
            (_all(USUAL, situation) | _all(KIN, does), 0.0),
            (rivals | _UNUSUAL, RIVAL),
            (stances, 0.0),
        )
        self.weights: dict[str, float] = {}
        for act in ACTS:
            if act in does or makes_sense(act, entry.situations):
                weight = next((weight for acts, weight in tiers if act in acts), UNCALLED_FOR)
                self.weights[act] = weight / 2 if act in _COMMONPLACE else weight
        in_quote = units(evidence, quote) - EDGES
        said, denied = said_and_denied(evidence, quote)
        also_denied = said_and_denied(response, spelt_out(response))[1]
        self._said = _Subject.of((evidence, said), (response, prose))
        self._denied = _Subject.of((evidence, denied), (response, also_denied))
        self._only_said = tuple(self._said.keywords - self._denied.keywords)
        self._units = in_quote | units(response, prose) - EDGES
        self._manners = [
            (group, OTHER_MANNER if group.isdisjoint(in_quote) else SAME_MANNER)
            for group in (manners() if in_quote else ())
        ]
        self.specific = bool(does or entry.avoids or quoted)
        self.readable = bool(self.specific or self._said.topics or evidence.text)

    def echoes(self, message: Message, text: str) -> tuple[float, float]:
        """The weights of a reply's subject and of its sound. "No trial run" does not echo "a trial run"."""
        said, denied = said_and_denied(message, text)
        return self._same_subject(message, said, denied), self._same_sound(message, text, said, denied)

    def _same_subject(self, message: Message, said: str, denied: str) -> float:
        topics = self._said.topics_in(message, said) | self._denied.topics_in(message, denied)
        words = sum(map(said.__contains__, self._said.keywords))
        refused = 0
        if denied:
            words += sum(map(denied.__contains__, self._denied.keywords))
            refused = sum(word not in said for word in filter(denied.__contains__, self._only_said))
        return TOPIC * sqrt(len(topics)) + KEYWORD * sqrt(words) + DENIED_KEYWORD * sqrt(refused)

    def _same_sound(self, message: Message, text: str, said: str, denied: str) -> float:
        """Being put as the entry is, which needs no vocabulary of acts."""
        alike = its_units = units(message, text)
        if denied:
            alike = units(message, said) | units(message, denied) & self._denied.units
        # A cosine, so that a long reply gains nothing by its length.
        weight = WORDING * len(alike & self._units) / sqrt(len(its_units) * len(self._units) or 1)
        for group, worth in self._manners:
            if not group.isdisjoint(its_units):
                weight += worth
        return _MOST_SOUND * tanh(weight / _MOST_SOUND)
