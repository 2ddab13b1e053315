"""`message_length`: bubble length and burst size against the habit."""

from functools import cache
from math import log

from eval_consistency.grading.dimensions.run import Cost, Run, empty_reply, graded, share_read, ungraded
from eval_consistency.grading.report import Finding, Grade
from eval_consistency.rubric.fields import BURSTS, LENGTH
from eval_consistency.rubric.rules import LengthRule, Rubric
from eval_consistency.text.message import SIZE_PER

# Half the points are gone at about one and a half times the bound, or two thirds of it.
_HALF_POINTS_AT = 0.45
# One bubble more or fewer is far less out of character than the same ratio in length.
_BURST_WEIGHT = 0.6


def _cost(rule: LengthRule, measured: float) -> Cost | None:
    if rule.high is not None and measured > rule.high:
        side, bound = "over", rule.high
    elif rule.low is not None and measured < rule.low:
        side, bound = "under", rule.low
    else:
        return None
    # Adding one keeps a single word from counting double against a habit of one or two.
    distance = (log((measured + 1) / (bound + 1)) / _HALF_POINTS_AT) ** 2
    bursts = rule.unit == "bubbles"
    values = {"measured": measured, "bound": bound, "unit": rule.unit, "source": rule.source}
    finding = Finding(f"reasons.{'burst' if bursts else rule.per}_{side}", rule.pointer, values)
    return rule.weight * (_BURST_WEIGHT if bursts else 1) * distance / (1 + distance), finding


def grade(rubric: Rubric, run: Run) -> list[Grade]:
    rules = rubric.length
    if not rules:
        return [ungraded("reasons.no_length", LENGTH)] * len(run.messages)
    coverage, pointer = share_read(rubric, rules, LENGTH, BURSTS), rules[0].pointer

    @cache
    def grade_of(sizes: tuple[float, ...]) -> Grade:
        return graded(filter(None, map(_cost, rules, sizes)), coverage, pointer)

    shapes = [message.shape for message in run.messages]
    columns = []
    for rule in rules:
        measure = SIZE_PER[rule.per]
        columns.append([measure(shape, rule.unit) for shape in shapes])
    empty = empty_reply(coverage, pointer)
    return [
        grade_of(sizes) if shape else empty
        for shape, sizes in zip(shapes, zip(*columns, strict=True), strict=True)
    ]
