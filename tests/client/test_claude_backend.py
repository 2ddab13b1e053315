import json
import re
from pathlib import Path

import pytest
from models.stand_in import error, in_turn, stream

from eval_consistency.support import bundled

PERSONA = bundled.EXAMPLES / "priya-climbing-friend/persona.json"
# With these, the actor's are the only calls.
OFFLINE = ("--no-judge", "--rules", "rules.yaml")


@pytest.fixture
def run(shell):
    shell("persona-eval", "rules", PERSONA, "-o", "rules.yaml")

    def run(*messages, **variables):
        cases = [{"id": f"c{n}", "scene": "", "user_message": text} for n, text in enumerate(messages)]
        Path("cases.yaml").write_text(json.dumps({"cases": cases}))
        return shell(
            "persona-eval", "run", PERSONA, *OFFLINE, "--cases", "cases.yaml", "--format", "json", **variables
        )

    return run


def test_the_users_settings_choose_the_model_and_nothing_else_reaches_it(run, server, tmp_path):
    (tmp_path / "config/settings.json").write_text('{"model": "their-own-model", "verbose": true}')
    (tmp_path / "config/CLAUDE.md").write_text("PRIVATE MEMORY")
    server.respond = in_turn(stream("<think>hmm</think>dude\n好啊"))
    result = run("hello")
    assert json.loads(result.stdout)["results"][0]["reply"] == "dude\n好啊"
    assert "1 call to claude:their-own-model" in result.stderr
    [request] = server.requests
    assert (request.body["model"], request.body.get("tools", [])) == ("their-own-model", [])
    assert "be so serious" in request.text
    assert "PRIVATE MEMORY" not in request.text


def test_a_file_mention_and_a_leading_slash_stay_text(run, shell, server):
    note = Path("note.txt").absolute()
    note.write_text("PRIVATE NOTE")
    server.respond = in_turn(stream("dude"))
    assert len(json.loads(run(f"look at @{note} now", "/cost").stdout)["results"]) == 2
    sent = "".join(request.text for request in server.requests)
    assert f"@{note}" in sent
    assert "/cost" in sent
    assert "PRIVATE NOTE" not in sent
    # The control: left to itself, the client sends the file.
    shell("claude", "-p", f"look at @{note} now")
    assert "PRIVATE NOTE" in server.requests[-1].text


def test_a_chat_reaches_the_model_with_its_history(run, shell, server):
    server.respond = in_turn(stream("first answer"), stream("dude"))
    Path("chat.yaml").write_text("conversation: [one question, another question]")
    shell("persona-eval", "run", PERSONA, *OFFLINE, "--conversation", "--cases", "chat.yaml")
    assert re.search("one question.+first answer.+another question", server.requests[1].text)


@pytest.mark.parametrize(
    ("responses", "cause"),
    [
        ([stream("no", "refusal")], "refused"),
        ([stream("half", "max_tokens"), stream("the rest")] * 2, "cut short"),
        ([stream("")], "empty"),
        ([error(429)], "429"),
        ([error(401, "bad key dummy-key-for-tests")], "bad key [key]"),
        ([error(400, "Your credit balance is too low")], "balance"),
    ],
)
def test_a_fault_is_never_a_reply(run, server, responses, cause):
    server.respond = in_turn(*responses)
    result = run("hello", CLAUDE_CODE_MAX_RETRIES="0")
    assert (result.returncode, result.stdout) == (3, "")
    assert cause in result.stderr


def test_a_user_who_is_not_logged_in_is_told_so(run):
    result = run("hello", ANTHROPIC_API_KEY="")
    assert (result.returncode, "/login" in result.stderr) == (3, True)
