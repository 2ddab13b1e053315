"""`--dry-run`: the calls that a command would make, gathered in place of `ask_all`."""

from msgspec import Struct

from eval_consistency.languages.catalogue import worded
from eval_consistency.models.asking import unanswered
from eval_consistency.models.backends import agent, open_model
from eval_consistency.models.model import Answer, Job, Model, Prompt
from eval_consistency.support.console import notice
from eval_consistency.support.errors import ModelError


class Planned(Struct, frozen=True):
    round_trip: int
    label: str
    model: str
    prompts: list[Prompt]


class Preview:
    """Use it outside any `resumable` block, whose end would drop an unfinished run's answers."""

    def __init__(self) -> None:
        self.jobs: list[Planned] = []
        self.round_trips = 0

    def open_model(self, spec: str) -> Model:
        """A missing key or program is worth a notice, but need not hide what would be sent."""
        try:
            return open_model(spec)
        except ModelError as error:
            notice(worded("models.preview_unusable", reason=error))
            unused = agent.Backend("")
            unused.name = spec
            return unused

    def add(self, *jobs: Job) -> None:
        """One round trip. Prompts whose answers are kept are left out."""
        planned = [Planned(self.round_trips + 1, job.label, job.model.name, unanswered(job)) for job in jobs]
        self.jobs += [job for job in planned if job.prompts]
        self.round_trips += any(job.prompts for job in planned)

    def pretend(self, *jobs: Job) -> None:
        """Answer with placeholders, so that the prompts which depend on these answers can be shown."""
        calls = ((job, index) for job in jobs for index in range(len(job.prompts)))
        for number, (job, index) in enumerate(calls, 1):
            job.on_answer(
                index, Answer(worded("models.preview_answer", trip=self.round_trips, number=number))
            )
