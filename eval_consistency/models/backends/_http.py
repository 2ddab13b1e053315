"""What the backends share: a provider's address and key, and the meaning of a status or an ending."""

import os
import re
from collections.abc import Callable
from typing import TypeVar
from urllib.parse import urlsplit

import msgspec

from eval_consistency.languages.catalogue import worded
from eval_consistency.models.model import CallFailed, Unavailable
from eval_consistency.support.errors import InputError, ModelError

Body = TypeVar("Body")
Client = TypeVar("Client")

# The SDKs insist on a key, and would otherwise look further afield for one.
NO_KEY = "none"
_LOCAL = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0")
# A 429 is final when it means an empty account: Anthropic's, OpenAI's and GLM's codes.
_NO_BALANCE = ("enforced_spend_limit_reached", "insufficient_quota", '"1113"', ":1113", ": 1113")
# DeepSeek, GLM, OpenRouter and LiteLLM answer 400, not 404, to a model that they do not have.
_NO_SUCH_MODEL = "(?i)model.not.(exist|found)|(unknown|invalid|not a valid) model|模型不存在"
# Why an answer ended, in the words of any provider: servers that imitate an API mix them.
_CUT_SHORT = (
    *("length", "max_tokens", "model_context_window_exceeded", "tool_calls", "tool_use", "pause_turn"),
    *("aborted", "insufficient_system_resource", "network_error", "error"),
)
_REFUSED = ("refusal", "content_filter", "sensitive")


class Endpoint:
    """A provider's own variables, such as OPENAI_BASE_URL and OPENAI_API_KEY. No other key is sent there."""

    def __init__(self, provider: str, *key_names: str):
        self.url_variable = f"{provider}_BASE_URL"
        self.key_variable = key_names[0]
        self.url = os.environ.get(self.url_variable, "").strip() or None
        self.keys = [os.environ.get(name, "").strip() for name in key_names]
        for name, key in zip(key_names, self.keys, strict=True):
            if not (key.isascii() and key.isprintable()):
                raise InputError(worded("models.bad_key", variable=name))
        if not (self.url or any(self.keys)):
            raise ModelError(worded("models.no_key", key=self.key_variable, url=self.url_variable))
        try:
            parts = urlsplit(self.url or "https://default")
            valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            valid = False
        if not valid:
            raise InputError(worded("models.bad_address", variable=self.url_variable))
        self.secrets = (*self.keys, parts.password or "")
        self._local = f"[{parts.hostname}]" in _LOCAL or parts.hostname in _LOCAL

    def transport(self, http_client: Callable[..., Client]) -> Client:
        """A redirect, or a proxy before a local server, would take the persona somewhere else."""
        # Some releases of Anthropic's SDK set up the environment's proxies whatever `trust_env` says.
        direct = {f"all://{host}": None for host in _LOCAL}
        try:
            return http_client(follow_redirects=False, trust_env=not self._local, mounts=direct)
        except (ImportError, ValueError):
            raise ModelError(worded("models.bad_proxy")) from None

    def unreachable(self) -> ModelError:
        return ModelError(worded("models.unreachable", variable=self.url_variable))

    def failure(self, status: int, body: str) -> Exception:
        advice = worded("models.check_key", variable=self.key_variable) if status in (401, 403) else ""
        if status < 400 or status in (404, 405) or _names_no_model(status, body):
            advice = worded("models.check_name", variable=self.url_variable)
        return http_failure(status, advice, body)

    def no_chat_answer(self, detail: object) -> Unavailable:
        return Unavailable(worded("models.no_chat_answer", detail=detail, variable=self.url_variable))

    def read(self, body: bytes, shape: type[Body]) -> Body:
        """The SDKs pass on whatever a compatible server sends, so its shape is checked here."""
        try:
            return msgspec.json.decode(body, type=shape)
        except (ValueError, msgspec.DecodeError) as error:
            raise self.no_chat_answer(error) from None


def fault_of(ending: str | None) -> str:
    if ending in _CUT_SHORT:
        return worded("models.truncated")
    return worded("models.refused") if ending in _REFUSED else ""


def http_failure(status: int, advice: str, body: str) -> Exception:
    """ModelError where no other call can work either."""
    message = f"{advice} {worded('models.server_said', status=status, body=body)}"
    broke = (status == 429 and any(code in body for code in _NO_BALANCE)) or "credit balance" in body.lower()
    if broke or status < 400 or status in (401, 402, 403, 404, 405) or _names_no_model(status, body):
        return ModelError(message)
    return Unavailable(message) if status in (408, 429) or status >= 500 else CallFailed(message)


def _names_no_model(status: int, body: str) -> bool:
    return status == 400 and bool(re.search(_NO_SUCH_MODEL, body))
