"""A chatbot's stock phrases: the opposite of a signature, unless the person uses them too."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import chain

from eval_consistency import languages
from eval_consistency.grading import weights
from eval_consistency.grading.dimensions.run import Cost, Costs, Run, ramp
from eval_consistency.grading.report import Finding
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric
from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import Term, find_terms, lexicon
from eval_consistency.text.words import plain_words


@cache
def _by_telling_word() -> dict[str, list[str]]:
    """Each phrase under its longest word; of several, the one that the fewest phrases share."""
    groups = (languages.data(language, "stock")["stock"].values() for language in languages.available())
    words_of = {phrase: plain_words(phrase) for phrase in languages.split_terms("|".join(chain(*groups)))}
    uses = Counter(chain(*words_of.values()))
    phrases: dict[str, list[str]] = {}
    for phrase, words in words_of.items():
        phrases.setdefault(max(words, key=lambda word: (len(word), -uses[word])), []).append(phrase)
    return phrases


def _find(run: Run) -> Iterator[tuple[int, list[Term]]]:
    """The index of each reply that holds stock phrases, and those."""
    phrases = _by_telling_word()
    telling = frozenset(phrases)
    for place, (message, words) in enumerate(zip(run.messages, run.words, strict=True)):
        text = message.folded
        held = [
            (each, "", False)
            for word in telling.intersection(words)
            for each in phrases[word]
            if each in text
        ]
        if held and (terms := find_terms(text, held)):
            yield place, terms


def _stock_phrases(rubric: Rubric, run: Run) -> dict[int, list[str]]:
    """By the index of each reply that has any, its stock phrases as typed."""
    own = [quote.text for quote in rubric.quotes] + [rule.phrase for rule in rubric.phrases]
    own_words = fold("\n".join(own + [scene.response for scene in rubric.scenes]))
    found: dict[int, list[str]] = {}
    for place, terms in _find(run):
        for _, start, end in terms:
            if run.messages[place].folded[start:end] not in own_words:
                found.setdefault(place, []).append(run.messages[place].text[start:end])
    return found


def _usual_share(rubric: Rubric) -> float:
    """Some people do talk like that: their quotes show it, or their style says so."""
    quotes = Run([Reply(quote.text) for quote in rubric.quotes])
    usual = weights.USUAL_STOCK + len(list(_find(quotes))) / (len(rubric.quotes) + weights.FEWEST_QUOTES)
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
