"""The csv exports of WeChatMsg and WeClone."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from eval_consistency.chats.log import Bubble, Log
from eval_consistency.chats.vocabulary import typed_in_app
from eval_consistency.errors import InputError

OPENING = re.compile(r"^(?=.*\bis_?sender\b)(?=.*\b(?:strcontent|msg)\b).*", re.MULTILINE | re.IGNORECASE)
_TEXT_TYPES = {"1", "1.0", "文本", "text"}
_NOTICE_TYPES = {"10000", "10002", "系统通知", "系统消息", "system"}
_EXPORTER, _CONTACT = "me", "contact"


def read(text: str, path: Path) -> Log:
    rooms: dict[str, list[Bubble]] = {}
    names: dict[str, str] = {}
    aliases = set()
    for row in _rows(text, path):
        kind = (row.get("type") or row.get("type_name", "1")).strip().lower()
        if kind in _NOTICE_TYPES:
            continue
        sent = (row.get("issender") or row.get("is_sender", "")).strip().lower() in ("1", "1.0", "true")
        known_as = [row.get(column, "").strip() for column in ("remark", "nickname", "sender", "talker")]
        account = _EXPORTER if sent else known_as[2] or known_as[3] or next(filter(None, known_as), _CONTACT)
        if account not in names:
            names[account] = next(filter(None, known_as), account)
            aliases |= {(alias, account) for alias in (*known_as, _EXPORTER if sent else _CONTACT) if alias}
        typed = typed_in_app(row.get("strcontent") or row.get("msg", "")) if kind in _TEXT_TYPES else ""
        room = row.get("room_name") or row.get("talkerid", "")
        rooms.setdefault(room, []).append(Bubble(account, typed, _seconds(row.get("createtime", ""))))

    # Two accounts with one name stay two people.
    bearers = Counter(names.values())
    for account, name in names.items():
        if bearers[name] > 1:
            names[account] = account
    for bubbles in rooms.values():
        for bubble in bubbles:
            bubble.speaker = names[bubble.speaker]
    return Log(
        conversations=list(rooms.values()), aliases={(alias, names[account]) for alias, account in aliases}
    )


def _rows(text: str, path: Path) -> Iterator[dict[str, str]]:
    header = OPENING.search(text)
    assert header
    above = text.count("\n", 0, header.start())
    stream = io.StringIO(text)
    stream.seek(header.start())
    # A row that is not text holds XML, which can be longer than the csv module allows by default.
    csv.field_size_limit(max(csv.field_size_limit(), min(len(text), 2**31 - 1)))
    reader = csv.reader(stream, delimiter=max(",;\t|", key=header[0].count), strict=True)
    try:
        columns = [column.strip().lower() for column in next(reader)]
        for cells in reader:
            if not any(cells) or cells[0].strip().lower() == columns[0] != "":
                continue
            if len(cells) < len(columns) - columns.count("") or any(cells[len(columns) :]):
                message = f"has {len(cells)} cells under {len(columns)} columns. Export the chat again"
                raise InputError(message, path, above + reader.line_num)
            yield dict(zip(columns, cells, strict=False))
    except csv.Error as error:
        raise InputError(
            f"broken csv ({error}). Export the chat again", path, above + reader.line_num
        ) from None


def _seconds(cell: str) -> float | None:
    """Epoch seconds, or WeClone's date and time."""
    try:
        return float(cell)
    except ValueError:
        pass
    try:
        return (datetime.fromisoformat(cell.strip()).replace(tzinfo=None) - datetime.min).total_seconds()
    except ValueError:
        return None
