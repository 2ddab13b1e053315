from pathlib import Path

import pytest

from eval_consistency import languages
from eval_consistency.inputs.cases import fixed_cases
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.rubric.acts import ACTS
from eval_consistency.rubric.scenes import entry_for, read_scenes
from eval_consistency.rubric.situations import SITUATIONS
from eval_consistency.text.folding import fold

NAMES = {
    "en": "Gets flattered / User bails / Meal choices / User rants / Asked about his day / Any win / "
    "Asked for a loan / Career questions / User resurfaces / What-ifs / Being accused / Called a bot",
    "zh": "被表扬 / 被放鸽子 / 点外卖 / 对方发牢骚 / 被问在干嘛 / 对方报喜 / "
    "对方缺钱 / 对方想跳槽 / 失联后冒泡 / 对方懊悔 / 被指责 / 被当成机器人",
}


def scenes(*entries):
    pairs = [(entry, "") if isinstance(entry, str) else entry for entry in entries]
    listed = [{"scene": scene, "typical_response": response} for scene, response in pairs]
    return read_scenes(Persona(Path("p.json"), "", {"L4_interaction_patterns": {"scene_responses": listed}}))


@pytest.mark.parametrize("labelled", [True, False])
@pytest.mark.parametrize("asked_in", NAMES)
@pytest.mark.parametrize("written_in", NAMES)
def test_each_fixed_scenario_finds_its_entry(written_in, asked_in, labelled):
    entries = scenes(*NAMES[written_in].split(" / "))
    cases = fixed_cases(asked_in).cases
    found = [entry_for(entries, case.scene if labelled else "", case.user_message) for case in cases]
    assert found == list(entries)


@pytest.mark.parametrize(
    "message",
    [
        "",
        "the train leaves at six",
        "can you lend me your pen",
        "I forgot my keys",
        "明天几点的车",
        "我说好啊",
    ],
)
def test_an_ordinary_message_finds_no_entry(message):
    assert entry_for(scenes(*NAMES["en"].split(" / ")), "", message) is None


def test_a_message_of_two_situations_finds_no_entry():
    assert entry_for(scenes("Any win", "Asked for a loan"), "", "good news! also, spot me?") is None


def test_the_same_name_beats_the_same_situation():
    entries = scenes("Gets a compliment", "Praised  by HER boss")
    assert entry_for(entries, "praised by her boss", "") is entries[1]


def test_an_unknown_situation_is_matched_by_its_subject():
    entries = scenes("Any win", "The sourdough starter collapses")
    assert entry_for(entries, "", "my sourdough starter collapsed") is entries[1]
    assert entry_for(entries, "", "nice sourdough") is None


def test_the_personas_own_mood_is_not_the_users():
    assert entry_for(scenes("自己心情不好"), "对方吐槽工作", "上班好累") is None


def test_a_vague_name_is_settled_by_the_response_unless_the_situation_is_taken():
    vague = ("A request", "Says yes and waves away repayment")
    assert scenes(vague)[0].situations == ("borrowing",)
    assert scenes(vague, "Asked for a loan")[0].situations == ()


def test_a_name_without_a_sign_needs_more_than_one_act():
    assert scenes(("Zzz", "Gets outraged and threatens revenge"))[0].situations == ("venting",)
    assert scenes(("Meeting without an agenda", "Declines"))[0].situations == ()


def test_an_entry_of_two_situations_takes_the_one_that_is_left():
    entries = scenes("Accused of being a bot", "Quarrels and fights")
    assert entry_for(entries, "picks a quarrel", "") is entries[1]
    assert entry_for(entries, "", "are you a bot?") is entries[0]


def test_a_vague_scenario_is_settled_by_its_message():
    entries = scenes("Any win", "Asked for a loan")
    assert entry_for(entries, "a request", "") is None
    assert entry_for(entries, "a request", "can you spot me") is entries[1]


@pytest.mark.parametrize(
    ("scene", "response", "does", "avoids"),
    [
        ("User rants", "Sympathises, with no advice", {"sympathises"}, {"advises"}),
        ("User bails", "Never scolds or teases but forgives", {"forgives"}, {"scolds", "teases"}),
        ("Asked for a loan", "Sends it without asking what it's for", {"agrees"}, {"asks_why"}),
        ("对方缺钱", "不问缘由直接转", {"agrees"}, {"asks_why"}),
        ("被指責", "不道歉，馬上反駁", {"denies"}, {"apologises"}),
        ("被指责", "不还嘴", set(), {"attacks"}),
        ("对方发牢骚", "问要不要休息", {"urges_rest"}, set()),
    ],
)
def test_a_response_is_read_with_its_denials(scene, response, does, avoids):
    (entry,) = scenes((scene, response))
    assert set(entry.does) - {"asks"} == does
    assert set(entry.avoids) - {"asks"} == avoids


def test_words_are_read_for_their_situation():
    praised, lapse = scenes(("Praised", "Shrugs it off"), ("User bails", "Shrugs it off"))
    assert (praised.does, lapse.does) == (("deflects",), ("forgives",))


@pytest.mark.parametrize("language", languages.available())
def test_every_name_has_vocabulary_and_wording(language):
    data, terms = languages.data(language, "interaction"), languages.data(language, "messages/terms")
    assert set(data["topic"]) == set(languages.data("en", "interaction")["topic"])
    assert set(data["described"]) == set(data["shown"]) == set(terms["act"]) == set(ACTS)
    assert set(data["situation"]) == set(terms["situation"]) == set(SITUATIONS)
    assert {*data["said"], *data["situation_hint"]} <= set(SITUATIONS)


@pytest.mark.parametrize("language", languages.available())
def test_every_term_can_match(language):
    tables = [table for table in languages.data(language, "interaction").values() if isinstance(table, dict)]
    terms = [term.strip() for table in tables for listed in table.values() for term in listed.split("|")]
    assert [t for t in terms if not t or fold(t) != t or "*" in t[:-1] or set(t) & set("'-,.")] == []
