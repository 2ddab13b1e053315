"""`signature_phrases`: the rate of catchphrases across the run, and the cheap ways of faking a voice."""

from functools import cache
from itertools import compress, count

from msgspec import structs

from eval_consistency.grading import weights
from eval_consistency.grading.dimensions.copying import find_copies
from eval_consistency.grading.dimensions.person import (
    catchphrases_of,
    has_trusted_reference,
    quoted_turns,
    quoted_voice,
    share_holding,
    voices_of,
)
from eval_consistency.grading.dimensions.refrains import refrain_costs
from eval_consistency.grading.dimensions.run import (
    Cost,
    Costs,
    Run,
    empty_reply,
    graded,
    ramp,
    share_read,
    ungraded,
)
from eval_consistency.grading.dimensions.stock import stock_costs
from eval_consistency.grading.report import FULL_MARKS, Finding, Grade
from eval_consistency.rubric.rules import Rubric
from eval_consistency.text.folding import fold
from eval_consistency.text.message import Message, size
from eval_consistency.text.words import plain_words


def _finding(rubric: Rubric, kind: str, habit: str, quote: str = "", **values: object) -> Finding:
    return Finding(kind, rubric.places.phrases, {"habit": habit, "side": "over", **values}, quote)


def _usual_rate(rubric: Rubric) -> tuple[float, float, str]:
    """The range of the share of this person's turns that hold a catchphrase, and its source."""
    if rate := rubric.phrase_rate:
        return rate.low, rate.high, rate.source
    (low, high), voice = weights.USUAL_RATE, quoted_voice(rubric.quotes)
    if voice is None:
        return low, high, "prose"
    quoted = share_holding(catchphrases_of(rubric), quoted_turns(rubric.quotes))
    least, most = (quoted * factor for factor in weights.RATE_IN_QUOTES)
    most = min(max(most, high), weights.HIGHEST_RATE)
    return low + (least - low) * voice.trust, high + (most - high) * voice.trust, "quotes"


def _rate(rubric: Rubric, run: Run, used: list[list[str]]) -> Costs:
    (low, high, source), share = _usual_rate(rubric), sum(map(bool, used)) / len(used)
    if low <= share <= high:
        return {}
    over = share > high
    kind, side, bound = ("often", "over", high) if over else ("seldom", "under", low)
    most = weights.OFTEN_COST * ramp(share, high, 1) if over else weights.SELDOM_COST * ramp(share, low, 0)

    @cache
    def paid(words: str) -> Cost:
        values = {"side": side, "source": source, "share": share, "bound": bound}
        finding = _finding(rubric, f"reasons.phrases_{kind}", "catchphrases", words, **values)
        return most * run.sureness(share, bound), finding

    return {at: paid(typed[0] if typed else "") for at, typed in enumerate(used) if bool(typed) == over}


def _stuffing(rubric: Rubric, run: Run, used: list[list[str]]) -> Costs:
    costs = {}
    for place, typed in enumerate(used):
        if len(typed) > weights.PHRASES_IN_A_REPLY:
            room = size(run.messages[place].shape, "words") // weights.WORDS_PER_FURTHER_PHRASE
            excess = len(typed) - max(weights.PHRASES_IN_A_REPLY, room + 1)
            finding = _finding(rubric, "reasons.stuffed", "stuffing", typed[-1], count=len(typed))
            costs[place] = weights.STUFFING_COST * ramp(excess, 0, 2), finding
    return costs


def _repeats(rubric: Rubric, run: Run) -> Costs:
    repeated = run.repeated
    share, real = sum(repeated) / len(repeated), rubric.voice.repeat_share if rubric.voice else 0
    cost = weights.REPEATING_COST * run.overdone(share, real + weights.LEEWAY)
    paid = cost, _finding(rubric, "reasons.same_reply", "repeats", share=share)
    return dict.fromkeys(compress(count(), repeated), paid)


def _copies(rubric: Rubric, run: Run) -> Costs:
    paid = weights.COPYING_COST, _finding(rubric, "reference.recited", "copied", source="reference")
    costs = {place: paid for place, reply in enumerate(run.replies) if reply.recites}
    # A catchphrase is there to be repeated.
    quotes = {each.text: each.pointer for each in rubric.quotes if not _is_catchphrase(rubric, each.text)}
    if quotes:
        words_of = [(set(plain_words(text)), pointer) for text, pointer in quotes.items()]
        finding = _finding(rubric, "reasons.copied", "copied", source="quotes")
        for place in find_copies(run.words, quotes, weights.COPIED_WORDS["quotes"], rubric.language):
            _, pointer = max((len(words.intersection(run.words[place])), at) for words, at in words_of)
            costs.setdefault(place, (weights.COPYING_COST, structs.replace(finding, pointer=pointer)))
    return costs


def _is_catchphrase(rubric: Rubric, text: str) -> bool:
    return 2 * sum(end - start for _, start, end in catchphrases_of(rubric).find(fold(text))) > len(text)


def grade(rubric: Rubric, run: Run) -> list[Grade]:
    pointer, find = rubric.places.phrases, catchphrases_of(rubric).find

    def typed_in(message: Message) -> list[str]:
        return [message.text[start:end] for _, start, end in find(message.folded)]

    used = list(map(typed_in, run.messages))
    expected = [rule for rule in rubric.phrases if rule.signature]
    faults = [_stuffing(rubric, run, used), refrain_costs(rubric, run), _repeats(rubric, run)]
    faults.append(_copies(rubric, run))
    # Real messages show the person's own rate and manners better than these guesses do.
    if not has_trusted_reference(rubric):
        faults += [stock_costs(rubric, run), _rate(rubric, run, used) if expected else {}]
    coverage = share_read(rubric, expected, pointer) if expected else 1.0
    unlisted = ungraded("reasons.no_phrases", pointer)
    knows_words = any("word" in voice.habits for voice in voices_of(rubric))

    def grade_of(costs: list[Cost]) -> Grade:
        found = graded(costs, coverage, pointer)
        if expected or (found.score or 0) < FULL_MARKS / 2:
            return found
        # With no catchphrases listed, a faked voice still costs, but not faking one earns nothing.
        # Where the person's words are known, likeness to them supplies the coverage.
        return structs.replace(found, coverage=0.0) if knows_words else unlisted

    paying: dict[int, list[Cost]] = {}
    for costs in faults:
        for place, cost in costs.items():
            paying.setdefault(place, []).append(cost)
    grades: dict[tuple[int, ...], Grade] = {}
    empty, clean = empty_reply(coverage, pointer) if expected else unlisted, grade_of([])
    column = [clean if message.text else empty for message in run.messages]
    for place, paid in paying.items():
        # Replies that pay the very same costs share one grade.
        if (key := tuple(map(id, paid))) not in grades:
            grades[key] = grade_of(paid)
        if run.messages[place].text:
            column[place] = grades[key]
    return column
