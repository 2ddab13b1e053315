"""Length, words and punctuation against the person's own words: real messages, or else the quotes."""

from collections.abc import Callable
from functools import cache
from math import exp, fsum

from eval_consistency.grading import weights
from eval_consistency.grading.dimensions.person import bubbles_of, voice_of
from eval_consistency.grading.dimensions.run import Cost, Run, empty_reply, graded
from eval_consistency.grading.reference.evidence import Sign, weigh
from eval_consistency.grading.reference.giveaways import giveaways
from eval_consistency.grading.report import FULL_MARKS, Finding, Grade
from eval_consistency.rubric.rules import Places, Rubric
from eval_consistency.rubric.voice import Voice
from eval_consistency.text.population import population
from eval_consistency.text.signs import EMOJI_KINDS, WORDS, Sample
from eval_consistency.text.words import is_whole_word

_OF_SIZE = ("longer_than", "more_clauses", "more_bubbles", "clause")
_OF_MARKS = ("has", "ending", "pause")
_AS_TYPED = ("typed", "symbol", "emoji")
# A word that few turns hold is their topic, not a habit to name.
_HABITUAL_SHARE = 0.2


def compared_sample(voice: Voice, run: Run) -> tuple[Sample, float]:
    """The run in the voice's own unit, turns or bubbles, and how many of those it counts as."""
    sample, counted = run.sample, min(run.occasions, weights.USUAL_RUN, len(run.sample.messages))
    if voice.source == "quotes":
        sample = Sample(bubbles_of([message.text for message in sample.messages]))
    return sample, counted


def likeness(rubric: Rubric, voice: Voice, run: Run) -> dict[str, list[Grade]]:
    """By dimension, each reply's grade against the voice alone."""
    sample, counted = compared_sample(voice, run)
    people = population(voice.language)
    paid = list(giveaways(rubric, voice, run)) if voice.source == "reference" else []
    columns = {}
    for name, families in weights.FAMILY_WEIGHTS.items():
        if families.keys().isdisjoint(voice.habits):
            continue
        weighed = [
            (weight * weights.SLOPE * sign.evidence, sign)
            for family, weight in families.items()
            for sign in weigh(voice, family, sample, counted, people)
        ]
        odds = weights.EVEN_ODDS[name] + weights.BENEFIT_OF_DOUBT * (1 - voice.trust)
        odds += weights.LANGUAGE_ODDS.get(voice.language, 0) + fsum(evidence for evidence, _ in weighed)
        costs = [cost for dimension, cost in paid if dimension == name]
        columns[name] = _grades(_place(name, rubric.places), rubric, voice, run, odds, _named(weighed), costs)
    return columns


def _place(dimension: str, places: Places) -> str:
    pointers = {"message_length": places.length, "signature_phrases": places.phrases}
    return pointers.get(dimension, places.punctuation)


def _named(weighed: list[tuple[float, Sign]]) -> list[tuple[float, Sign]]:
    """The differences that speak most against the run, where the two shares bear them out."""
    worst: dict[str, tuple[float, Sign]] = {}
    against = (each for each in weighed if each[1].evidence < weights.NAMED_EVIDENCE)
    for evidence, sign in sorted(against, key=lambda each: (each[0], each[1].family, each[1].name)):
        is_habit = sign.family not in WORDS or (
            is_whole_word(sign.name) and max(sign.real, sign.share) >= _HABITUAL_SHARE
        )
        if is_habit and abs(sign.share - sign.real) >= weights.NAMED_GAP:
            # Several families may name one mark or word, which is said once.
            worst.setdefault(sign.name, (evidence, sign))
    return list(worst.values())[: weights.MOST_NAMED]


def _grades(
    pointer: str,
    rubric: Rubric,
    voice: Voice,
    run: Run,
    odds: float,
    named: list[tuple[float, Sign]],
    costs: list[Cost],
) -> list[Grade]:
    """A named difference weighs more on the replies that show it, and less on the others."""
    coverage = round(voice.trust * (weights.QUOTES_COVER if voice.source == "quotes" else 1), 2)
    at_fault = [
        [shown == (sign.share > sign.real) for shown in run.everything.showing(sign.family, sign.name)]
        for _, sign in named
    ]
    shares = [max(sum(column) / len(column), weights.NAMED_GAP) for column in at_fault]
    findings = [_finding(sign, voice, rubric.places, pointer) for _, sign in named]
    vague = Finding("reference.little_in_common", pointer, {"habit": "overall", "source": voice.source})

    @cache
    def grade_of(*faults: bool) -> Grade:
        shift = fsum(
            evidence * (fault / share - 1)
            for (evidence, _), fault, share in zip(named, faults, shares, strict=True)
        )
        kept = min(1 / (1 + exp(min(-odds - weights.OWN_SHARE * shift, 50))) / weights.FULL_MARKS_AT, 1)
        own = (
            [finding for finding, fault in zip(findings, faults, strict=True) if fault] or findings or [vague]
        )
        # The loss is split so that its parts, each taken from what the others leave, make up the whole.
        part = 1 - kept ** (1 / len(own))
        return graded([*((part, finding) for finding in own), *costs], coverage, pointer)

    empty = empty_reply(coverage, pointer)
    rows = zip(run.messages, *at_fault, strict=True)
    return [grade_of(*faults) if message.text else empty for message, *faults in rows]


def _finding(sign: Sign, voice: Voice, places: Places, pointer: str) -> Finding:
    family, over = "word" if sign.family == "compound" else sign.family, sign.share > sign.real
    values: dict[str, object] = {"side": "over" if over else "under", "source": voice.source}
    values |= {"real": sign.real, "share": round(sign.share, 3)}
    if family in WORDS:
        kind, about = family, {"habit": family, "words": sign.name}
    elif family in _AS_TYPED:
        kind, about = "typed", {"habit": "typed", "words": sign.name}
    elif family in _OF_SIZE:
        kind, about = (
            family,
            {"habit": "bubbles" if family == "more_bubbles" else "length", "amount": sign.name},
        )
    elif family in _OF_MARKS and sign.name != "bare":
        kind, about = family, {"habit": "trait", "trait": sign.name}
    else:
        kind, about = f"{family}_{sign.name}", {"habit": "typing"}
    if family == "more_bubbles":
        pointer = places.bursts
    elif family == "emoji" or (family in _OF_MARKS and sign.name in EMOJI_KINDS):
        pointer = places.emoji
    return Finding(f"reference.{kind}", pointer, values | about, about.get("words", "") if over else "")


def _combiner(rules_count: float) -> Callable[[Grade, Grade], Grade]:
    """Joins a grade by the rules to one by likeness. Replies share grades, so each pair is joined once."""
    joined: dict[tuple[int, int], Grade] = {}

    def join(ruled: Grade, alike: Grade) -> Grade:
        if ruled.score is None or alike.score is None:
            return alike
        kept = 1 - rules_count * (1 - ruled.score / FULL_MARKS)
        first, second = (ruled, alike) if kept * FULL_MARKS <= alike.score else (alike, ruled)
        findings = first.findings + tuple(each for each in second.findings if each not in first.findings)
        coverage = ruled.coverage + (1 - ruled.coverage) * alike.coverage
        return Grade(round(alike.score * kept, 2), round(coverage, 2), first.pointer, findings)

    def combine(ruled: Grade, alike: Grade) -> Grade:
        if (key := (id(ruled), id(alike))) not in joined:
            joined[key] = join(ruled, alike)
        return joined[key]

    return combine


def with_likeness(columns: dict[str, list[Grade]], rubric: Rubric, run: Run) -> dict[str, list[Grade]]:
    """The grades by the rules, joined to likeness. The more of the person's words, the less rules count."""
    voice = voice_of(rubric)
    if voice is None or not run.sample.messages:
        return columns
    fading = voice.trust * (1 - weights.RULES_BESIDE_QUOTES if voice.source == "quotes" else 1)
    combined = dict(columns)
    for name, alike in likeness(rubric, voice, run).items():
        # Faking a voice costs the same whatever is known of the person.
        combine = _combiner(1 if name == "signature_phrases" else 1 - fading)
        combined[name] = list(map(combine, columns[name], alike))
    return combined
