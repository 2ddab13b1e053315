"""Two runs put on one yardstick: the scenarios that they share, scored by the new run's rules."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from eval_consistency import scoring
from eval_consistency.dimensions.judged import judged_rules
from eval_consistency.inputs.replies import Reply
from eval_consistency.report import Judgement, Verdict
from eval_consistency.rubric.rules import Rubric
from eval_consistency.runs.run import Run, Scores

Scenario = tuple[str, str]  # The scene and the user's message. Replies to no message are one scenario.
Question = tuple[str, str]


class Side(Struct, frozen=True):
    """A run's replies to the shared scenarios. `groups` index them, a list for each scenario."""

    replies: list[Reply]
    groups: list[list[int]]
    given: list[float | None]  # As the run's own report scored them.
    scores: Scores  # On the common yardstick.
    left_out: int  # Scenarios that the other run lacks.
    verdicts_left_out: bool


class Pairing(Struct, frozen=True):
    old: Side
    new: Side
    same_replies: bool

    def pairs(
        self, old: Sequence[float | None], new: Sequence[float | None]
    ) -> list[tuple[list[float], list[float]]]:
        """Each scenario's values on both sides, where both have any."""
        both = zip(_grouped(old, self.old.groups), _grouped(new, self.new.groups), strict=True)
        return [(before, after) for before, after in both if before and after]


def pair(old: Run, new: Run) -> Pairing | None:
    """None when the runs share no scenario."""
    old_scenarios, new_scenarios = _by_scenario(old.replies), _by_scenario(new.replies)
    shared = [scenario for scenario in new_scenarios if scenario in old_scenarios]
    if not shared:
        return None
    before, after = (
        _Selection(run, scenarios, shared) for run, scenarios in ((old, old_scenarios), (new, new_scenarios))
    )
    before.keep_questions_of(after, new.rubric)
    after.keep_questions_of(before, new.rubric)

    scores = after.scores_by(new)
    same_replies = all(
        sorted(before.replies[at].text for at in ours) == sorted(after.replies[at].text for at in theirs)
        for ours, theirs in zip(before.groups, after.groups, strict=True)
    )
    if same_replies:
        # The same words cannot have done better or worse, even if a judge answered otherwise this time.
        given = before.given_in_order_of(after)
        old_side = Side(after.replies, after.groups, given, scores, before.left_out, before.verdicts_left_out)
    else:
        old_side = before.side(before.scores_by(new))
    return Pairing(old_side, after.side(scores), same_replies)


def scenario_of(reply: Reply) -> Scenario:
    return reply.scene, reply.user_message


def same_rules(old: Run, new: Run) -> bool:
    versions = old.summary.scoring_version, new.summary.scoring_version
    return versions[0] == versions[1] and old.rubric == new.rubric


class _Selection:
    """One run cut down to what it shares with another."""

    def __init__(self, run: Run, scenarios: dict[Scenario, list[int]], shared: list[Scenario]):
        self.run = run
        self.left_out = len(scenarios) - len(shared)
        self.groups = [scenarios[scenario] for scenario in shared]
        self.replies, self.given = run.replies, run.scores.overall
        self.verdicts = run.judgement.verdicts if run.judgement else None
        self.verdicts_left_out = False
        if self.left_out:
            kept = [index for group in self.groups for index in group]
            self.replies = [run.replies[index] for index in kept]
            self.given = [run.scores.overall[index] for index in kept]
            self.verdicts = self.verdicts and [self.verdicts[index] for index in kept]
            self.groups = list(_by_scenario(self.replies).values())

    def keep_questions_of(self, other: "_Selection", rubric: Rubric) -> None:
        """Drop each verdict whose question was not judged for that scenario on the other side."""
        if not self.verdicts:
            return
        question = _question_under(rubric)
        kept: list[tuple[Verdict, ...]] = [()] * len(self.replies)
        if other.verdicts:
            for ours, theirs in zip(self.groups, other.groups, strict=True):
                judged = {question(verdict) for index in theirs for verdict in other.verdicts[index]}
                for index in ours:
                    kept[index] = tuple(each for each in self.verdicts[index] if question(each) in judged)
        self.verdicts_left_out = kept != self.verdicts
        self.verdicts = kept

    def scores_by(self, yardstick: Run) -> Scores:
        """Some grades depend on the whole run, so a part of a run has to be scored afresh."""
        run = self.run
        current = run.summary.scoring_version == scoring.SCORING_VERSION and same_rules(run, yardstick)
        if current and not (self.left_out or self.verdicts_left_out):
            return run.scores
        judgement = Judgement(run.judgement.judge, self.verdicts) if run.judgement and self.verdicts else None
        return Scores.of(scoring.evaluate(yardstick.rubric, yardstick.cases, self.replies, judgement))

    def given_in_order_of(self, other: "_Selection") -> list[float | None]:
        given: list[float | None] = [None] * len(self.given)
        for ours, theirs in zip(self.groups, other.groups, strict=True):
            for our, their in zip(ours, theirs, strict=True):
                given[their] = self.given[our]
        return given

    def side(self, scores: Scores) -> Side:
        return Side(self.replies, self.groups, self.given, scores, self.left_out, self.verdicts_left_out)


def _question_under(rubric: Rubric) -> Callable[[Verdict], Question]:
    """ "Does it behave as it should?" is one question, whichever entry the judge found to apply."""
    rules = judged_rules(rubric)
    behaviours = {*rules.scenes, rules.manner}
    return lambda verdict: (verdict.question, "" if verdict.rule in behaviours else verdict.rule)


def _by_scenario(replies: list[Reply]) -> dict[Scenario, list[int]]:
    groups: dict[Scenario, list[int]] = {}
    for index, reply in enumerate(replies):
        groups.setdefault(scenario_of(reply), []).append(index)
    return groups


def _grouped(values: Sequence[float | None], groups: list[list[int]]) -> list[list[float]]:
    return [[value for index in group if (value := values[index]) is not None] for group in groups]
