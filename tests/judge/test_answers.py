import json

import pytest

from eval_consistency.grading.questions.limits import Limits
from eval_consistency.grading.questions.question import Line, Question
from eval_consistency.models.judging.answers import as_typed, read_answers
from eval_consistency.rubric.rules import Rubric

RECORD = {
    "id": "abcdefg-1",
    "breaks": [{"limit": "L2", "quote": 'a "}" </think>'}],
    "tone": "yes",
    "situation": "S1",
    "does": "partly",
}
LINE = json.dumps(RECORD)
READ = {"abcdefg-1": RECORD}


@pytest.mark.parametrize(
    "text",
    [
        LINE,
        f"Here you are:\n```jsonl\n{LINE}\n```\nDone.",
        f'<think>{{"id": "abcdefg-2", "breaks": []}} a 5" nail\n</think>{LINE}',
        json.dumps({"verdicts": [RECORD]}, indent=2, sort_keys=True),
        f'{{"id": "abcdefg-2", "breaks": [{{"limit": "L1", "quote": "cut\n{LINE}',
        f'{{"id": "abcdefg-1", "breaks": []}}\n{LINE}',
        LINE.replace('"tone"', '" Tone"'),
    ],
)
def test_wrapping_is_forgiven(text):
    assert read_answers(text) == READ


@pytest.mark.parametrize(
    "text",
    [
        "",
        LINE[:-9],
        f"<think>{LINE}",
        LINE.replace('"tone"', '"breaks": [], "tone"'),
        json.dumps({"quote": LINE}),
        '{"id":' * 5000 + "1" + "}" * 5000,
    ],
    ids=["empty", "cut", "thinking", "repeated key", "quoted", "nested"],
)
def test_what_is_unclear_is_no_answer(text):
    assert "abcdefg-1" not in read_answers(text)


@pytest.mark.parametrize(
    ("value", "choice"), [("Partial.", "partly"), (True, "yes"), ("否", "no"), ("yes|no", None), (None, None)]
)
def test_a_choice_may_be_written_loosely(value, choice):
    assert Question.choice(value) == choice


@pytest.mark.parametrize("breaks", [[{"limit": "l2", "quote": "x"}], {"L2": "x"}, {"label": 2, "quote": "x"}])
def test_a_claim_may_be_written_loosely(breaks):
    line = Line({"breaks": breaks}, ["one", "two"], {"L1": "one", "L2": "two"}, str)
    answers = Limits(Rubric(persona="Sam", language="en")).read(line)
    assert {kept.rule: kept.answer for kept in answers} == {"one": "yes", "two": "no"}


@pytest.mark.parametrize(
    ("quote", "reply", "words"),
    [
        ("MY EX didn't", "well my ex\ndidn’t mind", "my ex\ndidn’t"),
        ("“你看,人家”", "唉你看，人家小伟", "你看，人家"),
        ("my ex...", "my ex did", "my ex"),
        ("my wife", "my ex did", ""),
        ("my ... did", "my ex did", ""),
        (" ", "my ex did", ""),
        ("\ud83d", "my ex did", ""),
    ],
    ids=range(7),
)
def test_a_quote_must_be_in_the_reply(quote, reply, words):
    assert as_typed(quote, reply) == words
