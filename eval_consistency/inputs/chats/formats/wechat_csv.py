"""The csv exports of WeChatMsg and WeClone."""

import csv
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime
from functools import cache, lru_cache
from itertools import chain
from operator import itemgetter
from pathlib import Path

from eval_consistency.inputs.chats.log import Bubble, Log
from eval_consistency.inputs.chats.vocabulary import typed_in_app
from eval_consistency.inputs.files import clean_text
from eval_consistency.inputs.wording import shown
from eval_consistency.support.errors import InputError

OPENING = re.compile(r"^(?=.*\bis_?sender\b)(?=.*\b(?:strcontent|msg)\b).*", re.MULTILINE | re.IGNORECASE)
_LINE = re.compile(r"[^\r\n]*+(?:\r\n?|\n)|[^\r\n]++")
_DATE = re.compile(r"\s*(\d{4})[-/](\d\d?)[-/](\d\d?)[ T](\d\d?):(\d\d)(?::(\d\d))?")
_COLUMNS = (
    *(("type", "type_name"), ("strcontent", "msg"), ("createtime",), ("room_name", "talkerid")),
    *(("issender", "is_sender"), ("remark",), ("nickname",), ("sender", "talker")),
)
_TEXT_TYPES = {"", "1", "文本", "text"}
_NOTICE_TYPES = {"10000", "10002", "系统通知", "系统消息", "system"}
_EXPORTER, _CONTACT = "me", "contact"


def read(text: str, path: Path) -> Log:
    rooms: defaultdict[str, list[Bubble]] = defaultdict(list)
    names: dict[str, str] = {}
    aliases: set[tuple[str, str]] = set()

    @cache
    def account_of(flag: str, *known_as: str) -> str:
        sent = _code(flag) in ("1", "true")
        remark, nickname, wxid = map(str.strip, known_as)
        account = _EXPORTER if sent else wxid or remark or nickname or _CONTACT
        names.setdefault(account, remark or nickname or wxid or account)
        aliases.update(
            (alias, account) for alias in (remark, nickname, wxid, _EXPORTER if sent else _CONTACT) if alias
        )
        return account

    for line, (kind, content, time, room, *who) in _rows(text, path):
        try:
            kind, seconds = _code(kind), _seconds(time)
        except ValueError:
            message = f"CreateTime is {shown(time)}, not seconds or a date and time. Export the chat again"
            raise InputError(message, path, line) from None
        if kind not in _NOTICE_TYPES:
            typed = typed_in_app(clean_text(content)) if kind in _TEXT_TYPES else ""
            rooms[room].append(Bubble(account_of(*who), typed, seconds))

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


def _rows(text: str, path: Path) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Each row's line, and its cells in the order of `_COLUMNS`, empty where there is no such column."""
    lines = (line[0] for line in _LINE.finditer(text))
    above, header = next((number, line) for number, line in enumerate(lines) if OPENING.match(line))
    # A row that is not text holds XML, which can be longer than the csv module allows by default.
    csv.field_size_limit(max(csv.field_size_limit(), min(len(text), 2**31 - 1)))
    reader = csv.reader(chain([header], lines), delimiter=max(",;\t|", key=header.count), strict=True)
    try:
        columns = [column.strip().lower() for column in next(reader)]
        pick = itemgetter(
            *(next((columns.index(name) for name in names if name in columns), -1) for names in _COLUMNS)
        )
        fewest = len(columns) - columns.count("")
        for cells in reader:
            if not any(map(str.strip, cells)) or cells[0].strip().lower() == columns[0] != "":
                continue
            if len(cells) < fewest or any(cells[len(columns) :]):
                message = f"has {len(cells)} cells under {len(columns)} columns. Export the chat again"
                raise InputError(message, path, above + reader.line_num)
            cells += [""] * (len(columns) - fewest + 1)
            yield above + reader.line_num, pick(cells)
    except csv.Error as error:
        raise InputError(
            f"broken csv ({error}). Export the chat again", path, above + reader.line_num
        ) from None


@lru_cache(256)
def _code(cell: str) -> str:
    """A word in small letters, or a number as it was before a spreadsheet formatted it."""
    try:
        return f"{float(cell.replace(',', '')):g}"
    except ValueError:
        return cell.strip().lower()


def _seconds(cell: str) -> float | None:
    """Epoch seconds, or WeClone's date and time."""
    if not (found := _DATE.match(cell)):
        return float(cell) if cell.strip() else None
    year, month, day, hour, minute, second = map(int, found.groups("0"))
    return (datetime(year, month, day, hour, minute, second) - datetime.min).total_seconds()
