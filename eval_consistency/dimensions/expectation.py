"""How much each thing that a reply may do speaks for or against its following one entry."""

from collections.abc import Iterable, Mapping
from math import sqrt, tanh

from eval_consistency.rubric.acts import ACTS, KIN, OPPOSED, affirmed, shown
from eval_consistency.rubric.rules import SceneRule
from eval_consistency.rubric.situations import STANCES, USUAL, makes_sense
from eval_consistency.text.cues import EDGES, find_names, keywords, manners, spelt_out, units
from eval_consistency.text.message import Message, measure

# Guided by a logistic regression on model-labelled pairs of a faithful and an unfaithful reply.
DESCRIBED, QUOTED, AKIN = 1.0, 0.8, 0.15
AVOIDED, OPPOSITE, RIVAL, UNCALLED_FOR = -1.3, -0.9, -0.5, -0.3
TOPIC, KEYWORD, WORDING, SAME_MANNER, OTHER_MANNER = 0.8, 0.35, 4.5, 0.2, -0.1
_MOST_SOUND = 1.5
# Few people do these unless their entry says so.
_UNUSUAL = frozenset({"changes_subject", "dismisses", "scolds", "attacks", "evades", "withdraws", "boasts"})
# Nearly every reply may do these, so they say half as much.
_COMMONPLACE = frozenset({"asks", "reports", "teases", "understates"})


def _all(table: Mapping[str, frozenset[str]], names: Iterable[str]) -> set[str]:
    return {other for name in names for other in table.get(name, ())}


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
        self._topics = {*find_names(evidence, quote, "topic"), *find_names(response, prose, "topic")}
        self._keywords = tuple(keywords(quote + prose))
        self._units = in_quote | units(response, prose) - EDGES
        self._manners = [
            (group, OTHER_MANNER if group.isdisjoint(in_quote) else SAME_MANNER)
            for group in (manners() if in_quote else ())
        ]
        self.specific = bool(does or entry.avoids or quoted)
        self.readable = bool(self.specific or self._topics or evidence.text)

    def same_subject(self, message: Message, text: str) -> float:
        """The weight of the topics and keywords that a reply shares with the entry."""
        shared = len(self._topics.intersection(find_names(message, text, "topic"))) if self._topics else 0
        return TOPIC * sqrt(shared) + KEYWORD * sqrt(sum(map(text.__contains__, self._keywords)))

    def same_sound(self, message: Message, text: str) -> float:
        """The weight of a reply's being put as the entry is, which needs no vocabulary of acts."""
        its_units = units(message, text)
        # A cosine, so that a long reply gains nothing by its length.
        weight = WORDING * len(its_units & self._units) / sqrt(len(its_units) * len(self._units) or 1)
        for group, worth in self._manners:
            if not group.isdisjoint(its_units):
                weight += worth
        return _MOST_SOUND * tanh(weight / _MOST_SOUND)
