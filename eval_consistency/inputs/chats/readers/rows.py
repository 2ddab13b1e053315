"""Chats saved as a table or a JSON list, with a sender and a text in each row."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any

from msgspec import Struct, msgpack, structs

from eval_consistency.inputs.chats.clock import Clock
from eval_consistency.inputs.chats.records import Record, by_conversation
from eval_consistency.inputs.chats.transcript import Bubble, Transcript
from eval_consistency.inputs.chats.vocabulary import layouts, pattern, typed_in_app
from eval_consistency.inputs.wording import bare_key, shown
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.console import warn
from eval_consistency.support.errors import InputError

# By field, the values that count. `none` is null, and `any` is whatever the field holds.
Condition = dict[str, set[str]]
_EXPORTER, _CONTACT = "me", "contact"
_unpack = msgpack.Decoder(Bubble).decode


class RowLayout(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    """A list names fields, of which the first that the row has counts. `a.b` is the field `b` inside `a`."""

    names: list[str]
    text: list[str]
    time: list[str]
    marks: list[str] = []  # Fields that tell this layout from a later one.
    account: list[str] = []
    room: list[str] = []  # Where the rows of several chats are mixed.
    exporter_if: Condition = {}
    typed_only_if: Condition = {}
    untyped_if: Condition = {}  # Sent by the speaker, but not their words.
    notice_if: Condition = {}
    newest_first: bool = False
    stored_as_latin_1: bool = False
    about: list[str] = []  # Every field but the text and time. Not written in layouts.yaml.


class _About(Struct, frozen=True):
    """What a row says, apart from its text and time."""

    room: str
    account: str
    names: tuple[str, ...]
    is_typed: bool
    unknown_type: str  # Where the row's type names neither text nor a kind of attachment.


@cache
def _layouts() -> list[RowLayout]:
    return layouts("rows", RowLayout)


def _layout_of(keys: Iterable[str]) -> RowLayout | None:
    for layout in _layouts():
        own = _as_spelt(layout, tuple(keys))
        if own.text and (own.names or own.exporter_if) and len(own.marks) == len(layout.marks):
            return layout
    return None


@lru_cache(256)
def _as_spelt(layout: RowLayout, keys: tuple[str, ...]) -> RowLayout:
    """The layout with only the fields that a row has, under the row's own spelling of them."""
    spelt = {_folded(key): key for key in keys}

    def present(names: Iterable[str]) -> dict[str, str]:
        return {name: spelt[_folded(name)] for name in names if _folded(name) in spelt}

    changes: dict[str, Any] = {}
    for field, described in structs.asdict(layout).items():
        if isinstance(described, list):
            changes[field] = list(present(described).values())
        elif isinstance(described, dict):
            changes[field] = {key: described[name] for name, key in present(described).items()}
    changes["about"] = [key for field in changes.keys() - {"text", "time", "marks"} for key in changes[field]]
    return structs.replace(layout, **changes)


def _folded(key: str) -> str:
    """ChatLab has both `type` and `_type`."""
    return key[:1].lower() + bare_key(key[1:])


def text_column(columns: list[str]) -> str | None:
    layout = _layout_of(columns)
    return _as_spelt(layout, tuple(columns)).text[0] if layout else None


def recognises(record: Record) -> bool:
    return isinstance(record.value, dict) and _layout_of(_flat(record)) is not None


def read(records: Iterator[Record], transcript: Transcript, recognised: Record) -> None:
    layout = _layout_of(_flat(recognised))
    assert layout
    for _, rows in by_conversation(records):
        bubbles = _bubbles(rows, layout)
        if not (layout.room or layout.newest_first):
            transcript.add_conversation(bubble for _, bubble in bubbles)
            continue
        # The order is known only at the end. Until then, packed bubbles take a third of the memory.
        rooms = defaultdict(list)
        for room, bubble in bubbles:
            rooms[room].append(msgpack.encode(bubble))
        for packed in rooms.values():
            if layout.newest_first and (_unpack(packed[0]).time or 0) >= (_unpack(packed[-1]).time or 0):
                packed.reverse()
            transcript.add_conversation(map(_unpack, packed))


def _bubbles(records: Iterable[Record], described: RowLayout) -> Iterator[tuple[str, Bubble]]:
    """Each with its room."""
    clocks: defaultdict[str, Clock] = defaultdict(Clock)
    reported = {""}
    for record in records:
        row = _flat(record)
        layout = _as_spelt(described, tuple(row))
        if not (about := _about(layout, *[str(row[field]) for field in layout.about])):
            continue
        if not about.account:
            raise record.misfit(worded("chats.no_sender"))
        if about.unknown_type not in reported:
            reported.add(about.unknown_type)
            message = worded("chats.unknown_type", value=shown(about.unknown_type))
            warn([str(InputError(message, record.path, record.line))])
        text = _text(row[layout.text[0]]) if about.is_typed and layout.text else ""
        if layout.stored_as_latin_1:
            text = _from_latin_1(text)
        stamp = str(row[layout.time[0]] or "").strip() if layout.time else ""
        try:
            time = clocks[about.room].read(stamp) if stamp else None
        except ValueError:
            problem = worded("chats.not_a_time", field=layout.time[0], value=shown(stamp))
            raise record.misfit(problem) from None
        yield about.room, Bubble(about.account, typed_in_app(text), time, about.names)


@lru_cache(4096)
def _about(layout: RowLayout, *cells: str) -> _About | None:
    """None for a notice."""
    row = {field: cell.strip(" ") for field, cell in zip(layout.about, cells, strict=True) if cell.strip()}

    def filled(fields: list[str]) -> list[str]:
        return [row[field] for field in fields if row.get(field, "None") != "None"]

    def tests(condition: Condition) -> list[bool]:
        return [bool({"any", _code(row[field])} & condition[field]) for field in condition if field in row]

    accounts, names = filled(layout.account), filled(layout.names)
    if layout.stored_as_latin_1:
        names = list(map(_from_latin_1, names))
    if any(tests(layout.exporter_if)):
        accounts, names = [_EXPORTER], [*names, _EXPORTER]
    elif layout.exporter_if:
        names.append(_CONTACT)
    if any(tests(layout.notice_if)) or (layout.names and not accounts + names):
        return None
    typed_if = layout.typed_only_if
    others = [row[field] for field in typed_if if field in row and _code(row[field]) not in typed_if[field]]
    unknown = [each for each in others if not pattern("attachment_types").search(_code(each))]
    return _About(
        room="".join(filled(layout.room)[:1]),
        account="".join((accounts + names)[:1]),
        names=tuple(names),
        is_typed=not (others or any(tests(layout.untyped_if))),
        unknown_type="".join(unknown[:1]),
    )


def _from_latin_1(text: str) -> str:
    try:
        return text.encode("latin-1").decode()
    except UnicodeError:
        return text


def _flat(record: Record) -> dict[str, Any]:
    row = record.value if isinstance(record.value, dict) else record.shaped(dict)
    if dict not in map(type, row.values()):
        return row
    flat = {key: value for key, value in row.items() if type(value) is not dict}
    for key in row.keys() - flat.keys():
        flat.update((f"{key}.{inner}", value) for inner, value in row[key].items())
    return flat


def _code(cell: str) -> str:
    """A word in small letters and without marks, or a number as it was before a spreadsheet formatted it."""
    try:
        return f"{float(cell.replace(',', '')):g}"
    except ValueError:
        return bare_key(cell)


def _text(value: Any) -> str:
    if not isinstance(value, list):
        return "" if value is None else str(value)
    # Telegram cuts a message into pieces wherever its formatting changes. A list of texts is a burst.
    pieces = [str(piece.get("text", "") if isinstance(piece, dict) else piece) for piece in value]
    return ("" if dict in map(type, value) else "\n").join(pieces)
