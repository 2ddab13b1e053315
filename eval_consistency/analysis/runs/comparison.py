"""Did the replies get better, worse, or neither? The figure behind `compare`, `history` and each report."""

import math
from functools import cached_property
from typing import Literal

from msgspec import Struct

from eval_consistency.analysis.runs import boundaries, significance
from eval_consistency.analysis.runs.pairing import Pairing, Pairs
from eval_consistency.analysis.runs.run import Run
from eval_consistency.analysis.runs.significance import LEVEL, Estimate, Z, estimate, weighted_means
from eval_consistency.grading.outcome import faults
from eval_consistency.grading.report import LAPSE, PASS_MARK, Change, Judgement
from eval_consistency.languages.catalogue import worded
from eval_consistency.rubric.rules import Rubric
from eval_consistency.support.errors import InputError

SMALLEST_CHANGE = 3.0  # Points out of 100.
# An actor's mood moves a whole take, so replays of one persona lie further apart than their replies suggest.
_SMALLEST_IN_A_REPLAY = 8.0
# With more replies than this on both sides, a rate across the run no longer moves by chance enough to matter.
_STEADY_RATES = 2000
# Each exchange scores both runs again, so there are few, and only for small runs.
_EXCHANGES, _MOST_EXCHANGED = 79, 200
_POWER = 0.841621  # The normal quantile for finding a real change 8 times in 10.
_FEWEST_PAIRS = 6  # With 5, even a clean sweep has p = 2/32.


class Movement(Struct, frozen=True):
    """A scenario's or a dimension's mean scores, on the common yardstick."""

    name: str
    old: float
    new: float
    scene: str = ""
    user_message: str = ""

    @property
    def difference(self) -> float:
        return self.new - self.old


class Comparison:
    """Details are worked out on use, since saving a run needs only `change`."""

    def __init__(self, pairing: Pairing):
        self.old, self.new, self.pairing = pairing.old.run, pairing.new.run, pairing
        self.sides = pairing.old, pairing.new
        self.broken = boundaries.compared(pairing)
        self.pairs = pairing.pairs(pairing.old_scores.overall, pairing.new_scores.overall)

    @property
    def change(self) -> Change:
        return Change(self.verdict, round(self.estimate.difference, 2), round(self.rules_difference, 2))

    @cached_property
    def verdict(self) -> Literal["better", "worse", "within_noise"]:
        broken = self.broken["newly_broken"] or self.broken["broken_more"]
        fell = self.clear and self.estimate.difference < 0
        if broken or self._fails_beyond_chance or self.more_replies_fail or fell:
            return "worse"
        if not self.clear or self.broken["broken_elsewhere"] or self.excused:
            return "within_noise"
        return "better"

    @property
    def lacks_scenarios(self) -> bool:
        """Whether too many of the old run's scenarios have no new reply for it to pass as a baseline."""
        missing = self.pairing.old.left_out
        return self._has_pass_mark and missing / (missing + len(self.pairing.groups)) > LAPSE

    @property
    def newly_fails(self) -> bool:
        """By the same rules, the old replies pass and the new ones, which score lower, do not."""
        passed = self.pairing.old_scores.passed, self.pairing.new_scores.passed
        return self._has_pass_mark and passed == (True, False) and self.estimate.difference < 0

    @property
    def _fails_beyond_chance(self) -> bool:
        """Likeness to a reference moves a whole run at once, so there chance often crosses the pass mark.

        It then takes a fall by a one-sided test, or a fault that fails a run whatever its score.
        """
        if not (self.newly_fails and self.new.rubric.voice):
            return self.newly_fails
        if self.estimate.p_value / 2 <= LEVEL:
            return True
        side = self.pairing.new
        return any(faults(self.pairing.report_on(side.replies, side.verdicts)))

    @cached_property
    def more_replies_fail(self) -> bool:
        """A few replies that collapse can hide in the noise of a mean, so failing replies are counted too."""
        if not self._has_pass_mark or self.estimate.difference > -SMALLEST_CHANGE:
            return False
        return _more_fail(self.pairs) and (self._has_steady_rates or _more_fail(self.pairing.scored_together))

    @property
    def _has_pass_mark(self) -> bool:
        return self.new.summary.kind == "scenarios"

    @property
    def _has_steady_rates(self) -> bool:
        return min(len(side.replies) for side in self.sides) > _STEADY_RATES

    @property
    def partly_judged(self) -> bool:
        """Whether a judge's answers on both sides went into the verdict."""
        return all(any(side.verdicts) for side in self.sides)

    @property
    def meaning_judged(self) -> bool:
        """Whether they cover every reply, and neither run was left with open questions."""
        in_full = self.pairing.judged_again or all(side.run.summary.meaning_judged for side in self.sides)
        return in_full and all(side.verdicts and all(side.verdicts) for side in self.sides)

    @property
    def played_changed(self) -> bool | None:
        """Whether the actor was given something else. None unless this program ran it both times."""
        old, new = self.old.summary.played_digest, self.new.summary.played_digest
        return old != new if old and new else None

    @cached_property
    def unchecked_edits(self) -> list[str]:
        """The edited fields that the verdict does not rest on, since only a judge can check them."""
        if self.meaning_judged and not self.pairing.new.verdicts_left_out:
            return []
        before, now = _left_to_a_judge(self.old.rubric), _left_to_a_judge(self.new.rubric)
        return [pointer for words, pointer in now.items() if words not in before]

    @cached_property
    def excused(self) -> list[boundaries.Broken]:
        return boundaries.excused(self.pairing)

    @cached_property
    def estimate(self) -> Estimate:
        pairing = self.pairing
        if pairing.same_replies:
            return Estimate(0.0, 0.0, 0.0, 1.0)
        apart = estimate(self.pairs)
        if apart.p_value > LEVEL or self._has_steady_rates:
            return apart
        if self.new.rubric.voice and len(pairing.old.replies) + len(pairing.new.replies) <= _MOST_EXCHANGED:
            # Likeness to a reference belongs to a whole run, so scoring the two as one would erase it.
            means = map(weighted_means, pairing.exchanged(_EXCHANGES))
            return significance.against_exchanges(
                apart.difference, (after - before for before, after in means)
            )
        # One catchphrase more or less moves every reply of a run the same way, which would pass for a change.
        # Scored as one run, the replies are exchangeable and the test is exact. Both tests must agree.
        together = estimate(pairing.scored_together)
        # A fall that the first test found has only to be confirmed, so for that the second is one-sided.
        confirmed = together.p_value / 2 if apart.difference < 0 else together.p_value
        p_value = max(apart.p_value, confirmed) if together.difference * apart.difference > 0 else 1.0
        if p_value <= LEVEL:
            return Estimate(apart.difference, apart.low, apart.high, p_value)
        return Estimate(apart.difference, min(apart.low, 0.0), max(apart.high, 0.0), p_value)

    @property
    def smallest_change(self) -> float:
        is_replayed = self.new.rubric.voice and not self._has_pass_mark
        return _SMALLEST_IN_A_REPLAY if is_replayed else SMALLEST_CHANGE

    @property
    def clear(self) -> bool:
        """Whether the difference is both more than noise and large enough to matter."""
        return self.estimate.p_value <= LEVEL and abs(self.estimate.difference) >= self.smallest_change

    @property
    def rules_changed(self) -> bool:
        """Whether either report was scored by other rules or questions than the comparison is."""
        old, new = self.sides
        if self.pairing.same_replies and old.verdicts != new.verdicts:
            return True
        return any(side.has_other_verdicts or not side.run.scored_by(self.new.rubric) for side in self.sides)

    @cached_property
    def rules_difference(self) -> float:
        """The part of the shared scenarios' reported change that the replies do not account for."""
        pairing = self.pairing
        given = self.rules_changed and pairing.pairs(pairing.old.given.overall, pairing.new.given.overall)
        if not given:
            return 0.0
        before, after = weighted_means(given)
        return after - before - self.estimate.difference

    @property
    def sampling_difference(self) -> float:
        """The rest of the reported change, which comes of other scenarios or uneven samples."""
        reported = self.new.summary.score - self.old.summary.score
        return reported - self.estimate.difference - self.rules_difference

    @cached_property
    def scenarios(self) -> list[Movement]:
        """Every shared scenario, the one that moved most first."""
        pairing = self.pairing
        old = pairing.old.values(pairing.old_scores.overall)
        new = pairing.new.values(pairing.new_scores.overall)
        replies = (pairing.new.replies[group[0]] for group in pairing.new.groups)
        movements = [
            Movement(reply.id or "", *weighted_means([(before, after)]), reply.scene, reply.user_message)
            for reply, before, after in zip(replies, old, new, strict=True)
            if before and after
        ]
        return sorted(movements, key=lambda movement: -abs(movement.difference))

    @cached_property
    def dimensions(self) -> list[Movement]:
        """Those that were checked on both sides."""
        old, new = self.pairing.old_scores.dimensions, self.pairing.new_scores.dimensions
        columns = {name: self.pairing.pairs(old[name], new[name]) for name in new if name in old}
        return [Movement(name, *weighted_means(pairs)) for name, pairs in columns.items() if pairs]

    @cached_property
    def samples_needed(self) -> int | None:
        """Replies for each scenario, on each side, that would likely settle it. None when it is settled."""
        found, pairs = self.estimate, self.pairs
        if self.clear or self.verdict == "worse" or max(-found.low, found.high) < self.smallest_change:
            return None
        now = 2 * sum(significance.weight(len(old), len(new)) for old, new in pairs) / len(pairs)
        error = significance.standard_error(pairs, found.difference)
        if found.p_value > LEVEL:
            # The noise is at least what hid this difference.
            error = max(error, abs(found.difference) / Z)
        needed = now * ((Z + _POWER) * error / max(abs(found.difference), self.smallest_change)) ** 2
        return math.ceil(max(needed, math.floor(now) + 1, _FEWEST_PAIRS / len(pairs)))


def _more_fail(pairs: Pairs) -> bool:
    """Whether more of the new replies are under the pass mark than chance explains: a one-sided test."""
    old, new = (
        [float(score < PASS_MARK) for scores in side for score in scores] for side in zip(*pairs, strict=True)
    )
    found = estimate([(old, new)])
    return found.difference > 0 and found.p_value / 2 <= LEVEL


def _left_to_a_judge(rubric: Rubric) -> dict[str, str]:
    """The words of each rule that is a matter of meaning, with its field."""
    statements = (rubric.tone, rubric.relationship, *rubric.will, *rubric.facts, *rubric.values)
    scenes = {f"{scene.scene} {scene.response}": scene.pointer for scene in rubric.scenes}
    return {rule.text: rule.pointer for rule in (*statements, *rubric.boundaries) if rule} | scenes


def like_for_like(old: Run, new: Run, judgement: Judgement | None = None) -> Comparison | None:
    """None when the runs share no scenario that could be scored."""
    pairing = Pairing(old, new, judgement)
    comparison = Comparison(pairing) if pairing.groups else None
    return comparison if comparison and comparison.pairs else None


def compare(old: Run, new: Run, judgement: Judgement | None = None) -> Comparison:
    """`judgement`, of the old replies and then the new ones, replaces the verdicts saved with the runs."""
    if comparison := like_for_like(old, new, judgement):
        return comparison
    raise InputError(worded("program.nothing_shared", old=old.summary.id, new=new.summary.id))
