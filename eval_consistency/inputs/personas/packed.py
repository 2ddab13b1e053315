"""Cards inside a PNG or a CHARX archive. Pictures are passed over, and nothing is unpacked to disk."""

import base64
import io
import shutil
import struct
import zipfile
import zlib
from pathlib import Path
from typing import BinaryIO

from eval_consistency.inputs import limits
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.errors import InputError

PNG = b"\x89PNG\r\n\x1a\n"
_CARD = "card.json"
_MOST_CHUNKS = 100_000
# What zipfile, struct and base64 raise on bytes that are not what they claim to be.
_DAMAGE = (
    ValueError,
    OSError,
    EOFError,
    RuntimeError,
    KeyError,
    struct.error,
    zlib.error,
    zipfile.BadZipFile,
)


def _card_chunks(stream: BinaryIO) -> dict[bytes, tuple[int, int]]:
    """The start and the length of the data of each text chunk that holds a card, by its keyword."""
    found, start = {}, len(PNG)
    for _ in range(_MOST_CHUNKS):
        stream.seek(start)
        length, kind = struct.unpack(">I4s", stream.read(8))
        keyword = stream.read(6).partition(b"\0")[0].lower()
        if kind == b"tEXt" and keyword in (b"chara", b"ccv3"):
            found[keyword] = (start + 8, length)
        if kind == b"IEND":
            return found
        start += length + 12
    raise ValueError("no end")


def _from_png(stream: BinaryIO, path: Path) -> bytes:
    chunks = _card_chunks(stream)
    if not chunks:
        raise InputError(worded("personas.no_card_in_image"), path)
    start, length = chunks.get(b"ccv3") or chunks[b"chara"]
    stream.seek(start)
    # Enough to show that it is over the limit, in whole groups of four.
    encoded = stream.read(min(length, 2 * limits.DOCUMENT_BYTES)).partition(b"\0")[2]
    return base64.b64decode(
        encoded[: len(encoded) // 4 * 4] if length > len(encoded) + 6 else encoded + b"=="
    )


def _from_archive(stream: BinaryIO) -> bytes:
    with zipfile.ZipFile(stream) as archive:
        # The other methods cannot be stopped part of the way.
        if archive.getinfo(_CARD).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("compression")
        with archive.open(_CARD) as member:
            return member.read(limits.DOCUMENT_BYTES + 1)


def unpacked(path: Path) -> str:
    """The card's JSON."""
    if path.stat().st_size > limits.FILE_BYTES:
        raise InputError(worded("personas.card_too_large", limit=limits.FILE_BYTES // limits.MIB), path)
    try:
        with path.open("rb") as stream:
            data = _from_png(stream, path) if stream.read(len(PNG)) == PNG else _from_archive(stream)
        if len(data) > limits.DOCUMENT_BYTES:
            raise InputError(
                worded("personas.card_too_large", limit=limits.DOCUMENT_BYTES // limits.MIB), path
            )
        return data.decode("utf-8-sig")
    except _DAMAGE:
        raise InputError(worded("personas.card_damaged"), path) from None


def repacked(path: Path, card: str) -> bytes:
    """The same picture or archive, holding `card`."""
    data = path.read_bytes()
    if not data.startswith(PNG):
        return _in_archive(path, card)
    chunks = _card_chunks(io.BytesIO(data))
    for keyword, (start, length) in sorted(chunks.items(), key=lambda each: each[1], reverse=True):
        # Beside a V3 chunk, `chara` is the same card for programs that know only V2.
        is_fallback = keyword == b"chara" and len(chunks) > 1
        text = card.replace('"chara_card_v3"', '"chara_card_v2"', 1) if is_fallback else card
        chunk = b"tEXt" + keyword + b"\0" + base64.b64encode(text.encode())
        framed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        data = data[: start - 8] + framed + data[start + length + 4 :]
    return data


def _in_archive(path: Path, card: str) -> bytes:
    output = io.BytesIO()
    try:
        with zipfile.ZipFile(path) as old, zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as new:
            if sum(member.file_size for member in old.infolist()) > limits.FILE_BYTES:
                raise InputError(
                    worded("personas.card_too_large", limit=limits.FILE_BYTES // limits.MIB), path
                )
            new.writestr(_CARD, card)
            for name in dict.fromkeys(old.namelist()).keys() - {_CARD}:
                with old.open(name) as reading, new.open(name, "w") as writing:
                    shutil.copyfileobj(reading, writing)
    except _DAMAGE:
        raise InputError(worded("personas.card_damaged"), path) from None
    return output.getvalue()
