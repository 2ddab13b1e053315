"""Names for content, so that equal things are recognised across runs."""

import hashlib

import msgspec


def digest(content: object, length: int = 16) -> str:
    return hashlib.sha256(msgspec.json.encode(content, order="deterministic")).hexdigest()[:length]
