"""`signature_phrases`: the rate of catchphrases across the run, and the cheap ways of faking a voice."""

from functools import cache

from msgspec import structs

from eval_consistency.grading import weights
from eval_consistency.grading.dimensions.copying import find_copies
from eval_consistency.grading.dimensions.person import (
    catchphrases_of,
    has_trusted_reference,
    quoted_turns,
    share_holding,
    voice_of,
)
from eval_consistency.grading.dimensions.refrains import find_refrain
from eval_consistency.grading.dimensions.run import Cost, Run, empty_reply, graded, share_read, ungraded
from eval_consistency.grading.dimensions.stock import stock_cost, stock_phrases
from eval_consistency.grading.report import FULL_MARKS, Finding, Grade
from eval_consistency.rubric.rules import PhraseRate, Rubric
from eval_consistency.text.folding import fold
from eval_consistency.text.message import Message, size
from eval_consistency.text.words import plain_words

# What one kind of fault costs, by the index of each reply that shows it.
Costs = dict[int, Cost]


def _usual_rate(rubric: Rubric) -> PhraseRate:
    """The share of this person's turns that hold a catchphrase, from the best source that there is."""
    if rubric.phrase_rate:
        return rubric.phrase_rate
    low, high = weights.USUAL_RATE
    quotes, voice = quoted_turns(rubric.quotes), voice_of(rubric)
    if quotes and voice:
        quoted = share_holding(catchphrases_of(rubric), quotes)
        least, most = (quoted * factor for factor in weights.RATE_IN_QUOTES)
        low += (least - low) * voice.trust
        high += (min(max(most, high), weights.HIGHEST_RATE) - high) * voice.trust
    return PhraseRate(
        pointer=rubric.places.phrases, low=low, high=high, source="quotes" if quotes else "prose"
    )


def _rate(rubric: Rubric, run: Run, used: list[list[str]]) -> Costs:
    usual, share = _usual_rate(rubric), sum(map(bool, used)) / len(used)
    values = {"habit": "catchphrases", "source": usual.source, "share": share}
    if share < usual.low:
        cost = weights.SELDOM_COST * (1 - share / usual.low) * run.sureness(share, usual.low)
        values |= {"side": "under", "bound": usual.low}
        paid = cost, Finding("reasons.phrases_seldom", rubric.places.phrases, values)
        return {place: paid for place, typed in enumerate(used) if not typed}
    if share <= usual.high:
        return {}
    cost = weights.OFTEN_COST * (share - usual.high) / (1 - usual.high) * run.sureness(share, usual.high)
    finding = Finding(
        "reasons.phrases_often", rubric.places.phrases, values | {"side": "over", "bound": usual.high}
    )
    quoting = cache(lambda words: (cost, structs.replace(finding, quote=words)))
    return {place: quoting(typed[0]) for place, typed in enumerate(used) if typed}


def _stuffing(rubric: Rubric, run: Run, used: list[list[str]]) -> Costs:
    costs = {}
    for place, typed in enumerate(used):
        if len(typed) > weights.PHRASES_IN_A_REPLY:
            room = size(run.messages[place].shape, "words") // weights.WORDS_PER_FURTHER_PHRASE
            if (excess := len(typed) - max(weights.PHRASES_IN_A_REPLY, room + 1)) > 0:
                values = {"habit": "stuffing", "side": "over", "count": len(typed)}
                finding = Finding("reasons.stuffed", rubric.places.phrases, values, typed[-1])
                costs[place] = weights.STUFFING_COST * min(excess / 2, 1), finding
    return costs


def _refrain(rubric: Rubric, run: Run) -> Costs:
    found = find_refrain(rubric, run)
    return {place: found[1] for place, holds in enumerate(found[0]) if holds} if found else {}


def _repeats(rubric: Rubric, run: Run) -> Costs:
    repeated = run.repeated()
    share, real = sum(repeated) / len(repeated), rubric.voice.repeat_share if rubric.voice else 0
    excess = run.overdone(share, real + weights.LEEWAY)
    values = {"habit": "repeats", "side": "over", "share": share}
    paid = weights.REPEATING_COST * excess, Finding("reasons.same_reply", rubric.places.phrases, values)
    return {place: paid for place, repeats in enumerate(repeated) if repeats} if excess else {}


def _stock(rubric: Rubric, run: Run) -> Costs:
    stock = stock_phrases(rubric, run)
    share = len(stock) / len(run.messages)
    cost = stock_cost(share, rubric, run) if share else 0

    @cache
    def paid(words: str, count: int) -> Cost:
        of_several = min(weights.ONE_STOCK_COST + weights.FURTHER_STOCK_COST * (count - 1), weights.STOCK_COST)
        values = {"habit": "stock", "side": "over", "words": words, "share": share}
        return max(cost, of_several), Finding("reasons.stock_phrase", rubric.places.phrases, values, words)

    return {place: paid(typed[0], len(typed)) for place, typed in stock.items()}


def _copies(rubric: Rubric, run: Run) -> Costs:
    about = {"habit": "copied", "side": "over"}
    recited = Finding("reference.recited", rubric.places.phrases, about | {"source": "reference"})
    costs = {
        place: (weights.COPYING_COST, recited) for place, reply in enumerate(run.replies) if reply.recites
    }
    # A catchphrase is there to be repeated.
    quotes = [quote for quote in rubric.quotes if not _is_catchphrase(rubric, quote.text)]
    if not quotes:
        return costs
    texts = [quote.text for quote in quotes]
    words_of = [set(plain_words(text)) for text in texts]
    for place in find_copies(run.words, texts, weights.COPIED_WORDS["quotes"], rubric.language):
        shared = [len(words.intersection(run.words[place])) for words in words_of]
        pointer = quotes[shared.index(max(shared))].pointer
        finding = Finding("reasons.copied", pointer, about | {"source": "quotes"})
        costs.setdefault(place, (weights.COPYING_COST, finding))
    return costs


def _is_catchphrase(rubric: Rubric, text: str) -> bool:
    return 2 * sum(end - start for _, start, end in catchphrases_of(rubric).find(fold(text))) > len(text)


def grade(rubric: Rubric, run: Run) -> list[Grade]:
    pointer, find = rubric.places.phrases, catchphrases_of(rubric).find

    def typed_in(message: Message) -> list[str]:
        return [message.text[start:end] for _, start, end in find(message.folded)]

    used = list(map(typed_in, run.messages))
    expected = [rule for rule in rubric.phrases if rule.signature]
    faults = [
        _stuffing(rubric, run, used),
        _refrain(rubric, run),
        _repeats(rubric, run),
        _copies(rubric, run),
    ]
    # Real messages show the person's own rate and manners better than these guesses do.
    if not has_trusted_reference(rubric):
        faults += [_stock(rubric, run), _rate(rubric, run, used) if expected else {}]
    coverage = share_read(rubric, expected, pointer) if expected else 1.0
    unlisted = ungraded("reasons.no_phrases", pointer)
    voice = voice_of(rubric)

    def grade_of(costs: list[Cost]) -> Grade:
        found = graded(costs, coverage, pointer)
        if expected or (found.score or 0) < FULL_MARKS / 2:
            return found
        # With no catchphrases listed, a faked voice still costs, but not faking one earns nothing.
        # Where the person's words are known, likeness to them supplies the coverage.
        return structs.replace(found, coverage=0.0) if voice and "word" in voice.habits else unlisted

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
