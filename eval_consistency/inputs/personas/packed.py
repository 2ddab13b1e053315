"""Cards inside a PNG or a CHARX archive. Nothing is unpacked to disk."""

import base64
import io
import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from eval_consistency.inputs import limits
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.errors import InputError

_PNG = b"\x89PNG\r\n\x1a\n"
_CARD_CHUNK = re.compile(rb"tEXt(?i:(chara|ccv3))\0")
_MOST_CHUNKS = 100_000
_CARD_FILE = "card.json"


@contextmanager
def _contents(path: Path) -> Iterator[bytes]:
    """The file's bytes. What zipfile, struct or base64 raises on them is reported as damage."""
    try:
        _check_size(path.stat().st_size, limits.FILE_BYTES, path)
        yield path.read_bytes()
    except (ValueError, OSError, EOFError, RuntimeError, KeyError, struct.error, zlib.error, BadZipFile):
        raise InputError(worded("personas.card_damaged"), path) from None


def _check_size(size: int, limit: int, path: Path) -> None:
    if size > limit:
        raise InputError(worded("personas.card_too_large", limit=limit // limits.MIB), path)


def _chunks(png: bytes) -> list[bytes]:
    """Each chunk's type and data, without its length and checksum."""
    chunks, start = [], len(_PNG)
    for _ in range(_MOST_CHUNKS):
        [length] = struct.unpack_from(">I", png, start)
        chunks.append(png[start + 4 : start + 8 + length])
        if chunks[-1] == b"IEND":
            return chunks
        start += length + 12
    raise ValueError("no end")


def _cards(chunks: list[bytes]) -> dict[bytes, int]:
    """Which chunks hold a card, by their keyword."""
    return {found[1].lower(): n for n, chunk in enumerate(chunks) if (found := _CARD_CHUNK.match(chunk))}


def unpacked(path: Path) -> str:
    """The card's JSON."""
    with _contents(path) as data:
        if data.startswith(_PNG):
            chunks = _chunks(data)
            if not (cards := _cards(chunks)):
                raise InputError(worded("personas.no_card_in_image"), path)
            newest = cards[b"ccv3" if b"ccv3" in cards else b"chara"]
            card = base64.b64decode(chunks[newest].partition(b"\0")[2] + b"==")
        else:
            with ZipFile(io.BytesIO(data)) as archive, archive.open(_CARD_FILE) as member:
                # The other methods cannot be stopped part of the way.
                if {each.compress_type for each in archive.infolist()} - {ZIP_STORED, ZIP_DEFLATED}:
                    raise ValueError("compression")
                card = member.read(limits.DOCUMENT_BYTES + 1)
        _check_size(len(card), limits.DOCUMENT_BYTES, path)
        return card.decode("utf-8-sig")


def repacked(path: Path, card: str) -> bytes:
    """The same picture or archive, holding `card`."""
    with _contents(path) as data:
        return _in_png(data, card) if data.startswith(_PNG) else _in_archive(data, card, path)


def _in_png(png: bytes, card: str) -> bytes:
    chunks = _chunks(png)
    for keyword, n in (cards := _cards(chunks)).items():
        # Beside a V3 chunk, `chara` is the same card for programs that know only V2.
        is_fallback = keyword == b"chara" and len(cards) > 1
        text = card.replace('"chara_card_v3"', '"chara_card_v2"', 1) if is_fallback else card
        chunks[n] = b"tEXt" + keyword + b"\0" + base64.b64encode(text.encode())
    framed = (
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks
    )
    return _PNG + b"".join(framed)


def _in_archive(archive: bytes, card: str, path: Path) -> bytes:
    output = io.BytesIO()
    with ZipFile(io.BytesIO(archive)) as old, ZipFile(output, "w", ZIP_DEFLATED) as new:
        _check_size(sum(member.file_size for member in old.infolist()), limits.FILE_BYTES, path)
        for name in dict.fromkeys(old.namelist()):
            with old.open(name) as member:
                new.writestr(name, card if name == _CARD_FILE else member.read(limits.FILE_BYTES))
    return output.getvalue()
