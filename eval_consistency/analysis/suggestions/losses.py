"""Where a run's points went, and advice on the fields that lost most."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec import Struct

from eval_consistency.analysis.suggestions.sample import MOST_REPLIES_NAMED
from eval_consistency.grading.dimensions import DIMENSIONS
from eval_consistency.grading.report import FULL_MARKS, Blame, Finding, Report, Suggestion

WEAK_DIMENSION = 12
# Smaller losses are the ordinary variation of a good run.
_WORTH_ADVICE = 3.0
_MOST_BOUNDARIES = 3


class Loss(Struct):
    """Points of the total, and the replies that lost them."""

    points: float = 0.0
    replies: list[int] = []
    example: Finding | None = None


class Losses:
    """Each grade's lost points, put down to its costliest finding."""

    def __init__(self, report: Report):
        self.by_cause: defaultdict[tuple[str, str, str], Loss] = defaultdict(Loss)
        scale = 100 / FULL_MARKS / len(DIMENSIONS) / len(report.results)
        weights = [scale / (result.coverage or 1) for result in report.results]
        for dimension, shared in report.faulted_grades.items():
            for grade, replies in shared:
                if grade.score is not None:
                    finding = grade.findings[0]
                    loss = self.by_cause[dimension, finding.pointer, finding.kind]
                    loss.points += (
                        (FULL_MARKS - grade.score) * grade.coverage * sum([weights[at] for at in replies])
                    )
                    loss.replies += replies
                    loss.example = loss.example or finding

    def at(self, pointer: str, kind: str | None = None) -> Loss:
        return _total(
            loss for (_, at, of), loss in self.by_cause.items() if at == pointer and kind in (None, of)
        )


def _total(losses: Iterable[Loss]) -> Loss:
    total = Loss()
    for loss in sorted(losses, key=lambda loss: -loss.points):
        total.points += loss.points
        total.replies += loss.replies
        total.example = total.example or loss.example
    total.replies.sort()
    return total


def suggestion(finding: Finding, blame: Blame, loss: Loss) -> Suggestion:
    return Suggestion(finding, blame, loss.points, replies=tuple(loss.replies[:MOST_REPLIES_NAMED]))


def _boundaries(report: Report) -> Iterator[Suggestion]:
    broken: defaultdict[str, Loss] = defaultdict(Loss)
    for index, result in enumerate(report.results):
        if result.boundary_broken:
            loss = broken[result.breaks[0].pointer]
            loss.points += (100 - result.score) / len(report.results)
            loss.replies.append(index)
    rules = {boundary.pointer: boundary.text for boundary in report.rubric.boundaries}
    for pointer, loss in sorted(broken.items(), key=lambda item: -item[1].points)[:_MOST_BOUNDARIES]:
        kind = "suggestions.boundary" if pointer in rules else "suggestions.left_role"
        yield suggestion(Finding(kind, pointer, {"rule": rules.get(pointer, "")}), "model", loss)


def _cause(dimension: str, example: Finding, doubted: set[str]) -> tuple[str, Blame]:
    """Advice follows the costliest kind of fault, where that changes what to do."""
    section, _, name = example.kind.partition(".")
    if section == "reference" and example.pointer in doubted:
        return "unlike_reference", "persona"
    if name in ("empty", "stock_phrase", "copied", "phrases_often", "stuffed", "same_opener", "same_reply"):
        return name, "model"
    return ("unwritten", "persona") if example.values.get("source") == "quotes" else (dimension, "model")


def advice(report: Report, lost: Losses, explained: set[str], doubted: set[str]) -> Iterator[Suggestion]:
    """One suggestion for each dimension that is weak or lost much, at its costliest field.

    Other suggestions account for the points lost at `explained` fields; `doubted` ones are empty or wrong.
    """
    boundaries = list(_boundaries(report))
    yield from boundaries
    # Nobody scores 100 against their own messages: that much is no loss.
    worth = _WORTH_ADVICE + (100 - (report.reference_score or 100)) / 3
    for dimension in DIMENSIONS:
        causes = [(at, loss) for (of, at, _), loss in lost.by_cause.items() if of == dimension]
        if not causes or (boundaries and dimension == "hard_traits"):
            continue
        average = report.dimensions[dimension] or 0
        values: dict[str, object] = {"dimension": dimension, "score": average}
        loss = _total(loss for at, loss in causes if at not in explained)
        if loss.example and (
            loss.points >= worth or (average < WEAK_DIMENSION and explained.isdisjoint(dict(causes)))
        ):
            key, blame = _cause(dimension, loss.example, doubted)
            values["words"] = loss.example.quote
            yield suggestion(Finding(f"suggestions.{key}", loss.example.pointer, values), blame, loss)
        elif average < WEAK_DIMENSION:
            pointer = min(explained.intersection(dict(causes)))
            yield suggestion(Finding("suggestions.explained", pointer, values), "persona", Loss())
