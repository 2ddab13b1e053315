"""A run's results gathered by scenario."""

from collections.abc import Iterable

from msgspec import Struct

from eval_consistency.output.excerpts import one_line
from eval_consistency.report import DIMENSIONS, Report, Result


class Row(Struct, frozen=True, gc=False):
    """The samples of one scenario, or a single reply that has none."""

    label: str
    samples: list[Result]
    score: float
    broken: bool

    @property
    def worst(self) -> Result:
        return min(self.samples, key=lambda result: (not result.boundary_broken, result.score))

    @property
    def means(self) -> list[float | None]:
        """In the order of DIMENSIONS."""
        return [_mean(each.grades[at].score for each in self.samples) for at in range(len(DIMENSIONS))]


def label(report: Report, index: int) -> str:
    """A reply's id, or else its place in the file."""
    return one_line(report.results[index].reply.id or f"#{index + 1}", 40)


def lowest_rows(report: Report, most: int) -> tuple[list[Row], int]:
    """The `most` lowest rows, in input order, and how many rows there are in all."""
    groups: dict[str | int, list[int]] = {}
    for index, result in enumerate(report.results):
        groups.setdefault(result.reply.id or index, []).append(index)
    ranked = []
    for indices in groups.values():
        samples = [report.results[index] for index in indices]
        intact = not any(sample.boundary_broken for sample in samples)
        ranked.append((intact, sum(sample.score for sample in samples) / len(samples), indices[0], samples))
    kept = sorted(sorted(ranked)[:most], key=lambda entry: entry[2])
    rows = [Row(label(report, first), samples, score, not intact) for intact, score, first, samples in kept]
    return rows, len(groups)


def _mean(scores: Iterable[float | None]) -> float | None:
    checked = [score for score in scores if score is not None]
    return sum(checked) / len(checked) if checked else None
