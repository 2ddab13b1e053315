import shutil

import pytest
from replay.company import Company, write_chat

from eval_consistency.analysis.replay import stage
from eval_consistency.support import bundled


@pytest.fixture(autouse=True)
def files(own_folder):
    shutil.copy(bundled.EXAMPLES / "priya-climbing-friend/persona.json", "persona.json")
    write_chat()


@pytest.fixture
def model(monkeypatch):
    company = Company()
    monkeypatch.setattr(stage, "open_model", lambda spec: company)
    return company
