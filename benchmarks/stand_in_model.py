"""The tests' scripted model behind a server on the loopback interface, counting what a command asks of it."""

import os
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import workloads

from eval_consistency.models.model import estimate_tokens

sys.path += [str(Path(__file__).parents[1] / "tests" / folder) for folder in ("", "models", "replay")]
from company import Company
from stand_in import completion, serving

# Each answer takes this long, so calls that wait for no other arrive together.
LATENCY = 2
EDIT = {"id": "f1", "text": "TERSE, always.", "why": "The replies are short."}


class Meter:
    """A round trip starts with each call that arrives while no other is being answered."""

    def __init__(self, language_folder):
        self.calls = self.round_trips = self.tokens = 0
        self._busy_until = 0
        self._model = Company()
        self._model.edit = lambda given: [EDIT]
        texts = workloads.distinct_texts(language_folder, 3)
        self._model.act = lambda system, message: next(texts)
        self._lock = threading.Lock()

    @property
    def waited(self):
        return self.round_trips * LATENCY

    def respond(self, request):
        messages = request.body["messages"]
        system = messages[0]["content"] if messages[0]["role"] == "system" else ""
        tokens = estimate_tokens("\n".join(message["content"] for message in messages))
        with self._lock:
            self.calls += 1
            self.tokens += tokens
            self.round_trips += time.monotonic() > self._busy_until
            self._busy_until = time.monotonic() + LATENCY
            is_reading = system.startswith("You turn a persona")
            answer = '{"rules": []}' if is_reading else self._model.answer(system, messages[-1]["content"])
        time.sleep(LATENCY)
        return completion(answer, prompt_tokens=tokens)


@contextmanager
def served():
    """The server, and an environment that sends `--model openai:stand-in` to it and nowhere else."""
    with serving() as server:
        own = ("OPENAI_", "ANTHROPIC_", "PERSONA_EVAL_")
        kept = {
            k: v for k, v in os.environ.items() if not (k.startswith(own) or k.upper().endswith("_PROXY"))
        }
        address = {"OPENAI_BASE_URL": f"{server.url}/v1", "OPENAI_API_KEY": "none"}
        yield server, kept | address | {"PERSONA_EVAL_CONCURRENCY": "100"}
