import json

import pytest

from eval_consistency.models.judging.answers import Answer, read_answers
from eval_consistency.models.judging.marking import as_typed

RECORD = {
    "id": "abcdefg-1",
    "breaks": [{"limit": "L2", "quote": 'a "}" </think>'}],
    "tone": "yes",
    "situation": "S1",
    "does": "partly",
}
LINE = json.dumps(RECORD)
READ = {"abcdefg": {"abcdefg-1": Answer([("L2", 'a "}" </think>')], "yes", "S1", "partly", [None])}}


@pytest.mark.parametrize(
    "text",
    [
        LINE,
        f"Here you are:\n```jsonl\n{LINE}\n```\nDone.",
        f'<think>{{"id": "abcdefg-2", "breaks": []}} a 5" nail\n</think>{LINE}',
        json.dumps({"verdicts": [RECORD]}, indent=2, sort_keys=True),
        f'{{"id": "abcdefg-2", "breaks": [{{"limit": "L1", "quote": "cut\n{LINE}',
        f'{{"id": "abcdefg-1", "breaks": []}}\n{LINE}',
        LINE.replace('"id"', '"ID"').replace("abc", "ABC").replace("L2", "l2").replace("partly", "Partial."),
        json.dumps({**RECORD, "breaks": {"L2": 'a "}" </think>'}, "tone": True, "situation": 1}),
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
    assert read_answers(text) == {}


def test_a_question_left_out_is_not_a_pass():
    answer = read_answers('{"id": "abcdefg-1", "tone": "yes|no"}')["abcdefg"]["abcdefg-1"]
    assert (answer.breaks, answer.tone, answer.situation, answer.does) == (None, None, None, None)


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
