"""Ways in which a spec could say Verified of code that does not meet it."""

import json
from pathlib import Path

import pytest

BOUND = "- [ ] CC-1: Works\n  - run: `sh tests.sh`\n"


@pytest.fixture(params=["git", "no git"])
def code(request, commit):
    path = Path("tests.sh")
    path.write_text("exit 0")
    if request.param == "git":
        commit()
    return path


@pytest.fixture
def chance(tmp_path_factory):
    """A command that fails 6 times in 10: on its first six runs."""
    runs = tmp_path_factory.mktemp("runs") / "count"
    return f"echo >> {runs}; test $(( ($(wc -l < {runs}) - 1) % 10 )) -ge 6"


def test_a_verdict_from_before_the_code_was_broken(project, code):
    project.write("- [ ] CC-1: Reads well")
    assert "Verified" in project.record("CC-1").stdout
    code.write_text("broken")
    assert (project.status(), project.check().exit_code) == ("defined", 1)
    assert project.checks()["CC-1"]["reason"].startswith("stale")
    assert "Verified" not in project.text


def test_record_and_list_do_not_count_a_run_on_older_code(project, code):
    project.write(BOUND + "- [ ] CC-2: Reads well")
    project.check()
    code.write_text("exit 1")
    assert "In progress. 1 passed, 0 failed, 1 unverified" in project.record("CC-2").stdout
    assert (project.status(), "- [ ] CC-1" in project.text) == ("in_progress", True)


@pytest.mark.parametrize("folder", [None, "evals", "specs"])
@pytest.mark.parametrize("in_git", [True, False])
def test_a_spec_checked_from_another_project(cli, git, monkeypatch, tmp_path, folder, in_git):
    for name in "ab":
        (tmp_path / name).mkdir()
        (tmp_path / name / "tests.sh").write_text(f"test {name} = b")
        if in_git:
            git("init", name)
    where = ["--dir", tmp_path / "a" / folder] if folder else []
    monkeypatch.chdir(tmp_path / "a")
    spec = Path(cli("edd", "define", "demo", "--from", "-", *where, input=BOUND).stdout.strip())
    assert cli("edd", "check", "demo", "--yes", *where).exit_code == 1
    before = spec.read_bytes()
    monkeypatch.chdir(tmp_path / "b")
    for command in (
        ["check", "demo", "--yes"],
        ["record", "demo", "CC-1", "pass", "-e", "x"],
        ["accept", "demo"],
    ):
        result = cli("edd", *command, *where)
        assert (result.exit_code, "belongs to another project" in result.stderr) == (2, True)
    assert cli("edd", "check", "--yes", *where).exit_code == 2
    assert cli("edd", "check", "--all", "--yes", *where).exit_code == 2
    assert spec.read_bytes() == before


@pytest.mark.parametrize("rest", ["| tail -5", "&> /dev/null", "2>&1 | tee /dev/null | head -1"])
def test_failing_tests_behind_a_pipe_or_a_redirection(project, rest):
    project.write(f"- [ ] CC-1: Works\n  - run: `sh tests.sh {rest}`")
    for status in (1, 0):
        Path("tests.sh").write_text(f"echo testing; sleep 0.05; echo done; exit {status}")
        assert project.check().exit_code == status


def test_a_capability_that_passed_before_any_work(project, code):
    project.write(
        BOUND + "- [ ] CC-2: New\n  - run: `test -f feature`\n- [ ] BC-1: Still runs\n  - run: `true`"
    )
    assert project.results("--before") == {"CC-1": "unverified", "CC-2": "failed", "BC-1": "passed"}
    Path("feature").touch()
    assert project.check().exit_code == 1
    assert "before any work" in project.checks()["CC-1"]["reason"]
    assert "Verified" in project.edd("accept", "demo", "cc-1").stdout
    histories = [check["history"] for check in project.checks().values()]
    assert histories == ["always_passed", "failed_before", "always_passed"]
    assert "exit status 1, expected 0" in project.text


def test_a_capability_that_passes_on_the_code_that_it_was_defined_on(project, code):
    draft = BOUND + "- [ ] BC-1: Still runs\n  - run: `date > log`\n"
    project.edd("define", "demo", "--from", "-", input=draft)
    assert project.results() == {"CC-1": "unverified", "BC-1": "passed"}
    code.write_text("exit 0 # The work.")
    assert "before any work" in project.checks()["CC-1"]["reason"]


def test_a_spec_for_finished_work_is_accepted_once(project, code):
    project.edd("define", "demo", "--from", "-", input=BOUND)
    assert "edd accept" in project.checks()["CC-1"]["reason"]
    project.edd("accept", "demo")
    assert project.check().exit_code == 0


def test_show_does_not_repeat_a_status_that_is_stale(project, code):
    project.write(BOUND)
    project.check()
    assert project.edd("show", "demo").stdout == project.text
    code.write_text("exit 1")
    assert "**Status**: Defined" in (shown := project.edd("show", "demo").stdout)
    assert "- [ ] CC-1" in shown


def test_a_spec_that_never_failed_says_so(project, code):
    project.write(BOUND)
    assert "No command was seen to fail" in project.check().stdout
    for script in ("exit 1", "true"):
        code.write_text(script)
        report = project.check().stdout
    assert ("failed before, passes now" in report, "No command" in report) == (True, False)


def test_a_flaky_check_rerun_until_it_passes(project, code, chance):
    project.write(f"- [ ] CC-1: Works\n  - run: `{chance}`")
    assert [project.results()["CC-1"] for _ in range(8)] == ["failed"] * 6 + ["unverified"] * 2
    assert project.status() != "verified"
    code.write_text("another edit")
    check = project.checks()["CC-1"]
    assert (check["result"], check["history"]) == ("passed", "always_passed")
    assert check["warnings"] == ["it has both passed and failed on unchanged code"]


def test_a_failure_that_was_only_repeated_on_this_code_still_marks_the_pass(project, code, chance):
    project.write(f"- [ ] CC-1: Works\n  - run: `{chance}`")
    project.check()
    code.write_text("another edit")
    assert [project.results()["CC-1"] for _ in range(6)][-1] == "unverified"
    assert "Verified" in project.edd("accept", "demo").stdout
    assert project.checks()["CC-1"]["warnings"]


@pytest.mark.parametrize(("passes", "result"), [("", "failed"), ("5", "failed"), ("4", "passed")])
def test_a_repeated_check_is_held_to_its_rate(project, chance, passes, result):
    project.write(
        f"- [ ] CC-1: Works\n  - run: `{chance}`\n  - repeat: 10\n" + (passes and f"  - passes: {passes}")
    )
    check = project.checks()["CC-1"]
    assert check["result"] == result
    assert check["reason"].startswith(f"4 of 10 runs passed (40%), {passes or 10} needed")


@pytest.mark.parametrize(
    ("second", "change"),
    [("", "removed"), ("- [ ] CC-2: Is safe\n  - run: `true`", "rebound")],
)
@pytest.mark.parametrize("command", ["", "\n  - run: `false`"])
def test_a_check_that_amend_dropped_or_weakened(project, code, command, second, change):
    project.edd("define", "demo", "--from", "-", input=f"{BOUND}- [ ] CC-2: Is safe{command}")
    code.write_text("exit 0 # The work.")
    assert "CC-2" in project.edd("amend", "demo", "--from", "-", input=BOUND + second).stderr
    for _ in range(2):
        result = project.check("--format", "json")
        assert result.exit_code == 1
        assert [each["change"] for each in json.loads(result.stdout)["changes"]] == [change]
    project.edd("amend", "demo", "--from", "-", input=BOUND + second)
    project.check()
    assert (project.status(), "Verified" in project.text) == ("unaccepted", False)
    assert project.edd("accept", "demo", "CC-1").exit_code == 2
    assert "Accepted CC-2" in project.edd("accept", "demo").stdout
    assert project.check().exit_code == 0


def test_an_unjudged_check_that_was_deleted_by_hand(project, code):
    project.write(BOUND + "- [ ] CC-2: Is safe")
    project.check()
    project.replace("- [ ] CC-2: Is safe", "")
    result = project.check("--read-only")
    assert (result.exit_code, "CC-2 was removed" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("old", "new", "exit_status"),
    [
        ("within: 20s", "within: 10s", 0),
        ("within: 20s", "within: 20s\n  - not output: no", 0),
        ("repeat: 2", "repeat: 3", 0),
        ("within: 20s", "within: 30s", 1),
        ("  - within: 20s\n", "", 1),
        ("  - output: yes\n", "", 1),
        ("repeat: 2", "repeat: 3\n  - passes: 2", 1),
        ("Works", "Mostly works", 1),
    ],
)
def test_only_a_surely_stricter_check_needs_no_acceptance(project, old, new, exit_status):
    check = "- [x] CC-1: Works\n  - run: `echo yes`\n  - output: yes\n  - within: 20s\n  - repeat: 2\n"
    project.write(check)
    project.check()
    project.replace(check, changed := check.replace(old, new))
    assert project.check().exit_code == exit_status
    project.replace(changed, check)
    assert project.check().exit_code == 1 - exit_status
