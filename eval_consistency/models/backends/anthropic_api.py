"""Anthropic's Messages API, and servers that imitate it."""

from typing import Any, cast

import anthropic
from msgspec import Struct

from eval_consistency.languages.catalogue import worded
from eval_consistency.models import limits
from eval_consistency.models.backends._http import NO_KEY, Endpoint, timed_out
from eval_consistency.models.model import Answer, Model, Prompt

# Thinking counts against this.
MAX_TOKENS = 16_000
_FAULTS = {
    "max_tokens": "models.truncated",
    "model_context_window_exceeded": "models.truncated",
    "pause_turn": "models.truncated",
    "tool_use": "models.truncated",
    "refusal": "models.refused",
}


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
        self.timeout = limits.timeout()
        self.max_tokens = limits.max_tokens() or MAX_TOKENS

    async def ask(self, prompt: Prompt) -> Answer:
        key, token = self.endpoint.keys
        client = anthropic.AsyncAnthropic(
            # A token is what other providers hand out; an Anthropic key left beside it must not reach them.
            api_key=None if token else key or NO_KEY,
            auth_token=token or None,
            base_url=self.endpoint.url or "https://api.anthropic.com",
            timeout=self.timeout,
            max_retries=limits.RETRIES,
            http_client=self.endpoint.transport(anthropic.DefaultAsyncHttpxClient),
        )
        try:
            async with client:
                response = await client.messages.with_raw_response.create(
                    model=self.model_id,
                    max_tokens=self.max_tokens,
                    system=prompt.system or anthropic.omit,
                    messages=cast("Any", prompt.messages()),
                )
                message = self.endpoint.read(await response.http_response.aread(), _Message)
        except anthropic.APITimeoutError:
            raise timed_out(self.timeout) from None
        except anthropic.APIConnectionError:
            raise self.endpoint.unreachable() from None
        except anthropic.APIStatusError as error:
            raise self.endpoint.failure(error.status_code, error.response.text) from None
        usage = message.usage or _Usage()
        return Answer(
            "".join(block.text or "" for block in message.content if block.type == "text"),
            worded(_FAULTS[message.stop_reason]) if message.stop_reason in _FAULTS else "",
            usage.input_tokens or 0,
            usage.output_tokens or 0,
            message.model or "",
        )
