"""A model plays the persona. It sees its system prompt and the chat, never a scene's label or the rules."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec import structs

from eval_consistency.inputs.cases import Case, Turn, load_cases
from eval_consistency.inputs.personas.persona import ActorPrompt
from eval_consistency.inputs.replies import Reply
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.acting.message import chat_message
from eval_consistency.models.model import Answer, Job, Model, Prompt
from eval_consistency.support import bundled
from eval_consistency.support.digest import digest
from eval_consistency.support.errors import ModelError
from eval_consistency.support.storage import private_folder, write_atomically

PER_BRIEF = 30


def moments_of(cases: Iterable[Case], role: ActorPrompt, samples: int = 1) -> list[Reply]:
    """A reply without its text for each sample of each case. A card's greeting opens the chat."""
    greeting = (Turn("assistant", role.greeting),) if role.greeting else ()
    return [
        Reply("", case.id, case.user_message, case.scene, history=case.history or greeting)
        for case in cases
        for _ in range(samples)
    ]


def prompt_for(moment: Reply, role: ActorPrompt, take: int = 0) -> Prompt:
    # Many servers take a system message only at the start, so what follows the chat joins its last turn.
    message = "\n\n".join(filter(None, (moment.user_message, role.after_history)))
    recent = [*(turn.text for turn in moment.history[-1:]), moment.user_message]
    return Prompt(role.system_for("\n".join(recent)), (*moment.history, Turn("user", message)), take)


class Performance:
    """One model's replies at some moments: pass `job` to `ask_all`, then read `replies` and `missing`.

    A moment is a Reply whose text is yet to come. Moments with the same id are takes of one.
    """

    def __init__(self, model: Model, role: ActorPrompt, name: str, moments: Sequence[Reply]):
        self._name, self._moments = name, moments
        self._texts: dict[int, str] = {}
        takes: Counter[str | None] = Counter()
        prompts = []
        for moment in moments:
            prompts.append(prompt_for(moment, role, takes[moment.id]))
            takes[moment.id] += 1
        self.job = Job(model, prompts, self._take, worded("acting.answering"), PER_BRIEF)

    @property
    def replies(self) -> list[Reply]:
        answered = sorted(self._texts.keys() - self.job.failures.keys())
        return [structs.replace(self._moments[index], text=self._texts[index]) for index in answered]

    @property
    def missing(self) -> list[str]:
        """The ids that lack a reply."""
        return list(dict.fromkeys(self._moments[index].id or "" for index in sorted(self.job.failures)))

    def _take(self, index: int, answer: Answer) -> None:
        self._texts[index] = chat_message(answer.text, self._moments[index].user_message, self._name)


def fixed_script(language: str) -> tuple[str, ...]:
    return load_cases(bundled.CASES / "conversations" / f"{language}.yaml").conversation


class Conversation:
    """A scripted chat, played turn by turn: the actor sees its own replies, and never a later message."""

    def __init__(self, model: Model, role: ActorPrompt, name: str, script: Sequence[str], samples: int):
        self._model, self._role, self._name, self.script = model, role, name, script
        self.chats: list[list[Reply]] = [[] for _ in range(samples)]

    def turns(self) -> Iterator[Performance]:
        """The next turn of every chat. Each must be answered before the next is taken."""
        for number, message in enumerate(self.script, 1):
            cases = [Case(f"t{number:02}", "", message, history=_so_far(chat)) for chat in self.chats]
            turn = Performance(self._model, self._role, self._name, moments_of(cases, self._role))
            yield turn
            if turn.missing:
                raise ModelError(worded("acting.chat_unanswered", model=self._model.name, number=number))
            for chat, reply in zip(self.chats, turn.replies, strict=True):
                chat.append(reply)


def _so_far(chat: list[Reply]) -> tuple[Turn, ...]:
    if not chat:
        return ()
    last = chat[-1]
    return (*last.history, Turn("user", last.user_message), Turn("assistant", last.text))


def save_replies(replies: Sequence[Reply]) -> Path:
    """As a file that `score` and `drift` read. It is named by its content, so a rerun adds no copy."""
    records = [
        as_record(Case(each.id or "", each.scene, each.user_message, history=each.history))
        | {"reply": each.text}
        for each in replies
    ]
    path = private_folder("replies") / f"{digest(records, 12)}.jsonl"
    write_atomically(path, msgspec.json.Encoder().encode_lines(records), private=True)
    return path


def as_record(case: Case) -> dict[str, Any]:
    """A case as it is written in a cases or replies file."""
    record: dict[str, Any] = msgspec.to_builtins(case)
    if case.history:
        record["history"] = [{"role": turn.role, "content": turn.text} for turn in case.history]
    return record
