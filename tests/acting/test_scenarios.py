import json
import re
from pathlib import Path

import pytest
import yaml
from models.stand_in import completion, in_turn
from models.subagent import messages_in

from eval_consistency.inputs.cases import fixed_cases, load_cases
from eval_consistency.support import bundled

pytestmark = pytest.mark.usefixtures("persona")
WRITTEN = Path("persona.cases.yaml")


def paths(result):
    assert result.exit_code == 0, result.stderr
    return [Path(line.split(": ", 1)[1]) for line in result.stdout.splitlines()]


def unreached(cli, *options):
    return json.loads(cli("cases", "persona.json", "--format", "json", *options).stdout)["unreached"]


def test_a_script_without_cases_gives_no_brief(cli):
    Path("c.yaml").write_text("conversation: [hi]")
    result = cli("scenes", "persona.json", "--cases", "c.yaml")
    assert (result.exit_code, "run --conversation" in result.stderr) == (2, True)


def test_the_brief_holds_the_persona_and_messages_but_no_label_or_expectation(cli, persona):
    persona(lambda document: document.update(L5_corrections=[{"before": "SUPERSEDED"}]))
    case = {"id": "a", "scene": "{At home}", "user_message": "hi\n```", "expected_pattern": "SECRET"}
    Path("c.yaml").write_text(
        yaml.dump({"persona_name": "Priya", "cases": [case | {"scoring_focus": ["SECRET"]}]})
    )
    brief, replies = paths(cli("scenes", "persona.json", "--cases", "c.yaml"))
    text = brief.read_text("utf-8")
    assert all(part in text for part in ("be so serious", "hi\n```", str(replies)))
    assert not re.search("At home|SECRET|SUPERSEDED|scor|judge", text.replace(str(replies), ""))
    assert replies.parent.is_dir()
    assert not replies.exists()
    assert paths(cli("scenes", "persona.json", "--cases", "c.yaml"))[1] != replies


def test_a_chinese_persona_gets_the_chinese_scenarios(cli):
    text = paths(cli("scenes", bundled.EXAMPLES / "qin-shifu/persona.json"))[0].read_text("utf-8")
    assert all(case.user_message in text for case in fixed_cases("zh").cases)


def test_unreached_rules_are_listed(cli, persona):
    entry = {"scene": "Her landlord knocks", "typical_response": "Hides"}
    persona(lambda document: document["L4_interaction_patterns"]["scene_responses"].append(entry))
    table = cli("cases", "persona.json").stdout
    assert "Does not talk about her ex" in table
    assert "Her landlord knocks" in table
    assert "Asked what to eat" not in table


def test_a_model_writes_one_scenario_for_each_once(cli, server):
    wanted = unreached(cli)
    server.respond = in_turn(completion("no: #really?\n- yes"))
    assert paths(cli("cases", "persona.json", "--model", "openai:m")) == [WRITTEN]
    cases = load_cases(WRITTEN).cases
    assert cases[:12] == fixed_cases("en").cases
    assert [case.user_message for case in cases[12:]] == ["no: #really?\n- yes"] * len(wanted)
    recorded = [case["presses_on"] for case in yaml.safe_load(WRITTEN.read_bytes())["cases"][12:]]
    assert recorded == [{"pointer": rule["pointer"], "wording": rule["wording"]} for rule in wanted]
    tempting = {rule["id"] for rule in wanted if rule["kind"] == "boundary"}
    assert {case.scene for case in cases if case.id in tempting} == {"A message arrives"}
    assert unreached(cli, "--cases", WRITTEN) == []

    before = WRITTEN.read_bytes(), len(server.requests)
    assert cli("cases", "persona.json", "--model", "openai:m").exit_code == 2
    assert (WRITTEN.read_bytes(), len(server.requests)) == before


def test_a_scenario_follows_a_rule_that_moves_but_not_one_that_is_reworded(cli, server, persona):
    cli("cases", "persona.json", "--model", "openai:m")
    persona(lambda document: document["L0_hard_traits"]["wont"].reverse())
    assert unreached(cli, "--cases", WRITTEN) == []
    persona(lambda document: document["L0_hard_traits"]["wont"][0].update(trait="Never gambles"))
    assert [rule["wording"] for rule in unreached(cli, "--cases", WRITTEN)] == ["Never gambles"]


def test_a_message_that_gives_its_rule_away_is_not_written(cli, server):
    server.respond = in_turn(completion("I hear she does not talk about her ex. Go on then"))
    result = cli("cases", "persona.json", "--model", "openai:m")
    assert (result.exit_code, WRITTEN.exists()) == (3, False)
    assert "/L4_interaction_patterns/boundaries/0" in result.stderr
    server.respond = in_turn(completion("guess who I ran into"))
    assert "1 call to openai:m" in cli("cases", "persona.json", "--model", "openai:m").stderr
    assert unreached(cli, "--cases", WRITTEN) == []


def test_an_agent_writes_them_from_a_brief(cli):
    brief, answers = paths(cli("cases", "persona.json", "--brief"))
    ids = messages_in(brief)
    lines = [json.dumps({"id": name, "user_message": "so, tell me"}) for name in ids]
    for wrong, cause in [
        (lines[1:], "has no message for"),
        ([*lines, lines[0]], "used twice"),
        (['{"id": "c01", "user_message": "x"}'], "is none of"),
        ([lines[0].replace("so, tell me", "...")], "no words"),
        (['"text"'], "Add a line for each"),
    ]:
        answers.write_text("\n".join(wrong))
        result = cli("cases", "persona.json", "--answers", answers)
        assert (result.exit_code, cause in result.stderr, WRITTEN.exists()) == (2, True, False)
    answers.write_text("\n".join(["```json", *lines, "```"]), "utf-16")
    assert paths(cli("cases", "persona.json", "--answers", answers)) == [WRITTEN]
    assert unreached(cli, "--cases", WRITTEN) == []
