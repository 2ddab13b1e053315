"""After a deliberate change, rewrite the snapshots with UPDATE_SNAPSHOTS=1 and read the diff."""

import os
from pathlib import Path

import pytest
from output import reports

SNAPSHOTS = Path(__file__).parent / "snapshots"


@pytest.mark.parametrize(
    ("name", "language", "output_format", "ending"),
    [
        ("failing", "en", "table", "txt"),
        ("failing", "zh", "table", "txt"),
        ("passing", "en", "table", "txt"),
        ("passing", "zh", "table", "txt"),
        ("passing", "en", "json", "json"),
        ("failing", "en", "markdown", "md"),
        ("failing", "en", "junit", "xml"),
    ],
)
def test_snapshot(shown, name, language, output_format, ending):
    text = shown(getattr(reports, name)(), output_format, language)
    snapshot = SNAPSHOTS / f"{name}-{language}.{ending}"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        snapshot.write_bytes(text.encode())
    assert text == snapshot.read_text(encoding="utf-8")
