"""Anthropic's Messages API, and servers that imitate it."""

from typing import Any

import anthropic
from msgspec import Struct

from eval_consistency.models import limits
from eval_consistency.models.backends._http import NO_KEY, Endpoint, fault_of
from eval_consistency.models.model import Answer, Model, Prompt

# Thinking counts against this.
MAX_TOKENS = 16_000


class _Block(Struct):
    type: str
    text: str | None = None


class _Usage(Struct, frozen=True):
    input_tokens: int | None = None
    output_tokens: int | None = None


class _Message(Struct):
    content: list[_Block]
    stop_reason: str | None = None
    model: str | None = None
    usage: _Usage | None = None


class Backend(Model):
    def __init__(self, model_id: str):
        self.model_id = model_id
        self.endpoint = Endpoint("ANTHROPIC", "ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN")
        self.name = f"anthropic:{model_id}"
        self.setup = (self.endpoint.url or "",)
        self.secrets = self.endpoint.secrets
        self.max_tokens = limits.max_tokens() or MAX_TOKENS

    async def ask(self, prompt: Prompt) -> Answer:
        key, token = self.endpoint.keys
        client = anthropic.AsyncAnthropic(
            api_key=key or NO_KEY,
            base_url=self.endpoint.url or "https://api.anthropic.com",
            timeout=limits.timeout(),
            max_retries=limits.RETRIES,
            http_client=self.endpoint.transport(anthropic.DefaultAsyncHttpxClient),
        )
        # A token is what other providers hand out; an Anthropic key left beside it must not reach them.
        # These are set afterwards because older SDKs fill a missing argument from the environment.
        client.api_key, client.auth_token = (None, token) if token else (key or NO_KEY, None)
        content: dict[str, Any] = {"messages": prompt.messages()}
        if prompt.system:
            content["system"] = prompt.system
        try:
            async with client:
                response = await client.messages.with_raw_response.create(
                    model=self.model_id, max_tokens=self.max_tokens, **content
                )
                message = self.endpoint.read(await response.http_response.aread(), _Message)
        except anthropic.APIConnectionError:
            raise self.endpoint.unreachable() from None
        except anthropic.APIStatusError as error:
            raise self.endpoint.failure(error.status_code, error.response.text) from None
        usage = message.usage or _Usage()
        return Answer(
            "".join(block.text or "" for block in message.content if block.type == "text"),
            fault_of(message.stop_reason),
            usage.input_tokens or 0,
            usage.output_tokens or 0,
            message.model or "",
        )
