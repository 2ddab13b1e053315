"""SillyTavern chats, and Chub's exports of them."""

from collections.abc import Iterable, Iterator

from msgspec import Struct, msgpack

from eval_consistency.inputs.chats.records import Record
from eval_consistency.inputs.chats.transcript import Bubble, Transcript
from eval_consistency.inputs.chats.vocabulary import without_reasoning


class _Nested(Struct):
    message: str = ""


class _Extra(Struct, omit_defaults=True):
    type: str | None = None
    api: str | None = None


class _Line(Struct, omit_defaults=True):
    mes: str | _Nested | None
    name: str = "character"
    is_user: bool = False
    is_system: bool = False
    extra: _Extra | None = None


def recognises(record: Record) -> bool:
    return record.has("mes") or record.has("chat_metadata")


def read(records: Iterator[Record], transcript: Transcript, recognised: Record) -> None:
    transcript.marks_models = True
    chats: list[list[bytes]] = [[]]
    # Hiding a message from the prompt marks it as the system's, but it keeps its speaker's name.
    cast = set()
    for record in records:
        if not record.has("mes") and (record.has("chat_metadata") or record.has("user_name")):
            chats.append([])
            continue
        line = record.shaped(_Line)
        chats[-1].append(msgpack.encode(line))
        if not line.is_system:
            cast.add(line.name)
    for packed in chats:
        transcript.add_conversation(_bubbles(map(msgpack.Decoder(_Line).decode, packed), cast))


def _bubbles(chat: Iterable[_Line], cast: set[str]) -> Iterator[Bubble]:
    greeted: set[str] = set()
    user_spoke = False
    for line in chat:
        extra = line.extra or _Extra()
        if extra.type or line.name not in cast:
            continue
        text = line.mes.message if isinstance(line.mes, _Nested) else line.mes or ""
        if line.is_user:
            user_spoke = True
        elif not (user_spoke or line.name in greeted):
            greeted.add(line.name)
            continue
        elif extra.api == "manual":
            continue
        else:
            # Every second piece is inside a fence: a status board.
            text = "\n".join(without_reasoning(text).split("```")[::2])
        yield Bubble(line.name, text, by_model=not line.is_user)
