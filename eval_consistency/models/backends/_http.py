"""What the backends share: a provider's address and key, and the meaning of an HTTP status."""

import os
from collections.abc import Callable
from typing import TypeVar
from urllib.parse import urlsplit

import msgspec

from eval_consistency.models.model import CallFailed, Unavailable
from eval_consistency.support.errors import InputError, ModelError

Body = TypeVar("Body")
Client = TypeVar("Client")

# The SDKs insist on a key, and would otherwise look further afield for one.
NO_KEY = "none"
# A 429 is final when it means an empty account: Anthropic's, OpenAI's and GLM's codes.
_NO_BALANCE = ("enforced_spend_limit_reached", "insufficient_quota", '"1113"', ":1113", ": 1113")


class Endpoint:
    """A provider's own variables, such as OPENAI_BASE_URL and OPENAI_API_KEY. No other key is sent there."""

    def __init__(self, provider: str, *key_names: str):
        self.url_variable = f"{provider}_BASE_URL"
        self.key_variable = key_names[0]
        self.url = os.environ.get(self.url_variable, "").strip() or None
        self.keys = [os.environ.get(name, "").strip() for name in key_names]
        for name, key in zip(key_names, self.keys, strict=True):
            if not (key.isascii() and key.isprintable()):
                raise InputError(f"{name} holds a character that no key has. Paste the key again.")
        if not (self.url or any(self.keys)):
            raise ModelError(f"Set {self.key_variable}, or {self.url_variable} for a server of your own.")
        try:
            parts = urlsplit(self.url or "https://default")
            valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            valid = False
        if not valid:
            raise InputError(f"{self.url_variable} must be an address that starts with http:// or https://.")
        self.secrets = (*self.keys, parts.password or "")
        self._local = parts.hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")

    def transport(self, http_client: Callable[..., Client]) -> Client:
        """A redirect, or a proxy before a local server, would take the persona somewhere else."""
        try:
            return http_client(follow_redirects=False, trust_env=not self._local)
        except (ImportError, ValueError):
            mend = "For SOCKS, write socks5:// and run: pip install socksio"
            raise ModelError(f"the proxy in ALL_PROXY or HTTPS_PROXY cannot be used. {mend}") from None

    def unreachable(self) -> ModelError:
        return ModelError(f"no connection to the server. Is it running, and is {self.url_variable} right?")

    def failure(self, status: int, body: str) -> Exception:
        advice = f"Check {self.key_variable}. " if status in (401, 403) else ""
        if status < 400 or status in (404, 405):
            advice = f"Check the model's name and {self.url_variable}. "
        return http_failure(status, advice, body)

    def read(self, body: bytes, shape: type[Body]) -> Body:
        """The SDKs pass on whatever a compatible server sends, so its shape is checked here."""
        try:
            return msgspec.json.decode(body, type=shape)
        except (ValueError, msgspec.DecodeError) as error:
            raise Unavailable(
                f"the server sent no chat answer ({error}). Check {self.url_variable}."
            ) from None


def http_failure(status: int, advice: str, body: str) -> Exception:
    """ModelError where no other call can work either."""
    message = f"{advice}The server answered {status}: {body}"
    broke = (status == 429 and any(code in body for code in _NO_BALANCE)) or "credit balance" in body.lower()
    if broke or status < 400 or status in (401, 402, 403, 404, 405):
        return ModelError(message)
    return Unavailable(message) if status in (408, 429) or status >= 500 else CallFailed(message)


def timed_out(seconds: int) -> Unavailable:
    return Unavailable(f"no answer within {seconds} s. PERSONA_EVAL_TIMEOUT sets the wait.")
