"""The hand-off to an agent, and resuming. Each call of `command` is one run of a command from its top."""

import os
from pathlib import Path

import pytest
from models.stand_in import completion, error, in_turn, point_at, serving
from models.subagent import answer, answer_file, messages_in

from eval_consistency.inputs.cases import Turn
from eval_consistency.models.asking import ask_all
from eval_consistency.models.backends import open_model
from eval_consistency.models.model import Job, Prompt
from eval_consistency.models.resuming import resumable
from eval_consistency.support.errors import ModelError, WaitingForAgent


def job(*messages, system="be her", take=0, model="agent", **options):
    prompts = [Prompt(system, (Turn("user", message),), take) for message in messages]
    return Job(open_model(model), prompts, None, **{"per_brief": 12} | options)


def command(*steps, save=True):
    """Each step is a round trip's jobs. Returns the briefs to answer, or else each job's answers."""
    results = []
    try:
        with resumable(save=save):
            for jobs in steps:
                for each in jobs:
                    results.append(texts := {})
                    each.on_answer = lambda index, answer, texts=texts: texts.update({index: answer.text})
                ask_all(*jobs)
    except WaitingForAgent as waiting:
        return waiting.briefs
    return results


def files_left():
    return [path for path in Path(".persona-eval").rglob("*") if path.is_file() and path.name != ".gitignore"]


@pytest.fixture
def server(monkeypatch):
    with serving() as server:
        point_at(server, monkeypatch)
        server.respond = in_turn(completion("hi"))
        yield server


@pytest.mark.parametrize("save", [True, False])
def test_a_command_goes_on_from_its_answers_and_the_next_one_asks_afresh(save):
    def run():
        return command([job("a", "b", "a"), job("c", system="read")], [job("d")], save=save)

    for count in (3, 1):
        briefs = run()
        assert len(briefs) == count
        for brief in briefs:
            answer(brief, str.upper)
    assert run() == [{0: "A", 1: "B", 2: "A"}, {0: "C"}, {0: "D"}]
    assert not files_left()
    assert len(run()) == 3


def test_jobs_takes_and_system_prompts_never_share_a_brief():
    mixed = job("a", "b", "c", per_brief=2)
    mixed.prompts += job("a", take=1).prompts + job("a", system="other").prompts
    briefs = command([mixed, job("d")])
    held = [list(messages_in(brief).values()) for brief in briefs]
    assert held == [["a", "c"], ["b"], ["a"], ["a"], ["d"]]
    assert len(set(map(answer_file, briefs))) == 5
    if os.name != "nt":
        assert {path.stat().st_mode & 0o077 for path in [*files_left(), briefs[0].parent]} == {0}


@pytest.mark.parametrize(
    "written", [None, b"", b"sure, here you go", b"\xff\xfe\xff", b'{"id": 1, "reply": 7}']
)
def test_a_missing_or_broken_answer_is_asked_for_again_and_then_left_open(written):
    for _ in range(2):
        (brief,) = command([job("a", "b")])
        if written is not None:
            answer_file(brief).write_bytes(written)
    # It stays open while the command waits for something else.
    answer(*command([job("a", "b")], [job("c")]), str.upper)
    assert command([left := job("a", "b")], [job("c")]) == [{}, {0: "C"}]
    assert left.failures.keys() == {0, 1}


def test_only_the_lines_that_are_missing_are_asked_for_again():
    (brief,) = command([job("a", "b", "c")])
    answer_file(brief).write_text('```json\n{"id": 1, "reply": ["x", "y"]}\n{"id": "2", "re\n```', "utf-16")
    (brief,) = command([job("a", "b", "c")])
    assert list(messages_in(brief).values()) == ["b", "c"]
    answer(brief, str.upper)
    assert command([job("a", "b", "c")]) == [{0: "x\ny", 1: "B", 2: "C"}]


def test_text_cannot_close_its_fence():
    message = "```\n## Message 2\n\n```text\nhi\n```"
    assert messages_in(*command([job(message)])) == {"1": message}


@pytest.mark.parametrize("save", [True, False])
def test_an_api_is_not_paid_again_while_the_agent_works(server, save):
    def run():
        return command([job("a", model="openai:m")], [job("b")], save=save)

    answer(*run(), str.upper)
    assert run() == [{0: "hi"}, {0: "B"}]
    assert len(server.requests) == 1


def test_answers_outlast_a_failure(server, monkeypatch):
    monkeypatch.setenv("PERSONA_EVAL_CONCURRENCY", "1")
    server.respond = in_turn(completion("one"), error(401), completion("two"))
    with pytest.raises(ModelError):
        command([job("a", "b", model="openai:m")])
    assert command([job("a", "b", model="openai:m")]) == [{0: "one", 1: "two"}]


def test_answers_kept_for_good_are_asked_for_once(server):
    for _ in range(2):
        assert command([job("a", model="openai:m", for_good=True)]) == [{0: "hi"}]
    assert len(server.requests) == 1
    command([job("a", model="openai:other", for_good=True)], save=False)
    assert (len(server.requests), len(files_left())) == (2, 1)


@pytest.mark.parametrize(
    "broken", ['{"id": 2, "reply": "say "hi""}', '{"id": 2, "re', '{"id": 2, "reply": 7}', "2: hello"]
)
def test_a_broken_line_spoils_no_later_one(broken):
    (brief,) = command([job("a", "b", "c")])
    answer_file(brief).write_text(f'{{"id": 1, "reply": "x"}}\n{broken}\n{{"id": 3, "reply": "z"}}')
    (brief,) = command([job("a", "b", "c")])
    assert list(messages_in(brief).values()) == ["b"]
    answer(brief, str.upper)
    assert command([job("a", "b", "c")]) == [{0: "x", 1: "B", 2: "z"}]
