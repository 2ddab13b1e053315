import json
from pathlib import Path

import pytest
from models.stand_in import completion, in_turn, point_at, serving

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
