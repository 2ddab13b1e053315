import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from eval_consistency.analysis.runs import store
from eval_consistency.analysis.runs.run import FORMAT, read_run
from eval_consistency.grading import scoring
from eval_consistency.support.errors import InputError

posix = pytest.mark.skipif(os.name != "posix", reason="file modes and links")


def edit(path, change):
    document = json.loads(path.read_bytes())
    change(document)
    path.write_text(json.dumps(document), "utf-8")


def test_a_run_comes_back_whole(desk):
    run = store.load(desk.score(["darn, it 好\n🙂", *desk.short[1:]]))
    report = desk.report
    assert (run.rubric, run.cases) == (report.rubric, report.cases)
    assert run.replies == [result.reply for result in report.results]
    assert run.scores.overall == [result.score for result in report.results]
    assert [(each.reply, each.quote) for each in run.scores.breaks] == [(0, "darn")]
    assert (run.summary.persona_path, run.summary.replies_path) == ("persona.json", "replies.jsonl")


@posix
def test_runs_are_private_and_ignored_by_git(desk):
    desk.score(desk.short)
    assert Path(".persona-eval/.gitignore").read_text() == "*\n"
    assert {path.stat().st_mode & 0o077 for path in Path(".persona-eval").rglob("*")} == {0}


def test_an_identical_rerun_is_stored_once_and_keeps_its_change(desk):
    desk.score(desk.short)
    first = desk.score(desk.long)
    assert desk.score(desk.long) == first
    assert len(desk.files()) == 2
    assert (desk.report.change.verdict, len(desk.report.trend)) == ("worse", 2)


def test_going_back_to_earlier_replies_is_a_new_run(desk):
    ids = [desk.score(texts) for texts in (desk.short, desk.long, desk.short, desk.long)]
    assert len(set(ids)) == 4


def test_saving_does_not_rescore_when_nothing_calls_for_it(desk, monkeypatch):
    desk.score(desk.short)
    monkeypatch.setattr(scoring, "evaluate", None)
    desk.score(desk.also_short)
    assert desk.report.change.verdict == "within_noise"


def test_namesakes_in_other_folders_are_other_personas(desk):
    desk.write_persona("twin/persona.json")
    ours, twins = desk.score(desk.short), desk.score(desk.long, "twin/persona.json")
    assert desk.report.change is None
    assert store.latest(Path("persona.json")).summary.id == ours
    assert store.latest().summary.id == twins
    desk.score(desk.short)
    assert store.latest().summary.id == ours


def test_another_person_in_the_same_file_is_another_persona(desk):
    desk.score(desk.short)
    desk.write_persona(name="Birch")
    birch = desk.score(desk.long)
    assert desk.report.change is None
    assert store.latest(Path("persona.json")).summary.id == birch


@posix
def test_every_path_to_a_file_is_one_persona(desk):
    Path("sub").mkdir()
    Path("link.json").symlink_to("persona.json")
    paths = ("persona.json", Path("persona.json").resolve(), "sub/../persona.json", "link.json")
    assert len({desk.score(desk.short, path) for path in paths}) == 1


def test_runs_follow_a_folder_that_is_moved(desk, tmp_path, monkeypatch):
    desk.score(desk.short)
    Path("moved").mkdir()
    for name in ("persona.json", ".persona-eval"):
        Path(name).rename(f"moved/{name}")
    monkeypatch.chdir(tmp_path / "moved")
    desk.score(desk.long)
    assert desk.report.change.verdict == "worse"


def test_a_folder_that_cannot_be_written_is_a_notice(desk, capsys):
    Path(".persona-eval").write_text("in the way")
    assert desk.score(desk.short) is None
    assert "was not saved" in capsys.readouterr().err


@pytest.mark.parametrize(
    "damage", [b"", b'{"format": 1, "summary": {"id', b"\0" * 99, b"\xff\xfe\xff", b"[]"]
)
def test_a_damaged_file_loses_no_other_run(desk, cli, listed, damage):
    first = desk.score(desk.short)
    desk.score(desk.also_short)
    desk.files()[1].write_bytes(damage)
    (desk.files()[0].parent / ".0123.tmp").write_text("left by a kill")
    last = desk.score(desk.long)
    assert [run["id"] for run in listed()] == [first, last]
    done = cli("compare")
    assert (done.exit_code, done.stderr.count("Skipped")) == (1, 1)


def test_scores_that_do_not_match_the_replies_are_damage(desk):
    desk.score(desk.short)
    edit(desk.files()[0], lambda run: run["replies"].pop())
    with pytest.raises(InputError, match="do not match"):
        read_run(desk.files()[0])


def test_processes_that_save_at_once_lose_nothing(desk, listed):
    processes = []
    for number in range(4):
        Path(f"{number}.jsonl").write_text(json.dumps({"id": "c01", "reply": desk.short[number]}))
        line = [sys.executable, "-m", "eval_consistency", "score", "persona.json", f"{number}.jsonl"]
        processes.append(subprocess.Popen(line, stdout=subprocess.DEVNULL))
    assert [process.wait() for process in processes] == [0] * 4
    assert sorted(run["replies_path"] for run in listed()) == [f"{number}.jsonl" for number in range(4)]


def test_a_newer_format_is_refused_but_does_not_stop_saving(desk, cli):
    desk.score(desk.short)
    desk.score(desk.also_short)
    edit(desk.files()[1], lambda run: run.update(format=FORMAT + 1, summary="of another shape"))
    done = cli("compare")
    assert (done.exit_code, "Upgrade" in done.stderr) == (2, True)
    desk.score(desk.long)
    assert len(desk.files()) == 3


def test_scores_of_another_scoring_version_are_not_trusted(desk, compared):
    def inflate(run):
        run["summary"].update(scoring_version=0, score=100.0)
        run["scores"]["overall"] = [100.0] * 12

    desk.score(desk.long)
    edit(desk.files()[0], inflate)
    desk.score(desk.short)
    found = compared()
    assert found["verdict"] == "better"
    assert found["rules_difference"] == pytest.approx(-found["difference"], abs=0.02)


def test_an_id_may_be_cut_short_while_it_is_unique(desk):
    ids = [desk.score([f"take {number}"]) for number in range(17)]
    assert store.load(ids[3][:7].upper()).summary.id == ids[3]
    starts = [name[0] for name in ids]
    with pytest.raises(InputError, match="Type more"):
        store.load(max(starts, key=starts.count))
    with pytest.raises(InputError, match="no run"):
        store.load("0" * 9)
