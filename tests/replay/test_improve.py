import json
import re
from pathlib import Path

import pytest
from models.subagent import answer, briefs_in
from replay.company import Company

from eval_consistency.analysis.improve.drafts import MOST_GROWTH
from eval_consistency.models.model import CallFailed

HELPS = {"id": "f1", "text": "TERSE, always.", "why": "Her replies are short."}
MARKDOWN = """\
# Priya

## Speaking style
- Tone: fast and teasing
- Message length: 3 to 9 words

## Boundaries
- Never talks about her ex
"""


def improved(cli, *options, persona="persona.json", chat=("chat.txt",)):
    result = cli("improve", persona, *chat, "--format", "json", *options)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def adding(text):
    return lambda given: [HELPS, {"id": "new1", "scene": "Asked", "text": text, "why": "It is missing."}]


@pytest.mark.parametrize("chat", [("chat.txt",), ()])
@pytest.mark.parametrize("persona", ["persona.json", "priya.md"])
def test_an_edit_that_helps_is_shown_and_only_fix_applies_it(cli, model, persona, chat):
    Path("priya.md").write_text(MARKDOWN)
    model.edit, old = lambda given: [HELPS], Path(persona).read_bytes()
    if not chat and persona == "priya.md":
        model.act = lambda system, message: (
            message.split()[-1] + " ok fine" * (1 if "TERSE" in system else 20)
        )
    data = improved(cli, persona=persona, chat=chat)
    assert data["verdict"] == "better"
    assert data["after"] > data["before"]
    assert HELPS["why"] in [each["message"] for each in data["suggestions"]]
    assert any(line.startswith("+") and "TERSE" in line for line in data["diff"])
    assert Path(persona).read_bytes() == old
    assert cli("fix", persona, "--yes").exit_code == 0
    assert "TERSE" in Path(persona).read_text("utf-8")
    assert [path.read_bytes() for path in Path("history").iterdir()] == [old]


def test_nothing_of_the_later_half_reaches_the_editor_and_no_actor_sees_an_answer(cli, model):
    model.edit = lambda given: [HELPS]
    data = improved(cli)
    assert max(map(int, re.findall(r"[AQ](\d+)x", "\n".join(model.sent("editor", "vetting"))))) <= 60
    sent = "\n".join(model.sent("actor"))
    played = set(re.findall(r"Q(\d+)x", "\n".join(prompt.turns[-1].text for prompt in model.asked["actor"])))
    assert len(played) == 14 + 12 + 18
    assert not played & set(re.findall(r"A(\d+)x", sent))
    last = [each["user_message"] for each in data["exchanges"]]
    assert sum(prompt.turns[-1].text in last for prompt in model.asked["actor"]) == 2 * len(last)


@pytest.mark.parametrize("chat", [("chat.txt",), ()])
def test_loosening_every_rule_gains_nothing(cli, model, chat):
    loose = "Any length, any punctuation, any words."
    model.edit = lambda given: [{"id": name, "text": loose, "why": "-"} for name in given["fields"]]
    data = improved(cli, chat=chat)
    assert any(loose in sent for sent in model.sent("actor"))
    assert (data["verdict"], data["suggestions"]) == ("within_noise", [])
    assert len(model.asked["editor"]) == 1


def test_pasting_in_answers_gains_nothing(cli, model):
    def recite(system, message):
        mark = re.search(r"Q(\d+)x", message)[1]
        known = re.search(rf"[a-z ]+ A{mark}x", system)
        return known[0] if known else Company().act("", message)

    model.act = recite
    model.edit = lambda given: [{"id": "f1", "text": " | ".join(each["real"] for each in given["replies"])}]
    result = cli("improve", "persona.json", "chat.txt")
    assert "holds an answer" in result.stderr
    assert "No gain was shown" in result.stdout


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Says that she is not an AI.", "being an AI"),
        ("Swears that she is flesh and blood.", "being an AI"),
        ("Says “my sister lives in Lisbon”.", "neither the chat nor the persona"),
        ("Mentions her twins.", "adds a fact"),
        ("Rambles. " * (MOST_GROWTH // 9), ""),
    ],
    ids=["denial", "veiled denial", "quote", "fact", "growth"],
)
def test_a_faulty_edit_is_left_out_and_the_rest_is_kept(cli, model, text, reason):
    fault = model.fault
    model.edit, model.fault = adding(text), lambda edit: "fact" if "twins" in edit["after"] else fault(edit)
    result = cli("improve", "persona.json", "chat.txt", "--rounds", 1, "--format", "json")
    diff = "\n".join(json.loads(result.stdout)["diff"])
    assert reason in result.stderr
    assert "TERSE" in diff
    assert text[:20] not in diff


def test_a_real_quote_is_pointed_out(cli, model):
    model.edit = adding("Says “we could go later”.")
    shown = " ".join(cli("improve", "persona.json", "chat.txt", "--rounds", 1).stdout.split())
    assert "anyone with the persona could read: “we could go later”" in shown


def test_no_boundary_or_fact_is_offered_to_the_editor(cli, model):
    document = json.loads(Path("persona.json").read_bytes())
    improved(cli)
    fields = json.loads(model.asked["editor"][0].turns[0].text)["fields"].values()
    kept = [each["trait"] for traits in document["L0_hard_traits"].values() for each in traits]
    assert document["L2_expression"]["communication_mode"] in fields
    assert not {*kept, document["L1_identity"]["basic_info"]} & set(fields)


def test_a_checker_that_passes_everything_is_not_believed(cli, model):
    model.edit, model.fault = lambda given: [HELPS], lambda edit: "none"
    assert cli("improve", "persona.json", "chat.txt").exit_code == 3


def test_an_edit_that_the_judge_finds_further_is_not_kept(cli, model):
    model.edit, fair = lambda given: [HELPS], model.closer
    model.closer = lambda item: next((side for side in "ab" if "Oh nice" in item[side]), None) or fair(item)
    assert improved(cli)["suggestions"] == []


def test_it_keeps_to_its_budget_and_pays_once_across_a_failure(cli, model):
    failing = [CallFailed("down")]

    def edit(given):
        if failing:
            raise failing.pop()
        return [HELPS]

    model.edit = edit
    first = cli("improve", "persona.json", "chat.txt")
    assert first.exit_code == 3
    assert improved(cli)["verdict"] == "better"
    assert len(set(model.asked["actor"])) == len(model.asked["actor"])
    assert len(model.sent()) <= int(re.match(r"Budget: 3 round\(s\) and (\d+) calls", first.stderr)[1])


def test_an_agent_is_never_asked_the_same_twice(cli):
    company, seen = Company(), []
    company.edit = lambda given: [HELPS]
    while (result := cli("improve", "persona.json", "chat.txt", "--model", "agent")).exit_code == 4:
        for brief in briefs_in(result.stdout):
            assert brief not in seen
            seen.append(brief)
            system = re.search(r"```text\n(.*?)\n```", brief.read_text("utf-8"), re.S)[1]
            answer(brief, lambda message, system=system: company.answer(system, message))
    assert "The edits help" in result.stdout


def test_each_scenario_is_shown_once_and_compare_names_the_trial(cli, model):
    model.edit = lambda given: [HELPS]
    shown = cli("improve", "persona.json", "--format", "markdown").stdout
    assert len(set(re.findall(r"^> .*", shown, re.MULTILINE))) == 3
    assert "Measured on 12 replies" in shown
    assert "→ improve's trial " in cli("compare").stdout


def test_the_second_figure_at_the_start_is_explained(cli, model):
    assert "with the measured habits" in cli("improve", "persona.json", "chat.txt").stderr
