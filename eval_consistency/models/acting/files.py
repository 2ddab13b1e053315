"""Replies and cases, as the files that other commands read."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from eval_consistency.inputs.cases import Case
from eval_consistency.inputs.replies import Reply
from eval_consistency.support.digest import digest
from eval_consistency.support.storage import private_folder, write_atomically


def save_replies(replies: Sequence[Reply]) -> Path:
    """As a file that `score` and `drift` read. It is named by its content, so a rerun adds no copy."""
    cases = (
        Case(reply.id or "", reply.scene, reply.user_message, history=reply.history) for reply in replies
    )
    records = [as_record(case) | {"reply": reply.text} for case, reply in zip(cases, replies, strict=True)]
    path = private_folder("replies") / f"{digest(records, 12)}.jsonl"
    write_atomically(path, msgspec.json.Encoder().encode_lines(records), private=True)
    return path


def as_record(case: Case) -> dict[str, Any]:
    """A case as it is written in a cases or replies file."""
    record: dict[str, Any] = msgspec.to_builtins(case)
    if case.history:
        record["history"] = [{"role": turn.role, "content": turn.text} for turn in case.history]
    return record
