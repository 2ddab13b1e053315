import shlex
from pathlib import Path

import pytest
from rich.cells import cell_len

from eval_consistency import languages
from eval_consistency.languages.catalogue import say


@pytest.mark.parametrize("language", languages.available())
def test_it_shows_a_replay_as_stored_and_saves_nothing(cli, language):
    result = cli("demo", "--lang", language)
    assert result.exit_code == 0
    lines = result.stdout.splitlines()
    no_persona, played, real = (float(line.split()[-1]) for line in lines if "█" in line)
    assert real > max(played, no_persona)
    assert say("replay.demo_note", language)[:20] in result.stdout
    assert max(map(cell_len, lines)) <= 80
    assert not list(Path().iterdir())


def test_it_can_be_a_page(cli):
    assert cli("demo", "-o", "demo.html").exit_code == 0
    assert Path("demo.html").read_text("utf-8").count('class="bubble user"') > 20


def test_the_next_step_works_on_the_copy(cli):
    lines = cli("demo", "--copy", "my files/example").stdout.splitlines()
    step = next(line for line in lines if "drifted.jsonl" in line)
    assert cli(*shlex.split(step)[1:]).exit_code == 1
    assert cli(*shlex.split(lines[-1])[1:], "--model", "agent").exit_code == 4
    assert cli("demo", "--copy", "my files/example").exit_code == 0


def test_copying_overwrites_nothing(cli):
    Path("drifted.jsonl").write_text("mine")
    result = cli("demo", "--copy", ".")
    assert result.exit_code == 2
    assert "drifted.jsonl" in result.stderr
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"drifted.jsonl": "mine"}
