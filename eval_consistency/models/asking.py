"""Many prompts to one model, a few at a time."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from msgspec import structs

from eval_consistency.models import limits
from eval_consistency.models.model import (
    REFUSED,
    TRUNCATED,
    Answer,
    CallFailed,
    Model,
    Prompt,
    Refusal,
    Unavailable,
    UnreadableAnswer,
)
from eval_consistency.support.console import notice, progress
from eval_consistency.support.errors import ModelError

OUTAGES_IN_A_ROW = 4
LONGEST_REASON = 400
# Anything shorter is a placeholder such as "ollama" or "none", and may be an ordinary word of a reply.
SHORTEST_SECRET = 8


def ask_all(
    model: Model,
    prompts: Sequence[Prompt],
    on_answer: Callable[[int, Answer], None],
    *,
    label: str = "Asking",
) -> dict[int, str]:
    """Hand each answer to `on_answer(index, answer)` as it arrives. Return why the others have none.

    `on_answer` runs in the caller's thread, and a first Ctrl-C never cuts it short. It may raise
    UnreadableAnswer or Refusal; the prompt is then asked once more, as it is after an empty or cut answer.
    When no call can work, calls under way finish, no more start, and ModelError is raised.
    """
    if not prompts:
        return {}
    import asyncio

    workers = min(limits.concurrency(), len(prompts))
    notice(f"{label}: {_count(len(prompts), 'call')} to {model.name}.")
    batch = _Batch(model, on_answer)
    queue = enumerate(prompts)

    async def work(advance: Callable[[int], None]) -> None:
        await asyncio.gather(*(batch.work(queue, advance) for _ in range(workers)))

    try:
        with progress(label, len(prompts)) as advance:
            asyncio.run(work(advance))
    finally:
        batch.tell()
    if batch.stopped:
        raise ModelError(f"{model.name}: {batch.stopped}")
    return batch.failures


class _Batch:
    def __init__(self, model: Model, on_answer: Callable[[int, Answer], None]):
        self.model = model
        self.on_answer = on_answer
        self.answers: list[Answer] = []
        self.failures: dict[int, str] = {}
        self.outages = 0
        self.stopped = ""

    async def work(self, queue: Iterator[tuple[int, Prompt]], advance: Callable[[int], None]) -> None:
        for index, prompt in queue:
            if self.stopped:
                return
            try:
                # An empty fault means success, so the second attempt is made only after a first has failed.
                if fault := await self.attempt(index, prompt) and await self.attempt(index, prompt):
                    self.failures[index] = self.reason(fault)
            except CallFailed as error:
                self.failures[index] = self.reason(error)
                self.outages += isinstance(error, Unavailable)
                if self.outages >= OUTAGES_IN_A_ROW:
                    self.stopped = f"stopped after {self.outages} calls in a row failed. Try again later."
            except ModelError as error:
                self.stopped = self.reason(error)
            advance(1)

    async def attempt(self, index: int, prompt: Prompt) -> str:
        answer = await self.model.ask(prompt)
        self.answers.append(answer)
        self.outages = 0
        if answer.fault:
            return answer.fault
        text = _without_thinking(answer.text)
        if not text:
            return TRUNCATED if text is None else "the answer was empty"
        clean = structs.replace(answer, text=self.redact(text), served_by=self.reason(answer.served_by))
        try:
            self.on_answer(index, clean)
        except Refusal:
            return REFUSED
        except UnreadableAnswer as error:
            return f"the answer could not be read: {error}"
        return ""

    def redact(self, text: str) -> str:
        for secret in sorted(self.model.secrets, key=len, reverse=True):
            if len(secret) >= SHORTEST_SECRET:
                text = text.replace(secret, "[key]")
        # Half an emoji, as a server can send it, cannot be saved or printed.
        return text.encode(errors="replace").decode()

    def reason(self, fault: object) -> str:
        return " ".join(self.redact(str(fault)).split())[:LONGEST_REASON]

    def tell(self) -> None:
        if self.answers:
            sent = sum(answer.input_tokens for answer in self.answers)
            received = sum(answer.output_tokens for answer in self.answers)
            names = ", ".join(sorted({answer.served_by for answer in self.answers} - {""}))
            tokens = f"{sent:,} tokens in, {received:,} out" if sent or received else "tokens not reported"
            source = self.reason(names) or self.model.name
            notice(f"Used: {_count(len(self.answers), 'call')} to {source}; {tokens}.")
        for reason, count in Counter(self.failures.values()).most_common(5):
            notice(f"{_count(count, 'call')} failed: {reason}")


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


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
