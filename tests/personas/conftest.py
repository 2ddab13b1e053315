import base64
import shutil
import struct
import zipfile
import zlib
from pathlib import Path

import pytest


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


@pytest.fixture
def write_png():
    def write(name, **cards):
        texts = [chunk(b"tEXt", key.encode() + b"\0" + base64.b64encode(card)) for key, card in cards.items()]
        header = chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0))
        picture = chunk(b"IDAT", zlib.compress(b"\0\0"))
        Path(name).write_bytes(
            b"\x89PNG\r\n\x1a\n" + header + picture + b"".join(texts) + chunk(b"IEND", b"")
        )
        return Path(name)

    return write


@pytest.fixture
def samples(own_folder, write_png):
    """A persona in each layout, in the test's own folder."""
    shutil.copytree(Path(__file__).with_name("samples"), ".", dirs_exist_ok=True)
    card = Path("card.json").read_bytes()
    write_png("card.png", chara=b'{"name": "Old", "first_mes": ""}', ccv3=card)
    with zipfile.ZipFile("card.charx", "w") as archive:
        archive.writestr("card.json", card)
        archive.writestr("assets/main.png", b"picture")


@pytest.fixture(
    params=[
        *("forge/persona.json", "forge/persona.md", "colleague", "nuwa", "soul", "prompt.txt"),
        *("card.json", "card.png", "card.charx", "tock.character.json"),
    ]
)
def any_layout(request, samples):
    return Path(request.param)
