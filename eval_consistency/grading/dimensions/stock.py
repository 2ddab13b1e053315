"""A chatbot's stock phrases: the opposite of a signature, unless the person uses them too."""

from functools import cache

from eval_consistency import languages
from eval_consistency.grading import weights
from eval_consistency.grading.dimensions.run import Cost, Costs, Run, ramp
from eval_consistency.grading.report import Finding
from eval_consistency.rubric.rules import Rubric
from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import lexicon
from eval_consistency.text.words import plain_words


@cache
def _by_longest_word() -> dict[str, list[str]]:
    phrases: dict[str, list[str]] = {}
    for language in languages.available():
        for terms in languages.data(language, "stock")["stock"].values():
            for phrase in languages.split_terms(terms):
                phrases.setdefault(max(reversed(plain_words(phrase)), key=len), []).append(phrase)
    return phrases


def _stock_phrases(rubric: Rubric, run: Run) -> dict[int, list[str]]:
    """By the index of each reply that has any, its stock phrases as typed."""
    own = [quote.text for quote in rubric.quotes] + [rule.phrase for rule in rubric.phrases]
    own_words = fold("\n".join(own + [scene.response for scene in rubric.scenes]))
    phrases = _by_longest_word()
    telling, found = frozenset(phrases), dict[int, list[str]]()
    for place, (message, words) in enumerate(zip(run.messages, run.words, strict=True)):
        # Most replies hold none, which their words show far faster than a scan does.
        if [
            1 for word in telling.intersection(words) for phrase in phrases[word] if phrase in message.folded
        ]:
            for _, start, end in lexicon("stock", "stock").scan(message.folded):
                if message.folded[start:end] not in own_words:
                    found.setdefault(place, []).append(message.text[start:end])
    return found


def _usual_share(rubric: Rubric) -> float:
    """Some people do talk like that: their quotes show it, or their style says so."""
    quoted = [bool(lexicon("stock", "stock").scan(fold(quote.text))) for quote in rubric.quotes]
    usual = weights.USUAL_STOCK + sum(quoted) / (len(quoted) + weights.FEWEST_QUOTES)
    manners = lexicon("stock", "courteous", "blunt").scan(fold(rubric.tone.text if rubric.tone else ""))
    return usual + weights.COURTEOUS_STOCK * ({term.label for term in manners} == {"courteous"})


def stock_costs(rubric: Rubric, run: Run) -> Costs:
    """A reply pays by how many it holds, or by how much of the run holds one, whichever is more."""
    if not (found := _stock_phrases(rubric, run)):
        return {}
    share, usual = len(found) / len(run.messages), _usual_share(rubric)
    of_the_run = ramp(share, usual, usual + 0.5) * run.sureness(share, usual) if share > usual else 0

    @cache
    def paid(words: str, count: int) -> Cost:
        own = weights.ONE_STOCK_COST + weights.FURTHER_STOCK_COST * (count - 1)
        values = {"habit": "stock", "side": "over", "words": words, "share": share}
        finding = Finding("reasons.stock_phrase", rubric.places.phrases, values, words)
        return min(max(own, of_the_run * weights.STOCK_COST), weights.STOCK_COST), finding

    return {place: paid(typed[0], len(typed)) for place, typed in found.items()}
