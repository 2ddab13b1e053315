import os
from pathlib import Path

import pytest

from eval_consistency.edd import snapshot

ODD_NAMES = ["new.py", 'deep/水壶 "a"\\\n.py', os.fsdecode(b"\xff.py"), "evals/prompt.md"]


@pytest.fixture(params=["git", "no git"])
def verified(request, project, commit):
    Path("src").mkdir()
    Path("src/code.py").write_text("one")
    Path(".gitignore").write_text("ignored\n")
    project.write("- [ ] CC-1: Reads well\n- [ ] CC-2: Works\n  - run: `date +%N > log; echo $$ >> log`")
    if request.param == "git":
        commit()
    project.record("CC-1")
    assert project.check().exit_code == 0
    return project


@pytest.mark.parametrize("name", ["src/code.py", *ODD_NAMES])
def test_any_edit_makes_evidence_stale_until_it_is_undone(verified, name):
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    for content in ("two", "six"):
        path.write_text(content)
        assert verified.status() == "defined"
    path.write_text("one") if name == "src/code.py" else path.unlink()
    assert verified.status() == "verified"


@pytest.mark.parametrize("change", [Path.unlink, lambda path: path.rename("src/other.py")])
def test_a_deleted_or_renamed_file_makes_it_stale(verified, change):
    change(Path("src/code.py"))
    assert verified.status() == "defined"


def test_what_checks_and_tools_write_is_not_code(verified):
    Path("src/__pycache__").mkdir()
    Path("src/__pycache__/code.pyc").touch()
    verified.edd("define", "other")
    assert [verified.check("-o", "results.xml").exit_code for _ in range(2)] == [0, 0]
    assert verified.status() == "verified"


def test_a_commit_a_clone_and_ignored_files_leave_it_standing(
    project, git, commit, tmp_path_factory, monkeypatch
):
    Path(".gitignore").write_text("ignored\n")
    Path(".gitattributes").write_text("* text=auto\n")
    Path("gone").touch()
    commit()
    Path("gone").unlink()
    Path("code").write_bytes(b"one\r\n")
    Path("link").symlink_to("code")
    project.write("- [ ] CC-1: Reads well")
    project.record("CC-1")
    Path("ignored").touch()
    commit()
    assert project.status() == "verified"
    git("clone", ".", clone := tmp_path_factory.mktemp("clone"))
    monkeypatch.chdir(clone)
    assert project.check("--read-only").exit_code == 0


def test_a_repository_inside_the_project_counts(project, git, commit):
    commit()
    git("init", "library")
    Path("library/code").write_text("one")
    project.write("- [ ] CC-1: Reads well")
    project.record("CC-1")
    Path("library/code").write_text("two")
    assert project.status() == "defined"


def test_a_project_that_its_repository_ignores_counts(project, commit, monkeypatch):
    Path(".gitignore").write_text("scratch\n")
    commit()
    Path("scratch").mkdir()
    monkeypatch.chdir("scratch")
    project.write("- [ ] CC-1: Reads well")
    project.record("CC-1")
    assert project.status() == "verified"
    Path("code").touch()
    assert project.status() == "defined"


@pytest.mark.parametrize("named", ["src/code.py", "src"])
def test_a_verdict_that_names_its_files_outlives_other_edits(verified, named):
    assert verified.edd("record", "demo", "CC-1", "pass", "-e", "seen", "--file", "absent").exit_code == 2
    verified.edd("record", "demo", "CC-1", "pass", "-e", "seen", "--file", named)
    Path("README").touch()
    assert verified.check().exit_code == 0
    Path("src/code.py").write_text("two")
    assert verified.results()["CC-1"] == "unverified"


def test_a_verdict_may_name_a_folder_that_holds_its_spec(verified):
    verified.edd("record", "demo", "CC-1", "pass", "-e", "seen", "--file", ".")
    assert verified.status() == "verified"


def test_what_one_spec_writes_leaves_anothers_verdict_standing(project, commit):
    project.write("- [ ] CC-1: Reads well")
    Path("evals/a.md").write_text("- [ ] BC-1: Works\n  - run: `date > coverage`")
    commit()
    project.record("CC-1")
    assert project.edd("check", "--all", "--read-only", "--yes").exit_code == 0


def test_a_pass_does_not_count_if_the_code_changed_meanwhile(project, commit):
    Path("code").write_text("good")
    project.write("- [ ] CC-1: Works\n  - run: `grep -q good code && echo bad > code`")
    commit()
    result = project.check()
    assert (result.exit_code, "so no pass counts: code" in result.stderr) == (1, True)
    assert project.status() == "defined"


def test_outside_git_only_files_that_changed_are_read_again(project, monkeypatch):
    monkeypatch.setattr(snapshot, "_CLOCK_TICK", 0)
    for name in ("a.py", "b.py"):
        Path(name).write_text("one")
    project.write("- [ ] BC-1: Works\n  - run: `true`")
    assert project.check().exit_code == 0
    before, read, content_of = Path("a.py").stat(), [], snapshot.content_of
    monkeypatch.setattr(snapshot, "content_of", lambda *file: read.append(file[0]) or content_of(*file))
    Path("a.py").write_text("two")
    os.utime("a.py", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert project.status() == "defined"
    assert [Path(name).name for name in read if name.endswith(".py")] == ["a.py"]
