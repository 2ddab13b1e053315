import pytest
from personas import write_persona, write_replies

from eval_consistency import languages, score
from eval_consistency.inputs.cases import fixed_cases
from eval_consistency.rubric.rules import SceneRule
from eval_consistency.rubric.scenes import SITUATIONS, entry_for, situations_in

LOAN = {"scene": "Asked for a loan", "typical_response": "Agrees", "evidence": '"sure, sending it tonight"'}


def entries(*names):
    return [
        SceneRule(pointer=name, scene=name, response="", situations=situations_in(name)) for name in names
    ]


def grades(scenes, replies):
    persona = write_persona(
        avg_length="1-40 words", extra={"L4_interaction_patterns": {"scene_responses": scenes}}
    )
    results = score(persona, write_replies(replies)).to_dict()["results"]
    return [result["dimensions"]["interaction_pattern"] for result in results]


@pytest.mark.parametrize("language", languages.available())
def test_each_fixed_scenario_is_its_own_situation(language):
    assert tuple(situations_in(case.scene)[0] for case in fixed_cases(language).cases) == SITUATIONS


def test_an_entry_is_found_by_name_then_by_situation_in_either_language():
    found = entries("Is praised", "Praised  by her BOSS", "朋友找她借錢", "Feeds the ducks")
    assert entry_for(found, "praised by her boss") is found[1]
    assert entry_for(found, "Receives a compliment") is found[0]
    assert entry_for(found, "The user asks to borrow money") is found[2]
    assert entry_for(found, "The user picks a quarrel") is entry_for(found, "") is None


def test_like_wording_scores_above_its_denial_and_neither_can_fail_a_run():
    replies = [{"id": "c07", "reply": text} for text in ("sure, sending it now", "not sending it", "bananas")]
    like, denial, unlike = grades([LOAN], replies)
    assert like["score"] == 20 > denial["score"] == unlike["score"] >= 14
    assert unlike["coverage"] < 0.5 and "Agrees" in unlike["reason"]


def test_an_entry_of_no_known_situation_stands_in_at_less_coverage():
    replies = [{"id": "c07", "reply": "sure, sending it now"}]
    (placed,), (unplaced,) = grades([LOAN], replies), grades([LOAN | {"scene": "Zzz"}], replies)
    assert 0 < unplaced["coverage"] < placed["coverage"]


@pytest.mark.parametrize("reply", [{"id": "c11"}, {"user_message": "lend me ten?"}, {}])
def test_a_reply_that_no_entry_covers_is_unchecked(reply):
    assert grades([LOAN], [reply | {"reply": "sure"}])[0]["score"] is None
