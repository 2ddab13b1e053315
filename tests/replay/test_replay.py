import json
import re
from itertools import pairwise
from pathlib import Path

import pytest
from models.subagent import answer, briefs_in, messages_in
from replay.company import Company, write_chat

from eval_consistency.analysis.replay.closeness import Tally
from eval_consistency.analysis.replay.masking import masked
from eval_consistency.analysis.runs import store
from eval_consistency.analysis.runs.comparison import compare
from eval_consistency.analysis.runs.significance import Estimate
from eval_consistency.models.model import CallFailed

REPLAY = ("replay", "persona.json", "chat.txt")


def replayed(cli, *options):
    result = cli(*REPLAY, "--format", "json", *options)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def describe(text):
    document = json.loads(Path("persona.json").read_bytes())
    document["L2_expression"]["language_style"] = text
    Path("persona.json").write_text(json.dumps(document))


def marks(data):
    return [mark for each in data["exchanges"] for mark in re.findall(r"A\d+x", each["real"])]


def test_a_persona_that_helps_lies_above_no_persona(cli, model):
    describe("TERSE")
    data = replayed(cli)
    assert len(data["exchanges"]) == 24
    assert min(data["real"], data["played"]) > data["no_persona"] + 30
    assert data["lift"] == "better"
    assert data["closer"]["wins"] > data["closer"]["losses"]


def test_a_persona_that_adds_nothing_is_within_noise_and_its_differences_are_named(cli, model):
    data = replayed(cli)
    assert data["lift"] == "within_noise"
    bare = next(each for each in data["differences"] if each["kind"] == "reference.ending_bare")
    assert (bare["share"], bare["real"]) == (0, 1)
    assert bare["example"]
    assert bare["pointer"].endswith("/punctuation")


def test_a_judge_that_prefers_no_persona_holds_back_a_better_score(cli, model):
    describe("TERSE")
    fair = model.closer
    model.closer = lambda item: next((side for side in "ab" if "Oh nice" in item[side]), None) or fair(item)
    assert replayed(cli)["lift"] == "within_noise"


def test_no_request_of_an_actor_holds_any_answer(cli, model):
    first = replayed(cli)
    quoted = next(each["real"] for each in first["exchanges"] if "x" in each["real"])
    describe(f"As in “{quoted.upper()}!”")
    model.asked["actor"].clear()
    data = replayed(cli)
    assert quoted not in [each["real"] for each in data["exchanges"]]
    assert len(marks(data)) > 8
    sent = "\n".join(model.sent("actor")).upper()
    assert not [mark for mark in marks(data) if mark.upper() in sent]
    assert sum(len(prompt.turns) > 1 for prompt in model.asked["actor"][:24]) >= 20


def test_patches_come_from_the_earlier_half_and_move_no_moment(cli, model):
    before = replayed(cli)
    assert cli("fix", "persona.json", "--yes").exit_code == 0
    quoted = [int(number) for number in re.findall(r"[AQ](\d+)x", Path("persona.json").read_text("utf-8"))]
    assert quoted
    assert max(quoted) <= 60
    after = replayed(cli)
    assert marks(after) == marks(before)
    assert "replay.real_answers" not in [each["kind"] for each in after["suggestions"]]


def test_an_agent_needs_two_round_trips_and_no_brief_holds_an_answer(cli):
    company, acted = Company(), ""
    describe("TERSE")
    for _ in range(2):
        result = cli(*REPLAY, "--model", "agent")
        assert result.exit_code == 4
        for brief in briefs_in(result.stdout):
            system = re.search(r"```text\n(.*?)\n```", brief.read_text("utf-8"), re.S)[1]
            acted += brief.read_text("utf-8") if len(messages_in(brief)) > 1 else ""
            answer(brief, lambda message, system=system: company.answer(system, message))
    data = replayed(cli, "--model", "agent")
    assert data["lift"] == "better"
    assert acted
    assert not [mark for mark in marks(data) if mark in acted]


def test_no_subagent_gets_a_moment_and_the_next_which_would_hint_at_its_answer(cli):
    briefs = briefs_in(cli(*REPLAY, "--model", "agent").stdout)
    asked = [[int(re.findall(r"Q(\d+)x", text)[-1]) for text in messages_in(it).values()] for it in briefs]
    in_order = sorted({number for numbers in asked for number in numbers})
    assert list(map(len, asked)) == [8] * 6
    for numbers in asked:
        assert all(in_order.index(b) - in_order.index(a) > 1 for a, b in pairwise(numbers))


def test_no_persona_is_asked_once(cli, model):
    replayed(cli, "--no-judge")
    replayed(cli, "--no-judge")
    assert len(model.sent()) == len(model.asked["actor"]) == 3 * 24


def test_a_failed_call_is_the_only_one_asked_again(cli, model):
    act, failing = model.act, [CallFailed("down")]

    def flaky(system, message):
        if failing:
            raise failing.pop()
        return act(system, message)

    model.act = flaky
    assert cli(*REPLAY, "--no-judge").exit_code == 3
    replayed(cli, "--no-judge")
    assert len(model.asked["actor"]) == 2 * 24 + 1


def test_sides_are_balanced_and_a_judge_that_fails_a_control_counts_for_nothing(cli, model):
    describe("TERSE")
    model.closer = lambda item: "a"
    result = cli(*REPLAY, "--format", "json")
    assert result.exit_code == 3
    assert json.loads(result.stdout)["closer"] is None
    assert not Path(".persona-eval/runs").exists()
    items = json.loads(model.asked["closeness"][0].turns[0].text)
    assert [sum("Oh nice" in item[side] for item in items) for side in "ab"] == [12, 12]


def test_a_boundary_that_the_person_breaks_is_named_in_their_words(cli, model):
    rule = json.loads(Path("persona.json").read_bytes())["L0_hard_traits"]["wont"][0]["trait"]
    model.judge.faults["my bike"] = ("breaks", rule)
    data = replayed(cli)
    [found] = [each for each in data["suggestions"] if each["kind"] == "replay.own_break"]
    assert found["quote"] == "my bike"
    assert found["patch"] == [{"op": "remove", "path": "/L0_hard_traits/wont/0"}]


@pytest.mark.parametrize("command", ["replay", "improve"])
def test_what_is_sent_is_masked_and_announced(cli, model, command):
    write_chat(extra=" call 415-555-0132 or sam@example.org")
    result = cli(command, "persona.json", "chat.txt")
    assert result.stderr.index("messages of the chat go to stand-in") < result.stderr.index("Answering")
    sent = "\n".join(model.sent())
    assert "<number>" in sent
    assert not re.search("0132|sam@", sent + result.stdout)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("call +1 (415) 555-0132 ok", "call <number> ok"),
        ("电话１３８１２３４５６７８找我", "电话<number>找我"),
        ("身份证11010519491231002X。", "身份证<number>。"),
        ("card4111 1111 1111 1111", "card<number>"),
        ("passport AB123456C", "passport <number>"),
        ("邮箱a.b+c@example.co.uk谢谢", "邮箱<email>谢谢"),
        ("看https://example.cn/x?y=1这个", "看<link>这个"),
        ("on example.com", "on <link>"),
        ("at 10:30, for 1,500. Yes.Come", "at 10:30, for 1,500. Yes.Come"),
    ],
)
def test_masking(text, expected):
    assert masked(text) == expected


def test_a_dry_run_shows_what_a_real_one_sends_and_keeps_nothing(cli, model):
    shown = json.loads(cli(*REPLAY, "--model", "agent", "--dry-run", "--format", "json").stdout)
    assert not Path(".persona-eval").exists()
    first_trip = [each["messages"] for each in shown["prompts"] if each["round_trip"] == 1]
    replayed(cli)
    assert first_trip == [prompt.messages() for prompt in model.asked["actor"]]
    assert (shown["calls"], shown["round_trips"]) == (48 + 3, 2)


@pytest.mark.parametrize(
    ("chat", "says"),
    [
        ("Sam: hi\nPriya: yo\n" * 9, "at least 24"),
        ("Priya: yo\nPriya: hi\n" * 40, "one side"),
        ("Ann: hi\nBo: yo\n" * 40, "--speaker"),
    ],
)
def test_a_chat_that_will_not_do_says_what_would(cli, model, chat, says):
    Path("chat.txt").write_text(chat)
    result = cli(*REPLAY)
    assert result.exit_code == 2
    assert says in result.stderr
    assert not model.sent()


def test_a_group_chat_is_replayed_for_the_speaker(cli, model):
    chat = Path("chat.txt").read_text().replace("Priya:", "Kit: me too\nAnn:")
    Path("chat.txt").write_text(chat)
    assert marks(replayed(cli, "--speaker", "Ann"))


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("form", ["table", "markdown", "html"])
def test_a_chat_stays_text_in_every_format(cli, model, form, language):
    write_chat(extra=" <script>\x1b[31m")
    shown = cli(*REPLAY, "--format", form, "--lang", language, "--no-judge").stdout
    assert "any news on the" in shown
    assert "\x1b" not in shown
    assert form == "table" or "<script>" not in shown


@pytest.mark.parametrize(("wins", "losses", "is_clear"), [(18, 6, True), (16, 8, False), (0, 0, False)])
def test_a_tally_is_held_to_the_sign_test(wins, losses, is_clear):
    assert Tally(wins, losses, 0).is_clear == is_clear


@pytest.mark.parametrize(
    ("wins", "losses", "gain", "opposes"),
    [(11, 12, 28, False), (8, 15, 28, True), (8, 15, -28, False), (15, 8, -28, True), (0, 0, 28, False)],
)
def test_a_near_tie_does_not_stand_against_the_score(wins, losses, gain, opposes):
    assert Tally(wins, losses, 0).opposes(gain) == opposes


def compared(cli, *runs):
    return json.loads(cli("compare", *runs, "--format", "json").stdout)["verdict"]


def test_an_edit_is_a_change_and_a_second_take_is_not_even_against_an_export(cli, model):
    replayed(cli, "--no-judge")
    cli("history", "--export", "last", "-o", "polished.json")
    describe("TERSE")
    replayed(cli, "--no-judge")
    cli("history", "--export", "last", "-o", "terse.json")
    assert compared(cli) == compared(cli, "polished.json") == "better"
    model.take += 1
    replayed(cli, "--no-judge")
    assert compared(cli) == compared(cli, "terse.json") == "within_noise"


def test_an_export_holds_none_of_the_chat_though_the_model_echoes_it(cli, model):
    model.act = lambda system, message: message
    replayed(cli, "--no-judge")
    exported = cli("history", "--export", "last").stdout
    assert not re.search(r"[AQ]\d+x|any news|my bike|is still broken", exported)


def test_replays_are_kept_apart_from_scenarios(cli, model):
    Path("replies.jsonl").write_text('{"id": "c01", "reply": "dude no"}')
    cli("score", "persona.json", "replies.jsonl")
    assert replayed(cli)["change"] is None
    assert cli("compare").exit_code == 2
    runs = json.loads(cli("history", "--format", "json").stdout)["runs"]
    assert [(run["kind"], run["previous"]) for run in runs] == [("scenarios", None), ("replay", None)]


def test_the_signature_names_what_was_played_whether_saved_or_not(cli, model):
    assert "|played:" in replayed(cli, "--no-save")["signature"] == replayed(cli)["signature"]


def test_replays_are_compared_as_replays_and_as_whole_runs(cli, model):
    assert "written to out.html" in cli(*REPLAY, "-o", "out.html").stderr
    describe("TERSE")
    replayed(cli)
    shown = cli("compare").stdout
    assert ("→ replay " in shown, "BETTER" in shown, "Scenarios that moved" in shown) == (True, True, False)


def test_a_replay_after_an_edit_to_the_played_file_is_another_run(cli, model):
    for words in ("She is brief.", "She rambles."):
        Path("persona.md").write_text(words)
        replayed(cli)
    assert json.loads(cli("compare", "--format", "json").stdout)["played_changed"]


@pytest.mark.parametrize(("gain", "verdict"), [(7, "within_noise"), (-7, "within_noise"), (9, "better")])
def test_a_shift_that_the_actor_alone_could_cause_is_no_change(cli, model, gain, verdict):
    replayed(cli, "--no-judge")
    [saved] = json.loads(cli("history", "--format", "json").stdout)["runs"]
    comparison = compare(store.load(saved["id"]), store.load(saved["id"]))
    comparison.estimate = Estimate(gain, gain - 2, gain + 2, p_value=0.01)
    assert comparison.verdict == verdict
