import json

import pytest
from personas import HABITS, write_persona, write_replies

import eval_consistency

PHRASES = f"{HABITS}/signature_phrases"
MEAL = {"scene": "Asked what to eat", "typical_response": "Picks one dish", "evidence": '"ramen"'}


def persona_with(*entries):
    log = [dict(zip(("layer", "field", "before", "after"), entry, strict=True)) for entry in entries]
    return write_persona(
        wont=["Never lectures", "Does not apologise formally"],
        extra={"L4_interaction_patterns": {"scene_responses": [MEAL]}, "L5_corrections": log},
        avg_length="about 3 to 9 words",
        punctuation="All lowercase. No full stops",
        emoji_usage="Sometimes 😭 or 💀",
        signature_phrases=["dude", "ok but", "拉倒吧"],
    )


def corrected(*entries):
    report = eval_consistency.score(persona_with(*entries), write_replies(["fine by me"])).to_dict()
    return [each for each in report["suggestions"] if each["kind"].endswith("correction")]


@pytest.mark.parametrize(
    ("layer", "field"),
    [
        ("L2", "avg_length"),
        ("L2_expression", "message_habits.avg_length"),
        ("2", f"{HABITS}/avg_length"),
        (2, "Message length"),
        ("L2 表达风格", "消息长度"),
        ("L3", "avg_length"),
        ("", "how much she writes"),
    ],
)
def test_a_field_is_found_however_it_is_named(layer, field):
    [found] = corrected((layer, field, "about 3 to 9 words", "20 to 30 words"))
    assert found["patch"] == [{"op": "replace", "path": f"{HABITS}/avg_length", "value": "20 to 30 words"}]


@pytest.mark.parametrize("before", ["", "Picks one dish"])
def test_an_entry_is_found_by_its_scene(before):
    [found] = corrected(("L4", "scene_responses.Asked what to eat", before, "Says whatever you like"))
    assert found["pointer"].startswith("/L4_interaction_patterns/scene_responses/0")
    assert bool(found["patch"]) == bool(before)


@pytest.mark.parametrize(
    ("before", "after", "left"),
    [
        ("dude", "mate", ["mate", "ok but", "拉倒吧"]),
        ("dude", "no way", ["no way", "ok but", "拉倒吧"]),
        ("拉倒吧", "不是吧", ["dude", "ok but", "不是吧"]),
        (["dude", "ok but"], ["mate", "ok but"], ["mate", "ok but", "拉倒吧"]),
        ("dude, ok but", "mate, ok but", ["mate", "ok but", "拉倒吧"]),
        (["dude", "ok but", "拉倒吧"], ["ok but"], ["ok but"]),
        (["dude", "ok but", "拉倒吧"], [], []),
        ("dude", "", ["ok but", "拉倒吧"]),
        ("dude", "(removed)", ["ok but", "拉倒吧"]),
        ("dude", "She never says dude", ["ok but", "拉倒吧"]),
        ("拉倒吧", "删除", ["dude", "ok but"]),
        ("经常说“拉倒吧”", "从不说“拉倒吧”", ["dude", "ok but"]),
    ],
)
def test_fixing_a_list_of_phrases_settles_the_correction(cli, before, after, left):
    path, replies = persona_with(("L2", "口头禅", before, after)), write_replies(["fine by me"])
    expected = json.loads(path.read_bytes())
    expected["L2_expression"]["message_habits"]["signature_phrases"] = left
    assert "L5_corrections/0" in cli("score", path, replies).stdout
    assert cli("fix", path, "--yes").exit_code == 0
    assert path.read_text("utf-8") == json.dumps(expected, ensure_ascii=False, indent=2) + "\n"
    assert "L5_corrections/0" not in cli("score", path, replies).stdout


def test_a_removal_does_not_shift_another_patch(cli):
    path = persona_with(
        *(("L2", "signature_phrases", *change) for change in [("dude", ""), ("ok but", "aye")])
    )
    cli("score", path, write_replies(["fine by me"]))
    cli("fix", path, "--yes")
    habits = json.loads(path.read_bytes())["L2_expression"]["message_habits"]
    assert habits["signature_phrases"] == ["aye", "拉倒吧"]


@pytest.mark.parametrize(
    "entry",
    [
        ("L2", "signature_phrases", "", "crikey"),
        ("L2", "signature_phrases", "dude", "only when angry"),
        ("L2", "signature_phrases", "dude", "dude, but only to her brother"),
        ("L2", "signature_phrases", "dude", 'never "dude", says "mate"'),
        ("L2", "signature_phrases", "拉倒吧", "很少说"),
        ("L0", "wont", "Does not apologise formally", "Apologises at length"),
        ("L0", "wont[0]", "Does not apologise formally", "Does not mind apologising"),
        ("L2", "emoji_usage", "Sometimes", "Never"),
        ("L2", "emoji_usage", "😭 or 💀", "😭"),
        ("L2", "punctuation", "No full stops", "full stops"),
        ("L2", "avg_length", "about 3 to 9 words", "a bit longer than that"),
        ("L2", "avg_length", "about 3 to 9 words", "(removed)"),
        ("L2", "avg_length", "", "about 3 to 5 words"),
    ],
)
def test_a_mend_that_takes_judgement_has_no_patch(entry):
    [found] = corrected(entry)
    assert not found["patch"]


@pytest.mark.parametrize(
    "entries",
    [
        [("L2", "punctuation", "tidy", "no full stops at all")],
        [("L2", "punctuation", "full stops", "never uses periods")],
        [("L2", "emoji_usage", "😭", "😭 and 💀")],
        [("L2", "avg_length", "9", "3-9 words")],
        [("L2", "signature_phrases", "ok", "ok but")],
        [("L2", "signature_phrases", "mate", "She never says mate")],
        [("L0", "wont", "Never swears", "Swears freely")],
        [("L2", "emoji_usage", "rarely", "hearts"), ("L2", "emoji_usage", "hearts", "Sometimes 😭 or 💀")],
        [("L2", "signature_phrases", "dude", ""), ("L2", "signature_phrases", "", "dude")],
    ],
)
def test_a_correction_that_is_reflected_or_superseded_is_left_alone(entries):
    assert corrected(*entries) == []
