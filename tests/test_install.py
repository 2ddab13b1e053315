"""The program as people get it: from a wheel, outside the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parent.parent
# What Windows lacks.
POSIX_ONLY = ("fcntl", "grp", "pty", "pwd", "resource", "termios")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def run(site, *arguments, before=""):
    """Run the installed copy, and give the modules that it imported."""
    code = f"""
import atexit, sys
{before}
atexit.register(lambda: print(*sys.modules, file=open("modules", "w")))
import eval_consistency.__main__ as start
assert start.__file__.startswith({str(site)!r})
start.main()
"""
    environment = {**os.environ, "PYTHONPATH": str(site)}
    done = subprocess.run([sys.executable, "-c", code, *arguments], env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr
    return set(Path("modules").read_text().split())


def test_the_wheel_holds_its_examples_scenarios_schema_and_skills(installed):
    run(installed, "demo", "--copy", "example")
    run(installed, "validate", "example/persona.json")
    run(installed, "score", "example/persona.json", "example/in-character.jsonl", "-o", "report.html")
    run(installed, "install-skill", "--project")
    assert "Priya" in Path("report.html").read_text("utf-8")
    assert {path.parent.name for path in Path(".claude/skills").glob("*/SKILL.md")} == {
        "edd",
        "eval-consistency",
    }


def test_scoring_imports_no_sdk_no_edd_and_nothing_posix_only(installed):
    run(installed, "demo", "--copy", "example")
    blocked = f"sys.modules.update(dict.fromkeys({POSIX_ONLY!r}))"
    modules = run(installed, "score", "example/persona.json", "example/in-character.jsonl", before=blocked)
    assert "eval_consistency.analysis.runs.saving" in modules
    assert not modules & {"anthropic", "openai", "jsonschema", "jinja2", "eval_consistency.edd"}
