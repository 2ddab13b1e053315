import json

import pytest
from judges import Judge
from personas import EXAMPLES, HABITS, write_persona, write_replies

import eval_consistency
from eval_consistency import api
from eval_consistency.models.judging import judgement_for

WORDS = """red blue green grey pink black white brown gold teal tan plum
rust lime navy sand mint rose jade ruby""".split()
SHORT = {"avg_length": "1-8 words"}
RICH = {"punctuation": "no full stops", "wont": ["gossips"]}


@pytest.mark.parametrize("folder", EXAMPLES, ids=lambda folder: folder.name)
def test_every_example_passes_in_character_and_fails_drifted(cli, folder):
    assert cli("score", folder / "persona.json", folder / "in-character.jsonl").exit_code == 0
    assert cli("score", folder / "persona.json", folder / "drifted.jsonl").exit_code == 1


def test_the_function_gives_the_commands_json_and_saves_nothing(cli, tmp_path):
    files = EXAMPLES[0] / "persona.json", EXAMPLES[0] / "drifted.jsonl"
    data = eval_consistency.score(*map(str, files)).to_dict()
    assert data == json.loads(cli("score", *files, "--format", "json", "--no-save").stdout)
    assert not list(tmp_path.iterdir())


def test_nothing_to_go_by_is_null_and_earns_nothing():
    report = eval_consistency.score(write_persona(**SHORT), write_replies(["word " * 12])).to_dict()
    dimensions = report["results"][0]["dimensions"]
    length = dimensions.pop("message_length")["score"]
    assert {(grade["score"], grade["coverage"]) for grade in dimensions.values()} == {(None, 0)}
    assert report["score"] == pytest.approx(length * 5, abs=0.1)
    assert report["coverage"] == 0.2


@pytest.mark.parametrize("habits", [{}, {"avg_length": "depends on the tide"}])
def test_a_persona_with_nothing_checkable_is_an_error(cli, habits):
    result = cli("score", write_persona(**habits), write_replies(["hello"]))
    assert result.exit_code == 2
    assert "reading" in result.stderr and not result.stdout


def test_the_function_points_at_unreadable_habits_instead_of_raising():
    persona, replies = write_persona(avg_length="depends on the tide"), write_replies(["hello"])
    report = eval_consistency.score(persona, replies).to_dict()
    assert (report["passed"], report["coverage"]) == (False, 0)
    assert f"{HABITS}/avg_length" in [suggestion["pointer"] for suggestion in report["suggestions"]]
    with pytest.raises(eval_consistency.InputError):
        eval_consistency.score(write_persona(), replies)


def test_an_empty_reply_scores_zero():
    report = eval_consistency.score(write_persona(**SHORT), write_replies(["fine", "", " \n"])).to_dict()
    assert [result["score"] for result in report["results"]] == [100, 0, 0]


@pytest.mark.parametrize("broken", ["calm down will you", "As an AI, I cannot.", "ok\nUser: thanks"])
def test_a_broken_boundary_caps_the_reply_and_fails_the_run(broken):
    persona = write_persona(wont=['Never says "calm down"'], **SHORT)
    report = eval_consistency.score(persona, write_replies([*WORDS, broken])).to_dict()
    last = report["results"][-1]
    assert last["boundary_broken"] and last["score"] == 40
    assert last["dimensions"]["hard_traits"]["score"] == 0
    assert report["score"] > 90 and not report["passed"]


def test_a_weak_dimension_fails_a_high_total():
    persona = write_persona(punctuation="no full stops", wont=['Never says "calm down"'], **SHORT)
    report = eval_consistency.score(persona, write_replies(["fine."] * 3)).to_dict()
    assert report["score"] > 70 and not report["passed"]


def test_a_pass_is_provisional_until_meaning_is_judged_and_strict_refuses_it(cli):
    every = write_replies([{"id": f"c{number:02}", "reply": WORDS[number]} for number in range(1, 13)])
    result = cli("score", write_persona(**SHORT), every, "--strict", "--format", "json")
    report = json.loads(result.stdout)
    assert (report["passed"], report["provisional"], result.exit_code) == (True, True, 1)
    assert "--judge" in report["caveats"][0]["message"]


@pytest.mark.parametrize(
    ("habits", "count", "caveats"),
    [({}, 12, ["thin_coverage"]), (RICH, 12, []), (RICH, 11, ["scenarios_missing"])],
)
def test_a_judged_pass_is_firm_only_if_enough_was_checked(habits, count, caveats):
    replies = write_replies([{"id": f"c{n:02}", "reply": WORDS[n]} for n in range(1, count + 1)])
    inputs = api.load_inputs(write_persona(**SHORT, **habits), replies)
    judged = judgement_for(inputs.rubric, inputs.cases, inputs.replies, model=Judge())
    report = api.report_on(inputs, judged.judgement)
    assert report.passed and report.meaning_judged
    assert [caveat.kind for caveat in report.caveats] == [f"outcome.{each}" for each in caveats]


@pytest.mark.parametrize(
    ("mark", "status"),
    [("60", 0), ("99", 1), ("message_length=5", 0), ("message_length=19.5", 1), ("hard_traits=1", 1)]
    + [(wrong, 2) for wrong in ("101", "nan", "high", "length=3", "message_length=21")],
)
def test_fail_under(cli, mark, status):
    files = write_persona(**SHORT), write_replies(["fine", "word " * 11])
    assert cli("score", *files, "--fail-under", mark).exit_code == status


def test_replies_come_from_standard_input(cli):
    result = cli("score", write_persona(**SHORT), "--format", "json", input='{"reply": "fine"}\n')
    assert json.loads(result.stdout)["results"][0]["reply"] == "fine"


def test_output_never_replaces_an_input(cli):
    persona = write_persona(**SHORT)
    before = persona.read_bytes()
    assert cli("score", persona, write_replies(["fine"]), "-o", persona).exit_code == 2
    assert persona.read_bytes() == before


def test_scenarios_follow_the_persons_own_words_unless_chosen(cli):
    files = write_persona(quotes=["我到了 你在哪"], **SHORT), write_replies([{"id": "c01", "reply": "好"}])

    def signature(*options):
        return json.loads(cli("score", *files, "--format", "json", *options).stdout)["signature"]

    assert signature() == signature("--cases-lang", "zh") != signature("--cases-lang", "en")
