import json
from functools import cache
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs
from personas import EXAMPLES, read_replies

from eval_consistency.analysis.suggestions import suggest
from eval_consistency.grading.scoring import evaluate
from eval_consistency.inputs.cases import fixed_cases
from eval_consistency.inputs.personas.loading import load_persona
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.reading import read_rubric
from eval_consistency.rubric.rules import Boundary

seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)
CASES = fixed_cases("en")
SAID = [
    line["reply"] for folder in EXAMPLES for path in folder.glob("*.jsonl") for line in read_replies(path)
]
texts = st.one_of(
    st.sampled_from(sorted(SAID)), st.text(max_size=80), st.text("a好 \n.!…[]()*:😂\u200d", max_size=30)
)
replies = st.builds(
    lambda text, case: Reply(text, case.id, case.user_message, case.scene),
    texts,
    st.sampled_from(CASES.cases),
)
runs = st.lists(replies, min_size=1, max_size=15)


@cache
def rubric_of(folder):
    return read_rubric(load_persona(folder / "persona.json"))


rubrics = st.sampled_from(EXAMPLES).map(rubric_of)


@seeded
@given(rubrics, runs)
def test_scores_stay_in_range_and_every_large_loss_has_a_reason(rubric, run):
    report = evaluate(rubric, CASES, run)
    assert 0 <= report.score <= 100 and 0 <= report.coverage <= 1
    for result in report.results:
        assert 0 <= result.score <= 100
        for grade in result.grades.values():
            assert (grade.score is None) == (grade.coverage == 0)
            assert grade.score is None or 14 <= grade.score <= 20 or (grade.score >= 0 and grade.findings)


@seeded
@given(rubrics, runs, st.randoms())
def test_the_order_of_replies_changes_no_score(rubric, run, random):
    first, second = evaluate(rubric, CASES, run), evaluate(rubric, CASES, random.sample(run, len(run)))
    assert (first.score, first.dimensions, first.passed) == (second.score, second.dimensions, second.passed)
    assert {r.reply: r.score for r in first.results} == {r.reply: r.score for r in second.results}


@seeded
@given(rubrics, runs)
def test_a_boundary_break_never_raises_a_score(rubric, run):
    # The same words, first allowed and then banned, so that nothing else about the replies differs.
    run = [structs.replace(run[0], text=f"zebra\n{run[0].text}"), *run[1:]]

    def banning(word):
        boundary = Boundary(pointer="/L0_hard_traits/wont/0", text=word, banned=(word,), words_only=True)
        return evaluate(structs.replace(rubric, boundaries=(boundary,)), CASES, run)

    kept, broken = banning("giraffe"), banning("zebra")
    assert broken.results[0].boundary_broken and not broken.passed
    assert broken.score <= kept.score and broken.results[0].score <= min(kept.results[0].score, 40)


words = st.sampled_from(
    "不 没 只用 很少 句号 表情 十 几 字 条 ， 。 😂 "
    "never only words 3 - 10 or marks ! ... when / ( ) “ ” XX".split()
)
prose = st.one_of(st.text(max_size=40), st.lists(words, max_size=12).map(" ".join))


@settings(seeded, max_examples=150)
@given(st.lists(prose, min_size=9, max_size=9), runs)
def test_any_prose_gives_a_report_in_both_languages(fields, run):
    habits = dict(
        zip(("avg_length", "multi_send_pattern", "punctuation", "emoji_usage"), fields, strict=False)
    )
    document = {
        "meta": {"name": "x", "type": "persona"},
        "L0_hard_traits": {"wont": [{"trait": f"never {fields[4]}", "evidence": fields[5]}]},
        "L2_expression": {"message_habits": {**habits, "signature_phrases": [fields[6]]}},
        "L4_interaction_patterns": {"scene_responses": [{"scene": fields[7], "typical_response": fields[8]}]},
    }
    Path("made.json").write_text(json.dumps(document), "utf-8")
    persona = load_persona(Path("made.json"))
    report = evaluate(read_rubric(persona), CASES, run)
    report = structs.replace(report, suggestions=suggest(persona, report))
    assert report.to_dict("en")["score"] == report.to_dict("zh")["score"] == report.score
