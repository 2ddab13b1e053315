"""The report as data: `--format json` and `Report.to_dict()`."""

from pathlib import Path
from typing import Any

import msgspec

from eval_consistency.grading.report import Finding, Report, Result, Suggestion
from eval_consistency.languages.catalogue import say
from eval_consistency.output.destination import write_json

FORMAT = 1


def write(report: Report, language: str, path: Path | None) -> None:
    write_json(_document(report, language), path)


def report_to_dict(report: Report, language: str) -> dict[str, Any]:
    # A deep copy, in which the caller can change one result without changing its equals.
    document: dict[str, Any] = msgspec.to_builtins(_document(report, language))
    return document


def _document(report: Report, language: str) -> dict[str, Any]:
    data = _Wording(language)
    return {
        "format": FORMAT,
        "persona": report.rubric.persona,
        "signature": report.signature,
        "score": _rounded(report.score),
        "passed": report.passed,
        "provisional": report.passed and report.provisional,
        "meaning_judged": report.meaning_judged,
        "coverage": _rounded(report.coverage),
        "dimensions": {name: _rounded(score) for name, score in report.dimensions.items()},
        "dimension_coverage": {name: _rounded(share) for name, share in report.dimension_coverage.items()},
        "failures": [data.finding(failure) for failure in report.failures],
        "caveats": [data.finding(caveat) for caveat in report.caveats],
        "missing": list(report.missing),
        "judge": report.judgement.judge if report.judgement else None,
        "played": report.played or None,
        "read_by": report.rubric.read_by or None,
        "reference_score": _rounded(report.reference_score),
        "change": report.change,
        "trend": [_rounded(score) for score in report.trend],
        "results": [data.result(result) for result in report.results],
        "suggestions": [data.suggestion(*numbered) for numbered in enumerate(report.suggestions, 1)],
    }


def finding_data(finding: Finding, language: str) -> dict[str, Any]:
    message = say(finding.kind, language, **finding.values)
    return {"kind": finding.kind, "message": message, "pointer": finding.pointer, "quote": finding.quote}


def _rounded(number: float | None) -> float | None:
    return None if number is None else round(number, 2)


class _Wording:
    """Replies share equal grades and findings, so each is worded once."""

    def __init__(self, language: str):
        self.language = language
        self.worded: dict[int, dict[str, Any]] = {}
        self.fits = say("report.fits", language)
        self.words_only = say("boundaries.words_only", language)
        self.unchecked = say("report.nothing_to_go_by", language)

    def finding(self, finding: Finding) -> dict[str, Any]:
        if id(finding) not in self.worded:
            self.worded[id(finding)] = finding_data(finding, self.language)
        return self.worded[id(finding)]

    def grade(self, name: str, result: Result) -> dict[str, Any]:
        grade = result.grades[name]
        if known := self.worded.get(id(grade)):
            return known
        findings = [self.finding(finding) for finding in grade.findings]
        if findings:
            reason, pointer = findings[0]["message"], findings[0]["pointer"]
        elif name == "hard_traits" and result.only_words_checked:
            reason, pointer = self.words_only, ""
        else:
            reason, pointer = self.unchecked if grade.score is None else self.fits, ""
        self.worded[id(grade)] = {
            "score": _rounded(grade.score),
            "coverage": _rounded(grade.coverage),
            "by": grade.by,
            "reason": reason,
            "pointer": pointer or grade.pointer,
            "findings": findings,
        }
        return self.worded[id(grade)]

    def result(self, result: Result) -> dict[str, Any]:
        return {
            "id": result.reply.id,
            "user_message": result.reply.user_message,
            "reply": result.reply.text,
            "score": _rounded(result.score),
            "coverage": _rounded(result.coverage),
            "boundary_broken": result.boundary_broken,
            "non_reply": result.non_reply and self.finding(result.non_reply),
            "dimensions": {name: self.grade(name, result) for name in result.grades},
        }

    def suggestion(self, number: int, suggestion: Suggestion) -> dict[str, Any]:
        return {
            "number": number,
            **self.finding(suggestion.finding),
            "line": suggestion.line,
            "blame": suggestion.blame,
            "points": _rounded(suggestion.points),
            "replies": list(suggestion.replies),
            "patch": list(suggestion.patch),
        }
