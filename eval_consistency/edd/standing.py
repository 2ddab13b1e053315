"""Where each check stands, going by the evidence alone. The ticks in the file are never consulted."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct, structs, to_builtins

from eval_consistency.edd.binding import unenforced_limits
from eval_consistency.edd.code_state import Code
from eval_consistency.edd.spec import Check, Evidence, Spec
from eval_consistency.languages.catalogue import worded

State = Literal["passed", "failed", "unverified"]


class Standing(Struct, frozen=True):
    """A verdict with its `evidence`, or else the `reason` for having none, as a key of the catalogue."""

    check: Check
    state: State
    evidence: Evidence | None = None
    reason: str = ""

    @property
    def why(self) -> str:
        """What a verdict rests on, where that is more than a command that did as demanded."""
        evidence = self.evidence
        if evidence is None or self.reason:
            return worded(f"edd.{self.reason}")
        if not evidence.command:
            return worded("edd.recorded", day=evidence.date[:10], observed=evidence.observed)
        passes, runs, needed = evidence.passes or 0, evidence.command.repeat, evidence.command.needed
        rate = worded("edd.rate", passes=passes, runs=runs, rate=passes / runs, needed=needed)
        return "; ".join(filter(None, (rate if runs > 1 else "", *evidence.problems, evidence.caveat)))

    @property
    def history(self) -> str:
        """Whether a command that passes was ever seen to fail on earlier code."""
        if not (self.state == "passed" and self.evidence and self.check.binding):
            return ""
        return "failed_before" if self.evidence.failed_before else "always_passed"

    @property
    def warnings(self) -> list[str]:
        limits = unenforced_limits(self.check.wording, self.check.binding)
        found = [worded("edd.unenforced", limit=limit, key=key) for limit, key in dict.fromkeys(limits)]
        if self.evidence and self.evidence.flaky_on and self.reason != "flaky":
            found.append(worded("edd.was_flaky"))
        return found


class Change(Struct, frozen=True):
    """A check that may demand less than was agreed."""

    id: str
    change: Literal["reworded", "rebound", "removed"]
    was: str

    def __str__(self) -> str:
        return worded(f"edd.{self.change}", id=self.id, was=self.was)


class Progress(Struct, frozen=True):
    spec: Spec
    standings: list[Standing]
    changes: list[Change]

    @property
    def counts(self) -> dict[str, int]:
        states = [standing.state for standing in self.standings]
        return {state: states.count(state) for state in get_args(State)}

    @property
    def passed(self) -> bool:
        return self.status == "verified"

    @property
    def status(self) -> str:
        if 0 < self.counts["passed"] == len(self.standings):
            return "unaccepted" if self.changes else "verified"
        return "failed" if self.counts["failed"] else "in_progress" if self.counts["passed"] else "defined"

    def __str__(self) -> str:
        if not self.standings:
            return worded("edd.no_checks", spec=self.spec.name)
        standing = worded(f"edd.status_{self.status}")
        line = worded("edd.summary", spec=self.spec.name, standing=standing, **self.counts)
        unproven = self.passed and {each.history for each in self.standings} - {""} == {"always_passed"}
        return f"{line} {worded('edd.never_red')}" if unproven else line


def progress_of(spec: Spec, code: Code, fresh: Iterable[Evidence] = ()) -> Progress:
    """`fresh` evidence gives this run's figures, also where the spec keeps an earlier run's."""
    spec = structs.replace(spec, evidence=spec.evidence | {entry.check: entry for entry in fresh})
    standings = []
    for check in spec.checks.values():
        evidence = spec.evidence.get(check.id)
        if evidence is None or evidence.verdict == "none" or evidence.command != check.binding:
            standing = Standing(check, "unverified", reason="not_run" if check.binding else "not_recorded")
        elif doubt := _doubt(spec, check, evidence, code):
            standing = Standing(check, "unverified", reason=doubt)
        elif evidence.verdict == "passed" and check.binding and evidence.flaky_on == code.state_for(evidence):
            standing = Standing(check, "unverified", evidence, "flaky")
        elif evidence.verdict == "passed" and evidence.passed_before_work:
            standing = Standing(check, "unverified", evidence, "passed_before_work")
        else:
            standing = Standing(check, evidence.verdict, evidence)
        standings.append(standing)
    return Progress(spec, standings, _changes_in(spec))


def _changes_in(spec: Spec) -> list[Change]:
    changes = []
    for evidence in spec.evidence.values():
        check, agreed = spec.checks.get(evidence.check), evidence.agreed or evidence.terms
        if check is None:
            changes.append(Change(evidence.check, "removed", agreed.wording))
            continue
        if check.wording != agreed.wording:
            changes.append(Change(check.id, "reworded", agreed.wording))
        if not check.terms.runs_as(agreed):
            fields = to_builtins(agreed.command or {"run": "-"}).items()
            was = "; ".join(f"{key}: {list(each) if type(each) is tuple else each}" for key, each in fields)
            changes.append(Change(check.id, "rebound", was))
    return changes


def _doubt(spec: Spec, check: Check, evidence: Evidence, code: Code) -> str:
    """Why the evidence says nothing of the check as it is now, if it does not."""
    if evidence.wording != check.wording:
        return "other_wording"
    if evidence != evidence.sealed():
        return "unsealed"
    return "" if code.backs(spec.name, evidence) else "stale_run" if check.binding else "stale_verdict"
