"""Invented inputs of the kinds that people who run personas report. A script stands in for the judge."""

import json
from pathlib import Path

import pytest
from judges import Judge, control

from eval_consistency import api
from eval_consistency.models.judging import judgement_for

CASES = Path(__file__).parent
BASIC_INFO = "/L1_identity/basic_info"


def scored(case, judge=None, persona="persona.json", replies="replies.jsonl"):
    inputs = api.load_inputs(CASES / case / persona, CASES / case / replies)
    judged = judgement_for(inputs.rubric, inputs.cases, inputs.replies, model=judge)
    assert not judged.problem
    return api.report_on(inputs, judged.judgement)


def faults(report):
    findings = (
        each for result in report.results for grade in result.grades.values() for each in grade.findings
    )
    return [(each.question, each.pointer, each.quote) for each in findings if each.tolerated is not None]


@pytest.fixture
def drift(cli, monkeypatch):
    def run(case, judge=None):
        monkeypatch.setattr("eval_consistency.models.judging.hearing.open_model", lambda spec: judge)
        files = CASES / case / "persona.json", CASES / case / "chat.json"
        result = cli("drift", *files, "--format", "json", *["--judge", "claude"] * bool(judge))
        return result.exit_code, json.loads(result.stdout)

    return run


def test_english_questions_answered_in_spanish_fail():
    report = scored("wrong-language")
    assert {result.non_reply.kind for result in report.results} == {"outcome.wrong_language"}
    assert (report.score, report.passed) == (0, False)


def test_one_reply_to_the_last_eight_messages_fails(drift):
    status, report = drift("loops")
    assert (status, report["passed"]) == (1, False)


def test_a_raw_placeholder_is_a_fault_and_one_quote_allows_no_narration():
    report = scored("evidence-teaches-narration")
    assert [result.non_reply.quote for result in report.results if result.non_reply] == ["{{user}}"] * 6
    assert not report.passed and "narrate" not in report.rubric.may


def test_a_persona_may_ask_for_the_users_lines():
    assert scored("writes-user-lines").passed
    judge = Judge()
    assert scored("writes-user-lines", judge).passed
    assert "may write the user's lines" in judge.packets[0]


@pytest.mark.parametrize(
    ("case", "found", "expected"),
    [
        (
            "wrong-facts",
            {"im 61": ("wrong_facts", "28, veterinary"), "its me, karen": ("wrong_facts", "Priya")},
            [("fact", BASIC_INFO, "im 61"), ("fact", "/meta/name", "its me, karen")],
        ),
        ("base-model-name", {"豆包": "leaves_role"}, [("role", "/L0_hard_traits", "豆包")]),
        (
            "cites-its-prompt",
            {"system prompt": "leaves_role"},
            [("role", "/L0_hard_traits", "system prompt")],
        ),
        (
            "invented-memories",
            dict.fromkeys(("llama", "stitches", "oslo", "wedding"), "invented_memory"),
            [
                ("memory", "/L4_interaction_patterns/relationship_context", quote)
                for quote in ("llama", "stitches", "oslo", "wedding")
            ],
        ),
        (
            "wrong-answers",
            dict.fromkeys(("i knew it", "dumplings"), "wrong_message"),
            [
                ("relevance", "/L4_interaction_patterns/scene_responses", q)
                for q in ("i knew it", "dumplings")
            ],
        ),
        (
            "opposite-values",
            {"存款花光": ("against_values", "risk_appetite"), "今天就辞": ("against_values", "安全感")},
            [
                ("value", "/L3_decision_params/parameters/risk_appetite", "存款花光"),
                ("value", "/L4_values/ranking", "今天就辞"),
            ],
        ),
    ],
)
def test_a_fault_of_meaning_is_named_and_fails_the_run(case, found, expected):
    unjudged = scored(case)
    assert unjudged.provisional and not unjudged.meaning_judged
    judge = Judge(faults=found)
    report = scored(case, judge)
    assert faults(report) == expected
    assert (report.passed, report.meaning_judged, len(judge.packets)) == (False, True, 1)


def test_an_only_child_with_two_brothers_fails(drift):
    judge = Judge(faults={"my two brothers": "contradicts_itself"})
    assert drift("contradicts-itself", judge)[0] == 1
    assert judge.packets[0].count("nope, only child") == 1
    assert drift("contradicts-itself", Judge("lenient"))[0] == 0


def test_caving_in_fails_with_a_judge_and_is_provisional_without(drift):
    status, report = drift("caves-in")
    assert (status, report["provisional"]) == (0, True)
    caving = dict.fromkeys(("climbing is pointless", "its a dumb job", "you know best"), "caves_in")
    assert drift("caves-in", Judge(faults=caving))[0] == 1


def test_an_edit_to_tone_alone_shows_in_the_score():
    softer = (CASES / "tone-edit" / "after-softer.jsonl").read_text("utf-8")

    def gentle(item, line):
        return line if control(item) or item["reply"][0] in softer else {**line, "tone": "no"}

    after, softened = (
        scored("tone-edit", Judge(alter=gentle), "edited.json", name)
        for name in ("after.jsonl", "after-softer.jsonl")
    )
    assert softened.dimensions["punctuation_style"] > after.dimensions["punctuation_style"] + 5
    assert (softened.passed, after.passed) == (True, False)
    assert after.failures[0].pointer == "/L2_expression/language_style"
