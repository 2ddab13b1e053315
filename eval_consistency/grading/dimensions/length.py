"""`message_length`: bubble length and burst size against the habit."""

from functools import cache
from math import inf, log

from eval_consistency.grading import weights
from eval_consistency.grading.dimensions.person import has_trusted_reference, overruled_quotes, quoted_turns
from eval_consistency.grading.dimensions.run import Cost, Run, empty_reply, graded, ramp, share_read, ungraded
from eval_consistency.grading.report import Finding, Grade
from eval_consistency.rubric.rules import LengthRule, Rubric, Unit
from eval_consistency.text.message import SIZE_PER, longest_bubble


def _sets_a_floor(rule: LengthRule) -> bool:
    """A single word is "one sentence" too, and "3 to 30 words" says little of what is usual."""
    low = rule.low or 0
    return low > 1 if rule.unit == "sentences" else low > 5 or (rule.high or inf) < 8 * low


def _rules_from_quotes(rubric: Rubric) -> list[LengthRule]:
    """A wide range, for the sides that the rules leave open. Every example turn lies within it."""
    turns = quoted_turns(rubric.quotes)
    if not turns or rubric.places.length in overruled_quotes(rubric):
        return []
    unit: Unit = "hanzi" if rubric.language == "zh" else "words"
    sizes = sorted(longest_bubble(turn.shape, unit) for turn in turns)
    usual = sizes[len(sizes) // 2]
    low, high = usual * weights.QUOTED_FLOOR, usual * weights.QUOTED_CEILING
    if any(quote.whole for quote in rubric.quotes):
        low, high = min(low, sizes[0]), max(high, sizes[-1])
    stated = [rule for rule in rubric.length if rule.unit != "bubbles"]
    if any(map(_sets_a_floor, stated)):
        return []
    rule = LengthRule(
        pointer=rubric.places.length,
        per="bubble",
        unit=unit,
        low=int(low),
        high=None if stated else round(high),
        source="quotes",
        weight=weights.QUOTED_LENGTH_COST,
    )
    return [rule]


def _costs(rule: LengthRule, sizes: list[float]) -> dict[float, Cost]:
    """What each size outside the range pays. A range is of usual sizes, so a few beyond it pay little."""
    over = [size for size in sizes if size > rule.high] if rule.high is not None else []
    under = [size for size in sizes if size < rule.low] if rule.low is not None else []
    bursts = rule.unit == "bubbles"
    costs = {}
    for side, bound, outside in (("over", rule.high or 0, over), ("under", rule.low or 0, under)):
        tail = weights.TAILS["under a burst" if bursts and side == "under" else side]
        most = max(ramp(len(outside) / len(sizes), *tail), weights.TAIL_COST)
        most *= rule.weight * (weights.BURST_COST if bursts else 1)
        about = {"habit": "bubbles" if bursts else "length", "side": side, "source": rule.source}
        for measured in set(outside):
            # Adding one keeps a single word from counting double against a habit of one or two.
            distance = (log((measured + 1) / (bound + 1)) / weights.HALF_POINTS_AT) ** 2
            values = {**about, "measured": measured, "bound": bound, "unit": rule.unit}
            finding = Finding(f"reasons.{'burst' if bursts else rule.per}_{side}", rule.pointer, values)
            costs[measured] = most * distance / (1 + distance), finding
    return costs


def grade(rubric: Rubric, run: Run) -> list[Grade]:
    places = rubric.places
    rules = [] if has_trusted_reference(rubric) else [*rubric.length, *_rules_from_quotes(rubric)]
    if not rules:
        return [ungraded("reasons.no_length", places.length)] * len(run.messages)
    coverage = share_read(rubric, rubric.length, places.length, places.bursts) or weights.QUOTES_COVER
    pointer = rules[0].pointer
    shapes = [message.shape for message in run.messages]

    @cache
    def sizes_of(per: str, unit: str) -> list[float]:
        measure = SIZE_PER[per]
        return [measure(shape, unit) for shape in shapes]

    columns = [sizes_of(rule.per, rule.unit) for rule in rules]
    costs = list(map(_costs, rules, columns))

    @cache
    def grade_of(*sizes: float) -> Grade:
        paid = (table[size] for table, size in zip(costs, sizes, strict=True) if size in table)
        return graded(paid, coverage, pointer)

    empty = empty_reply(coverage, pointer)
    return [grade_of(*sizes) if shape else empty for shape, *sizes in zip(shapes, *columns, strict=True)]
