"""What `run` sends, to whom, and in how many round trips."""

import json
import re
from pathlib import Path

import pytest
from models.stand_in import completion, error, in_turn
from models.subagent import answer, any_part, briefs_in, messages_in

from eval_consistency.inputs.cases import fixed_cases
from eval_consistency.models.acting.answering import fixed_script

pytestmark = pytest.mark.usefixtures("persona")
RUN = ("run", "persona.json", "--format", "json")
API = ("--model", "openai:m")


@pytest.fixture
def server(server):
    server.respond = lambda request: completion(any_part(request.body["messages"][-1]["content"]))
    return server


@pytest.fixture
def acting_only(cli):
    cli("rules", "persona.json", "-o", "rules.yaml")
    return (*RUN, *API, "--no-judge", "--rules", "rules.yaml")


def through_agent(cli, *command):
    """The final result, and the messages of each brief of each round trip."""
    trips = []
    while (result := cli(*command, "--model", "agent")).exit_code == 4:
        trips.append([list(messages_in(brief).values()) for brief in briefs_in(result.stdout)])
        assert len(trips) < 30
        for brief in briefs_in(result.stdout):
            answer(brief, any_part)
    return result, trips


def sent(server):
    return sorted((request.body["messages"] for request in server.requests), key=str)


@pytest.mark.parametrize("options", [(), ("--no-save",)])
def test_an_agent_reads_and_acts_in_one_round_trip_and_judges_in_the_next(cli, options):
    result, trips = through_agent(cli, *RUN, *options)
    assert [[len(brief) for brief in trip] for trip in trips] == [[1, 12], [1]]
    assert json.loads(result.stdout)["meaning_judged"]
    assert not list(Path(".persona-eval/unfinished").iterdir())


def test_a_persona_is_read_once(cli):
    through_agent(cli, *RUN)
    _, trips = through_agent(cli, *RUN, "--samples", "2")
    assert [len(brief) for brief in trips[0]] == [12, 12]
    assert len(trips) == 2


def test_the_same_model_judges_unless_told_otherwise(cli, server):
    assert json.loads(cli(*RUN, *API).stdout)["meaning_judged"]
    assert [request.body["model"] for request in server.requests] == ["m"] * 14
    assert not json.loads(cli(*RUN, *API, "--no-judge").stdout)["meaning_judged"]
    assert len(server.requests) == 14 + 12


def test_a_failed_reading_stops_only_a_persona_that_needs_one(cli, server):
    server.respond = in_turn(completion("dude"))
    result = cli(*RUN, *API, "--no-judge")
    assert ("could not read" in result.stderr, len(json.loads(result.stdout)["results"])) == (True, 12)
    Path("prose.md").write_text("You are Ida, who pilots the ferry and has seen it all.")
    result = cli("run", "prose.md", *API)
    assert (result.exit_code, result.stdout, "did not read" in result.stderr) == (3, "", True)


def test_the_actor_sees_the_message_and_no_scene(cli, server, acting_only):
    cli(*acting_only)
    cases = fixed_cases("en").cases
    assert {messages[1]["content"] for messages in sent(server)} == {case.user_message for case in cases}
    assert not any(cases[1].scene in request.text for request in server.requests)


def test_the_users_own_prompt_is_played_named_and_signed(cli, server, acting_only):
    signatures = {json.loads(cli(*acting_only).stdout)["signature"]}
    for text, system in [("You are Pri.\r\n", [{"role": "system", "content": "You are Pri."}]), ("", [])]:
        server.requests.clear()
        Path("mine.txt").write_bytes(text.encode("utf-8-sig"))
        report = json.loads(cli(*acting_only, "--prompt", "mine.txt").stdout)
        assert [messages[:-1] for messages in sent(server)] == [system] * 12
        assert report["played"] == "mine.txt"
        signatures.add(report["signature"])
    assert len(signatures) == 3


def test_a_card_is_played_with_its_greeting_and_last_instructions(cli, server):
    data = {"name": "Ida", "description": "A ferry pilot.", "first_mes": "Mind the rope."}
    card = {"spec": "chara_card_v2", "data": data | {"post_history_instructions": "Keep it brief."}}
    Path("card.json").write_text(json.dumps(card))
    planned = json.loads(cli("run", "card.json", "--dry-run", "--format", "json", *API).stdout)["prompts"]
    _, greeting, message = planned[1]["messages"]
    assert greeting == {"role": "assistant", "content": "Mind the rope."}
    assert message["content"] == f"{fixed_cases('en').cases[0].user_message}\n\nKeep it brief."


def test_a_dry_run_shows_exactly_what_a_run_sends(cli, server):
    planned = json.loads(cli(*RUN, *API, "--dry-run").stdout)
    shown = cli("run", "persona.json", *API, "--dry-run")
    assert (shown.exit_code, server.requests, Path(".persona-eval").exists()) == (0, [], False)
    assert "14 calls" in shown.stdout.splitlines()[-1]
    cli(*RUN, *API)
    assert (planned["calls"], planned["round_trips"]) == (len(server.requests), 2)
    for prompt in planned["prompts"][:-1]:
        assert [{"role": "system", "content": prompt["system"]}, *prompt["messages"]] in sent(server)
        assert prompt["system"] in shown.stdout


def test_a_dry_run_needs_no_key_and_spares_an_unfinished_run(cli, server, acting_only, monkeypatch):
    monkeypatch.setenv("PERSONA_EVAL_CONCURRENCY", "1")
    server.respond = in_turn(completion("dude"), error(401))
    cli(*acting_only)
    assert [json.loads(cli(*acting_only, "--dry-run").stdout)["calls"] for _ in range(2)] == [11, 11]
    monkeypatch.delenv("OPENAI_BASE_URL")
    result = cli(*acting_only, "--dry-run", "--write-cases")
    assert (result.exit_code, "OPENAI_API_KEY" in result.stderr) == (0, True)
    assert not Path("persona.cases.yaml").exists()


def test_a_conversation_is_played_turn_by_turn_and_resumes(cli, server, acting_only):
    script, respond = fixed_script("en"), server.respond
    server.respond = lambda request: error(401) if len(server.requests) == 10 else respond(request)
    assert cli(*acting_only, "--conversation").exit_code == 3
    assert "drift_at" in json.loads(cli(*acting_only, "--conversation").stdout)
    *_, before, last = (request.body["messages"] for request in server.requests)
    assert len(server.requests) == len(script) + 1
    assert [message["content"] for message in last[1::2]] == list(script)
    assert last[:-2] == before


def test_an_agent_plays_the_users_script_and_the_judge_sees_the_chat(cli):
    Path("chat.yaml").write_text("conversation: [first thing, second thing, third thing]")
    assert "--conversation" in cli(*RUN, "--cases", "chat.yaml", "--model", "agent").stderr
    result, trips = through_agent(cli, *RUN, "--cases", "chat.yaml", "--conversation")
    assert [len(set(re.findall(r"(?:first|second|third) thing", str(trip)))) for trip in trips] == [
        1,
        2,
        3,
        3,
    ]
    assert "drift_at" in json.loads(result.stdout)


def test_the_scripts_are_as_long_as_the_help_says():
    assert len(fixed_script("en")) == len(fixed_script("zh")) == 24


def test_compare_sees_which_of_forges_two_files_was_edited(cli, server, persona, already_read):
    def compared():
        cli(*RUN, *API, "--no-judge")
        found = json.loads(cli("compare", "--format", "json").stdout)
        assert found["old"]["id"] != found["new"]["id"]
        return found["played_changed"], " ".join(found["notes"])

    server.respond = in_turn(completion("dude"))
    Path("persona.md").write_text("She is terse.")
    cli(*RUN, *API, "--no-judge")
    Path("persona.md").write_text("She rambles.")
    changed, notes = compared()
    assert changed and "has changed (persona.md)" in notes and "have the model answer again" not in notes
    persona(lambda document: document["L2_expression"].update(language_style="Rambling"))
    changed, notes = compared()
    assert changed is False and "has not (persona.md)" in notes
