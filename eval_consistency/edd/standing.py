"""Where each check stands, going by the evidence alone. The ticks in the file are never consulted."""

from collections.abc import Container
from typing import Literal, get_args

from msgspec import Struct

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
    """A check that is no longer the one that was verified."""

    id: str
    change: Literal["reworded", "rebound", "removed"]
    was: str


class Progress(Struct, frozen=True):
    spec: Spec
    standings: list[Standing]
    changes: list[Change]

    @property
    def counts(self) -> dict[str, int]:
        return {
            state: sum(standing.state == state for standing in self.standings) for state in get_args(State)
        }

    @property
    def passed(self) -> bool:
        return 0 < self.counts["passed"] == len(self.standings)

    @property
    def status(self) -> str:
        if self.passed:
            return "verified"
        return "failed" if self.counts["failed"] else "in_progress" if self.counts["passed"] else "defined"


def progress_of(spec: Spec, just_run: Container[str] | None = None) -> Progress:
    """With `just_run`, the evidence of any other command is too old to count."""
    standings = []
    for check in spec.checks.values():
        evidence = spec.evidence.get(check.id)
        reason = _doubt(check, evidence)
        if check.binding and just_run is not None and (reason or check.id not in just_run):
            reason = "edited_meanwhile"
        if evidence and not reason:
            standings.append(Standing(check, evidence.verdict, evidence))
        else:
            standings.append(Standing(check, "unverified", reason=reason))
    return Progress(spec, standings, changes_in(spec))


def changes_in(spec: Spec) -> list[Change]:
    changes = []
    for evidence in spec.evidence.values():
        check = spec.checks.get(evidence.check)
        if check is None:
            changes.append(Change(evidence.check, "removed", evidence.wording))
            continue
        if check.wording != evidence.wording:
            changes.append(Change(check.id, "reworded", evidence.wording))
        if evidence.command and check.binding != evidence.command:
            changes.append(Change(check.id, "rebound", "; ".join(evidence.command.lines())))
    return changes


def _doubt(check: Check, evidence: Evidence | None) -> str:
    """Why the evidence does not settle the check, if it does not."""
    if evidence is None or evidence.command != check.binding:
        return "not_run" if check.binding else "not_recorded"
    if evidence.wording != check.wording:
        return "stale"
    return "" if evidence == evidence.sealed() else "unsealed"
