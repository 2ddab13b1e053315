"""Any server with OpenAI's chat completions: OpenAI, Ollama, llama.cpp, DeepSeek, GLM, MiniMax."""

import asyncio
from typing import Any

import openai
from msgspec import Struct

from eval_consistency.languages.catalogue import worded
from eval_consistency.models import limits
from eval_consistency.models.backends._http import ApiModel, fault_of
from eval_consistency.models.model import Answer, CallFailed, Prompt, Unavailable
from eval_consistency.support.errors import ModelError

# MiniMax reports errors inside a 200.
_RATE_LIMIT, _BAD_KEY, _NO_BALANCE = 1002, 1004, 1008
FIRST_PAUSE = 1.0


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


class Backend(ApiModel):
    sdk = openai
    key_variables = ("OPENAI_API_KEY",)
    default_url = "https://api.openai.com/v1"
    # Ollama reads only this name. OpenAI's reasoning models reject it, behind a proxy too, and name another.
    _limit_name = "max_tokens"

    async def ask(self, prompt: Prompt) -> Answer:
        for retry in range(limits.RETRIES + 1):
            completion = await self._complete(prompt)
            status = completion.base_resp or _Status()
            if status.status_code != _RATE_LIMIT or retry == limits.RETRIES:
                break
            await asyncio.sleep(FIRST_PAUSE * 2**retry)
        if status.status_code:
            kind = ModelError if status.status_code in (_BAD_KEY, _NO_BALANCE) else Unavailable
            raise kind(worded("models.server_said", status=status.status_code, body=status.status_msg))
        if not completion.choices:
            raise self.no_chat_answer(completion.error or "choices: []")
        choice, usage = completion.choices[0], completion.usage or _Usage()
        content = choice.message.content or ""
        if isinstance(content, list):
            content = "".join(part.text for part in content if part.type == "text")
        fault = fault_of("refusal" if choice.message.refusal else choice.finish_reason)
        read = usage.prompt_tokens or 0
        if _was_clipped(prompt, read):
            fault = worded("models.clipped", read=read)
        return Answer(content, fault, read, usage.completion_tokens or 0, completion.model or "")

    async def _complete(self, prompt: Prompt) -> _Completion:
        limit = {self._limit_name: self.max_tokens} if self.max_tokens else {}
        messages: list[Any] = [{"role": "system", "content": prompt.system}] if prompt.system else []
        try:
            async with openai.AsyncOpenAI(**self.client_options()) as client:
                request = client.chat.completions.with_raw_response.create(
                    model=self.model_id, messages=messages + prompt.messages(), extra_body=limit
                )
                return await self.receive(request, _Completion)
        except CallFailed as error:
            if "max_tokens" not in limit or "max_completion_tokens" not in str(error):
                raise
        self._limit_name = "max_completion_tokens"
        return await self._complete(prompt)


def _was_clipped(prompt: Prompt, read: int) -> bool:
    """Ollama drops what passes its context length, and only its count of the tokens `read` shows that."""
    # It keeps the whole context, or half of it and a few tokens. Contexts are powers of two as a rule.
    at_a_limit = any(-1 <= read - 2**power <= 4 for power in range(10, 18))
    if at_a_limit:
        return read < 0.85 * prompt.estimated_tokens()
    # A smaller count may leave out what the server had cached.
    return 2000 <= read < 0.6 * prompt.estimated_tokens()
