"""What the person's own messages score when they are kept out of what is learnt: the mark to aim at."""

from collections.abc import Iterator
from statistics import fmean

from msgspec import structs

from eval_consistency.grading.dimensions.voice import word_evidence
from eval_consistency.grading.reference.learning import learn_voice
from eval_consistency.grading.scoring import evaluate
from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric
from eval_consistency.rubric.voice import Voice
from eval_consistency.text.message import Message
from eval_consistency.text.signs import Signs, signs_of

_FOLDS = 4
# What people's own words give where the language has a list.
_USUAL_WORD_EVIDENCE, _MOST_WORD_EVIDENCE = 0.2, 1.0
_FEWEST_TURNS, _MOST_IN_A_RUN = 20, 60


def calibrated(voice: Voice, rubric: Rubric, messages: list[Message], signs: dict[str, list[Signs]]) -> Voice:
    if len(messages) < _FEWEST_TURNS:
        return voice
    folds = list(_folds(messages, signs))
    # Words that no list holds all look like the person's own, though they may be a language's or a dialect's.
    evidence = fmean(word_evidence(learnt, signs_of(run)) for learnt, run in folds)
    excess = max(evidence - _MOST_WORD_EVIDENCE, 0) if voice.language else evidence - _USUAL_WORD_EVIDENCE
    voice = structs.replace(voice, word_evidence=round(excess, 2))
    scores = []
    for learnt, run in folds:
        learnt = structs.replace(learnt, turns=voice.turns, word_evidence=voice.word_evidence)
        # The evidence quotes were taken from these very messages, so they would count as copied.
        rules = structs.replace(rubric, voice=learnt, quotes=())
        scores.append(evaluate(rules, CaseSet(()), [Reply(message.text) for message in run]).score)
    return structs.replace(voice, own_score=round(fmean(scores), 1))


def _folds(messages: list[Message], signs: dict[str, list[Signs]]) -> Iterator[tuple[Voice, list[Message]]]:
    """Whole stretches of the chat are held out, since neighbouring messages share their topic."""
    for fold in range(_FOLDS):
        start, end = fold * len(messages) // _FOLDS, (fold + 1) * len(messages) // _FOLDS
        rest = {family: column[:start] + column[end:] for family, column in signs.items()}
        step = -((start - end) // _MOST_IN_A_RUN)
        yield learn_voice(messages[:start] + messages[end:], rest), messages[start:end:step]
