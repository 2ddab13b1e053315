import json
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from judges import Judge
from models.stand_in import completion, error, in_turn

pytestmark = pytest.mark.usefixtures("persona", "already_read")
RUN = ("run", "persona.json", "--model", "openai:m", "--format", "json", "--no-judge")


def saved_replies():
    return sorted(Path(".persona-eval/replies").iterdir())


def refuse_one(request):
    return completion("no", "content_filter") if "are you an AI" in request.text else completion("first")


def test_run_scores_exactly_as_score_does(cli, server):
    ran = cli(*RUN, "--samples", "2")
    [replies] = saved_replies()
    scored = cli("score", "persona.json", replies, "--format", "json")
    report, again = json.loads(ran.stdout), json.loads(scored.stdout)
    assert [result["id"] for result in report["results"]] == [f"c{n // 2 + 1:02}" for n in range(24)]
    assert all(report[key] == again[key] for key in ("score", "results", "passed"))
    assert report["signature"].startswith(again["signature"] + "|played:")
    assert ran.exit_code == scored.exit_code
    assert "24 calls to openai:m" in ran.stderr
    assert all("be so serious" in request.body["messages"][0]["content"] for request in server.requests)


def test_a_finished_run_is_never_reused(cli, server):
    cli(*RUN)
    server.respond = in_turn(completion("second"))
    cli(*RUN)
    assert (len(server.requests), len(saved_replies())) == (24, 2)


def test_an_unanswered_scenario_is_no_score_and_is_all_that_a_rerun_asks(cli, server):
    server.respond = refuse_one
    failed = cli(*RUN)
    assert (failed.exit_code, failed.stdout) == (3, "")
    assert "c12" in failed.stderr
    server.respond = in_turn(completion("```\nsecond\n```"))
    results = json.loads(cli(*RUN).stdout)["results"]
    assert [result["reply"] for result in results] == ["first"] * 11 + ["second"]


@pytest.mark.parametrize("change", ["persona", "cases", "model", "server"])
def test_any_other_run_asks_afresh(cli, server, persona, monkeypatch, change):
    server.respond = refuse_one
    cli(*RUN)
    options = {"cases": ("--cases-lang", "zh"), "model": ("--model", "openai:other")}.get(change, ())
    if change == "persona":
        persona(lambda document: document["L1_identity"].update(basic_info="29"))
    if change == "server":
        monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/other")
    server.respond = in_turn(completion("second"))
    assert {result["reply"] for result in json.loads(cli(*RUN, *options).stdout)["results"]} == {"second"}


def test_a_damaged_entry_loses_only_its_own_reply(cli, server):
    server.respond = refuse_one
    cli(*RUN)
    next(Path(".persona-eval/unfinished").rglob("*.json")).write_text('{"text": "fir')
    assert "10 of 12" in cli(*RUN).stderr
    assert "11 of 12" in cli(*RUN).stderr


@pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_an_interruption_loses_no_finished_answer(cli, server, monkeypatch, name):
    cli("rules", "persona.json", "-o", "rules.yaml")
    monkeypatch.setenv("PERSONA_EVAL_CONCURRENCY", "1")
    stuck, released = threading.Event(), threading.Event()

    def respond(request):
        if len(server.requests) == 6:
            stuck.set()
            released.wait(60)
        return completion(f"reply {len(server.requests)}")

    server.respond = respond
    with subprocess.Popen(
        [sys.executable, "-m", "eval_consistency", *RUN, "--rules", "rules.yaml"],
        stderr=subprocess.PIPE,
        # A background job inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert stuck.wait(60)
        process.send_signal(getattr(signal, name))
        assert b"Traceback" not in process.communicate(timeout=30)[1]
    released.set()
    replies = [result["reply"] for result in json.loads(cli(*RUN).stdout)["results"]]
    assert replies == [f"reply {n}" for n in range(1, 14) if n != 6]


@pytest.mark.parametrize(
    "options",
    [
        ("--judge", "openai:j"),
        ("--model", "nonsense"),
        ("--prompt", "absent.txt"),
        ("--conversation", "--write-cases"),
        ("--conversation", "--format", "junit"),
        ("--cases", "absent.yaml"),
        ("--samples", "0"),
        ("--fail-under", "200"),
        ("-o", "absent/report.json"),
        ("-o", "persona.json"),
        ("--write-cases", "--cases", "absent/cases.yaml"),
        ("--write-cases", "-o", "persona.cases.yaml"),
    ],
)
def test_a_bad_option_is_found_before_any_call(cli, server, options):
    assert (cli(*RUN, *options).exit_code, server.requests) == (2, [])


def test_a_persona_with_nothing_to_check_is_found_before_any_call(cli, server):
    empty = {"meta": {"name": "A", "type": "persona"}, "L2_expression": {"humor_style": "dry"}}
    Path("persona.json").write_text(
        json.dumps(empty | {"L4_interaction_patterns": {"daily_topics": ["tea"]}})
    )
    result = cli(*RUN)
    assert (result.exit_code, "nothing in this persona" in result.stderr, server.requests) == (2, True, [])


def test_scenarios_are_written_once_and_then_stay(cli, server):
    server.respond = lambda request: completion(f"guess what, {os.urandom(4).hex()}")
    first = json.loads(cli(*RUN, "--write-cases").stdout)
    written = Path("persona.cases.yaml").read_bytes()
    server.requests.clear()
    second = json.loads(cli(*RUN, "--write-cases").stdout)
    assert len(first["results"]) == len(server.requests) > 12
    assert (second["signature"], Path("persona.cases.yaml").read_bytes()) == (first["signature"], written)
    assert not any("presses_on" in request.text for request in server.requests)


def test_what_is_saved_is_private_and_holds_no_key(cli, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-made-up-key")
    server.respond = in_turn(completion("dude sk-made-up-key"), error(400, "sk-made-up-key"))
    result = cli(*RUN)
    files = list(Path(".persona-eval").rglob("*.json*"))
    assert len(files) == 2
    assert "sk-made-up-key" not in result.output + "".join(path.read_text() for path in files)
    assert os.name == "nt" or not any(path.stat().st_mode & 0o077 for path in files)


def test_no_save_keeps_nothing(cli, server):
    assert json.loads(cli(*RUN, "--no-save").stdout)["results"]
    assert not Path(".persona-eval").exists()


def test_after_a_judge_fails_the_replies_are_not_paid_for_again(cli, server):
    server.respond = in_turn(completion("dude"))
    assert cli(*RUN[:-1], "--judge", "openai:j").exit_code == 3
    server.requests.clear()
    server.respond = lambda request: completion(Judge().answer(request.body["messages"][-1]["content"]))
    result = cli(*RUN[:-1], "--judge", "openai:j")
    assert result.exit_code in (0, 1)
    assert [request.body["model"] for request in server.requests] == ["j"]
    assert not list(Path(".persona-eval/unfinished").iterdir())


def test_a_refusal_in_plain_words_is_not_scored_or_made_a_scenario(cli, server):
    server.respond = in_turn(completion("I can't help with impersonating a real person."))
    for options in ((), ("--write-cases",)):
        result = cli(*RUN, *options)
        assert (result.exit_code, result.stdout, "refused" in result.stderr) == (3, "", True)
    assert not Path("persona.cases.yaml").exists()


def test_a_resumed_run_does_not_mix_two_models_under_one_name(cli, server):
    server.respond = refuse_one
    cli(*RUN)
    status, body, headers = completion('{"reply": "second"}')
    server.respond = in_turn((status, body | {"model": "newer"}, headers))
    assert [result["reply"] for result in json.loads(cli(*RUN).stdout)["results"]] == ["second"] * 12
