"""What the backends share: a provider's address and key, and the meaning of a status or an ending."""

import os
import re
from collections.abc import Awaitable
from types import ModuleType
from typing import Any, TypeVar
from urllib.parse import urlsplit

import msgspec

from eval_consistency.languages.catalogue import worded
from eval_consistency.models import limits
from eval_consistency.models.model import CallFailed, Model, Unavailable
from eval_consistency.support.errors import InputError, ModelError

Body = TypeVar("Body")

_LOCAL = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0")
# An empty account, in Anthropic's, OpenAI's and GLM's words.
_NO_BALANCE = ("credit balance", "enforced_spend_limit", "insufficient_quota", '"1113"', ":1113", ": 1113")
# DeepSeek, GLM, OpenRouter and LiteLLM answer 400, not 404, to a model that they do not have.
_NO_SUCH_MODEL = "(?i)model.not.(exist|found)|(unknown|invalid|not a valid) model|模型不存在"
# Why an answer ended, in the words of any provider: servers that imitate an API mix them.
_CUT_SHORT = (
    *("length", "max_tokens", "model_context_window_exceeded", "tool_calls", "tool_use", "pause_turn"),
    *("aborted", "insufficient_system_resource", "network_error", "error"),
)
_REFUSED = ("refusal", "content_filter", "sensitive")


class ApiModel(Model):
    """A model behind a provider's SDK. It reads that provider's variables only, so no other key is sent."""

    sdk: ModuleType
    key_variables: tuple[str, ...]
    default_url: str

    def __init__(self, model_id: str):
        self.model_id, self.name = model_id, f"{self.sdk.__name__}:{model_id}"
        self.url_variable = f"{self.sdk.__name__.upper()}_BASE_URL"
        self.url = os.environ.get(self.url_variable, "").strip()
        self.keys = [os.environ.get(name, "").strip() for name in self.key_variables]
        for name, key in zip(self.key_variables, self.keys, strict=True):
            if not (key.isascii() and key.isprintable()):
                raise InputError(worded("models.bad_key", variable=name))
        if not (self.url or any(self.keys)):
            raise ModelError(worded("models.no_key", key=self.key_variables[0], url=self.url_variable))
        try:
            parts = urlsplit(self.url or self.default_url)
            valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            valid = False
        if not valid:
            raise InputError(worded("models.bad_address", variable=self.url_variable))
        self.setup, self.secrets = (self.url,), (*self.keys, parts.password or "")
        self.max_tokens = limits.max_tokens()
        self._local = f"[{parts.hostname}]" in _LOCAL or parts.hostname in _LOCAL

    def client_options(self) -> dict[str, Any]:
        # A redirect, or a proxy before a local server, would take the persona somewhere else. Some releases
        # of Anthropic's SDK set up the environment's proxies whatever `trust_env` says, hence the mounts.
        direct = {f"all://{host}": None for host in _LOCAL}
        try:
            http = self.sdk.DefaultAsyncHttpxClient(
                follow_redirects=False, trust_env=not self._local, mounts=direct
            )
        except (ImportError, ValueError):
            raise ModelError(worded("models.bad_proxy")) from None
        return {
            # The SDKs insist on a key, and would otherwise look further afield for one.
            "api_key": self.keys[0] or "none",
            "base_url": self.url or self.default_url,
            "timeout": limits.timeout(),
            "max_retries": limits.RETRIES,
            "http_client": http,
        }

    async def receive(self, request: Awaitable[Any], shape: type[Body]) -> Body:
        """The SDKs pass on whatever a compatible server sends, so its shape is checked here."""
        try:
            return msgspec.json.decode(await (await request).http_response.aread(), type=shape)
        except (ValueError, msgspec.DecodeError) as error:
            raise self.no_chat_answer(error) from None
        except self.sdk.APIConnectionError:
            raise ModelError(worded("models.unreachable", variable=self.url_variable)) from None
        except self.sdk.APIStatusError as error:
            raise http_failure(
                error.status_code, error.response.text, self.key_variables[0], self.url_variable
            ) from None

    def no_chat_answer(self, detail: object) -> Unavailable:
        return Unavailable(worded("models.no_chat_answer", detail=detail, variable=self.url_variable))


def fault_of(ending: str | None) -> str:
    if ending in _CUT_SHORT:
        return worded("models.truncated")
    return worded("models.refused") if ending in _REFUSED else ""


def http_failure(status: int, body: str, key_variable: str, url_variable: str) -> Exception:
    """ModelError where no other call can work either."""
    message = worded("models.server_said", status=status, body=body)
    if status in (401, 403):
        return ModelError(f"{worded('models.check_key', variable=key_variable)} {message}")
    if status < 400 or status in (404, 405) or (status == 400 and re.search(_NO_SUCH_MODEL, body)):
        return ModelError(f"{worded('models.check_name', variable=url_variable)} {message}")
    if status == 402 or (status in (400, 429) and any(words in body.lower() for words in _NO_BALANCE)):
        return ModelError(message)
    return Unavailable(message) if status in (408, 429) or status >= 500 else CallFailed(message)
