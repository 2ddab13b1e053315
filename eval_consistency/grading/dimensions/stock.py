"""A chatbot's stock phrases: the opposite of a signature, unless the person uses them too."""

from eval_consistency.grading import weights
from eval_consistency.grading.dimensions.run import Run
from eval_consistency.rubric.rules import Rubric
from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import lexicon, splits_word
from eval_consistency.text.message import Message


def stock_phrases(rubric: Rubric, run: Run) -> list[str]:
    """For each reply, its first stock phrase as typed, or nothing."""
    own = [quote.text for quote in rubric.quotes] + [rule.phrase for rule in rubric.phrases]
    own_words = fold("\n".join(own + [scene.response for scene in rubric.scenes]))
    scan = lexicon("stock", "stock").scan

    def first(message: Message) -> str:
        for _, start, end in scan(message.folded):
            if message.folded[start:end] not in own_words:
                while splits_word(message.folded, end):
                    end += 1
                return message.text[start:end]
        return ""

    return list(map(first, run.messages))


def stock_cost(share: float, rubric: Rubric, run: Run) -> float:
    """What a reply pays for a stock phrase when `share` of the run has one."""
    # Some people do talk like that: their quotes show it, or their style says so.
    quoted = [bool(lexicon("stock", "stock").scan(fold(quote.text))) for quote in rubric.quotes]
    usual = weights.USUAL_STOCK + sum(quoted) / (len(quoted) or 1)
    manners = lexicon("stock", "courteous", "blunt").scan(fold(rubric.tone.text if rubric.tone else ""))
    if {term.label for term in manners} == {"courteous"}:
        usual += weights.COURTEOUS_STOCK
    if share <= usual:
        return weights.ONE_STOCK_COST
    return max(
        weights.ONE_STOCK_COST, weights.STOCK_COST * min((share - usual) * 2, 1) * run.sureness(share, usual)
    )
