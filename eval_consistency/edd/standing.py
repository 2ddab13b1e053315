"""Where each check stands, going by the evidence alone. The ticks in the file are never consulted."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct, structs, to_builtins

from eval_consistency.edd.code_state import Code
from eval_consistency.edd.evidence import Evidence
from eval_consistency.edd.spec import Check, Spec

State = Literal["passed", "failed", "unverified"]


class Standing(Struct, frozen=True):
    """A verdict with its `evidence`, or else the `reason` for having none, as a key of the catalogue."""

    check: Check
    state: State
    evidence: Evidence | None = None
    reason: str = ""


class Change(Struct, frozen=True):
    """A check that may demand less than was agreed."""

    id: str
    change: Literal["reworded", "rebound", "removed"]
    was: str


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
