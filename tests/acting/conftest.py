import json
from pathlib import Path

import pytest
from models.stand_in import completion, in_turn, point_at, serving

from eval_consistency.models.reading.reader import Reader
from eval_consistency.support import bundled


@pytest.fixture
def server(monkeypatch):
    with serving() as server:
        point_at(server, monkeypatch)
        server.respond = in_turn(completion("dude\nok but why"))
        yield server


@pytest.fixture
def persona():
    """Write persona.json. Call the result with a function to edit it."""
    document = json.loads((bundled.EXAMPLES / "priya-climbing-friend/persona.json").read_bytes())

    def edit(change):
        change(document)
        Path("persona.json").write_text(json.dumps(document))

    edit(lambda document: None)
    return edit


@pytest.fixture
def already_read(monkeypatch):
    """Leave the reader's call out of a test that counts the actor's."""
    monkeypatch.setattr(Reader, "job", lambda self, model: None)
