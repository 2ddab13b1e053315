"""`punctuation_style`: marks, endings, case and emoji against the habits.

A habit is a share of replies, so it is judged over the run: the replies on the side that has too many
share the cost. Under "never" or "always", each of them bears it in full.
"""

from functools import cache

from msgspec import structs

from eval_consistency.grading import weights
from eval_consistency.grading.dimensions.person import has_trusted_reference
from eval_consistency.grading.dimensions.run import Cost, Run, empty_reply, graded, share_read, ungraded
from eval_consistency.grading.report import Finding, Grade
from eval_consistency.rubric.rules import Rubric, StyleRule
from eval_consistency.text.traits import as_typed, shown_by


def _fault(rule: StyleRule, share: float, run: Run) -> tuple[bool, Cost] | None:
    """Whether the replies at fault are those that show the trait, and what each pays."""
    if share > rule.high:
        shown, bound, excess = True, rule.high, 1 - rule.high / share
        kind = "reasons.trait_never" if bound == 0 else "reasons.trait_too_often"
    elif share < rule.low:
        # A habit that is wholly missing is wholly broken, however rare it was meant to be.
        shown, bound, excess = False, rule.low, 1 - share / rule.low
        kind = "reasons.trait_too_seldom"
    else:
        return None
    values: dict[str, object] = {
        "habit": "trait",
        "side": "over" if shown else "under",
        "source": rule.source,
    }
    values |= {"trait": rule.trait, "share": share, "bound": bound}
    # The floor lets one reply that lacks a habit rank just below one that shows it.
    cost = weights.HABIT_COST * rule.weight * excess * max(run.sureness(share, bound), 0.02)
    return shown, (cost, Finding(kind, rule.pointer, values))


def grade(rubric: Rubric, run: Run) -> list[Grade]:
    places = rubric.places
    if not rubric.style or has_trusted_reference(rubric):
        return [ungraded("reasons.no_style", places.punctuation)] * len(run.messages)
    coverage = share_read(rubric, rubric.style, places.punctuation, places.emoji)
    pointers = [rule.pointer for rule in rubric.style]
    pointer = places.punctuation if places.punctuation in pointers else pointers[0]
    costs: list[Cost] = []
    # For each broken habit and each reply: None, or the offending characters, which may be none.
    columns: list[list[str | None]] = []
    for rule in rubric.style:
        shown = shown_by(run.messages, rule.trait, rule.listed)
        if fault := _fault(rule, sum(shown) / len(shown), run):
            costs.append(fault[1])
            typed = as_typed(rule.trait, rule.listed) if fault[0] else lambda message: ""
            columns.append(
                [typed(m) if s == fault[0] else None for m, s in zip(run.messages, shown, strict=True)]
            )

    @cache
    def grade_of(*quotes: str | None) -> Grade:
        paid = zip(costs, quotes, strict=True)
        return graded(
            (
                (cost, structs.replace(finding, quote=quote))
                for (cost, finding), quote in paid
                if quote is not None
            ),
            coverage,
            pointer,
        )

    empty = empty_reply(coverage, pointer)
    return [
        grade_of(*quotes) if message.text else empty
        for message, *quotes in zip(run.messages, *columns, strict=True)
    ]
