"""What a mean hides, and what a comparison cannot check."""

import json
from pathlib import Path

import pytest
from judges import Judge


@pytest.mark.parametrize("bad", ["", "Error: 429 Too Many Requests"])
def test_a_run_that_newly_fails_is_worse(desk, cli, compared, bad):
    desk.score(desk.short)
    desk.score([bad, bad, *desk.also_short[2:]])
    found = compared()
    assert (found["verdict"], found["newly_fails"], found["p_value"] > 0.05) == ("worse", True, True)
    assert cli("compare").exit_code == 1


@pytest.mark.parametrize(
    ("formal", "empty", "verdict"), [(3, 0, "within_noise"), (12, 0, "worse"), (1, 2, "worse")]
)
def test_crossing_the_mark_of_a_reference_takes_a_fall_or_a_fault(
    desk, cli, compared, formal, empty, verdict
):
    turns = [
        f"{first.split()[0]} {second.partition(' ')[2]} then" for first in desk.short for second in desk.short
    ]
    Path("chat.jsonl").write_text("\n".join(json.dumps({"reply": turn}) for turn in turns))
    for texts, count in ((desk.short, 1), (desk.also_short[: 12 - empty] + [""] * empty, formal)):
        desk.inputs([f"{text.capitalize()}." for text in texts[:count]] + texts[count:])
        cli("score", "persona.json", "replies.jsonl", "--reference", "chat.jsonl")
    found = compared()
    assert (found["verdict"], found["newly_fails"]) == (verdict, True)


def test_more_failing_replies_are_worse_though_both_runs_fail(desk, compared):
    desk.score(["darn, soup", *desk.short[1:]])
    desk.score(["darn, rice", *[""] * 5, *desk.also_short[6:]])
    found = compared()
    assert (found["verdict"], found["newly_fails"], found["more_replies_fail"]) == ("worse", False, True)


def test_a_stricter_pass_mark_is_no_change_in_the_replies(desk, cli, compared):
    desk.score(desk.short)
    desk.inputs([*desk.also_short[:11], desk.long[11]])
    assert cli("score", "persona.json", "replies.jsonl", "--fail-under", 100).exit_code == 1
    assert compared()["verdict"] == "within_noise"


def with_tone(tone):
    persona = json.loads(Path("persona.json").read_bytes())
    persona["L2_expression"]["language_style"] = tone
    Path("persona.json").write_text(json.dumps(persona))


def test_an_edit_to_the_tone_is_unchecked_until_both_runs_are_judged_by_it(desk, cli, compared, monkeypatch):
    with_tone("Blunt")
    desk.score(desk.short)
    with_tone("Gentle")
    desk.score(desk.also_short)
    found = compared()
    assert (found["unchecked_edits"], found["meaning_judged"]) == (["/L2_expression/language_style"], False)
    assert "meaning not judged" in cli("compare").stdout

    judge = Judge(alter=lambda item, line: line | {"tone": "no"} if item["reply"][0] in desk.short else line)
    monkeypatch.setattr("eval_consistency.models.judging.hearing.open_model", lambda spec: judge)
    found = compared("--judge", "claude")
    assert (found["verdict"], found["unchecked_edits"], found["meaning_judged"]) == ("better", [], True)
    assert found["dimensions"]["punctuation_style"]["difference"] > 5


def test_an_export_holds_no_word_of_the_reference(desk, cli):
    turns = [f"{first} and {second[:9]} then" for first in desk.short for second in desk.also_short] * 3
    turns[::100] = [f"{lead} hunter2blue, sertraline" for lead in ("use", "try", "get", "its", "and")]
    Path("chat.jsonl").write_text("\n".join(json.dumps({"reply": turn}) for turn in turns))
    desk.inputs(desk.also_short)
    cli("score", "persona.json", "replies.jsonl", "--reference", "chat.jsonl")
    exported = cli("history", "--export", "last").stdout
    assert json.loads(exported)["rubric"]["voice"]["turns"] == len(turns)
    assert not any(word in exported for word in ("hunter", "sertraline"))
