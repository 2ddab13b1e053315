import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

SPEC = "# Demo\n\nStatus: Defined\n\n- [ ] BC-1: Works\n  - run: `date +%N; sh tests.sh`\n"


def define(cli, name="demo", text=SPEC):
    result = cli("edd", "define", name, "--from", "-", input=text)
    assert result.exit_code == 0, result.stderr
    return Path(result.stdout.strip())


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_projects_own_folder_is_found_and_furnished(cli, git, commit, monkeypatch, tmp_path):
    Path("tests.sh").touch()
    Path("src").mkdir(), Path("evals").mkdir()
    Path("evals/.gitignore").write_text("mine")
    commit()
    monkeypatch.chdir("src")
    assert define(cli) == tmp_path / "evals/demo.md"
    assert cli("edd", "check", "--yes").exit_code == 0
    assert (
        git("status", "--porcelain").split()
        == "M evals/.gitignore ?? evals/TEMPLATE.md ?? evals/demo.md".split()
    )
    assert (tmp_path / "evals/.gitignore").read_text().startswith("mine\n")
    assert str(tmp_path) not in (tmp_path / "evals/demo.md").read_text()
    assert "# EDD: next\n" in Path(cli("edd", "define", "next").stdout.strip()).read_text()


def test_two_projects_share_a_name_in_the_personal_folder(cli, monkeypatch, tmp_path):
    for status, name in enumerate("ab"):
        (tmp_path / name / "src").mkdir(parents=True)
        monkeypatch.chdir(tmp_path / name)
        Path("tests.sh").write_text(f"exit {status}")
        define(cli)
        assert cli("edd", "define", "demo").exit_code == 2
    for status, name in enumerate("ab"):
        monkeypatch.chdir(tmp_path / name / "src")
        assert cli("edd", "amend", "demo", "--from", "-", input=SPEC).exit_code == 0
        assert [cli("edd", "check", *names, "--yes").exit_code for names in ([], ["demo"], ["--all"])] == [
            status
        ] * 3
    specs = json.loads(cli("edd", "list", "--format", "json").stdout)["specs"]
    assert [(spec["name"], spec["project"], spec["status"]) for spec in specs] == [
        ("demo", str(tmp_path / "a"), "verified"),
        ("demo", str(tmp_path / "b"), "failed"),
    ]


def test_a_moved_project_is_told_how_to_keep_its_spec(cli, monkeypatch, tmp_path):
    Path("old").mkdir(), Path("old/tests.sh").touch()
    monkeypatch.chdir("old")
    spec = define(cli)
    monkeypatch.chdir(shutil.move(tmp_path / "old", tmp_path / "新 --> name"))
    line = cli("edd", "check", "demo", "--yes").stderr.partition("any like it: ")[2]
    spec.write_text(f"{SPEC}\n{line}", "utf-8")
    assert cli("edd", "check", "demo", "--yes").exit_code == 0


@pytest.mark.parametrize("names", [["--all"], ["bad", "demo"]])
def test_several_specs_give_one_status_and_one_report(cli, names):
    Path("evals").mkdir(), Path("tests.sh").touch()
    Path("evals/notes.md").write_text("Not a spec.")
    define(cli), define(cli, "bad", "- [ ] CC-1: New\n  - run: `test -f feature`")
    assert cli("edd", "check", *names, "--yes", "-o", "results.xml").exit_code == 1
    suites = ElementTree.parse("results.xml").findall("testsuite")
    assert [(suite.get("name"), suite.get("failures")) for suite in suites] == [("bad", "1"), ("demo", "0")]
    Path("feature").touch()
    result = cli("edd", "check", *names, "--yes", "--format", "json")
    assert (result.exit_code, [spec["passed"] for spec in json.loads(result.stdout)["specs"]]) == (
        0,
        [True, True],
    )
    assert "2 of 2 specs are verified" in cli("edd", "check", *names, "--yes").stdout


@pytest.mark.parametrize("status", [0, 1])
def test_read_only_writes_nothing(project, tmp_path, status):
    Path("tests.sh").write_text(f"exit {status}")
    project.save(SPEC)
    before = contents(tmp_path)
    assert project.check("--read-only").exit_code == status
    assert contents(tmp_path) == before


def test_a_rerun_with_the_same_result_changes_no_line(project):
    project.save(SPEC + "- [ ] CC-2: Reads well\n")
    for status in (1, 0):
        Path("tests.sh").write_text(f"exit {status}")
        project.record("CC-2"), project.check()
        before = project.text
        project.record("CC-2"), project.check("--lang", "zh")
        assert project.text == before


def test_two_peoples_checks_merge(project, git, commit):
    Path("tests.sh").touch()
    project.save(SPEC)
    project.check()
    commit()
    start = git("rev-parse", "HEAD").strip()
    for person in ("ann", "bo"):
        git("checkout", "-b", person, start)
        Path(f"{person}.py").touch()
        assert (project.status(), project.check().exit_code, project.status()) == ("defined", 0, "verified")
        commit()
    git("merge", "ann", "-m", "Merge")
    assert git("diff", start, "--", "evals") == ""
    assert project.status() == "defined"
