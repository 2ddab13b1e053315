"""Length, phrases and punctuation against the person's real messages, which outrank the prose."""

from collections.abc import Callable, Sequence
from functools import cache
from math import exp, fsum, sqrt

from eval_consistency.grading.dimensions.likeness import Sign, weigh
from eval_consistency.grading.dimensions.mimicry import mimicry
from eval_consistency.grading.dimensions.run import Cost, Run, empty_reply, graded
from eval_consistency.grading.report import Finding, Grade
from eval_consistency.rubric.fields import BURSTS, EMOJI, LENGTH, PHRASES, PUNCTUATION
from eval_consistency.rubric.rules import Rubric
from eval_consistency.rubric.voice import Voice
from eval_consistency.text.signs import EMOJI_KINDS, Signs, signs_of

# What each family's evidence counts for. Families overlap, so these are fitted, and then rounded.
_LENGTH = {"longer_than": 1.0, "more_clauses": 1.0, "more_bubbles": 1.8, "clause": 1.0}
_WORDS = {"word": 1.5, "opener": 0.8, "closer": 0.7, "marker": 4.5, "variant": 1.5}
_STYLE = {"has": 3.0, "ending": 1.0, "pause": 2.5, "typed": 0.3, "emoji": 1.0, "apostrophe": 2.0}
_STYLE |= {"start": 0.7, "restart": 0.7, "pronoun": 2.0, "after_mark": 2.0, "before_mark": 1.0}
# A logistic curve turns evidence into points. With no evidence either way, it stands at these log odds.
_DIMENSIONS = ((_LENGTH, LENGTH, 1.42), (_WORDS, PHRASES, 1.17), (_STYLE, PUNCTUATION, 0.82))
_LENGTH_SLOPE = 0.45
# The other slopes are steepest for a person who uses no marks, and flatten up to this many kinds in a turn.
_STEEPEST, _MOST_MARKS = 0.7, 1.5
# One reply shows little, so the rest of what it is graded on is the run's average.
_OWN_SHARE = 0.5
_SMALLEST_FAULT, _MOST_FAULTS = -0.3, 2

_OF_MARKS = ("has", "ending", "pause")
_QUOTABLE = ("word", "opener", "closer", "marker", "variant", "typed", "emoji")
_BY_AMOUNT = ("longer_than", "more_clauses", "more_bubbles", "clause")


def with_voice(
    by_prose: Sequence[Callable[[Rubric, Run], list[Grade]]], rubric: Rubric, run: Run
) -> list[list[Grade]]:
    """The first three dimensions' grades. A small reference shares its weight with the prose's."""
    voice = rubric.voice
    assert voice
    signs = signs_of(run.messages)
    columns = []
    for grader, (weights, pointer, odds) in zip(by_prose, _DIMENSIONS, strict=True):
        evidence, faults = _weighed(voice, weights, signs)
        extras: list[tuple[Cost, ...]] = [()] * len(evidence)
        if weights is _WORDS:
            evidence = [
                own - voice.word_evidence * mass for own, mass in zip(evidence, _masses(signs), strict=True)
            ]
            extras = mimicry(rubric, voice, run, signs)
        slope = _LENGTH_SLOPE if weights is _LENGTH else _slope(voice)
        odds += slope * (1 - _OWN_SHARE) * fsum(evidence) / len(evidence)
        lost = [round(_logistic(-odds - slope * _OWN_SHARE * own), 2) for own in evidence]
        learnt = _grades(lost, faults, extras, voice.trust, pointer)
        empty = empty_reply(voice.trust, pointer)
        learnt = [
            grade if message.text else empty for grade, message in zip(learnt, run.messages, strict=True)
        ]
        columns.append(learnt if voice.trust == 1 else list(map(_blended, learnt, grader(rubric, run))))
    return columns


def word_evidence(voice: Voice, signs: dict[str, list[Signs]]) -> float:
    """The evidence that these messages' words give, for their length."""
    return fsum(_weighed(voice, _WORDS, signs)[0]) / fsum(_masses(signs))


def _slope(voice: Voice) -> float:
    """Short, bare messages give little evidence either way, so there the same amount means more."""
    marks = voice.habits["has"].per_turn if "has" in voice.habits else 0
    return _STEEPEST / (1 + min(marks, _MOST_MARKS))


def _masses(signs: dict[str, list[Signs]]) -> list[float]:
    return [sqrt(len(words) or 1) for words in signs["word"]]


def _logistic(odds: float) -> float:
    return 1 / (1 + exp(min(-odds, 50)))


def _weighed(
    voice: Voice, weights: dict[str, float], signs: dict[str, list[Signs]]
) -> tuple[list[float], list[tuple[Sign, ...]]]:
    """Each reply's evidence, and the signs that speak most against it."""
    totals = [0.0] * len(signs["word"])
    found: list[list[tuple[float, str, Sign]]] = [[] for _ in totals]
    for family, weight in weights.items():
        for place, (evidence, sign) in enumerate(weigh(voice, family, signs)):
            totals[place] += weight * evidence
            if sign and (cost := weight * sign.evidence) < _SMALLEST_FAULT:
                found[place].append((cost, family, sign))
    return totals, [_worst(faults) if faults else () for faults in found]


def _worst(faults: list[tuple[float, str, Sign]]) -> tuple[Sign, ...]:
    """Several families may name one mark or word, which is said once."""
    distinct: dict[str, Sign] = {}
    for _, _, sign in sorted(faults):
        distinct.setdefault(sign.name, sign)
    return tuple(distinct.values())[:_MOST_FAULTS]


def _grades(
    lost: list[float],
    faults: list[tuple[Sign, ...]],
    extras: list[tuple[Cost, ...]],
    coverage: float,
    pointer: str,
) -> list[Grade]:
    finding = cache(lambda sign: _finding(sign, pointer))
    slight, vague = Finding("reference.close", pointer), Finding("reference.little_in_common", pointer)

    def grade(cost: float, signs: tuple[Sign, ...], extra: tuple[Cost, ...] = ()) -> Grade:
        findings = list(map(finding, signs)) or [vague if cost > 0.3 else slight]
        # The cost is split so that its parts, each taken from what the others leave, make up the whole.
        part = 1 - (1 - cost) ** (1 / len(findings))
        return graded([*((part, each) for each in findings), *extra], coverage, pointer)

    plain = cache(grade)
    return [grade(*each) if each[2] else plain(*each[:2]) for each in zip(lost, faults, extras, strict=True)]


def _finding(sign: Sign, pointer: str) -> Finding:
    family = "word" if sign.family in ("marker", "variant") else sign.family
    values: dict[str, float | str] = {"real": sign.real, "share": round(sign.run, 3)}
    if sign.family in _QUOTABLE:
        kind, values["words"] = family, sign.name
    elif family in _BY_AMOUNT:
        kind, values["amount"] = family, sign.name
    elif family in _OF_MARKS and sign.name != "bare":
        kind, values["trait"] = family, sign.name
    else:
        kind = f"{family}_{sign.name}"
    if family == "more_bubbles":
        pointer = BURSTS
    elif family == "emoji" or (family in _OF_MARKS and sign.name in EMOJI_KINDS):
        pointer = EMOJI
    return Finding(
        f"reference.{kind}", pointer, values, sign.name if sign.shown and "words" in values else ""
    )


def _blended(learnt: Grade, stated: Grade) -> Grade:
    if stated.score is None or learnt.score is None:
        return learnt
    weight = stated.coverage * (1 - learnt.coverage)
    coverage = learnt.coverage + weight
    score = (learnt.score * learnt.coverage + stated.score * weight) / coverage
    first, second = (learnt, stated) if learnt.score < stated.score else (stated, learnt)
    findings = first.findings + tuple(each for each in second.findings if each not in first.findings)
    return Grade(round(score, 2), round(coverage, 2), first.pointer, findings)
