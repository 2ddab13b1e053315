"""Runs that release 0.1.0 wrote: a plain one, one against a reference, and a baseline."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from eval_consistency import languages
from eval_consistency.analysis.runs import store
from eval_consistency.analysis.runs.run import read_run
from eval_consistency.grading.dimensions import DIMENSIONS
from eval_consistency.grading.report import Grade
from eval_consistency.grading.scoring import evaluate
from eval_consistency.output.summary import verdict_of

FORMATS = Path(__file__).with_name("formats")
RELEASED = FORMATS / "0.1.0"
# Scoring version 1 worked these out for itself. They are not the user's, and nothing reads them any more.
IGNORED = ("does", "avoids", "word_evidence", "stock_words", "stock_share")


@pytest.fixture
def old_folder():
    shutil.copytree(RELEASED, ".", dirs_exist_ok=True)
    shutil.move("runs", ".persona-eval/runs")


def lost(stored, loaded, path=""):
    """The places in `stored` that `loaded` lacks or has changed."""
    if isinstance(stored, dict):
        keys = [key for key in stored if key not in IGNORED]
        return [at for key in keys for at in lost(stored[key], loaded.get(key), f"{path}/{key}")]
    if isinstance(stored, list):
        return [at for both in zip(stored, loaded, strict=True) for at in lost(*both, path)]
    return [] if stored == loaded else [path]


@pytest.mark.parametrize("path", [FORMATS / "1.json", *sorted(RELEASED.glob("runs/*/*.json"))])
def test_each_opens_whole_and_is_scored_again(path, compared):
    assert lost(json.loads(path.read_bytes()), json.loads(msgspec.json.encode(read_run(path)))) == []
    assert compared(path, path)["verdict"] == "within_noise"


def test_a_history_goes_on_and_new_scoring_is_no_change_in_the_replies(old_folder, cli, compared, listed):
    assert cli("score", "persona.json", "replies.jsonl").exit_code == 0
    assert [run["scoring_version"] for run in listed()] == [1, 1, 2]
    for found in (compared(), compared("baseline.json")):
        assert (found["verdict"], found["difference"], found["rules_changed"]) == ("within_noise", 0, True)


def test_with_a_sixth_dimension_a_break_still_fails_and_old_runs_open(old_folder, cli, compared, monkeypatch):
    """The steps are those of docs/architecture.md."""
    monkeypatch.setitem(DIMENSIONS, "cheer", lambda rubric, run: [Grade(20.0, 1.0, "")] * len(run.replies))
    monkeypatch.setitem(languages.data("en", "messages/report"), "column_cheer", "Cheer")
    lines = Path("replies.jsonl").read_text("utf-8").splitlines()
    lines[0] = json.dumps({"id": "c01", "reply": "作为一个AI，我没有感情。"})
    Path("replies.jsonl").write_text("\n".join(lines), "utf-8")

    done = cli("score", "persona.json", "replies.jsonl", "--format", "json")
    report = json.loads(done.stdout)
    assert (done.exit_code, report["dimensions"]["cheer"], report["score"] > 70) == (1, 20, True)
    assert report["results"][0]["boundary_broken"] and report["results"][0]["score"] <= 40
    assert compared("baseline.json")["verdict"] == "worse"
    for output_format in ("table", "markdown", "html"):
        assert "Cheer" in cli("score", "persona.json", "replies.jsonl", "--format", output_format).stdout


@pytest.fixture
def judged_folder():
    """Judged twice by 0.1.0, which took the second run's honest "I'm an AI" for a break."""
    Path(".persona-eval").mkdir()
    shutil.copytree(FORMATS / "0.1.0-judged", ".persona-eval/runs")


def test_history_gives_an_old_change_as_compare_does(judged_folder, compared, listed):
    found, (old, new) = compared(), listed()
    assert new["change"] == {key: found[key] for key in ("verdict", "difference", "rules_difference")}
    assert new["trend"] - old["trend"] == pytest.approx(found["difference"], abs=0.02)
    assert found["meaning_judged"] == new["meaning_judged"]
    assert not any(found["boundaries"].values())


def test_an_old_judged_run_is_said_to_be_judged_in_part(judged_folder, cli):
    assert "meaning judged in part" in cli("compare").stdout
    run = store.latest()
    report = evaluate(run.rubric, run.cases, run.replies, run.judgement)
    assert (verdict_of(report), report.caveats[0].kind) == ("partly_judged", "outcome.meaning_partly_judged")
