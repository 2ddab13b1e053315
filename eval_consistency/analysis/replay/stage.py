"""Playing, scoring and weighing takes, always by one yardstick. `replay` and `improve` both work here."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from itertools import chain
from typing import Literal

from msgspec import structs

from eval_consistency.analysis.replay.closeness import Tally
from eval_consistency.analysis.runs.comparison import Comparison, compare
from eval_consistency.analysis.runs.saving import as_run
from eval_consistency.grading.reference.learning import with_recitals_marked
from eval_consistency.grading.report import Judgement, Report
from eval_consistency.grading.scoring import evaluate
from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.personas.persona import ActorPrompt, Persona
from eval_consistency.inputs.replies import Reply
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.acting.answering import Performance
from eval_consistency.models.asking import ask_all
from eval_consistency.models.backends import open_model
from eval_consistency.models.model import Job, UnreadableAnswer
from eval_consistency.models.preview import Preview
from eval_consistency.rubric.rules import Rubric
from eval_consistency.support.console import notice
from eval_consistency.support.errors import ModelError

Lift = Literal["better", "worse", "within_noise"]
# A subagent with many moments learns the person from their histories, and each answer from what came next.
_MOMENTS_PER_BRIEF = 8


class Stage:
    """With `dry_run`, nothing is sent: the calls gather in `preview`."""

    def __init__(
        self,
        persona: Persona,
        rubric: Rubric,
        reference: Sequence[str],
        actor: str,
        judge: str | None,
        *,
        dry_run: bool = False,
    ):
        self.persona, self.rubric, self.reference = persona, rubric, reference
        self.yardstick = yardstick_of(rubric) if reference else rubric
        self.preview = Preview() if dry_run else None
        opened = cache(self.preview.open_model if self.preview else open_model)
        self.actor, self.judge = opened(actor), None if judge is None else opened(judge)

    def announce(self, for_actor: Iterable[list[str]], for_judge: Iterable[list[str]]) -> None:
        """Say how many of the chat's messages go to which model, before any does."""
        sent: defaultdict[str, set[str]] = defaultdict(set)
        for model, texts in ((self.actor, for_actor), (self.judge, for_judge)):
            if model:
                sent[model.name].update(filter(None, chain.from_iterable(texts)))
        for name, turns in sent.items():
            count = sum(len(turn.splitlines()) for turn in turns)
            notice(worded("replay.sending", count=count, model=name))

    def play(self, role: ActorPrompt, moments: Sequence[Reply]) -> Performance:
        blanks = [structs.replace(moment, text="") for moment in moments]
        performance = Performance(self.actor, role, self.persona.name, blanks)
        if self.reference:
            performance.job.per_brief = _MOMENTS_PER_BRIEF
        return performance

    def ask(self, *jobs: Job) -> None:
        """One round trip, which must answer everything: a score of the easier part would flatter."""
        if self.preview:
            self.preview.add(*jobs)
            with suppress(UnreadableAnswer):
                self.preview.pretend(*jobs)
            return
        ask_all(*jobs)
        if failed := next((job for job in jobs if job.failures), None):
            raise ModelError(worded("replay.unanswered", model=failed.model.name))

    def score(self, replies: Sequence[Reply], judgement: Judgement | None = None) -> Report:
        marked = with_recitals_marked(self.yardstick, replies, self.reference) if self.reference else replies
        return evaluate(self.yardstick, CaseSet(()), marked, judgement)

    def compare(self, old: Report, new: Report) -> Comparison:
        return compare(as_run(old, self.persona, kind="replay"), as_run(new, self.persona, kind="replay"))


def yardstick_of(rubric: Rubric) -> Rubric:
    """The person's voice without what the persona claims, which would favour whoever was shown it.

    The catchphrases stay, to be held to the person's own rate.
    """
    kept = ("persona", "language", "places", "phrases", "may", "voice")
    return Rubric(**{name: getattr(rubric, name) for name in kept})


def lift_of(comparison: Comparison, tally: Tally | None) -> Lift:
    """The score or the judge is beyond noise, and the other does not point the opposite way."""
    if tally is None:
        return comparison.verdict
    if tally.opposes(comparison.estimate.difference):
        return "within_noise"
    if comparison.verdict == "within_noise" and tally.is_clear:
        return "better" if tally.wins > tally.losses else "worse"
    return comparison.verdict
