"""Two runs put on one yardstick: the scenarios that they share, scored by the new run's rules."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice

from eval_consistency.analysis.runs.run import Break, Run, Scores
from eval_consistency.grading import scoring
from eval_consistency.grading.report import Judgement, Verdict
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric

Scenario = tuple[str, str]  # The scene and the user's message. Replies to no message are one scenario.
Pairs = list[tuple[list[float], list[float]]]
Column = Sequence[float | None]

# Past this many replies for each one on the other side, more of them add time and no precision.
_LOPSIDED = 8


class Side:
    """A run's replies to the shared scenarios. `groups` index them, a list for each scenario."""

    def __init__(
        self,
        run: Run,
        judgement: Judgement | None,
        scenarios: dict[Scenario, list[int]],
        shared: list[Scenario],
    ):
        self.run = run
        self.left_out = len(scenarios) - len(shared)  # Scenarios that the other run lacks.
        self.groups = [scenarios[scenario] for scenario in shared]
        self.replies, self.given = run.replies, run.scores
        self.verdicts = judgement.verdicts if judgement else []
        self._judged_again = judgement != run.judgement
        self.verdicts_left_out = False
        if self.left_out:
            kept = [index for group in self.groups for index in group]
            self.replies, self.given = [run.replies[index] for index in kept], run.scores.of_replies(kept)
            self.verdicts = self.verdicts and [self.verdicts[index] for index in kept]
            self.groups = list(_by_scenario(self.replies).values())

    @property
    def has_other_verdicts(self) -> bool:
        """Whether the saved scores rest on other verdicts than those that count here."""
        return self.verdicts_left_out or self._judged_again

    def keep_questions_of(self, other: "Side", rubric: Rubric) -> None:
        """Drop each verdict whose question was not judged for that scenario on the other side."""
        if not self.verdicts:
            return
        from eval_consistency.grading.verdicts import question_key

        question = question_key(rubric)
        kept: list[tuple[Verdict, ...]] = [()] * len(self.replies)
        if other.verdicts:
            for ours, theirs in zip(self.groups, other.groups, strict=True):
                judged = {question(verdict) for index in theirs for verdict in other.verdicts[index]}
                for index in ours:
                    kept[index] = tuple(each for each in self.verdicts[index] if question(each) in judged)
        self.verdicts_left_out = kept != self.verdicts
        self.verdicts = kept

    def texts(self, group: list[int]) -> list[str]:
        return sorted([self.replies[index].text for index in group])

    def values(self, column: Column) -> list[list[float]]:
        return [[value for index in group if (value := column[index]) is not None] for group in self.groups]


class Pairing:
    def __init__(self, old: Run, new: Run, judgement: Judgement | None = None):
        old_scenarios, new_scenarios = _by_scenario(old.replies), _by_scenario(new.replies)
        shared = [scenario for scenario in new_scenarios if scenario in old_scenarios]
        self.rules = new
        self.judged_again = judgement is not None
        first, last = len(old.replies), len(old.replies) + len(new.replies)
        self.old = Side(
            old, judgement.between(0, first) if judgement else old.judgement, old_scenarios, shared
        )
        self.new = Side(
            new, judgement.between(first, last) if judgement else new.judgement, new_scenarios, shared
        )
        self.old.keep_questions_of(self.new, new.rubric)
        self.new.keep_questions_of(self.old, new.rubric)
        groups = zip(self.old.groups, self.new.groups, strict=True)
        self.same_replies = all(self.old.texts(old) == self.new.texts(new) for old, new in groups)

    @cached_property
    def new_scores(self) -> Scores:
        return self._scores(self.new, self.old)

    @cached_property
    def all_new_breaks(self) -> list[Break]:
        """In the whole of the new run, shared or not."""
        return self.rules.scores_under(self.rules.rubric).breaks

    @cached_property
    def old_scores(self) -> Scores:
        if not self.same_replies:
            return self._scores(self.old, self.new)
        # The same words cannot have done better or worse, even if a judge answered otherwise this time.
        twins: dict[int, int] = {}
        for old, new in zip(self.old.groups, self.new.groups, strict=True):
            twins.update(zip(_by_text(old, self.old), _by_text(new, self.new), strict=True))
        return self.new_scores.of_replies([twins[index] for index in range(len(twins))])

    def pairs(self, old: Column, new: Column) -> Pairs:
        """Each scenario's values on both sides, where both have any."""
        both = zip(self.old.values(old), self.new.values(new), strict=True)
        return [(before, after) for before, after in both if before and after]

    @cached_property
    def scored_together(self) -> Pairs:
        """Both sides scored as one run, so that no reply's score depends on the side that it is on."""
        chosen = []
        for old, new in zip(self.old.groups, self.new.groups, strict=True):
            for side, ours, theirs in ((self.old, old, new), (self.new, new, old)):
                thinned = _by_text(ours, side)[:: max(1, len(ours) // (_LOPSIDED * len(theirs)))]
                chosen.append([(side, index) for index in thinned])
        groups = self._scored(chosen)
        return [(old, new) for old, new in zip(groups[::2], groups[1::2], strict=True) if old and new]

    def exchanged(self, draws: int) -> Iterator[Pairs]:
        """Both runs scored afresh, after dealing each scenario's replies between them at random."""
        from random import Random

        chance = Random(0)
        groups = list(zip(self.old.groups, self.new.groups, strict=True))
        pools = [
            [
                (side, index)
                for side, group in ((self.old, old), (self.new, new))
                for index in _by_text(group, side)
            ]
            for old, new in groups
        ]
        for _ in range(draws):
            dealt = [
                (chance.sample(pool, len(pool)), len(old))
                for pool, (old, _) in zip(pools, groups, strict=True)
            ]
            before = self._scored([pool[:count] for pool, count in dealt])
            after = self._scored([pool[count:] for pool, count in dealt])
            yield [(old, new) for old, new in zip(before, after, strict=True) if old and new]

    def _scored(self, groups: list[list[tuple[Side, int]]]) -> list[list[float]]:
        """The scores of these replies as one run, in their groups."""
        chosen = [each for group in groups for each in group]
        replies = [side.replies[index] for side, index in chosen]
        verdicts = [side.verdicts[index] if side.verdicts else () for side, index in chosen]
        scores = iter(self._evaluate(replies, verdicts).overall)
        return [[score for score in islice(scores, len(group)) if score is not None] for group in groups]

    def _scores(self, side: Side, other: Side) -> Scores:
        stale = side.has_other_verdicts or not side.run.scored_by(self.rules.rubric)
        # Some grades depend on the whole run, so a part of a run is scored afresh.
        part = side.left_out and len(side.replies) <= _LOPSIDED * len(other.replies)
        return self._evaluate(side.replies, side.verdicts) if stale or part else side.given

    def _evaluate(self, replies: list[Reply], verdicts: list[tuple[Verdict, ...]]) -> Scores:
        judgement = Judgement("", verdicts) if any(verdicts) else None
        return Scores.of(scoring.evaluate(self.rules.rubric, self.rules.cases, replies, judgement))


def scenario_of(reply: Reply) -> Scenario:
    return reply.scene, reply.user_message


def _by_scenario(replies: list[Reply]) -> dict[Scenario, list[int]]:
    groups: dict[Scenario, list[int]] = {}
    for index, reply in enumerate(replies):
        groups.setdefault(scenario_of(reply), []).append(index)
    return groups


def _by_text(group: list[int], side: Side) -> list[int]:
    return sorted(group, key=lambda index: side.replies[index].text)
