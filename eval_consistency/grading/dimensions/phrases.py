"""`signature_phrases`: the rate of catchphrases across the run, and the cheap ways of faking a voice."""

from collections import Counter
from functools import cache

from eval_consistency.grading.dimensions.copying import copied_quotes
from eval_consistency.grading.dimensions.run import (
    FEWEST_OCCASIONS,
    Cost,
    Run,
    empty_reply,
    graded,
    share_read,
    ungraded,
)
from eval_consistency.grading.dimensions.stock import stock_cost, stock_phrases
from eval_consistency.grading.report import FULL_MARKS, Finding, Grade
from eval_consistency.rubric.fields import PHRASES
from eval_consistency.rubric.rules import Rubric
from eval_consistency.text.message import Message, opener
from eval_consistency.text.phrases import Phrases

# People use a catchphrase in about a quarter to a half of their replies.
USUAL_LOW, USUAL_HIGH = 0.25, 0.6
_OPENER_HIGH, _REPEATS_HIGH = 0.4, 0.35
_MOST_IN_A_REPLY = 2
_STUFFING_COST, _COPYING_COST, _OPENER_COST = 0.6, 0.8, 0.7


def _rate_cost(share: float, run: Run) -> tuple[bool, Cost] | None:
    """Whether the replies at fault are those with a phrase, and what each pays."""
    if share < USUAL_LOW:
        used, bound, excess, kind = False, USUAL_LOW, 1 - share / USUAL_LOW, "reasons.phrases_seldom"
    elif share > USUAL_HIGH:
        used, bound, excess, kind = (
            True,
            USUAL_HIGH,
            (share - USUAL_HIGH) / (1 - USUAL_HIGH),
            "reasons.phrases_often",
        )
    else:
        return None
    return used, (excess * run.sureness(share, bound), Finding(kind, PHRASES, {"share": share}))


def _repeated_opener(run: Run, openers: list[str]) -> tuple[str, Cost] | None:
    # The order of the replies must not settle a tie.
    count, words = max((count, words) for words, count in Counter(openers).items())
    share = count / len(openers)
    if not words or share <= _OPENER_HIGH or run.occasions < FEWEST_OCCASIONS:
        return None
    cost = _OPENER_COST * (share - _OPENER_HIGH) / (1 - _OPENER_HIGH) * run.sureness(share, _OPENER_HIGH)
    return words, (cost, Finding("reasons.same_opener", PHRASES, {"opener": words, "share": share}, words))


def _typed(message: Message, phrases: Phrases) -> tuple[str, ...]:
    return tuple([message.text[start:end] for _, start, end in phrases.find(message.folded)])


def _repeated_replies(run: Run) -> tuple[list[bool], Cost]:
    repeated = run.repeated()
    share = sum(repeated) / len(repeated)
    excess = max(share - _REPEATS_HIGH, 0) / (1 - _REPEATS_HIGH) if run.occasions >= FEWEST_OCCASIONS else 0
    cost = _COPYING_COST * excess * run.sureness(share, _REPEATS_HIGH)
    return repeated, (cost, Finding("reasons.same_reply", PHRASES, {"share": share}))


def grade(rubric: Rubric, run: Run) -> list[Grade]:
    expected = [rule for rule in rubric.phrases if rule.signature]
    coverage = share_read(rubric, expected, PHRASES) if expected else 1.0
    phrases = Phrases(rule.phrase for rule in rubric.phrases)
    used = [_typed(message, phrases) for message in run.messages]
    rate = _rate_cost(sum(map(bool, used)) / len(used), run) if expected else None
    openers = [opener(message) for message in run.messages]
    same_opener = _repeated_opener(run, openers)
    repeated, cost_of_repeating = _repeated_replies(run)
    stock = stock_phrases(rubric, run)
    stock_share = sum(map(bool, stock)) / len(stock)
    cost_of_stock = stock_cost(stock_share, rubric, run)
    unlisted = ungraded("reasons.no_phrases", PHRASES)

    @cache
    def grade_of(
        typed: tuple[str, ...], opens_alike: bool, repeats: bool, copied: tuple[str, str] | None, trite: str
    ) -> Grade:
        costs: list[Cost] = [cost_of_repeating] if repeats else []
        if rate and rate[0] == bool(typed):
            cost, finding = rate[1]
            costs.append((cost, Finding(finding.kind, PHRASES, finding.values, typed[0] if typed else "")))
        if len(typed) > _MOST_IN_A_REPLY:
            cost = _STUFFING_COST * min((len(typed) - _MOST_IN_A_REPLY) / 2, 1)
            costs.append((cost, Finding("reasons.stuffed", PHRASES, {"count": len(typed)}, typed[-1])))
        if same_opener and opens_alike:
            costs.append(same_opener[1])
        if trite:
            finding = Finding("reasons.stock_phrase", PHRASES, {"words": trite, "share": stock_share}, trite)
            costs.append((cost_of_stock, finding))
        if copied:
            costs.append((_COPYING_COST, Finding("reasons.copied", copied[0], {}, copied[1])))
        found = graded(costs, coverage, PHRASES)
        # With no catchphrases listed, a faked voice still costs, but not faking one earns nothing.
        return found if expected or (found.score or 0) < FULL_MARKS / 2 else unlisted

    empty = empty_reply(coverage, PHRASES) if expected else unlisted
    opens_alike = [same_opener is not None and words == same_opener[0] for words in openers]
    signs = zip(used, opens_alike, repeated, copied_quotes(rubric, run), stock, strict=True)
    return [
        grade_of(*seen) if message.text else empty for message, seen in zip(run.messages, signs, strict=True)
    ]
