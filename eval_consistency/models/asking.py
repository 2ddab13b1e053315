"""The one way to ask models: every prompt of some independent jobs, a few at a time."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress

from msgspec import Struct, structs

from eval_consistency.languages.catalogue import worded
from eval_consistency.models import limits
from eval_consistency.models.backends import agent
from eval_consistency.models.model import (
    Answer,
    CallFailed,
    Job,
    Model,
    Prompt,
    Refusal,
    Unavailable,
    UnreadableAnswer,
)
from eval_consistency.models.resuming import Entry, Ledger, count_calls, resumable
from eval_consistency.support.console import notice, progress
from eval_consistency.support.digest import digest
from eval_consistency.support.errors import ModelError, WaitingForAgent

ATTEMPTS = 2
OUTAGES_IN_A_ROW = 4
LONGEST_REASON = 400
# Anything shorter is a placeholder such as "ollama" or "none", and may be an ordinary word of a reply.
SHORTEST_SECRET = 8


def ask_all(*jobs: Job) -> None:
    """Hand each answer to its job as it arrives, and note in `job.failures` why the others have none.

    Only what has no kept answer is asked. `on_answer` runs in the caller's thread, and a first Ctrl-C never
    cuts it short. When no call can work, calls under way finish, no more start, and ModelError is raised.
    What the agent has yet to answer is written as briefs, and WaitingForAgent is raised.
    """
    with resumable() as ledger:
        trip = _RoundTrip(ledger)
        try:
            trip.run(jobs)
        finally:
            reasons = Counter(reason for job in jobs for reason in job.failures.values())
            for reason, count in reasons.most_common(5):
                notice(worded("models.failed", calls=count_calls(count), reason=reason))
        if trip.stopped:
            raise ModelError(trip.stopped)
        if trip.for_agent:
            raise _hand_over(jobs, trip.for_agent, ledger)


def unanswered(job: Job) -> list[Prompt]:
    """The prompts that `ask_all` would send."""
    ledger = Ledger("", save=False)
    return [each.prompt for each in _requests(job) if not ledger.get(each.key, job.for_good).text]


class _Request(Struct, eq=False):
    job: Job
    index: int
    prompt: Prompt
    key: str


def _requests(job: Job) -> Iterator[_Request]:
    seen = set()
    for index, prompt in enumerate(job.prompts):
        while prompt in seen:
            prompt = structs.replace(prompt, take=prompt.take + 1)
        seen.add(prompt)
        yield _Request(job, index, prompt, digest([job.model.name, job.model.setup, prompt], 32))


def _hand_over(jobs: tuple[Job, ...], requests: list[_Request], ledger: Ledger) -> WaitingForAgent:
    for reason in dict.fromkeys(fault for request in requests for fault in ledger.get(request.key).faults):
        notice(worded("models.asking_again", reason=reason))
    briefs = []
    for job in jobs:
        briefs += agent.hand_out([each.prompt for each in requests if each.job is job], job.per_brief)
    return WaitingForAgent(worded("models.waiting"), briefs)


class _RoundTrip:
    def __init__(self, ledger: Ledger):
        self.ledger = ledger
        self.for_agent: list[_Request] = []
        self.stopped = ""
        self.outages = 0
        self.authors: dict[str, set[str]] = {}  # Who has just answered to each model's name.

    def run(self, jobs: tuple[Job, ...]) -> None:
        requests = [request for job in jobs for request in _requests(job)]
        reused = {request: entry for request in requests if (entry := self.reuse(request))}
        paid_for = sum(not isinstance(request.job.model, agent.Backend) for request in reused)
        if paid_for and all(job.announced for job in jobs):
            notice(worded("models.resuming", kept=paid_for, total=len(requests)))
        self.send([request for request in requests if request not in reused])
        # An alias or a default may have moved to another model since the kept answers came.
        stale = [
            request
            for request, entry in reused.items()
            if entry.served_by not in self.authors.get(request.job.model.name, {entry.served_by})
        ]
        if stale and not self.stopped:
            notice(worded("models.moved"))
            for request in stale:
                self.ledger.put(request.key, Entry())
            self.send(stale)

    def reuse(self, request: _Request) -> Entry | None:
        entry = self.ledger.get(request.key, request.job.for_good)
        if entry.text:
            with suppress(Refusal, UnreadableAnswer):
                request.job.on_answer(request.index, Answer(entry.text, served_by=entry.served_by))
                return entry
        return None

    def send(self, requests: list[_Request]) -> None:
        if not requests:
            return
        import asyncio

        workers, queue = min(limits.concurrency(), len(requests)), iter(requests)
        jobs = [request.job for request in requests if not isinstance(request.job.model, agent.Backend)]
        calls = Counter((job.label, job.model.name) for job in jobs if job.announced)
        for (label, model), count in calls.items():
            notice(worded("models.asking", label=label, calls=count_calls(count), model=model))

        async def work(advance: Callable[[int], None]) -> None:
            for request in queue:
                if not self.stopped:
                    await self.settle(request)
                    advance(1)

        async def work_together(advance: Callable[[int], None]) -> None:
            await asyncio.gather(*(work(advance) for _ in range(workers)))

        with progress(", ".join(label for label, _ in calls), len(requests), show=bool(calls)) as advance:
            asyncio.run(work_together(advance))

    async def settle(self, request: _Request) -> None:
        """Ask until the prompt is answered, left open, or waiting for a subagent."""
        model, faults = request.job.model, self.ledger.get(request.key).faults
        try:
            while len(faults) < ATTEMPTS:
                if not (fault := self.take(request, await _within_time(model, request.prompt))):
                    return
                faults += (_reason(model, fault),)
                self.ledger.put(request.key, Entry(faults=faults))
            request.job.failures[request.index] = faults[-1]
        except agent.NeedsBrief:
            self.for_agent.append(request)
        except CallFailed as error:
            request.job.failures[request.index] = _reason(model, error)
            # A server that has rejected every prompt so far will reject the rest, as for an unknown model.
            self.outages += isinstance(error, Unavailable) or model.name not in self.authors
            if self.outages >= OUTAGES_IN_A_ROW:
                self.stopped = worded("models.outage", model=model.name, reason=_reason(model, error))
        except ModelError as error:
            self.stopped = f"{model.name}: {_reason(model, error)}"

    def take(self, request: _Request, answer: Answer) -> str:
        """Hand an answer to its job and keep it, or say what is wrong with it."""
        job, author = request.job, _reason(request.job.model, answer.served_by)
        self.outages = 0
        if not isinstance(job.model, agent.Backend):
            self.ledger.paid.append(structs.replace(answer, served_by=author or job.model.name))
        text = _without_thinking(answer.text)
        if answer.fault or not text:
            return answer.fault or worded("models.truncated" if text is None else "models.empty")
        entry = Entry(_redacted(job.model, text), author)
        try:
            job.on_answer(request.index, structs.replace(answer, text=entry.text, served_by=author))
        except Refusal:
            return worded("models.refused")
        except UnreadableAnswer as error:
            return worded("models.unreadable", reason=error)
        self.authors.setdefault(job.model.name, set()).add(author)
        self.ledger.put(request.key, entry, job.for_good)
        return ""


async def _within_time(model: Model, prompt: Prompt) -> Answer:
    """One deadline for the whole call: a limit on each read never stops a server that drips."""
    import asyncio

    seconds = limits.timeout()
    try:
        return await asyncio.wait_for(model.ask(prompt), seconds)
    except TimeoutError:
        raise Unavailable(worded("models.timed_out", seconds=seconds)) from None


def _redacted(model: Model, text: str) -> str:
    for secret in sorted(model.secrets, key=len, reverse=True):
        if len(secret) >= SHORTEST_SECRET:
            text = text.replace(secret, "[key]")
    # Half an emoji, as a server can send it, cannot be saved or printed.
    return text.encode(errors="replace").decode()


def _reason(model: Model, fault: object) -> str:
    return " ".join(_redacted(model, str(fault)).split())[:LONGEST_REASON]


def _without_thinking(text: str) -> str | None:
    """None if the thinking never ends. A tag further on may be quoted from a reply, and stays."""
    text = text.strip()
    start = 0
    while opening := re.compile(r"\s*<(think|thinking|thought)>").match(text, start):
        closing = f"</{opening[1]}>"
        if (end := text.find(closing, opening.end())) < 0:
            return None
        start = end + len(closing)
    # Some chat templates put the opening tag in the prompt.
    if not start and (alone := re.search(r"</think>(?:\r?\n|\Z)", text)):
        start = 0 if "<think>" in text[: alone.start()] else alone.end()
    return text[start:].strip()
