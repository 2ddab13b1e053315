"""A run's findings, each given once with the replies that share it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from math import inf

from msgspec import Struct

from eval_consistency.grading.dimensions import DIMENSIONS
from eval_consistency.grading.report import FULL_MARKS, Finding
from eval_consistency.output.excerpts import one_line
from eval_consistency.output.summary import MOST_IDS, Note, Summary

_MOST_REASONS = 8
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*%?")


class Group(Struct, frozen=True):
    """The reasons under one title, the costliest first, and a word on those left out."""

    title: str
    notes: list[Note]
    left_out: str


class _Instance(Struct, frozen=True, gc=False):
    finding: Finding
    cost: float  # To each of the replies.
    replies: list[int]


def lost_points(summary: Summary) -> Iterator[Group]:
    """A group for the non-replies, and one for each dimension that lost points."""
    non_replies: dict[str, list[_Instance]] = defaultdict(list)
    for index, result in enumerate(summary.report.results):
        if finding := result.non_reply:
            non_replies[finding.kind].append(_Instance(finding, FULL_MARKS, [index]))
    if non_replies:
        yield _group(summary, summary.say("non_replies"), list(non_replies.values()))
    for name in DIMENSIONS:
        if alike := _alike(summary, name, graded=True):
            yield _group(summary, summary.dimension(name), alike)


def unchecked(summary: Summary) -> Group:
    """Why some replies have no score on a dimension."""
    alike = [each for name in DIMENSIONS for each in _alike(summary, name, graded=False)]
    results = summary.report.results
    if replies := [index for index, result in enumerate(results) if result.only_words_checked]:
        finding = Finding("boundaries.words_only", summary.report.rubric.places.boundaries)
        alike.append([_Instance(finding, 0, replies)])
    return _group(summary, summary.say("unchecked"), alike)


def _alike(summary: Summary, dimension: str, *, graded: bool) -> list[list[_Instance]]:
    """Gather the findings that differ only in their figures or their quote."""
    gathered: dict[tuple[str, ...], list[_Instance]] = defaultdict(list)
    for grade, replies in summary.report.faulted_grades[dimension]:
        if graded != (grade.score is not None):
            continue
        for rank, finding in enumerate(grade.findings, 1):
            words = (each for each in finding.values.values() if isinstance(each, str))
            key = (finding.kind, finding.pointer, *(word for word in words if word != finding.quote))
            # A grade's findings come costliest first; what each one cost is not recorded.
            cost = inf if grade.broken else (FULL_MARKS - (grade.score or 0)) / rank
            gathered[key].append(_Instance(finding, cost, replies))
    return sorted(gathered.values(), key=lambda alike: -sum(each.cost * len(each.replies) for each in alike))


def _group(summary: Summary, title: str, alike: list[list[_Instance]]) -> Group:
    more = len(alike) - _MOST_REASONS
    notes = [_note(summary, instances) for instances in alike[:_MOST_REASONS]]
    return Group(title, notes, summary.say("reasons_left_out", count=more) if more > 0 else "")


def _note(summary: Summary, instances: list[_Instance]) -> Note:
    """The costliest instance in full, then the other replies, each with its own figure or quote."""
    costliest = max(instances, key=lambda each: each.cost).finding
    shown = summary.note(costliest)
    label = summary.labels.__getitem__
    alike = (each.replies for each in instances if each.finding.values == costliest.values)
    exact = list(dict.fromkeys(map(label, sorted(chain.from_iterable(alike)))))
    findings = {
        at: each.finding
        for each in instances
        if each.finding.values != costliest.values
        for at in each.replies
    }
    others: dict[str, Finding] = {}
    for index in sorted(findings):
        others.setdefault(label(index), findings[index])
    for name in others.keys() & exact:
        del others[name]
    names = [
        name + _difference(summary, shown, finding) if place < MOST_IDS else name
        for place, (name, finding) in enumerate(others.items())
    ]
    message = summary.say("reason", ids=summary.listed(exact), message=shown.message)
    return Note(message, shown.pointer, summary.say("likewise", ids=summary.listed(names)) if names else "")


def _difference(summary: Summary, shown: Note, finding: Finding) -> str:
    message = summary.note(finding).message
    if (quote := one_line(finding.quote)) in message and quote not in shown.message:
        differing = [f"“{one_line(quote, 24)}”"]
    else:
        pairs = zip(_NUMBER.findall(shown.message), _NUMBER.findall(message), strict=False)
        differing = [own for usual, own in pairs if own != usual]
    return f"\N{NO-BREAK SPACE}({', '.join(differing)})" if differing else ""
