"""A scripted chat, played turn by turn: the actor sees its own replies, and never a later message."""

from collections.abc import Iterator, Sequence

from eval_consistency.inputs.cases import Case, Turn, load_cases
from eval_consistency.inputs.personas.persona import ActorPrompt
from eval_consistency.inputs.replies import Reply
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.acting.answering import Performance, moments_of
from eval_consistency.models.model import Model
from eval_consistency.support import bundled
from eval_consistency.support.errors import ModelError


def fixed_script(language: str) -> tuple[str, ...]:
    return load_cases(bundled.CASES / "conversations" / f"{language}.yaml").conversation


class Conversation:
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
