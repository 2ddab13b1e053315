"""Did the replies get better, worse, or neither? The figure behind `compare`, `history` and each report."""

import math
from functools import cached_property
from typing import Literal

from msgspec import Struct

from eval_consistency import scoring
from eval_consistency.errors import InputError
from eval_consistency.inputs.replies import Reply
from eval_consistency.report import DIMENSIONS, Change
from eval_consistency.runs import significance
from eval_consistency.runs.pairing import Pairing, pair, same_rules
from eval_consistency.runs.run import Break, Run, Scores

SMALLEST_CHANGE = 3.0  # Points out of 100.
_POWER = 0.841621  # The normal quantile for finding a real change 8 times in 10.
_FEWEST_PAIRS = 6  # With 5, even a clean sweep has p = 2/32.


class Movement(Struct, frozen=True):
    """Mean scores on the common yardstick. A scenario is shown by one of its new replies."""

    name: str
    old: float
    new: float
    scene: str = ""
    user_message: str = ""

    @property
    def difference(self) -> float:
        return self.new - self.old


class Broken(Struct, frozen=True):
    """A boundary, the first reply that breaks it, and how many do."""

    pointer: str
    rule: str
    reply: Reply
    quote: str
    replies: int


class Comparison:
    """Details are worked out on use, since saving a run needs only `change`."""

    def __init__(self, old: Run, new: Run, pairing: Pairing):
        self.old, self.new, self.pairing = old, new, pairing
        self._pairs = pairing.pairs(pairing.old.scores.overall, pairing.new.scores.overall)
        if pairing.same_replies:
            self.estimate = significance.Estimate(0.0, 0.0, 0.0, 1.0)
        else:
            self.estimate = significance.estimate(self._pairs)

    @property
    def change(self) -> Change:
        return Change(self.verdict, round(self.estimate.difference, 2), round(self.rules_difference, 2))

    @cached_property
    def verdict(self) -> Literal["better", "worse", "within_noise"]:
        if self.newly_broken:
            return "worse"
        if not self.clear:
            return "within_noise"
        if self.estimate.difference < 0:
            return "worse"
        return "within_noise" if self.excused or self.broken_elsewhere else "better"

    @property
    def clear(self) -> bool:
        """Whether the difference is both more than noise and large enough to matter."""
        estimate = self.estimate
        return estimate.p_value <= significance.LEVEL and abs(estimate.difference) >= SMALLEST_CHANGE

    @property
    def rules_changed(self) -> bool:
        """Whether the two reports were scored by different rules, questions or judges."""
        sides = self.pairing.old, self.pairing.new
        return (
            not same_rules(self.old, self.new)
            or self.old.summary.scoring_version != scoring.SCORING_VERSION
            or any(side.verdicts_left_out for side in sides)
            or (self.pairing.same_replies and self.new.judgement is not None)
        )

    @cached_property
    def rules_difference(self) -> float:
        """The part of the shared scenarios' reported change that the replies do not account for."""
        if not self.rules_changed:
            return 0.0
        pairing = self.pairing
        before, after = significance.weighted_means(pairing.pairs(pairing.old.given, pairing.new.given))
        return after - before - self.estimate.difference

    @property
    def sampling_difference(self) -> float:
        """The rest of the reported change, which comes of other scenarios or uneven samples."""
        reported = self.new.summary.score - self.old.summary.score
        return reported - self.estimate.difference - self.rules_difference

    @cached_property
    def newly_broken(self) -> list[Broken]:
        """Boundaries that the new replies break and the old ones, held to the same rules, do not."""
        old, new = self.pairing.old, self.pairing.new
        return _broken(_apart_from(new.scores.breaks, old.scores.breaks), new.replies, self.new)

    @cached_property
    def still_broken(self) -> list[Broken]:
        new = self.pairing.new
        fresh = {broken.pointer for broken in self.newly_broken}
        return [
            each for each in _broken(new.scores.breaks, new.replies, self.new) if each.pointer not in fresh
        ]

    @cached_property
    def mended(self) -> list[Broken]:
        old = self.pairing.old
        gone = _apart_from(old.scores.breaks, self.pairing.new.scores.breaks + self.new.scores.breaks)
        return _broken(gone, old.replies, self.new)

    @cached_property
    def broken_elsewhere(self) -> list[Broken]:
        """Breaks in a scenario, or on a judged question, that the old run has no counterpart to."""
        breaks = _apart_from(self.new.scores.breaks, self.pairing.new.scores.breaks)
        return _broken(breaks, self.new.replies, self.new)

    @cached_property
    def excused(self) -> list[Broken]:
        """Boundaries of the old persona that the new replies break, and that the edit took away."""
        old, new = self.old, self.new
        if old.rubric.boundaries == new.rubric.boundaries:
            return []
        before = Scores.of(scoring.evaluate(old.rubric, new.cases, new.replies, new.judgement))
        caught = {(each.reply, each.quote) for each in new.scores.breaks}
        return _broken(
            [each for each in before.breaks if (each.reply, each.quote) not in caught], new.replies, old
        )

    @cached_property
    def scenarios(self) -> list[Movement]:
        """Every shared scenario, the one that moved most first."""
        new = self.pairing.new
        replies = (new.replies[group[0]] for group in new.groups)
        movements = [
            Movement(reply.id or "", *significance.weighted_means([scores]), reply.scene, reply.user_message)
            for reply, scores in zip(replies, self._pairs, strict=True)
        ]
        return sorted(movements, key=lambda movement: -abs(movement.difference))

    @cached_property
    def dimensions(self) -> list[Movement]:
        """Those that were checked on both sides."""
        old, new = self.pairing.old.scores.dimensions, self.pairing.new.scores.dimensions
        columns = {name: self.pairing.pairs(old[name], new[name]) for name in DIMENSIONS}
        return [
            Movement(name, *significance.weighted_means(pairs)) for name, pairs in columns.items() if pairs
        ]

    @cached_property
    def samples_needed(self) -> int | None:
        """Replies for each scenario, on each side, that would settle it. None when it is settled."""
        estimate = self.estimate
        if self.clear or self.newly_broken or max(-estimate.low, estimate.high) < SMALLEST_CHANGE:
            return None
        pairs = self._pairs
        now = 2 * sum(significance.weight(len(old), len(new)) for old, new in pairs) / len(pairs)
        error = significance.standard_error(pairs, estimate.difference)
        sought = max(abs(estimate.difference), SMALLEST_CHANGE)
        needed = now * ((significance.Z + _POWER) * error / sought) ** 2
        return math.ceil(max(needed, math.floor(now) + 1, _FEWEST_PAIRS / len(pairs)))


def like_for_like(old: Run, new: Run) -> Comparison | None:
    """None when the runs share no scenario."""
    pairing = pair(old, new)
    return Comparison(old, new, pairing) if pairing else None


def compare(old: Run, new: Run) -> Comparison:
    if comparison := like_for_like(old, new):
        return comparison
    raise InputError(
        f"runs {old.summary.id} and {new.summary.id} share no scenario, so they cannot be compared. "
        "Score replies to the same messages in both, with the same --cases."
    )


def _apart_from(breaks: list[Break], others: list[Break]) -> list[Break]:
    known = {other.pointer for other in others}
    return [each for each in breaks if each.pointer not in known]


def _broken(breaks: list[Break], replies: list[Reply], rules: Run) -> list[Broken]:
    by_pointer: dict[str, list[Break]] = {}
    for each in breaks:
        by_pointer.setdefault(each.pointer, []).append(each)
    words = {boundary.pointer: boundary.text for boundary in rules.rubric.boundaries}
    return [
        Broken(
            pointer, words.get(pointer, ""), replies[its[0].reply], its[0].quote, len({e.reply for e in its})
        )
        for pointer, its in by_pointer.items()
    ]
