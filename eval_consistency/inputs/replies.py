"""The replies to score."""

from pathlib import Path

from msgspec import Struct

from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.files import parse_records, read_text


class Reply(Struct, frozen=True, omit_defaults=True, gc=False):
    """One turn of the persona, a bubble a line, with the scenario that it answers, if any."""

    text: str
    id: str | None = None
    user_message: str = ""
    scene: str = ""


def load_replies(path: Path, cases: CaseSet) -> list[Reply]:
    """`-` is standard input."""
    known = {case.id: case for case in cases.cases}
    replies = []
    for _, record in parse_records(read_text(path), path):
        case = known.get(record.get("id"))
        asked, scene = (case.user_message, case.scene) if case else ("", "")
        replies.append(Reply(record["reply"], record.get("id"), asked, scene))
    return replies
