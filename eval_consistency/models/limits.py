"""Limits on calls, which the environment may change."""

import os

from eval_consistency.languages.catalogue import worded
from eval_consistency.support.errors import InputError

RETRIES = 3


def concurrency() -> int:
    return _number("PERSONA_EVAL_CONCURRENCY") or 4


def timeout() -> int:
    """Seconds for one call, its retries included."""
    return _number("PERSONA_EVAL_TIMEOUT") or 300


def max_tokens() -> int | None:
    return _number("PERSONA_EVAL_MAX_TOKENS")


def _number(variable: str) -> int | None:
    value = os.environ.get(variable, "").strip()
    if value and not (value.isdecimal() and len(value) < 8 and int(value)):
        raise InputError(worded("models.bad_limit", variable=variable, value=value))
    return int(value) if value else None
