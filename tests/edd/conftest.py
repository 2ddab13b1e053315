import json
import subprocess
from pathlib import Path

import pytest
from judges import Judge

from eval_consistency import api
from eval_consistency.models.judging import judgement_for


class Project:
    """One spec, `evals/demo.md`, and the commands that work on it."""

    path = Path("evals/demo.md")

    def __init__(self, cli):
        self.cli = cli

    def write(self, checks, notes="", evidence=""):
        self.save(
            "# Demo\n\n**Status**: Draft\n**Created**: 2025-03-01\n\n"
            f"## Capability Checks\n\n{checks}\n\n## Implementation Notes\n\n{notes}\n\n"
            f"## Verification Evidence\n{evidence}"
        )

    def save(self, content):
        self.path.parent.mkdir(exist_ok=True)
        self.path.write_bytes(content.encode() if isinstance(content, str) else content)

    @property
    def text(self):
        return self.path.read_bytes().decode()

    def replace(self, old, new):
        assert old in self.text
        self.save(self.text.replace(old, new, 1))

    def edd(self, *args, **options):
        return self.cli("edd", *args, "--dir", "evals", **options)

    def check(self, *args):
        return self.edd("check", "demo", "--yes", *args)

    def record(self, check, verdict="pass", evidence="looked at it"):
        return self.edd("record", "demo", check, verdict, "--evidence", evidence)

    def checks(self, *args):
        return {
            check["id"]: check for check in json.loads(self.check("--format", "json", *args).stdout)["checks"]
        }

    def status(self):
        """By `list`, which runs nothing."""
        specs = json.loads(self.edd("list", "--format", "json").stdout)["specs"]
        return next(spec["status"] for spec in specs if spec["name"] == "demo")

    def results(self, *args):
        return {name: check["result"] for name, check in self.checks(*args).items()}


@pytest.fixture
def project(cli, tmp_path, monkeypatch):
    # Approvals are kept in the user's settings.
    for name in ("HOME", "XDG_CONFIG_HOME", "APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    return Project(cli)


@pytest.fixture
def git():
    def run(*args):
        command = ["git", "-c", "user.name=t", "-c", "user.email=t@example.com", *map(str, args)]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    return run


@pytest.fixture
def commit(git):
    def run():
        git("init"), git("add", "."), git("commit", "--allow-empty", "-m", "Work")

    return run


@pytest.fixture
def have_judged():
    """Leave a judge's verdicts on replies.jsonl, as `score --judge` does."""

    def run(persona, **faults):
        inputs = api.load_inputs(Path(persona), Path("replies.jsonl"))
        judgement_for(inputs.rubric, inputs.cases, inputs.replies, model=Judge(**faults)).raise_problem()

    return run
