"""The real Claude Code client, in a clean environment, against a stand-in on the loopback interface."""

import os
import subprocess
import sysconfig
from pathlib import Path

import pytest
from models.stand_in import serving

VARIABLE = "PERSONA_EVAL_TEST_CLAUDE"


@pytest.fixture
def server():
    with serving() as server:
        yield server


@pytest.fixture
def shell(tmp_path, monkeypatch, server):
    """Run a command in an empty folder. It sees nothing of the developer's own login or settings."""
    if not (client := os.environ.get(VARIABLE)):
        absent = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        absent(f"set {VARIABLE} to the path that .ci/install-claude prints")
    assert Path(client).is_file(), f"{VARIABLE} must be the absolute path of the client"
    for name in ("home", "config", "tmp", "work"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "work")
    environment = {
        "PATH": os.pathsep.join([str(Path(client).parent), sysconfig.get_path("scripts"), os.defpath]),
        "HOME": str(tmp_path / "home"),
        "CLAUDE_CONFIG_DIR": str(tmp_path / "config"),
        "TMPDIR": str(tmp_path / "tmp"),
        "LC_ALL": "C.UTF-8",
        "ANTHROPIC_API_KEY": "dummy-key-for-tests",
        "ANTHROPIC_BASE_URL": server.url,
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    }

    def run(*command, **variables):
        return subprocess.run(
            command, env=environment | variables, input="", capture_output=True, encoding="utf-8", timeout=180
        )

    return run
