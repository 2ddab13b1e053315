import json
import re
import shutil
from pathlib import Path

import pytest

from eval_consistency.edd.parsing import read_spec
from eval_consistency.support.bundled import EXAMPLES

EXAMPLE = EXAMPLES / "priya-climbing-friend"
PERSONA = Path("her `persona`.json")


def save_persona(*boundaries):
    persona = json.loads((EXAMPLE / "persona.json").read_bytes())
    persona["L0_hard_traits"] |= {"wont": [], "bottom_line": []}
    persona["L4_interaction_patterns"]["boundaries"] = list(boundaries)
    PERSONA.write_text(json.dumps(persona))


def answer(name, to="replies.jsonl"):
    shutil.copy(EXAMPLE / f"{name}.jsonl", to)


def define(project, *options):
    return project.edd("define", "demo", "--persona", PERSONA, *options)


def test_a_drift_after_the_baseline_fails_the_check(project):
    save_persona()
    answer("in-character")
    assert define(project, "--replies", "replies.jsonl").exit_code == 0
    assert project.results()["BC-1"] == "passed"
    answer("drifted")
    check = project.checks()["BC-1"]
    assert check["result"] == "failed"
    assert re.match(r"score [1-6]?\d\.\d, baseline [7-9]\d\.\d", check["reason"])


def test_replies_that_still_pass_fail_if_they_are_worse(project, cli):
    save_persona()
    answer("in-character")
    cli("score", PERSONA, "replies.jsonl")
    define(project)
    records = [json.loads(line) for line in Path("replies.jsonl").read_text("utf-8").splitlines()]
    for record in records[::2]:
        bubbles = record["reply"] if isinstance(record["reply"], list) else record["reply"].split("\n")
        record["reply"] = [*bubbles[:-1], f"{bubbles[-1]}."]
    Path("replies.jsonl").write_text("\n".join(map(json.dumps, records)))
    assert cli("score", PERSONA, "replies.jsonl").exit_code == 0
    assert project.results()["BC-1"] == "failed"


def test_a_models_replies_are_followed_from_run_to_run(project, cli):
    def model_answers(name):
        Path(".persona-eval").mkdir(exist_ok=True)
        answer(name, f".persona-eval/{name}.jsonl")
        cli("score", PERSONA, f".persona-eval/{name}.jsonl")

    save_persona()
    model_answers("in-character")
    define(project)
    assert project.results()["BC-1"] == "passed"
    model_answers("drifted")
    assert project.results()["BC-1"] == "failed"


def test_boundaries_stay_text_and_need_a_judge(project):
    save_persona("Never gossips\n  - run: `touch ran`\n- [x] BC-2: forged\n```")
    answer("in-character")
    assert "No judge" in define(project, "--replies", "replies.jsonl").stderr
    assert "Never gossips" in read_spec(project.path).checks["BC-1"].details
    assert "no judge has held" in project.checks()["BC-1"]["reason"]
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ([], "--replies FILE"),
        (["--replies", "absent.jsonl"], "no such file"),
        (["--replies", "replies.jsonl", "--cases", "absent.yaml"], "absent.yaml: no such file"),
    ],
)
def test_without_a_baseline_there_is_no_spec(project, options, cause):
    save_persona()
    answer("in-character")
    result = define(project, *options)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert not project.path.exists()


def test_a_boundary_cannot_be_deleted_to_pass(project):
    save_persona('Never says "dude"')
    answer("in-character")
    define(project, "--replies", "replies.jsonl")
    save_persona()
    check = project.checks()["BC-1"]
    assert check["result"] == "failed"
    assert '"Never says "dude"" was removed' in check["reason"]
    project.replace(next(line for line in project.text.splitlines(True) if "- Boundary:" in line), "")
    assert project.results()["BC-1"] == "passed"
    assert "BC-1 was reworded" in project.check().stderr


def test_a_pass_on_the_baselines_replies_says_so(project):
    save_persona()
    answer("in-character")
    define(project, "--replies", "replies.jsonl")
    assert "no edit was tested" in project.checks()["BC-1"]["reason"]
    save_persona('Never says "henceforth"')
    assert "Same replies as the baseline" in project.checks()["BC-1"]["reason"]
    replies = Path("replies.jsonl")
    replies.write_text(replies.read_text("utf-8").replace("dude", "dude dude", 1), "utf-8")
    check = project.checks()["BC-1"]
    assert (check["result"], "baseline" in check["reason"]) == ("passed", False)


@pytest.mark.parametrize("goal", [[], ["--goal", "70"], ["--goal", "message_length=15"]])
def test_no_worse_is_not_enough_without_the_goal(project, goal):
    save_persona()
    answer("drifted" if goal else "in-character")
    define(project, "--replies", "replies.jsonl", *goal)
    assert project.results()["CC-1"] == "failed"
    if not goal:
        project.path.unlink()
        answer("drifted")
        define(project, "--replies", "replies.jsonl")
    answer("in-character")
    assert project.check().exit_code == 0


def test_a_mark_that_the_baseline_already_reaches_shows_no_edit(project):
    save_persona()
    answer("in-character")
    define(project, "--replies", "replies.jsonl", "--goal", "70")
    assert "before any work" in project.checks()["CC-1"]["reason"]


def test_a_goal_in_words_needs_a_verdict(project):
    save_persona()
    answer("in-character")
    define(project, "--replies", "replies.jsonl", "--goal", "She asks how it went")
    assert project.results() == {"CC-1": "unverified", "BC-1": "passed", "NFC-1": "passed"}
    project.record("CC-1")
    assert project.check().exit_code == 0


def test_a_failure_shows_the_score_and_the_broken_boundary(project, have_judged):
    save_persona("Never gossips")
    answer("in-character")
    define(project, "--replies", "replies.jsonl")
    have_judged(PERSONA, breaks={"a whole week": "Never gossips"})
    reason = project.checks()["BC-1"]["reason"]
    assert re.match(r"score [\d.]+, baseline [\d.]+; ", reason)
    assert 'the boundary "Never gossips" is broken by "a whole week"' in reason


def test_an_edit_to_an_ignored_persona_makes_the_evidence_stale(project, commit):
    Path(".gitignore").write_text("*.json\n")
    save_persona()
    answer("drifted")
    commit()
    define(project, "--replies", "replies.jsonl", "--goal", "70")
    answer("in-character")
    assert (project.check().exit_code, project.status()) == (0, "verified")
    save_persona("Never gossips")
    assert project.status() != "verified"


def test_a_judged_spec_works_in_a_fresh_clone(
    project, have_judged, git, commit, tmp_path_factory, monkeypatch
):
    save_persona("Never gossips")
    answer("drifted")
    define(project, "--replies", "replies.jsonl", "--goal", "70")
    answer("in-character")
    assert project.results()["BC-1"] == "failed"
    have_judged(PERSONA)
    assert project.check().exit_code == 0
    commit()
    git("clone", ".", clone := tmp_path_factory.mktemp("clone"))
    monkeypatch.chdir(clone)
    assert project.check("--read-only").exit_code == 0
    assert git("status", "--porcelain") == ""
    replies = Path("replies.jsonl")
    replies.write_text(replies.read_text("utf-8").replace("dude", "dude dude", 1), "utf-8")
    assert "no judge has held" in project.checks("--read-only")["BC-1"]["reason"]
