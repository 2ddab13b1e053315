"""What a model is asked, what it gives back, and how it can fail."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from msgspec import Struct

from eval_consistency.inputs.cases import Turn

# Several servers and chat templates refuse a chat that the assistant opens.
_OPENING = Turn("user", "[Start a new chat]")
_TRANSCRIPT = """\
The chat so far, in which you are "assistant":
{history}

Write only the text of your reply to the user's next message, which is:
{message}"""


class Prompt(Struct, frozen=True):
    system: str
    turns: tuple[Turn, ...]  # The last is the user's.
    take: int = 0  # Tells apart samples of one prompt. A job's repeats are numbered by `ask_all`.

    @classmethod
    def single(cls, system: str, message: str) -> "Prompt":
        return cls(system, (Turn("user", message),))

    def estimated_tokens(self) -> int:
        return estimate_tokens("\n".join([self.system, *(turn.text for turn in self.turns)]))

    def messages(self) -> list[dict[str, str]]:
        """The turns for a chat API: the user's first, then each side in turn."""
        messages: list[dict[str, str]] = []
        for turn in self.turns if self.turns[0].role == "user" else (_OPENING, *self.turns):
            if messages and messages[-1]["role"] == turn.role:
                messages[-1]["content"] += f"\n{turn.text}"
            else:
                messages.append({"role": turn.role, "content": turn.text})
        return messages

    def as_one_message(self) -> str:
        """The turns for a backend that takes no history."""
        *earlier, last = self.turns
        history = "\n".join(json.dumps({turn.role: turn.text}, ensure_ascii=False) for turn in earlier)
        return _TRANSCRIPT.format(history=history, message=last.text) if earlier else last.text


def estimate_tokens(text: str) -> int:
    """About one for each word, run of marks or line break, and seven for ten Chinese characters."""
    narrow, wide = re.subn("[\u2e80-\U0010ffff]", " ", text)
    return len(re.findall(r"[^\W\d_]{1,10}|\d{1,2}|[^\w\s]{1,3}|\n+", narrow)) + round(0.7 * wide)


class Answer(Struct, frozen=True):
    """What came back. With a `fault`, such as truncation, the call was paid for but its text is no answer."""

    text: str
    fault: str = ""
    input_tokens: int = 0
    output_tokens: int = 0
    served_by: str = ""  # The id of the model that answered, which an alias or a default hides.


class CallFailed(Exception):
    """This call failed, after the backend's own retries; others may work. If none can, raise ModelError."""


class Unavailable(CallFailed):
    """The server is busy, slow or broken, whatever the prompt."""


class UnreadableAnswer(Exception):
    """Raised by a job's `on_answer` to reject an answer. The message says what is wrong with it."""


class Refusal(Exception):
    """Raised by a job's `on_answer` when an answer's words decline the task."""


class Model(ABC):
    name: str
    # What else decides who answers, such as the server's address. Never shown or stored as it is.
    setup: tuple[str, ...] = ()
    # Taken out of everything that the model or its server says.
    secrets: tuple[str, ...] = ()

    @abstractmethod
    async def ask(self, prompt: Prompt) -> Answer: ...


class Job(Struct):
    """Prompts that one model answers in one role, such as the actor's or the judge's.

    `on_answer(index, answer)` takes each answer, new or kept, and may be given a later one for the same
    index. If it raises UnreadableAnswer or Refusal, the prompt is asked once more and then left open.
    """

    model: Model
    prompts: Sequence[Prompt]
    on_answer: Callable[[int, Answer], None]
    label: str = ""  # What the calls are for, in the user's language.
    per_brief: int = 1  # How many prompts with the same system prompt and take one subagent may be given.
    for_good: bool = False  # Keep the answers after the command has ended, and never ask again.
    announced: bool = True  # False where the caller tells of a series of jobs at once.
    failures: dict[int, str] = {}  # Filled by `ask_all`: why each open prompt has no answer.
