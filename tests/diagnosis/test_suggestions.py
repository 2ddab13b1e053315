import os
from pathlib import Path

import pytest
from personas import EXAMPLES, HABITS, write_persona, write_replies

import eval_consistency

WRITTEN = {
    "avg_length": "2-10 words",
    "punctuation": "no full stops",
    "emoji_usage": "never",
    "signature_phrases": ["mate"],
}
TOPICS = "bus soup rain keys cake film door shoe lamp bike coat sink".split()


def suggestions(replies=("fine by me",), **persona):
    files = write_persona(**{**WRITTEN, **persona}), write_replies(replies)
    return eval_consistency.score(*files).to_dict()["suggestions"]


def of_kind(kind, *replies, **persona):
    return [each for each in suggestions(*replies, **persona) if each["kind"].endswith(kind)]


def test_a_complete_persona_and_good_replies_need_nothing():
    assert suggestions() == []


@pytest.mark.parametrize(
    ("phrase", "quotes", "replies"),
    [
        ("good grief", ["good grief, not again", "oh good grief"], ["good grief, the bus", "Good grief"]),
        ("拉倒吧", ["拉倒吧 你又来", "快拉倒吧"], ["拉倒吧 我不信", "拉倒吧 明天再说"]),
    ],
)
def test_a_phrase_in_replies_and_evidence_is_named_with_a_patch(phrase, quotes, replies):
    [found] = of_kind("missing_phrase", ["nothing here", *replies], quotes=quotes)
    assert found["pointer"] == f"{HABITS}/signature_phrases"
    assert found["patch"] == [{"op": "add", "path": f"{HABITS}/signature_phrases/-", "value": phrase}]
    assert phrase in found["message"] and "/L0_hard_traits/will/0/evidence" in found["message"]
    assert (found["replies"], found["blame"]) == ([1, 2], "persona")
    assert "signature_phrases" in Path("persona.json").read_text("utf-8").splitlines()[found["line"] - 1]


@pytest.mark.parametrize(
    "texts",
    [
        ["I think it is the one", "you said it is today"],
        ["我们今天去吃饭", "那我们今天不去了"],
        ["yes", "yes"],
    ],
)
def test_common_words_are_not_phrases(texts):
    assert of_kind("missing_phrase", texts, quotes=texts) == []


def test_an_unused_phrase_needs_enough_replies_to_tell():
    replies = [f"{topic} then" + " mate" * (index % 3 == 0) for index, topic in enumerate(TOPICS)]
    [found] = of_kind("unused_phrase", replies, signature_phrases=["mate", "crikey"])
    assert found["pointer"] == f"{HABITS}/signature_phrases/1" and "crikey" in found["message"]
    assert of_kind("unused_phrase", replies[:4], signature_phrases=["mate", "crikey"]) == []


def test_overuse_is_the_models_fault():
    [found] = suggestions([f"{topic} then mate" for topic in TOPICS])
    assert found["blame"] == "model" and "overused" in found["message"] and "mate" in found["message"]


def test_empty_and_unreadable_habits():
    found = suggestions(emoji_usage="", punctuation="like the weather")
    assert {(each["kind"], each["pointer"]) for each in found} == {
        ("suggestions.empty_habit", f"{HABITS}/emoji_usage"),
        ("suggestions.unreadable", f"{HABITS}/punctuation"),
    }


def test_blame_follows_whether_the_quotes_back_the_rule():
    replies = [f"{topic} then." + " mate" * (index % 3 == 0) for index, topic in enumerate(TOPICS)]
    backed = suggestions(replies, quotes=[f"the {topic} again" for topic in TOPICS])[0]
    contradicted = suggestions(replies, quotes=[f"the {topic} again." for topic in TOPICS])[0]
    assert backed["pointer"] == contradicted["pointer"] == f"{HABITS}/punctuation"
    assert (backed["blame"], contradicted["blame"]) == ("model", "persona")
    assert "contradict" in contradicted["message"] and contradicted["points"] > 10


def test_a_scenario_without_an_entry():
    [found] = of_kind("no_entry", [{"id": "c07", "reply": "how much"}])
    assert found["pointer"] == "/L4_interaction_patterns/scene_responses" and found["replies"] == [0]


def test_a_newer_markdown_file():
    Path("persona.md").write_text("# Sam")
    assert of_kind("stale_json") == []
    later = Path("persona.md").stat().st_mtime + 3600
    os.utime("persona.md", (later, later))
    assert len(of_kind("stale_json")) == 1


@pytest.mark.parametrize("folder", EXAMPLES, ids=lambda folder: folder.name)
def test_each_weak_dimension_gets_advice_and_the_costliest_comes_first(folder):
    report = eval_consistency.score(folder / "persona.json", folder / "drifted.jsonl")
    weak = {name for name, average in report.dimensions.items() if average is not None and average < 12}
    assert weak and weak - {"hard_traits"} <= {
        each.finding.values.get("dimension") for each in report.suggestions
    }
    points = [round(each.points, 1) for each in report.suggestions]
    assert points == sorted(points, reverse=True)


def test_quotes_that_are_all_far_too_short_contradict_the_length():
    quotes = [f"the {topic} again" for topic in TOPICS]
    found = suggestions(avg_length="30 to 50 words", quotes=quotes)
    assert found[0]["kind"] == "suggestions.contradicted_unit" and found[0]["points"] > 10
    assert {each["blame"] for each in found} == {"persona"}
