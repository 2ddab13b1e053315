"""Chats saved as a table or a JSON list, with a sender and a text in each row."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

from msgspec import Struct, msgpack, structs

from eval_consistency.inputs.chats.clock import Clock
from eval_consistency.inputs.chats.layouts import layouts
from eval_consistency.inputs.chats.records import Record, by_conversation
from eval_consistency.inputs.chats.transcript import Bubble, Transcript
from eval_consistency.inputs.chats.vocabulary import typed_in_app
from eval_consistency.inputs.wording import bare_key, shown
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.errors import InputError

# By field, the values that count. `none` is null, and `any` is whatever the field holds.
Condition = dict[str, set[str]]
_EXPORTER, _CONTACT = "me", "contact"
_unpack = msgpack.Decoder(Bubble).decode


class RowLayout(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    """A list names fields, of which the first that is filled counts. `a.b` is the field `b` inside `a`."""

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
    for record in records:
        row = _flat(record)
        layout = _as_spelt(described, tuple(row))
        if any(_tests(layout.notice_if, row)):
            continue
        if not (layout.names or layout.account or layout.exporter_if):
            raise record.misfit(worded("chats.no_sender"))
        names = _filled(layout.names, row)
        if layout.exporter_if:
            names.append(_EXPORTER if any(_tests(layout.exporter_if, row)) else _CONTACT)
        accounts = (
            [_EXPORTER]
            if layout.exporter_if and _EXPORTER in names
            else _filled(layout.account, row) or names
        )
        if not accounts:
            continue
        is_typed = all(_tests(layout.typed_only_if, row)) and not any(_tests(layout.untyped_if, row))
        text = _text(row[layout.text[0]]) if is_typed and layout.text else ""
        if layout.stored_as_latin_1:
            with suppress(UnicodeError):
                text, *names = [each.encode("latin-1").decode() for each in (text, *names)]
        room = "".join(_filled(layout.room, row)[:1])
        stamps = _filled(layout.time, row)
        try:
            time = clocks[room].read(stamps[0]) if stamps else None
        except ValueError:
            message = worded("chats.not_a_time", field=layout.time[0], value=shown(stamps[0]))
            raise InputError(message, record.path, record.line) from None
        yield room, Bubble(accounts[0], typed_in_app(text), time, tuple(names))


def _flat(record: Record) -> dict[str, Any]:
    row = record.value if isinstance(record.value, dict) else record.shaped(dict)
    if dict not in map(type, row.values()):
        return row
    flat = {key: value for key, value in row.items() if type(value) is not dict}
    for key in row.keys() - flat.keys():
        flat.update((f"{key}.{inner}", value) for inner, value in row[key].items())
    return flat


def _filled(fields: list[str], row: dict[str, Any]) -> list[str]:
    return [text for field in fields if row[field] is not None and (text := str(row[field]).strip())]


def _tests(condition: Condition, row: dict[str, Any]) -> list[bool]:
    """One for each field that is not left blank."""
    return [
        "any" in values or _code(str(row[field])) in values
        for field, values in condition.items()
        if row[field] != ""
    ]


@lru_cache(256)
def _code(cell: str) -> str:
    """A word in small letters, or a number as it was before a spreadsheet formatted it."""
    try:
        return f"{float(cell.replace(',', '')):g}"
    except ValueError:
        return cell.strip().lower()


def _text(value: Any) -> str:
    if not isinstance(value, list):
        return "" if value is None else str(value)
    # Telegram cuts a message into pieces wherever its formatting changes. A list of texts is a burst.
    pieces = [str(piece.get("text", "") if isinstance(piece, dict) else piece) for piece in value]
    return ("" if dict in map(type, value) else "\n").join(pieces)
