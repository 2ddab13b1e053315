"""Specs, evidence and a baseline as release 0.1.0 wrote them."""

import json
import shutil
from pathlib import Path

import pytest

from eval_consistency.edd.binding import Binding
from eval_consistency.edd.parsing import read_spec

OLD = Path(__file__).parent / "written_by_0.1.0"


@pytest.mark.parametrize(("name", "checks", "blocks"), [("search", 3, 3), ("sousuo", 3, 1), ("warmer", 2, 2)])
def test_it_opens_whole_and_its_evidence_is_stale(project, name, checks, blocks):
    project.save(data := (OLD / f"{name}.md").read_bytes())
    spec = read_spec(project.path)
    assert (len(spec.checks), len(spec.evidence)) == (checks, blocks)
    assert all(entry == entry.sealed() for entry in spec.evidence.values())
    assert (project.status(), project.path.read_bytes()) == ("defined", data)


def test_checking_renews_the_runs_and_keeps_the_verdict_as_stale(project):
    project.save((OLD / "search.md").read_bytes())
    Path("search.sh").write_text('test "$1" = "" -a $# = 1 && exit 2; echo Kettle')
    checks = project.checks()
    assert [check["result"] for check in checks.values()] == ["passed", "unverified", "passed"]
    assert checks["CC-2"]["reason"].startswith("stale")
    assert read_spec(project.path).bindings["CC-1"] == Binding("sh search.sh", 0, ("Kettle",), 20, 10**8)
    assert "search.sh:1 is one line" in project.text
    project.record("CC-2")
    assert project.check().exit_code == 0


def test_one_from_another_repository_is_refused(cli, commit):
    commit()
    Path("claude-config/evals").mkdir(parents=True)
    shutil.copy(OLD / "search.md", "claude-config/evals")
    result = cli("edd", "check", "search", "--yes")
    assert (result.exit_code, "another project" in result.stderr) == (2, True)
    assert Path("claude-config/evals/search.md").read_bytes() == (OLD / "search.md").read_bytes()


def test_one_from_this_repository_joins_it(cli, git, commit, tmp_path):
    commit()
    Path("claude-config/evals").mkdir(parents=True), Path("evals").mkdir()
    text = (OLD / "search.md").read_text("utf-8")
    old_commit = read_spec(OLD / "search.md").evidence["CC-1"].commit
    Path("claude-config/evals/search.md").write_text(text.replace(old_commit, git("rev-parse", "HEAD")[:12]))
    assert cli("edd", "check", "search", "--yes").exit_code == 1
    assert json.loads(cli("edd", "list", "--format", "json").stdout)["specs"][0]["project"] == str(tmp_path)


def test_a_personas_spec_still_compares_with_its_baseline(project, have_judged):
    Path(".persona-eval/baselines").mkdir(parents=True)
    shutil.copy(next(OLD.glob("warmer-*.json")), ".persona-eval/baselines")
    shutil.copy(OLD / "persona.json", "."), shutil.copy(OLD / "replies.jsonl", ".")
    project.save((OLD / "warmer.md").read_bytes())
    have_judged("persona.json")
    check = project.checks()["BC-1"]
    assert (check["result"], "no edit was tested" in check["reason"]) == ("passed", True)
