import re
from fnmatch import fnmatch

import pytest
import yaml

from eval_consistency.commands.edd import command
from eval_consistency.edd.parsing import parse_spec
from eval_consistency.support.bundled import SKILLS

PATH = SKILLS / "edd" / "SKILL.md"
_, FRONT, BODY = PATH.read_text("utf-8").split("---\n", 2)


@pytest.mark.parametrize("shell", ["Bash", "PowerShell"])
def test_the_user_approves_what_runs_and_what_is_amended_or_accepted(shell):
    grants = re.findall(r"(\w+)(?:\((.*?)\))?", yaml.safe_load(FRONT)["allowed-tools"])
    assert [grant for grant in grants if grant[0] not in ("Bash", "PowerShell") or not grant[1]] == [
        ("Edit", "./.persona-eval/edd-draft.md")
    ]
    rules = [rule for tool, rule in grants if tool == shell]
    allowed = {
        name for name in command.commands for rule in rules if fnmatch(f"persona-eval edd {name} x", rule)
    }
    assert allowed == {"define", "list", "record", "show"}


def test_its_commands_and_options_exist():
    calls = re.findall(r"persona-eval edd (\w+)([^`\n]*)", BODY)
    assert {name for name, _ in calls} == set(command.commands) - {"replies"}
    for name, rest in calls:
        options = {option for parameter in command.commands[name].params for option in parameter.opts}
        assert set(re.findall(r"--[a-z]+", rest)) <= options


def test_its_example_is_a_valid_spec():
    spec = parse_spec(re.search(r"```markdown\n(.*?)```", BODY, re.DOTALL)[1].encode(), PATH)
    assert (list(spec.bindings), list(spec.checks)[-1]) == (["CC-1", "BC-1", "NFC-1"], "NFC-2")
