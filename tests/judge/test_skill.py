import json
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


def test_every_command_but_those_that_must_ask_is_approved():
    approved = set(re.findall(r"Bash\(persona-eval (\w+) \*\)", yaml.safe_load(HEAD)["allowed-tools"]))
    assert approved == set(re.findall(r"persona-eval (\w+)(?=`| ['-])", BODY)) - {"fix", "run"}


@pytest.mark.parametrize(
    ("command", "rest"), re.findall(r"(?:`|^)persona-eval (\w+)([^`\n]*)", BODY, re.MULTILINE)
)
def test_the_commands_and_options_that_it_names_exist(cli, command, rest):
    result = cli(command, "--help")
    assert result.exit_code == 0
    assert all(option in result.stdout for option in re.findall(r"--[\w-]+", rest))


def test_the_shape_for_a_draft_can_be_played(cli):
    Path("draft.json").write_text(
        re.search(r"```json\n(.*?)```", BODY, re.DOTALL)[1].replace('""', '"Some words"')
    )
    assert cli("validate", "draft.json").exit_code == 0
    assert cli("scenes", "draft.json").exit_code == 0


def put(path, name):
    path = Path(path, "persona.json").absolute()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"meta": {"name": name}, "L2_expression": {}}))
    return path


def found(cli, *words):
    return [Path(path) for path in re.findall(r"^persona: (.*)", cli("find", *words).stdout, re.MULTILINE)]


def test_find_by_name_folder_or_path(cli):
    assert cli("find").stdout == "none\n"
    ann, anna = put("personas/others/a1", "Ann"), put("personas/self/a2", "Anna Lee")
    mum = put("claude-config/skills/forge/personas/others/妈妈", "王桂芬")
    assert found(cli) == [ann, anna, mum]
    assert found(cli, "ANN") == found(cli, "personas/others/a1") == found(cli, ann) == [ann]
    assert found(cli, "anna", "lee") == [anna]
    assert found(cli, "妈妈") == found(cli, "桂芬") == [mum]
    assert found(cli, "~nobody") == found(cli, "x" * 999) == []


def test_find_takes_the_persona_beside_markdown_and_its_cases(cli):
    path = put("mum", "Mum")
    for name in ("persona.md", "persona.cases.yaml"):
        path.with_name(name).write_text("# Mum")
    assert found(cli, "mum/persona.md") == [path]
    assert f"cases: {path.with_name('persona.cases.yaml')}" in cli("find", "mum").stdout


@pytest.mark.parametrize("name", ["card.json", "persona.json", "notes.md"])
def test_a_draft_gets_a_free_path_and_is_found_again(cli, name):
    Path(name).write_text('{"name": "Ann", "first_mes": "hi"}')
    draft = Path(re.search("draft to: (.*)", cli("find", name).stdout)[1])
    assert not draft.exists()
    assert found(cli, name) == []
    put(draft.parent, "Ann")
    assert found(cli, name) == [draft]
