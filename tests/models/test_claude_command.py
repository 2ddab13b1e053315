"""Faults of the `claude` program itself, played by a script. tests/client has the real one."""

import json
import os
import sys
from pathlib import Path

import pytest

from eval_consistency.models import limits
from eval_consistency.models.asking import ask_all
from eval_consistency.models.backends import open_model
from eval_consistency.models.model import Job, Prompt
from eval_consistency.support.errors import ModelError

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the script needs a shebang")


@pytest.fixture
def install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    for name in [name for name in os.environ if name.startswith("ANTHROPIC_")]:
        monkeypatch.delenv(name)

    def write(code):
        (tmp_path / "claude").write_text(f"#!{sys.executable}\nimport json, os, sys, time\n{code}\n")
        (tmp_path / "claude").chmod(0o755)

    return write


def ask():
    answers = {}
    ask_all(job := Job(open_model("claude"), [Prompt.single("system", "hello")], answers.__setitem__))
    return {index: answer.text for index, answer in answers.items()}, job.failures


def configure(name, content):
    folder = Path(os.environ["CLAUDE_CONFIG_DIR"])
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(json.dumps(content))


def test_a_missing_program(install):
    with pytest.raises(ModelError, match="not on the PATH"):
        open_model("claude")


def test_a_client_too_old_for_the_flags(install):
    install("sys.exit('unknown option --safe-mode')")
    with pytest.raises(ModelError, match=r"claude update.*unknown option"):
        ask()


def test_a_wrapper_that_hangs_is_stopped_with_its_children(install, monkeypatch):
    monkeypatch.setattr(limits, "timeout", lambda: 3)
    os.mkfifo("held")
    held = os.open("held", os.O_RDONLY | os.O_NONBLOCK)
    install(
        f"os.fork() or os.write(os.open({str(Path('held').resolve())!r}, os.O_WRONLY), b'x')\ntime.sleep(600)"
    )
    assert "no answer within" in ask()[1][0]
    # A pipe ends only when nobody holds it open.
    assert (os.read(held, 1), os.read(held, 1)) == (b"x", b"")
    os.close(held)


def test_the_settings_name_the_model_and_their_key_is_kept_out(install):
    configure("settings.json", {"model": "glm", "env": {"ANTHROPIC_AUTH_TOKEN": "made-up-token"}})
    install("print(json.dumps([{'type': 'system'}, {'is_error': False, 'result': 'a made-up-token'}]))")
    assert open_model("claude").name == "claude:glm"
    assert open_model("claude:other").name == "claude:other"
    assert ask() == ({0: "a [key]"}, {})


def test_a_folders_settings_count_only_once_it_is_trusted(install, capsys):
    Path(".claude").mkdir()
    Path(".claude/settings.json").write_text('{"model": "local"}')
    install("print(json.dumps({'is_error': False, 'result': str(os.path.exists('.claude'))}))")
    assert (open_model("claude").name, ask()[0]) == ("claude", {0: "False"})
    assert "settings are not used" in capsys.readouterr().err
    configure(".claude.json", {"projects": {str(Path.cwd()): {"hasTrustDialogAccepted": True}}})
    assert (open_model("claude").name, ask()[0]) == ("claude:local", {0: "True"})


def test_the_model_that_answered_is_not_one_that_did_a_chore(install):
    used = {"small": {"outputTokens": 4}, "main": {"outputTokens": 90}}
    install(f"print(json.dumps({{'is_error': False, 'result': 'hi', 'modelUsage': {used}}}))")
    answers = {}
    ask_all(Job(open_model("claude"), [Prompt.single("system", "hello")], answers.__setitem__))
    assert answers[0].served_by == "main"
