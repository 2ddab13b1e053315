"""Our own replies file: every line is one turn of the only speaker."""

from collections.abc import Iterable, Iterator

from eval_consistency.inputs.chats.records import Record
from eval_consistency.inputs.chats.transcript import Bubble, Transcript
from eval_consistency.inputs.fields import message_text, missing_key
from eval_consistency.inputs.replies import reply_column


def recognises(record: Record) -> bool:
    return isinstance(record.value, dict) and reply_column(list(record.value)) is not None


def read(records: Iterator[Record], transcript: Transcript, recognised: Record) -> None:
    transcript.marks_models, transcript.has_names = True, False
    transcript.add_conversation(_bubbles(records))


def _bubbles(records: Iterable[Record]) -> Iterator[Bubble]:
    for record in records:
        fields = {key.strip().lower(): value for key, value in record.shaped(dict).items()}
        if "reply" not in fields:
            raise missing_key("reply", fields, record.path, record.line)
        asked = fields.get("user_message") or ""
        yield Bubble("user", message_text(asked, "user_message", record.path, record.line))
        yield Bubble("", message_text(fields["reply"], "reply", record.path, record.line), by_model=True)
