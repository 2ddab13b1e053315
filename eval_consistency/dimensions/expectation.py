"""How much each thing that a reply may do speaks for or against its following one entry."""

from collections.abc import Iterable, Mapping

from eval_consistency.rubric.acts import ACTS, KIN, OPPOSED, shown
from eval_consistency.rubric.rules import SceneRule
from eval_consistency.rubric.situations import STANCES, USUAL, makes_sense
from eval_consistency.text.cues import Cue, keywords, spelt_out
from eval_consistency.text.message import measure

DESCRIBED, QUOTED, AKIN, COMMON = 1.0, 0.7, 0.35, 0.3
AVOIDED, OPPOSITE, RIVAL, UNCALLED_FOR = -1.0, -0.8, -0.5, -0.15
TOPIC, KEYWORD, MOST_KEYWORDS, HINT = 0.5, 0.35, 3, 0.35
# Few people do these unless their entry says so.
_UNUSUAL = frozenset({"changes_subject", "dismisses", "scolds", "attacks", "evades", "withdraws", "boasts"})
# Nearly every reply may do these, so they say half as much.
_COMMONPLACE = frozenset({"asks", "reports", "teases", "understates"})


def _all(table: Mapping[str, frozenset[str]], names: Iterable[str]) -> set[str]:
    return {other for name in names for other in table.get(name, ())}


class Expectation:
    """`weights` count for a reply that shows the cue; `keywords` are those of the entry's own words."""

    def __init__(self, entry: SceneRule):
        evidence, response = measure(entry.evidence), measure(entry.response)
        in_evidence = shown(evidence, spelt_out(evidence))
        quoted = {cue.name for cue in in_evidence if cue.table == "shown"}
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
            (_all(USUAL, situation), COMMON),
            (_all(KIN, does), 0.0),
            (rivals | _UNUSUAL, RIVAL),
            (stances, 0.0),
        )
        self.weights = {
            cue: TOPIC
            for cue in (*in_evidence, *shown(response, spelt_out(response)))
            if cue.table == "topic"
        }
        for act in ACTS:
            if act in does or makes_sense(act, entry.situations):
                weight = next((weight for acts, weight in tiers if act in acts), UNCALLED_FOR)
                if act in _COMMONPLACE:
                    weight /= 2
                self.weights[Cue("shown", act)] = weight
                self.weights[Cue("hinted", act)] = weight * HINT
        self.keywords = tuple(keywords(spelt_out(response) + spelt_out(evidence)))
        self.readable = bool(does or entry.avoids or quoted)
