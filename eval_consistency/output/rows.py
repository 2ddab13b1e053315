"""A run's results gathered by scenario."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from msgspec import Struct

from eval_consistency.grading.dimensions import DIMENSIONS
from eval_consistency.grading.report import Report, Result
from eval_consistency.output.excerpts import one_line


class Row(Struct, frozen=True, dict=True):
    """The samples of one scenario, or a single reply that has none."""

    label: str
    samples: list[Result]
    score: float | None
    broken: bool

    @cached_property
    def worst(self) -> Result:
        return min(self.samples, key=lambda each: (not each.boundary_broken, not each.counts, each.score))

    @cached_property
    def means(self) -> list[float | None]:
        """In the order of DIMENSIONS."""
        return list(shown_means(self.samples).values())


def shown_means(results: Sequence[Result]) -> dict[str, float | None]:
    """By dimension. Full marks for the mere absence of banned words would read as boundaries kept."""
    means = {name: _mean([each.grades[name].score for each in results]) for name in DIMENSIONS}
    if all(each.only_words_checked or each.grades["hard_traits"].score is None for each in results):
        means["hard_traits"] = None
    return means


def labels(report: Report) -> list[str]:
    """Each reply's id, or else its place in the file."""
    ids = {each: one_line(each, 40) for each in {result.reply.id for result in report.results} if each}
    return [ids.get(result.reply.id or "") or f"#{place}" for place, result in enumerate(report.results, 1)]


def lowest_rows(report: Report, names: list[str], most: int) -> tuple[list[Row], int]:
    """The `most` lowest rows, in input order, and how many rows there are in all."""
    groups: dict[str | int, list[int]] = {}
    for index, result in enumerate(report.results):
        groups.setdefault(result.reply.id or index, []).append(index)
    ranked = []
    for indices in groups.values():
        samples = [report.results[index] for index in indices]
        intact = not any(sample.boundary_broken for sample in samples)
        score = _mean(sample.score for sample in samples if sample.counts)
        ranked.append((intact, score is None, score, indices[0], samples))
    kept = sorted(sorted(ranked)[:most], key=lambda entry: entry[3])
    rows = [Row(names[at], samples, score, not intact) for intact, _, score, at, samples in kept]
    return rows, len(groups)


def ranges(names: Iterable[str]) -> list[tuple[str, int]]:
    """Shorten c01, c02, c03 to c01–c03. Each item comes with the number of names that it stands for."""
    runs: list[list[str]] = []
    follower = None
    for name in names:
        if name != follower:
            runs.append([])
        runs[-1].append(name)
        stem = name.rstrip("0123456789")
        number = name[len(stem) :]
        follower = f"{stem}{int(number) + 1:0{len(number)}}" if number else None
    items = []
    for run in runs:
        items += [(f"{run[0]}–{run[-1]}", len(run))] if len(run) > 2 else [(name, 1) for name in run]
    return items


def _mean(scores: Iterable[float | None]) -> float | None:
    checked = [score for score in scores if score is not None]
    return sum(checked) / len(checked) if checked else None
