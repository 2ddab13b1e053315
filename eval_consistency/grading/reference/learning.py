"""Learning a voice from real messages, and leaving out whatever could give a message away."""

from collections.abc import Iterable, Sequence
from math import fsum, inf

from msgspec import structs

from eval_consistency.grading import weights
from eval_consistency.grading.dimensions.copying import find_copies
from eval_consistency.grading.dimensions.person import catchphrases_of, share_holding
from eval_consistency.grading.dimensions.run import Run
from eval_consistency.grading.reference.likeness import likeness
from eval_consistency.grading.reference.portrait import recurring_phrases
from eval_consistency.grading.report import FULL_MARKS
from eval_consistency.inputs.replies import Reply
from eval_consistency.languages.catalogue import worded
from eval_consistency.rubric.rules import Rubric
from eval_consistency.rubric.voice import TRUSTED_TURNS, Habit, Voice, count_voice, length_spread
from eval_consistency.support.errors import InputError
from eval_consistency.text.message import SIZE_PER, Message, measure, size
from eval_consistency.text.phrases import Phrases
from eval_consistency.text.population import population
from eval_consistency.text.signs import WORDS, Sample
from eval_consistency.text.traits import shown_by
from eval_consistency.text.words import plain_words

# A share is known to within a point or two from this many turns, taken evenly from the whole chat.
_SAMPLE_TURNS = 1200
# The rest of a pasted document shows nothing more.
_LONGEST_TURN = 2000
# The families that hold what the person typed. An emoji may be any word in square brackets.
_TELLING = (*WORDS, "emoji")
# There, anything but a common word is kept only if it is short, and recurs this often.
_FEWEST_USES, _SMALLEST_SHARE, _LONGEST_WORD = 3, 0.005, 20
# In fewer turns, what recurs is what the chat was about.
_FEWEST_TURNS_FOR_WORDS = 12
_STOCK_REPLY_WORDS = 4
_NEARBY = 10
_MOST_PHRASES = 100
_FOLDS, _FEWEST_TURNS_TO_HOLD_OUT, _MOST_TO_HOLD_OUT = 4, 20, 200


def with_reference(rubric: Rubric, turns: Sequence[str]) -> Rubric:
    """The rubric with the voice of these real turns. Only a sample of them is looked at."""
    count = min(len(turns), _SAMPLE_TURNS)
    texts = (turns[place * len(turns) // count][:_LONGEST_TURN] for place in range(count))
    sample = Sample([message for text in texts if (message := measure(text)).text])
    if not sample.messages:
        raise InputError(worded("reference.no_messages"))
    voice = structs.replace(learn_voice(rubric, sample), turns=len(sample.messages) + len(turns) - count)
    voice = _with_prose_measured(voice, rubric, sample.messages)
    marks = _own_marks(rubric, sample)
    voice = structs.replace(
        voice,
        phrases=recurring_phrases(voice, _distinct(sample), len(sample.messages)),
        own_marks=marks,
        own_score=round(fsum(marks.values()) / len(marks) / FULL_MARKS * 100, 1) if marks else None,
    )
    return structs.replace(rubric, voice=voice)


def with_recitals_marked(rubric: Rubric, replies: Sequence[Reply], turns: Iterable[str]) -> list[Reply]:
    """Mark the replies that are taken from the real turns, which no voice keeps."""
    language = rubric.voice.language if rubric.voice else rubric.language
    words = [plain_words(reply.text) for reply in replies]
    copies = find_copies(words, turns, weights.COPIED_WORDS["reference"], language)
    return [
        structs.replace(reply, recites=True) if at in copies else reply for at, reply in enumerate(replies)
    ]


def for_export(rubric: Rubric) -> Rubric:
    """The rubric without a word from the reference. Length, marks and the giveaways are still graded."""
    if rubric.voice is None:
        return rubric
    habits = {family: habit for family, habit in rubric.voice.habits.items() if family not in _TELLING}
    return structs.replace(rubric, voice=structs.replace(rubric.voice, habits=habits, phrases={}))


def learn_voice(rubric: Rubric, sample: Sample) -> Voice:
    """All that scoring needs."""
    voice, messages = count_voice(sample), sample.messages
    texts = [message.folded for message in messages]
    repeats = sum(text in texts[max(place - _NEARBY, 0) : place] for place, text in enumerate(texts))
    distinct = _distinct(sample)
    return structs.replace(
        voice,
        habits=voice.habits | {family: _discreet(voice, family, distinct) for family in _TELLING},
        spread=round(length_spread(messages), 3),
        phrase_share=round(share_holding(catchphrases_of(rubric), messages), 3) if rubric.phrases else None,
        repeat_share=round(repeats / len(texts), 3),
    )


def _distinct(sample: Sample) -> Sample:
    """A longer message that was sent again and again, such as a pasted address, shows its words only once."""
    places: dict[int | str, int] = {}
    for place, message in enumerate(sample.messages):
        is_stock = "0" not in message.shape and size(message.shape, "words") <= _STOCK_REPLY_WORDS
        places[place if is_stock else message.folded] = place
    return sample.part(list(places.values()))


def _discreet(voice: Voice, family: str, distinct: Sample) -> Habit:
    """The habit with only its common and recurring signs."""
    habit, turns, uses = voice.habits[family], voice.turns, distinct.counts(family)
    fewest = max(_FEWEST_USES, turns * _SMALLEST_SHARE) if turns >= _FEWEST_TURNS_FOR_WORDS else inf
    # In a handful of messages, even the common words would spell them out.
    common = population(voice.language).get(family, {}) if turns >= TRUSTED_TURNS else {}
    shares = {
        sign: share
        for sign, share in habit.shares.items()
        if sign in common or (uses[sign] >= fewest and len(sign) <= _LONGEST_WORD)
    }
    return Habit(habit.per_turn, shares)


def _with_prose_measured(voice: Voice, rubric: Rubric, messages: Sequence[Message]) -> Voice:
    """Measure on the real messages whatever the prose makes a claim about."""
    sizes = {}
    scales: set[tuple[str, str]] = {(rule.per, rule.unit) for rule in rubric.length}
    for per, unit in sorted(scales | {("bubble", "words"), ("bubble", "hanzi"), ("turn", "bubbles")}):
        amounts = sorted(SIZE_PER[per](message.shape, unit) for message in messages)
        low, usual, high = (float(amounts[len(amounts) * percent // 100]) for percent in (15, 50, 85))
        sizes[f"{per} {unit}"] = (low, usual, high)
    traits = {
        rule.trait: round(sum(shown_by(messages, rule.trait, rule.listed)) / len(messages), 4)
        for rule in rubric.style
    }
    # One by one, since a longer phrase would hide a shorter one inside it.
    catchphrases = {
        rule.phrase: round(share_holding(Phrases([rule.phrase]), messages), 4)
        for rule in rubric.phrases[:_MOST_PHRASES]
        if rule.signature
    }
    return structs.replace(voice, sizes=sizes, traits=traits, catchphrases=catchphrases)


def _own_marks(rubric: Rubric, sample: Sample) -> dict[str, float]:
    """What the person's messages score, by dimension, when they are kept out of what is learnt."""
    sample = sample.part(range(0, len(sample.messages), len(sample.messages) // _MOST_TO_HOLD_OUT + 1))
    count = len(sample.messages)
    if count < _FEWEST_TURNS_TO_HOLD_OUT:
        return {}
    scores: dict[str, list[float]] = {}
    for fold in range(_FOLDS):
        # Whole stretches of the chat are held out, since neighbouring messages share their topic.
        start, end = fold * count // _FOLDS, (fold + 1) * count // _FOLDS
        rest = learn_voice(rubric, sample.part([*range(start), *range(end, count)]))
        run = Run([Reply(message.text) for message in sample.messages[start:end]])
        for name, grades in likeness(
            rubric, structs.replace(rest, turns=max(count, TRUSTED_TURNS)), run
        ).items():
            scores.setdefault(name, []).extend(grade.score or 0 for grade in grades)
    return {name: round(fsum(found) / len(found), 1) for name, found in scores.items()}
