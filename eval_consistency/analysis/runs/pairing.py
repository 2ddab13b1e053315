"""Two runs put on one yardstick: the scenarios that they share, scored by the new run's rules."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice

from eval_consistency.analysis.runs.run import Break, Run, Scores
from eval_consistency.grading import scoring
from eval_consistency.grading.report import Judgement, Report, Verdict
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric

Scenario = tuple[str, str]  # The scene and the user's message. Replies to no message are one scenario.
Places = dict[Scenario, list[int]]  # The indexes of the replies to each scenario.
Pairs = list[tuple[list[float], list[float]]]
Pool = list[tuple[Reply, tuple[Verdict, ...]]]  # Replies, each with its verdicts.
Column = Sequence[float | None]

# Past this many replies for each one on the other side, more of them add time and no precision.
_LOPSIDED = 8


class Side:
    """A run's replies to the shared scenarios. `groups` index them, a list for each scenario."""

    def __init__(self, run: Run, judgement: Judgement | None, scenarios: Places, shared: list[Scenario]):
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

    def by_text(self, group: list[int]) -> list[int]:
        return sorted(group, key=lambda index: self.replies[index].text)

    def texts(self, group: list[int]) -> list[str]:
        return sorted([self.replies[index].text for index in group])

    def pool(self, group: list[int]) -> Pool:
        return [(self.replies[at], self.verdicts[at] if self.verdicts else ()) for at in self.by_text(group)]

    def values(self, column: Column) -> list[list[float]]:
        return [[value for index in group if (value := column[index]) is not None] for group in self.groups]


class Pairing:
    def __init__(self, old: Run, new: Run, judgement: Judgement | None = None):
        in_old, in_new = _by_scenario(old.replies), _by_scenario(new.replies)
        shared = [each for each in in_new if each in in_old]
        self.judged_again = judgement is not None
        first, last = len(old.replies), len(old.replies) + len(new.replies)
        self.old = Side(old, judgement.between(0, first) if judgement else old.judgement, in_old, shared)
        self.new = Side(new, judgement.between(first, last) if judgement else new.judgement, in_new, shared)
        self.old.keep_questions_of(self.new, new.rubric)
        self.new.keep_questions_of(self.old, new.rubric)
        self.groups = list(zip(self.old.groups, self.new.groups, strict=True))
        self.same_replies = all(self.old.texts(old) == self.new.texts(new) for old, new in self.groups)

    @cached_property
    def new_scores(self) -> Scores:
        return self._scores(self.new, self.old)

    @cached_property
    def all_new_breaks(self) -> list[Break]:
        """In the whole of the new run, shared or not."""
        return self.new.run.scores_under(self.new.run.rubric).breaks

    @cached_property
    def old_scores(self) -> Scores:
        if not self.same_replies:
            return self._scores(self.old, self.new)
        # The same words cannot have done better or worse, even if a judge answered otherwise this time.
        twins: dict[int, int] = {}
        for old, new in self.groups:
            twins.update(zip(self.old.by_text(old), self.new.by_text(new), strict=True))
        return self.new_scores.of_replies([twins[index] for index in range(len(twins))])

    def pairs(self, old: Column, new: Column) -> Pairs:
        """Each scenario's values on both sides, where both have any."""
        return _both(self.old.values(old), self.new.values(new))

    @cached_property
    def scored_together(self) -> Pairs:
        """Both sides scored as one run, so that no reply's score depends on the side that it is on."""
        chosen = []
        for pools in self._pools():
            for ours, theirs in (pools, pools[::-1]):
                chosen.append(ours[:: max(1, len(ours) // (_LOPSIDED * len(theirs)))])
        groups = self._scored(chosen)
        return _both(groups[::2], groups[1::2])

    def exchanged(self, draws: int) -> Iterator[Pairs]:
        """Both runs scored afresh, after dealing each scenario's replies between them at random."""
        from random import Random

        chance, pools = Random(0), self._pools()
        for _ in range(draws):
            dealt = [(chance.sample(old + new, len(old + new)), len(old)) for old, new in pools]
            before = self._scored([pool[:count] for pool, count in dealt])
            yield _both(before, self._scored([pool[count:] for pool, count in dealt]))

    def _pools(self) -> list[tuple[Pool, Pool]]:
        """Each scenario's old replies and new ones, in an order that their files' cannot change."""
        return [(self.old.pool(old), self.new.pool(new)) for old, new in self.groups]

    def _scored(self, groups: list[Pool]) -> list[list[float]]:
        """The scores of these replies as one run, in their groups."""
        chosen = [each for group in groups for each in group]
        scores = iter(self._evaluate([reply for reply, _ in chosen], [each for _, each in chosen]).overall)
        return [[score for score in islice(scores, len(group)) if score is not None] for group in groups]

    def _scores(self, side: Side, other: Side) -> Scores:
        stale = side.has_other_verdicts or not side.run.scored_by(self.new.run.rubric)
        # Some grades depend on the whole run, so a part of a run is scored afresh.
        part = side.left_out and len(side.replies) <= _LOPSIDED * len(other.replies)
        return self._evaluate(side.replies, side.verdicts) if stale or part else side.given

    def _evaluate(self, replies: list[Reply], verdicts: list[tuple[Verdict, ...]]) -> Scores:
        return Scores.of(self.report_on(replies, verdicts))

    def report_on(self, replies: list[Reply], verdicts: list[tuple[Verdict, ...]]) -> Report:
        """These replies as one run, by the new run's rules."""
        judgement = Judgement("", verdicts) if any(verdicts) else None
        return scoring.evaluate(self.new.run.rubric, self.new.run.cases, replies, judgement)


def scenario_of(reply: Reply) -> Scenario:
    return reply.scene, reply.user_message


def _by_scenario(replies: list[Reply]) -> Places:
    groups: Places = {}
    for index, reply in enumerate(replies):
        groups.setdefault(scenario_of(reply), []).append(index)
    return groups


def _both(old: list[list[float]], new: list[list[float]]) -> Pairs:
    return [(before, after) for before, after in zip(old, new, strict=True) if before and after]
