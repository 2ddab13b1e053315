"""Anthropic's Messages API, and servers that imitate it."""

from typing import Any

import anthropic
from msgspec import Struct

from eval_consistency.models.backends._http import ApiModel, fault_of
from eval_consistency.models.model import Answer, Prompt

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


class Backend(ApiModel):
    sdk = anthropic
    key_variables = ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN")
    default_url = "https://api.anthropic.com"

    async def ask(self, prompt: Prompt) -> Answer:
        body: dict[str, Any] = {"messages": prompt.messages(), "max_tokens": self.max_tokens or MAX_TOKENS}
        if prompt.system:
            body["system"] = prompt.system
        async with anthropic.AsyncAnthropic(**self.client_options()) as client:
            # A token is what other providers hand out; an Anthropic key left beside it must not reach them.
            # It is set here because older SDKs fill a missing argument from the environment.
            if token := self.keys[1]:
                client.api_key, client.auth_token = None, token
            request = client.messages.with_raw_response.create(model=self.model_id, **body)
            message = await self.receive(request, _Message)
        usage = message.usage or _Usage()
        return Answer(
            "".join(block.text or "" for block in message.content if block.type == "text"),
            fault_of(message.stop_reason),
            usage.input_tokens or 0,
            usage.output_tokens or 0,
            message.model or "",
        )
