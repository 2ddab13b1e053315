"""Length, words and punctuation against the person's own words: real messages, or else the quotes."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, chain
from math import exp, fsum, sqrt

from eval_consistency.grading import weights
from eval_consistency.grading.dimensions.person import bubbles_of, overruled_quotes, voices_of
from eval_consistency.grading.dimensions.run import Cost, Run, empty_reply, graded
from eval_consistency.grading.reference.evidence import Weighed, finding_of, weigh, worst_differences
from eval_consistency.grading.reference.giveaways import giveaways
from eval_consistency.grading.report import FULL_MARKS, Finding, Grade
from eval_consistency.rubric.rules import Rubric
from eval_consistency.rubric.voice import Voice
from eval_consistency.text.population import population
from eval_consistency.text.signs import WORDS, Sample

_WORDING = (*WORDS, "typed", "symbol")


def with_likeness(columns: dict[str, list[Grade]], rubric: Rubric, run: Run) -> dict[str, list[Grade]]:
    """The grades by the rules, joined to likeness. The more of the person's words, the less rules count."""
    for voice in voices_of(rubric) if run.sample.messages else ():
        is_quoted, by_likeness = voice.source == "quotes", likeness(rubric, voice, run)
        if is_quoted and overruled_quotes(rubric) & {rule.pointer for rule in rubric.style}:
            del by_likeness["punctuation_style"]
        rules_count = 1 - voice.trust * (1 - weights.RULES_BESIDE_QUOTES * is_quoted)
        # Faking a voice costs the same whatever is known of the person.
        columns = columns | {
            name: _joined(columns[name], alike, 1 if name == "signature_phrases" else rules_count)
            for name, alike in by_likeness.items()
        }
    return columns


def likeness(rubric: Rubric, voice: Voice, run: Run) -> dict[str, list[Grade]]:
    """By dimension, each reply's grade against the voice alone."""
    whole, *parts = (_weighed(voice, *part) for part in _whole_and_parts(voice, run))
    weighed = parts or [whole]
    paid = list(giveaways(rubric, voice, run)) if voice.source == "reference" else []
    shows_words = voice.source == "reference" or voice.turns >= weights.QUOTES_TO_NAME_A_WORD
    columns = {}
    for name, signs in whole.items():
        evidence = fsum(odds for part in weighed for odds, _ in part[name]) / len(weighed)
        costs = [cost for dimension, cost in paid if dimension == name]
        named = worst_differences([each for each in signs if shows_words or each[1].family not in _WORDING])
        columns[name] = _grades(name, rubric, voice, run, evidence, named, costs)
    return columns


def _whole_and_parts(voice: Voice, run: Run) -> Iterator[tuple[Sample, float]]:
    """The run's sample and then, if it is long, its parts; each with the number of turns that it counts as.

    Evidence grows surer with a run's size. Weighing it in parts keeps runs of every size on one scale.
    """
    sample, size = run.sample, len(run.sample.messages)
    pieces = [[message] for message in sample.messages]
    if voice.source == "quotes":
        pieces = [bubbles_of([message.text]) for message in sample.messages]
        sample = Sample(list(chain(*pieces)))
    starts, count = [0, *accumulate(map(len, pieces))], round(size / weights.USUAL_RUN)
    for turns in [range(size), *(range(first, size, count) for first in range(count) if count > 1)]:
        places = [place for turn in turns for place in range(starts[turn], starts[turn + 1])]
        counted = min(run.occasions, weights.USUAL_RUN, len(turns))
        part = sample.part(places) if len(turns) < size else sample
        yield part, counted * min(len(places) / len(turns), weights.MOST_BUBBLES)


def _weighed(voice: Voice, sample: Sample, counted: float) -> dict[str, list[Weighed]]:
    """The signs of each dimension that the voice knows."""
    people = population(voice.language)
    return {
        name: [
            (weight * weights.SLOPES[name] * sign.evidence, sign)
            for family, weight in families.items()
            for sign in weigh(voice, family, sample, counted, people)
        ]
        for name, families in weights.FAMILY_WEIGHTS.items()
        if families.keys() & voice.habits.keys()
    }


def _kept(dimension: str, voice: Voice, evidence: float) -> float:
    """The share of the points that this much evidence earns."""
    further = weights.FURTHER_ODDS
    odds = weights.EVEN_ODDS[dimension] + further.get(voice.language, 0) + further.get(voice.source, 0)
    odds += weights.BENEFIT_OF_DOUBT * (1 - voice.trust) + evidence
    alike = min(1 / (1 + exp(min(-odds, 50))) / weights.FULL_MARKS_AT, 1)
    weight = voice.trust if voice.source == "reference" else 1
    return 1 - weight * weights.UNLIKENESS_COSTS[dimension] * (1 - alike)


def _grades(
    dimension: str,
    rubric: Rubric,
    voice: Voice,
    run: Run,
    evidence: float,
    named: list[Weighed],
    costs: list[Cost],
) -> list[Grade]:
    """Habits show over a run, so replies share its evidence. Those that show a named difference bear more."""
    places = rubric.places
    pointer = {"message_length": places.length, "signature_phrases": places.phrases}.get(
        dimension, places.punctuation
    )
    coverage = round(sqrt(voice.trust) * weights.QUOTES_COVER if voice.source == "quotes" else voice.trust, 2)
    findings = [finding_of(sign, voice, places, pointer) for _, sign in named]
    at_fault = [
        [shown == (sign.share > sign.real) for shown in run.everything.showing(sign.family, sign.name)]
        for _, sign in named
    ]
    shares = [max(sum(column) / len(column), weights.NAMED_GAP) for column in at_fault]
    vague = Finding("reference.little_in_common", pointer, {"habit": "overall", "source": voice.source})

    @cache
    def grade_of(*faults: bool) -> Grade:
        borne = (odds * (faults[at] / shares[at] - 1) for at, (odds, _) in enumerate(named))
        kept = _kept(dimension, voice, evidence + weights.OWN_SHARE * fsum(borne))
        reasons = [finding for finding, fault in zip(findings, faults, strict=True) if fault]
        if not reasons and kept >= weights.WORTH_A_REASON:
            return graded(costs, coverage, pointer, kept)
        # The loss is split so that its parts, each taken from what the others leave, make up the whole.
        part = 1 - kept ** (1 / max(len(reasons), 1))
        return graded([*((part, finding) for finding in reasons or [vague]), *costs], coverage, pointer)

    empty = empty_reply(coverage, pointer)
    rows = zip(run.messages, *at_fault, strict=True)
    return [grade_of(*faults) if message.text else empty for message, *faults in rows]


def _joined(by_rules: list[Grade], by_likeness: list[Grade], rules_count: float) -> list[Grade]:
    def join(ruled: Grade, alike: Grade) -> Grade:
        if ruled.score is None or alike.score is None:
            return alike
        kept = 1 - rules_count * (1 - ruled.score / FULL_MARKS)
        worse = not alike.findings or (ruled.findings and kept * FULL_MARKS <= alike.score)
        first, second = (ruled, alike) if worse else (alike, ruled)
        findings = first.findings + tuple(each for each in second.findings if each not in first.findings)
        coverage = ruled.coverage + (1 - ruled.coverage) * alike.coverage
        return Grade(round(alike.score * kept, 2), round(coverage, 2), first.pointer, findings)

    # Replies share grades, so each pair is joined once.
    keys = list(zip(map(id, by_rules), map(id, by_likeness), strict=True))
    pairs = dict(zip(keys, zip(by_rules, by_likeness, strict=True), strict=True))
    joined = {key: join(*pair) for key, pair in pairs.items()}
    return list(map(joined.__getitem__, keys))
