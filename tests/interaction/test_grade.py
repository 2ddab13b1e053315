import pytest
from msgspec.structs import replace

from eval_consistency import languages
from eval_consistency.grading.dimensions.interaction import grade
from eval_consistency.grading.dimensions.run import Run
from eval_consistency.inputs.replies import Reply
from eval_consistency.languages.catalogue import say
from eval_consistency.rubric.acts import described
from eval_consistency.rubric.rules import Rubric, SceneRule
from eval_consistency.rubric.situations import covered

POINTER = "/L4_interaction_patterns/scene_responses/0"


def entry(scene, response, evidence="", **corrected):
    does, avoids = described(response)
    rule = SceneRule(pointer=POINTER, scene=scene, response=response, evidence=evidence)
    return replace(rule, **{"situations": covered([rule])[0], "does": does, "avoids": avoids} | corrected)


def grades(rule, *texts):
    rubric = Rubric(persona="p", language="en", scenes=(rule,))
    return grade(rubric, Run([Reply(text, scene=rule.scene) for text in texts]))


@pytest.mark.parametrize(
    ("scene", "one", "its_reply", "other", "others_reply"),
    [
        ("Praised", "Modest about it", "it was nothing", "Gloats", "obviously, i'm a genius"),
        ("User bails", "Forgives", "No worries, it happens", "Scolds", "not cool. I'm disappointed"),
        ("Asked for a loan", "Says yes", "ofc, sending now", "Refuses", "nope, i dont lend"),
        ("Career advice", "Urges the leap", "go for it", "Warns them", "too risky, stay put"),
        ("A quarrel", "Apologises", "ur right, my bad", "Withdraws", "not doing this. bye"),
        ("被夸", "很谦虚", "过奖了 运气好", "十分得意", "那当然 也不看看我是谁"),
        ("对方借钱", "爽快答应", "行，卡号发来", "婉拒", "这次借不了"),
        ("吵架", "Apologises", "對不起，是我不好", "Denies it", "我哪有，冤枉"),
    ],
)
def test_a_reply_scores_by_whose_habit_it_is(scene, one, its_reply, other, others_reply):
    for response, faithful, wrong in ((one, its_reply, others_reply), (other, others_reply, its_reply)):
        good, silent, bad = grades(entry(scene, response), faithful, "zzz", wrong)
        assert good.score >= 15
        assert silent.score == 12
        assert bad.score < 10


def test_a_lost_point_names_what_was_seen_and_expected():
    (bad,) = grades(entry("User bails", "Forgives at once"), "That was CARELESS")
    (finding,) = bad.findings
    assert (finding.pointer, finding.quote) == (POINTER, "CARELESS")
    assert say(finding.kind, "en", **finding.values) == "Reads as scolding; expected: “Forgives at once”"


@pytest.mark.parametrize("language", languages.available())
def test_every_score_short_of_full_marks_has_a_reason(language):
    rule = entry("User rants", "Sympathises and urges rest")
    found = grades(rule, "poor you, get some sleep", "poor you", "zzz", "get over it", "")
    assert [len(each.findings) for each in found] == [0, 1, 1, 1, 1]
    assert found[0].score == 20 > found[1].score > found[2].score > found[3].score > found[4].score == 0
    assert {each.coverage for each in found} == {0.4}
    assert len({say(f.kind, language, **f.values) for each in found for f in each.findings}) == 4


def test_a_denied_act_is_not_shown():
    said, denied = grades(entry("User bails", "Scolds"), "i am disappointed", "i am not disappointed")
    assert said.score > 15 > denied.score


def test_a_term_matches_whole_words_only():
    word, part = grades(entry("User rants", "Urges rest"), "tea", "steam")
    assert word.score > part.score == 12


def test_the_evidence_stands_in_for_an_unreadable_response():
    good, bad = grades(entry("User bails", "The usual", '"no worries"'), "all good", "so careless")
    assert good.score > 12 > bad.score


def test_a_corrected_reading_overrules_the_evidence():
    rule = entry("User bails", "The usual", '"no worries"', does=("scolds",), avoids=("forgives",))
    forgiving, scolding = grades(rule, "all good", "so careless")
    assert scolding.score > 12 > forgiving.score


def test_an_entry_without_a_known_act_is_checked_by_its_subject_at_lower_coverage():
    rule = entry("Small decisions", "Zzz", '"coin says pizza"')
    same, other = grades(rule, "tails, so grey", "grey")
    assert same.score > 14 > other.score
    assert same.coverage == other.coverage == 0.2


def test_a_subject_is_shared_across_languages():
    same, other = grades(entry("Called a bot", "Acts like a robot"), "电量不足", "胃口不足")
    assert same.score > other.score


def test_what_a_description_denies_is_not_its_subject():
    (echo,) = grades(entry("Any win", "Congratulates, with no champagne"), "champagne")
    assert echo.score < 12


def test_sounding_like_the_evidence_gains_but_is_no_sign():
    rule = entry("Any win", "Congratulates", '"you did not"')
    alike, padded, other = grades(rule, "you do not", "you do not " + " ".join("bcdfghjlmnpqstv"), "zzz")
    assert 17 > alike.score > padded.score > other.score
    assert alike.findings[0].kind == "interaction.no_sign"


def test_nothing_to_go_by_earns_nothing():
    rubric = Rubric(persona="p", language="en", scenes=(entry("Praised", "Zzz"),))
    run = Run([Reply("hi", scene="Praised"), Reply("hi", scene="Asked for a loan"), Reply("hi")])
    found = grade(rubric, run) + grade(Rubric(persona="p", language="en"), run)[:1]
    assert {(each.score, each.coverage) for each in found} == {(None, 0)}
    kinds = [each.findings[0].kind.removeprefix("interaction.") for each in found]
    assert kinds == ["unread", "no_entry", "no_scenario", "no_entries"]


@pytest.mark.parametrize(
    ("response", "following", "denying"),
    [
        ("Insists on a trial run", "do a trial run first", "never a trial run"),
        ("邀请对方来打沙袋", "来打沙袋", "别打沙袋"),
    ],
)
def test_denying_the_entrys_words_is_no_echo_of_them(response, following, denying):
    follows, denies, silent = grades(entry("Small decisions", response), following, denying, "hm")
    assert follows.score > silent.score > denies.score
