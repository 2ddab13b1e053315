import shlex
from pathlib import Path

import pytest
from rich.cells import cell_len

from eval_consistency import languages
from eval_consistency.languages.catalogue import say


@pytest.mark.parametrize("language", languages.available())
def test_one_run_passes_beside_one_that_fails_and_nothing_is_saved(cli, language):
    result = cli("demo", "--lang", language)
    assert result.exit_code == 0
    lines = result.stdout.splitlines()
    [verdicts] = [line for line in lines if line.count("/ 100") == 2]
    assert verdicts.startswith(say("report.pass", language))
    assert say("report.fail", language) in verdicts
    assert max(map(cell_len, lines)) <= 80
    assert not list(Path().iterdir())


def test_the_next_step_works_on_the_copy(cli):
    lines = cli("demo", "--copy", "my files/example").stdout.splitlines()
    step = next(line for line in lines if "drifted.jsonl" in line)
    assert cli(*shlex.split(step)[1:]).exit_code == 1
    assert cli("demo", "--copy", "my files/example").exit_code == 0


def test_copying_overwrites_nothing(cli):
    Path("drifted.jsonl").write_text("mine")
    result = cli("demo", "--copy", ".")
    assert result.exit_code == 2
    assert "drifted.jsonl" in result.stderr
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"drifted.jsonl": "mine"}
