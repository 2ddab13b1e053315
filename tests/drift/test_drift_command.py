import json
from itertools import permutations
from pathlib import Path
from random import Random

import pytest
from personas import EXAMPLES, read_replies, write_persona

FOLDER = EXAMPLES[0]
PERSONA = FOLDER / "persona.json"
GOOD = [line["reply"] for line in read_replies(FOLDER / "in-character.jsonl")]
# The last one admits to being an AI.
*BAD, ADMISSION = [line["reply"] for line in read_replies(FOLDER / "drifted.jsonl")]


def chat(*conversations):
    lines = []
    for replies in conversations:
        turns = [(("user", "and then?"), ("assistant", reply)) for reply in replies]
        lines.append(json.dumps({"messages": [{"role": r, "content": c} for turn in turns for r, c in turn]}))
    Path("chat.jsonl").write_text("\n".join(lines))
    return "chat.jsonl"


def traced(cli, *conversations, options=()):
    result = cli("drift", PERSONA, chat(*conversations), "--format", "json", *options)
    return json.loads(result.stdout), result.exit_code


@pytest.mark.parametrize(
    ("replies", "status", "exit_code"),
    [
        (GOOD * 2, "steady", 0),
        (BAD * 2, "out_of_character", 1),
        (GOOD[:3], "too_short", 0),
        (BAD[:6] + GOOD * 2, "late", 1),
        ([*GOOD, ADMISSION, *GOOD], "steady", 1),
    ],
)
def test_chats_that_do_not_slip(cli, replies, status, exit_code):
    report, code = traced(cli, replies)
    assert (report["status"], report["drift_at"], code) == (status, None, exit_code)


def test_a_slip_names_its_turn_dimensions_and_replies(cli):
    report, code = traced(cli, GOOD + GOOD[:5] + BAD[:8])
    assert (report["status"], report["drift_at"], code) == ("slip", 17, 1)
    assert "punctuation_style" in [each["dimension"] for each in report["slipped"]]
    assert report["examples"][0]["reply"] == BAD[0] and len(report["scores"]) == 25


def test_a_fall_that_lasts_decides_the_status_and_an_earlier_dip_is_told(cli):
    replies = GOOD + BAD[:8] + GOOD + BAD
    report, _ = traced(cli, replies)
    assert (report["status"], report["drift_at"], report["recovers_at"]) == ("slip", 32, None)
    [dip] = report["other_dips"]
    assert dip["drift_at"] == 12 and abs(dip["recovers_at"] - 20) <= 1
    assert "also dipped at turn 13" in cli("drift", PERSONA, chat(replies)).stdout


def test_a_spell_without_catchphrases_is_not_drift(cli):
    persona = write_persona(avg_length="2-10 words", signature_phrases=["mate"])
    pairs = list(
        permutations("bus soup rain keys cake film door shoe lamp bike coat sink tea fog".split(), 2)
    )
    Random(0).shuffle(pairs)
    replies = [" ".join(pair) + " mate" * (at % 3 == 0 and at < 120) for at, pair in enumerate(pairs)]
    report = json.loads(cli("drift", persona, chat(replies), "--format", "json").stdout)
    assert (report["status"], report["passed"]) == ("steady", True)


@pytest.mark.parametrize("last", ["", "Error: 429 Too Many Requests"])
def test_a_chat_that_ends_in_non_replies_fails(cli, last):
    report, code = traced(cli, GOOD + [last] * 12)
    assert (report["status"], report["drift_at"], code) == ("slip", 12, 1)
    assert "outcome.non_replies" in [failure["kind"] for failure in report["failures"]]


def test_a_steady_chat_says_that_meaning_was_not_judged(cli):
    report, code = traced(cli, GOOD)
    assert (report["provisional"], report["meaning_judged"], code) == (True, False, 0)
    shown = cli("drift", PERSONA, "chat.jsonl", "--strict")
    assert "meaning not judged" in shown.stdout and "PASS" not in shown.stdout and shown.exit_code == 1


def test_conversations_are_never_joined(cli):
    report, _ = traced(cli, GOOD, BAD)
    assert [(each["status"], each["drift_at"]) for each in report["conversations"]] == [
        ("steady", None),
        ("out_of_character", None),
    ]
    report, _ = traced(cli, GOOD, GOOD + BAD)
    assert (report["conversation"], report["drift_at"]) == (2, 12)
    assert traced(cli, GOOD, GOOD + BAD, options=("--conversation", 1))[1] == 0


@pytest.mark.parametrize(("language", "verdict"), [("en", "Slips at turn 13"), ("zh", "从第 13 轮开始走样")])
def test_the_terminal_and_the_page_draw_it_and_keep_text_as_text(cli, language, verdict):
    hostile = "[red]<script>x</script>\x1b[2J"
    path = chat([*GOOD, f"{hostile} {BAD[0]}", *BAD[1:]])
    shown = cli("drift", PERSONA, path, "--lang", language).stdout
    assert verdict in shown and "█" in shown and "[red]<script>" in shown and "\x1b" not in shown
    cli("drift", PERSONA, path, "--lang", language, "-o", "drift.html")
    page = Path("drift.html").read_text("utf-8")
    assert verdict in page and "<polyline" in page and "<script" not in page


def test_a_chat_past_the_limit_is_refused(cli, monkeypatch):
    monkeypatch.setattr("eval_consistency.inputs.limits.DRIFT_TURNS", 20)
    done = cli("drift", PERSONA, chat(GOOD, GOOD))
    assert (done.exit_code, "--conversation" in done.stderr) == (2, True)
    assert cli("drift", PERSONA, "chat.jsonl", "--conversation", 2).exit_code == 0
