"""What a backend takes, gives and raises."""

from abc import ABC, abstractmethod

from msgspec import Struct

from eval_consistency.inputs.cases import Turn


class Prompt(Struct, frozen=True):
    system: str
    turns: tuple[Turn, ...]  # The last is the user's.

    @classmethod
    def single(cls, system: str, message: str) -> "Prompt":
        return cls(system, (Turn("user", message),))


class Answer(Struct, frozen=True):
    """What came back. With a `fault`, such as truncation, the call was paid for but its text is no answer."""

    text: str
    fault: str = ""
    input_tokens: int = 0
    output_tokens: int = 0
    served_by: str = ""  # The id of the model that answered, which an alias or a default hides.


TRUNCATED = "the answer was cut short"
REFUSED = "the model refused to answer"


class CallFailed(Exception):
    """This call failed, after the backend's own retries; others may work. If none can, raise ModelError."""


class Unavailable(CallFailed):
    """The server is busy, slow or broken, whatever the prompt."""


class UnreadableAnswer(Exception):
    """Raised by the caller of `ask_all` to reject an answer. The message says what is wrong with it."""


class Refusal(Exception):
    """Raised by the caller of `ask_all` when an answer's words decline the task."""


class Model(ABC):
    name: str
    # What else decides who answers, such as the server's address. Never shown or stored as it is.
    setup: tuple[str, ...] = ()
    # Taken out of everything that the model or its server says.
    secrets: tuple[str, ...] = ()

    @abstractmethod
    async def ask(self, prompt: Prompt) -> Answer: ...
