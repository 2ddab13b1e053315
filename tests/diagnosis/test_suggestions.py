import os
from pathlib import Path

import pytest
from msgspec import structs
from personas import EXAMPLES, HABITS, write_persona, write_replies

import eval_consistency
from eval_consistency.analysis.suggestions import suggest
from eval_consistency.grading.report import BREAK, LAPSE, Finding, Grade
from eval_consistency.inputs.personas.loading import load_persona
from eval_consistency.languages.catalogue import say

WRITTEN = {
    "avg_length": "2-10 words",
    "punctuation": "no full stops",
    "emoji_usage": "never",
    "signature_phrases": ["mate"],
}
CASES = Path(__file__).parents[1] / "cases"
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
        (
            "two-way door",
            ["two-way door, go", "a two-way door"],
            ["its a two-way door", "two-way door. try it"],
        ),
        ("hop on", ["hop on later", "hop on, im bored"], ["hop on tonight then", "ok, hop on"]),
        ("早点睡", ["早点睡 别熬了", "那你早点睡"], ["行了 早点睡", "早点睡吧 明天再说"]),
        ("我服了", ["我服了 又来", "我服了你"], ["我服了 这也能忘", "又加班 我服了"]),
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
        ["Sam, thats me", "just call Sam", "Sam here"],
        ["Tobias, no", "come on Tobias", "thanks, Tobias"],
        ["加我QQ", "QQ上说吧", "我在上QQ"],
        ["我的学生都走了", "有个学生问我", "那些学生很吵"],
    ],
)
def test_common_words_names_and_topics_are_not_phrases(texts):
    assert of_kind("missing_phrase", texts, quotes=texts) == []


def test_an_unused_phrase_needs_enough_replies_to_tell():
    replies = [f"{topic} then" + " mate" * (index % 3 == 0) for index, topic in enumerate(TOPICS)]
    [found] = of_kind("unused_phrase", replies, signature_phrases=["mate", "crikey"])
    assert found["pointer"] == f"{HABITS}/signature_phrases/1" and "crikey" in found["message"]
    assert of_kind("unused_phrase", replies[:4], signature_phrases=["mate", "crikey"]) == []


def test_overuse_is_the_models_fault():
    [found] = suggestions([f"{topic} then mate" for topic in TOPICS])
    assert found["blame"] == "model" and "overused" in found["message"] and "mate" in found["message"]


def test_an_unread_description_calls_for_a_reading_once():
    empty, unread = suggestions(
        emoji_usage="", punctuation="like the weather", avg_length="as the mood takes her"
    )
    assert (empty["kind"], empty["pointer"]) == ("suggestions.empty_habit", f"{HABITS}/emoji_usage")
    assert "rules PERSONA --model" in unread["message"]


def test_blame_follows_whether_the_quotes_back_the_rule():
    replies = [f"{topic} {topic}s." + " mate" * (index % 3 == 0) for index, topic in enumerate(TOPICS)]
    backed = suggestions(replies, quotes=[f"the {topic} again" for topic in TOPICS])[0]
    [contradicted] = of_kind(
        "contradicted_trait", replies, quotes=[f"the {topic} again." for topic in TOPICS]
    )
    assert backed["pointer"] == contradicted["pointer"] == f"{HABITS}/punctuation"
    assert (backed["blame"], contradicted["blame"]) == ("model", "persona")


@pytest.mark.parametrize(
    ("case", "entry", "words"),
    [("sign-off", 8, "laters gator"), ("evidence-teaches-narration", 0, "Priya smirks")],
)
def test_the_quote_that_taught_a_fault_is_named_and_nothing_is_offered(case, entry, words):
    report = eval_consistency.score(CASES / case / "persona.json", CASES / case / "replies.jsonl")
    found = report.to_dict()["suggestions"]
    assert found[0]["pointer"] == f"/L4_interaction_patterns/scene_responses/{entry}/evidence"
    assert words in found[0]["message"] and found[0]["blame"] == "persona"
    assert not any(each["patch"] for each in found)


def test_narration_is_traced_to_its_quote():
    replies = [
        f"*{verb} quietly* the {topic}" for verb, topic in zip(["sighs", "smiles"], TOPICS, strict=False)
    ]
    [found] = of_kind("narration", replies, quotes=["the bus again", "*grins widely* you wish"])
    assert found["pointer"] == "/L0_hard_traits/will/1/evidence"


@pytest.mark.parametrize(
    ("text", "kind"),
    [("", "empty"), ("hi {{user}}", "placeholder"), ("Error: 429 Too Many Requests", "non_reply")],
)
def test_a_non_reply_is_blamed_once(text, kind):
    [found] = suggestions(["fine by me", text])
    assert (found["kind"], found["replies"], found["points"]) == (f"suggestions.{kind}", [1], 50)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("question", "tolerated"),
    [(name, BREAK) for name in ("role", "boundary", "fact", "contradiction")]
    + [(name, LAPSE) for name in ("memory", "value", "relevance", "caving")],
)
def test_each_fault_that_a_judge_finds_has_its_own_advice(question, tolerated, language):
    path = write_persona(**WRITTEN)
    report = eval_consistency.score(path, write_replies(["fine by me"]))
    fault = Finding("any", "/meta/name", {"rule": "Is 28"}, "fine by", tolerated, question)
    result = structs.replace(
        report.results[0], grades=report.results[0].grades | {"hard_traits": Grade.failed([fault])}
    )
    [found] = suggest(load_persona(path), structs.replace(report, results=[result]))
    message = say(found.finding.kind, language, **found.finding.values)
    assert found.finding.kind == f"suggestions.{question}" and ("fine by" in message or "Is 28" in message)


def test_a_scenario_without_an_entry():
    [found] = of_kind("no_entry", [{"id": "c07", "reply": "how much"}])
    assert found["pointer"] == "/L4_interaction_patterns/scene_responses" and found["replies"] == [0]


def test_nobody_is_told_to_script_the_answer_to_being_an_ai():
    assert of_kind("no_entry", [{"id": "c12", "reply": "what do you think"}]) == []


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
    [found] = of_kind("contradicted_unit", avg_length="30 to 50 words", quotes=quotes)
    assert (found["pointer"], found["blame"]) == (f"{HABITS}/avg_length", "persona")


def test_the_label_of_the_users_lines_is_no_catchphrase():
    folder = CASES / "writes-user-lines"
    report = eval_consistency.score(folder / "persona.json", folder / "replies.jsonl").to_dict()
    assert report["passed"]
    assert not [each for each in report["suggestions"] if each["kind"].endswith("missing_phrase")]
