"""Which reader a file needs, told from how it opens, and the chats inside a zip file."""

import re
import zlib
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile

from eval_consistency.inputs import limits, tables
from eval_consistency.inputs.chats.readers import (
    chatgpt,
    claude_code,
    lines,
    messages,
    reply_list,
    rows,
    sillytavern,
)
from eval_consistency.inputs.chats.records import Record, Wrapper, json_records
from eval_consistency.inputs.chats.transcript import Transcript
from eval_consistency.inputs.files import blank_fence, check_size, decoded, lines_of, read_pieces
from eval_consistency.inputs.replies import reply_column
from eval_consistency.inputs.wording import listed
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.errors import InputError

_RECORD_READERS = (reply_list, chatgpt, claude_code, sillytavern, messages, rows)
# A comment above the data is passed over here, so that the JSON reader can name it.
_OPENS_AS_JSON = re.compile(r"\s*+(?:(?://|#).*+\s*+)*(?:\{|\[\s*+[\[\]{])")
# Enough characters to get past a title or a note above the chat.
_HEAD = 20_000
# Enough records to get past headers, lists of members and pictures.
_FIRST_RECORDS = 5000
# What WhatsApp, ChatGPT, Messenger, Telegram and QQChatExporter call the chat among their attachments.
_EXPORTED = re.compile(r"(_chat|.*WhatsApp.*)\.txt|(conversations(-\d+)?|message_\d+|result)\.json|.*\.jsonl")


def read_file(path: Path, transcript: Transcript) -> None:
    if path.suffix.lower() != ".zip" or not path.is_file():
        _read(read_pieces(path), path, transcript)
        return
    try:
        with ZipFile(path) as archive:
            names = _chats_among(archive.namelist(), path)
            check_size(sum(archive.getinfo(name).file_size for name in names), limits.FILE_BYTES, path)
            for name in names:
                place = Path(f"{path}/{name}")
                with archive.open(name) as stream:
                    _read(decoded(stream, place, limits.FILE_BYTES), place, transcript)
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise InputError(worded("chats.broken_archive", problem=error), path) from None


def _chats_among(names: list[str], path: Path) -> list[str]:
    texts = [name for name in names if re.fullmatch(r"[^.].*\.(txt|csv|jsonl?)", PurePosixPath(name).name)]
    exported = [name for name in texts if _EXPORTED.fullmatch(PurePosixPath(name).name)]
    if not exported and len(texts) != 1:
        raise InputError(worded("chats.which_in_archive", names=listed(texts or names)), path)
    # Messenger numbers its files from the newest.
    newest_first = any("message_1.json" in name for name in exported)
    return sorted(exported or texts, key=lambda name: (len(name), name), reverse=newest_first)


def _read(pieces: Iterator[str], path: Path, transcript: Transcript) -> None:
    first = next(pieces, "")
    if not first.strip():
        raise InputError(worded("chats.empty"), path)
    unfenced = blank_fence(first)
    reader = None if _OPENS_AS_JSON.match(first) else lines.reader_for(first[:_HEAD], path)
    is_sure = reader is not None and not reader.layout.last_resort
    if _OPENS_AS_JSON.match(unfenced) and not is_sure and path.suffix.lower() != ".csv":
        _read_records(json_records(chain([unfenced], pieces), path), path, transcript)
        return
    # A fence that opens further down is inside a message.
    first = unfenced if first.lstrip().startswith("```") else first
    all_lines = lines_of(chain([first], pieces), path)
    header = tables.find_header(first, _text_column)
    if header and not (reader and is_sure and reader.first_line < header.line):
        table, found = Wrapper(), tables.rows(all_lines, header, path)
        _read_records((Record(path, line, row, table) for line, row in found), path, transcript)
    elif reader:
        transcript.add_numbered(reader.bubbles(all_lines))
    else:
        raise InputError(worded("chats.unknown_layout"), path)


def _text_column(columns: list[str]) -> str | None:
    if "role" in columns and "content" in columns:
        return "content"
    return reply_column(columns) or rows.text_column(columns)


def _read_records(records: Iterator[Record], path: Path, transcript: Transcript) -> None:
    seen = []
    for record in islice(records, _FIRST_RECORDS):
        seen.append(record)
        for reader in _RECORD_READERS:
            if reader.recognises(record):
                reader.read(chain(seen, records), transcript, record)
                return
    raise InputError(worded("chats.unknown_layout" if seen else "chats.nothing_typed"), path)
