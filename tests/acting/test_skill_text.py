import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from eval_consistency.support import bundled

SKILL = bundled.SKILLS / "eval-consistency"
_, HEAD, BODY = (SKILL / "SKILL.md").read_text("utf-8").split("---\n", 2)


def test_the_skill_is_valid_under_the_spec():
    done = subprocess.run(
        [Path(sys.executable).with_name("agentskills"), "validate", SKILL], capture_output=True
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("shell", ["Bash", "PowerShell"])
@pytest.mark.parametrize("program", ["persona-eval", "~/.local/bin/persona-eval"])
def test_every_command_but_fix_is_approved(shell, program):
    approved = re.findall(rf"{shell}\({program} (\w+) [^)]*\*\)", yaml.safe_load(HEAD)["allowed-tools"])
    assert set(approved) == set(re.findall(r"persona-eval (\w+)(?=`| ['-])", BODY)) - {"fix"}


@pytest.mark.parametrize(
    ("command", "rest"), re.findall(r"(?:`|^)persona-eval (\w+)([^`\n]*)", BODY, re.MULTILINE)
)
def test_the_commands_and_options_that_it_names_exist(cli, command, rest):
    result = cli(command, "--help")
    assert result.exit_code == 0
    assert all(option in result.stdout for option in re.findall(r"--[\w-]+", rest))


def test_the_options_that_it_adds_to_a_run_exist(cli):
    options = set(re.findall(r"`(--[\w-]+)", BODY)) - {"--yes"}
    assert options <= set(re.findall(r"--[\w-]+", cli("run", "--help").stdout))
