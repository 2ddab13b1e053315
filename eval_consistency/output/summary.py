"""What a report for people says, worded and cut to size. Each format only lays it out."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from eval_consistency.grading.dimensions import DIMENSIONS
from eval_consistency.grading.report import (
    NOT_JUDGED,
    PASS_MARK,
    Finding,
    Report,
    Result,
    Suggestion,
)
from eval_consistency.languages.catalogue import say
from eval_consistency.output.excerpts import clip, one_line
from eval_consistency.output.rows import Row, labels, lowest_rows, ranges, shown_means

MOST_IDS = 12
_MOST_IN_RANGES = 200
_TREND_RUNS = 8
# Points under the total, for a reply to be worse than the others that share its run's likeness.
_STANDS_OUT = 10


class Note(Struct, frozen=True):
    """A sentence, the persona's field that it is about, and a line of particulars."""

    message: str
    pointer: str = ""
    detail: str = ""


def level(score: float | None, out_of: float = 100) -> Literal["good", "weak", "bad", "unchecked"]:
    if score is None:
        return "unchecked"
    percent = 100 * score / out_of
    return "good" if percent >= PASS_MARK else "weak" if percent >= 50 else "bad"


def points(score: float | None) -> str:
    return "-" if score is None else f"{score:.0f}"


def status_of(report: Report) -> Literal["pass", "provisional", "fail"]:
    return "fail" if not report.passed else "provisional" if report.provisional else "pass"


def verdict_of(report: Report) -> str:
    """The headline's key among the report's messages. It says PASS only once meaning is judged."""
    if report.failures == [NOT_JUDGED]:
        return "not_judged"
    if report.passed and not report.meaning_judged:
        return "partly_judged" if report.judgement else "style_fits"
    return status_of(report)


class Summary:
    def __init__(self, report: Report, language: str, most_rows: int):
        self.report = report
        self.language = language
        self.labels = labels(report)
        self.rows, self.row_count = lowest_rows(report, self.labels, most_rows)
        self.name = one_line(report.rubric.persona, 80)
        judge_failed = NOT_JUDGED in report.failures
        self.status = status_of(report)
        self.verdict = self.say(verdict_of(report))
        # A total that lacks the judge's part would be taken for the judged one.
        self.total = "" if judge_failed else self.say("total", score=report.score)
        self.headline = f"{self.verdict}  {self.total}".strip()
        self.size = self.say(
            "one_reply" if len(report.results) == 1 else "replies", count=len(report.results)
        )
        self.checked = self.say("checked", share=report.coverage)
        self.signature = self.say("signature", signature=one_line(report.signature))
        self.sampled = any(len(row.samples) > 1 for row in self.rows)

    def say(self, key: str, /, **values: object) -> str:
        return say(f"report.{key}", self.language, **values)

    def dimension(self, name: str) -> str:
        return say("report.dimension_name", self.language, dimension=name)

    def dimensions(self) -> Iterator[tuple[str, float | None, float]]:
        """Each one's name, its mean if that can be shown, and the share of it that was checked."""
        for name, mean in shown_means(self.report.results).items():
            score = None if mean is None else self.report.dimensions[name]
            yield self.dimension(name), score, self.report.dimension_coverage[name]

    def extent(self, score: float | None, coverage: float) -> str:
        """How much of a dimension was checked, in words."""
        if score is None:
            return self.say("words_only" if coverage else "not_checked")
        return self.say("share_checked", share=coverage)

    def note(self, finding: Finding, detail: str = "") -> Note:
        message = say(finding.kind, self.language, **finding.values)
        return Note(one_line(message, 600), one_line(finding.pointer), detail)

    def listed(self, names: Iterable[str]) -> str:
        distinct = list(dict.fromkeys(names))
        items = ranges(clip(name, 80) for name in distinct[:_MOST_IN_RANGES])
        shown = items if len(items) <= MOST_IDS else items[: MOST_IDS // 3]
        ids = self.say("separator").join(one_line(name) for name, _ in shown)
        more = len(distinct) - sum(count for _, count in shown)
        return self.say("and_more", ids=ids, count=more) if more else ids

    def causes(self) -> list[Note]:
        """Why the run fails, or what its pass still rests on."""
        return [self.note(finding) for finding in self.report.failures or self.report.caveats]

    def context(self) -> Iterator[str]:
        """What to read the score against."""
        report = self.report
        if report.played:
            yield self.say("played", name=one_line(report.played, 160))
        if report.rubric.read_by:
            yield self.say("read_by", name=one_line(report.rubric.read_by, 80))
        if report.judgement:
            yield self.say("judge", name=one_line(report.judgement.judge, 80))
        if report.reference_score is not None:
            yield self.say("reference", score=report.reference_score)
        if change := report.change:
            yield self.say(change.verdict, difference=round(change.difference, 1) or 0.0)
            if round(change.rules_difference, 1):
                yield self.say("rules_changed", difference=change.rules_difference)
        if len(report.trend) > 1:
            yield self.say("trend_values", scores=" → ".join(map(points, report.trend[-_TREND_RUNS:])))

    def headings(self) -> list[str]:
        """Of the table of scenarios."""
        scores = [f"column_{name}" for name in (*DIMENSIONS, "total")]
        return [self.say(key) for key in ("scenario", "worst_reply" if self.sampled else "reply", *scores)]

    def cells(self, row: Row) -> list[str]:
        samples = f" ×{len(row.samples)}" if len(row.samples) > 1 else ""
        reply = one_line(row.worst.reply.text, 160) or self.say("empty_reply")
        total = ("!" if row.broken else "") + points(row.score)
        return [row.label + samples, reply, *map(points, row.means), total]

    def legend(self) -> str:
        needed = {
            "legend_samples": self.sampled,
            "legend_unchecked": any(None in row.means for row in self.rows),
            "legend_broken": any(row.broken for row in self.rows),
        }
        return "   ".join(self.say(key) for key, shown in needed.items() if shown)

    def footnotes(self) -> Iterator[str]:
        """To the table of scenarios."""
        if self.report.rubric.voice:
            yield self.say("scored_as_run")
        if self.row_count > len(self.rows):
            yield self.say("rows_left_out", shown=len(self.rows), count=self.row_count)
        if self.report.skipped:
            yield self.say("missing", ids=self.listed(self.report.skipped))

    def worst(self, most: int = 3) -> list[Row]:
        """The rows that hold the worst replies, among those that would not pass alone."""
        failing = [row for row in self.rows if row.score is not None and row.worst.score < PASS_MARK]
        if self.report.rubric.voice:
            mark = self.report.score - _STANDS_OUT
            failing = [row for row in failing if row.broken or row.worst.non_reply or row.worst.score <= mark]
        return sorted(failing, key=lambda row: (not row.broken, row.worst.score))[:most]

    def caption(self, row: Row) -> list[str]:
        """What to say above a row's worst reply."""
        parts = [one_line(row.worst.reply.scene, 80), self.say("broken") if row.broken else ""]
        if len(row.samples) > 1:
            parts.append(self.say("worst_of", count=len(row.samples), score=points(row.score)))
        return [part for part in parts if part]

    def findings(self, result: Result) -> list[Note]:
        """Where one reply lost points."""
        if result.non_reply:
            return [self.note(result.non_reply)]
        graded = (grade for grade in result.grades.values() if grade.score is not None)
        return [self.note(finding) for grade in graded for finding in grade.findings]

    def suggestions(self) -> list[Note]:
        return [self.note(each.finding, self._particulars(each)) for each in self.report.suggestions]

    def _particulars(self, suggestion: Suggestion) -> str:
        parts = [self.say(f"blame_{suggestion.blame}")]
        if round(suggestion.points, 1):
            parts.append(self.say("points", points=suggestion.points))
        if suggestion.line:
            parts.append(self.say("line", line=suggestion.line))
        if suggestion.replies:
            ids = self.listed(self.labels[index] for index in suggestion.replies)
            parts.append(self.say("seen_in", ids=ids))
        return " · ".join(parts)

    def fixable(self, persona: str = "PERSONA") -> str:
        """A report that may be shared names no path. `fix` knows only a saved report's numbers."""
        numbers = [str(number) for number, each in enumerate(self.report.suggestions, 1) if each.patch]
        kind = "fixable" if self.report.id else "fixable_once_saved"
        return self.say(kind, persona=persona, numbers=" ".join(numbers)) if numbers else ""
