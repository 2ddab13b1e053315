"""Any server with OpenAI's chat completions: OpenAI, Ollama, llama.cpp, DeepSeek, GLM, MiniMax."""

import asyncio
from typing import Any

import openai
from msgspec import Struct

from eval_consistency.languages.catalogue import worded
from eval_consistency.models import limits
from eval_consistency.models.backends._http import NO_KEY, Endpoint, timed_out
from eval_consistency.models.model import Answer, Model, Prompt, Unavailable
from eval_consistency.support.errors import ModelError

_FAULTS = {
    "length": "models.truncated",
    "tool_calls": "models.truncated",
    "aborted": "models.truncated",
    "insufficient_system_resource": "models.truncated",
    "network_error": "models.truncated",
    "error": "models.truncated",
    "content_filter": "models.refused",
    "sensitive": "models.refused",
}
# MiniMax reports errors inside a 200.
_RATE_LIMIT, _BAD_KEY, _NO_BALANCE = 1002, 1004, 1008
FIRST_PAUSE = 1.0
SMALLEST_CONTEXT = 2000


class _Part(Struct):
    type: str = "text"
    text: str = ""


class _Message(Struct):
    content: str | list[_Part] | None = None
    refusal: str | None = None


class _Choice(Struct):
    message: _Message
    finish_reason: str | None = None


class _Usage(Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Status(Struct):
    status_code: int = 0
    status_msg: str = ""


class _Completion(Struct):
    choices: list[_Choice] | None = None
    model: str | None = None
    usage: _Usage | None = None
    base_resp: _Status | None = None
    error: Any = None


class Backend(Model):
    def __init__(self, model_id: str):
        self.model_id = model_id
        self.endpoint = Endpoint("OPENAI", "OPENAI_API_KEY")
        self.name = f"openai:{model_id}"
        self.setup = (self.endpoint.url or "",)
        self.secrets = self.endpoint.secrets
        self.timeout = limits.timeout()
        # OpenAI's reasoning models reject the old name, and Ollama reads no other.
        limit = "max_tokens" if self.endpoint.url else "max_completion_tokens"
        self.options = {limit: tokens} if (tokens := limits.max_tokens()) else {}

    async def ask(self, prompt: Prompt) -> Answer:
        for retry in range(limits.RETRIES + 1):
            completion = await self._complete(prompt)
            status = completion.base_resp or _Status()
            if status.status_code != _RATE_LIMIT or retry == limits.RETRIES:
                break
            await asyncio.sleep(FIRST_PAUSE * 2**retry)
        if status.status_code:
            kind = ModelError if status.status_code in (_BAD_KEY, _NO_BALANCE) else Unavailable
            raise kind(f"The server answered {status.status_code}: {status.status_msg}")
        if not completion.choices:
            raise Unavailable(f"the server sent no chat answer ({completion.error or 'no choices'}).")
        choice, usage = completion.choices[0], completion.usage or _Usage()
        content = choice.message.content or ""
        if isinstance(content, list):
            content = "".join(part.text for part in content if part.type == "text")
        ending = "content_filter" if choice.message.refusal else choice.finish_reason
        fault = worded(_FAULTS[ending]) if ending in _FAULTS else ""
        read = usage.prompt_tokens or 0
        if SMALLEST_CONTEXT <= read < _fewest_tokens(prompt.text):
            fault = f"the server read only {read} tokens of the prompt. Raise its context length."
        return Answer(content, fault, read, usage.completion_tokens or 0, completion.model or "")

    async def _complete(self, prompt: Prompt) -> _Completion:
        client = openai.AsyncOpenAI(
            api_key=self.endpoint.keys[0] or NO_KEY,
            base_url=self.endpoint.url or "https://api.openai.com/v1",
            timeout=self.timeout,
            max_retries=limits.RETRIES,
            http_client=self.endpoint.transport(openai.DefaultAsyncHttpxClient),
        )
        messages: list[Any] = [{"role": "system", "content": prompt.system}] if prompt.system else []
        messages += prompt.messages()
        try:
            async with client:
                response = await client.chat.completions.with_raw_response.create(
                    model=self.model_id, messages=messages, extra_body=self.options
                )
                return self.endpoint.read(await response.http_response.aread(), _Completion)
        except openai.APITimeoutError:
            raise timed_out(self.timeout) from None
        except openai.APIConnectionError:
            raise self.endpoint.unreachable() from None
        except openai.APIStatusError as error:
            raise self.endpoint.failure(error.status_code, error.response.text) from None


def _fewest_tokens(text: str) -> float:
    """A generous floor. Ollama drops what passes its context length and says nothing but the count."""
    words = text.split()
    wide = sum(character >= "\u2e80" for character in text)
    return 0.9 * len(words) + 0.4 * wide
