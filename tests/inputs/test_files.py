import io
import sys
from pathlib import Path

import pytest

from eval_consistency.inputs.cases import Case, CaseSet, Turn, load_cases
from eval_consistency.inputs.files import parse_records, read_text, strip_fence
from eval_consistency.inputs.replies import Reply, load_replies
from eval_consistency.support.errors import InputError

FILE = Path("file")
CASES = CaseSet((Case("c01", "praised", "well done"), Case("a2", "", "hi"), Case("b2", "", "bye")))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("ok\n你好".encode("gbk"), "line 2: is not UTF-8"),
        ("café".encode("cp1252"), "line 1: is not UTF-8"),
        (b"first\n" + "appended by PowerShell".encode("utf-16-le"), "line 2: holds NUL"),
    ],
)
def test_other_encodings_are_refused(data, words):
    FILE.write_bytes(data)
    with pytest.raises(InputError, match=words):
        read_text(FILE)


@pytest.mark.parametrize(("name", "words"), [("absent", "no such file"), (".", "is a folder")])
def test_what_is_no_file(name, words):
    with pytest.raises(InputError, match=words):
        read_text(Path(name))


def test_standard_input_up_to_the_limit(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"a\r\nb")))
    assert read_text(Path("-"), 4) == "a\nb"
    sys.stdin.seek(0)
    with pytest.raises(InputError, match="larger than"):
        read_text(Path("-"), 3)


@pytest.mark.parametrize(
    ("text", "inside"),
    [
        ("Sure:\n```json\n[1]\n```\nDone.", "[1]"),
        ("```\r\n[1]", "[1]"),
        ("no fence", "no fence"),
        ("key: |\n  ```\n  code\n  ```", "key: |\n  ```\n  code\n  ```"),
    ],
)
def test_strip_fence(text, inside):
    assert strip_fence(text) == inside


def test_records_keep_their_lines():
    assert list(parse_records("\n[1,\n\n 2]", FILE)) == [(2, 1), (4, 2)]
    assert list(parse_records('[1]\n\ufeff["a\u2028b"]', FILE)) == [(1, 1), (2, "a\u2028b")]


def test_half_an_emoji_in_a_log_is_marked_and_reported(capsys):
    assert list(parse_records(r'"\ud83d\ude00 \\ud83d \ud83d"', FILE)) == [(1, "😀 \\ud83d \ufffd")]
    assert "half of a character" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ('{"reply": ""}', Reply("")),
        ('{"id": "c01", "reply": []}', Reply("", "c01", "well done", "praised")),
        ('{"reply": "x", "user_message": "well done"}', Reply("x", "c01", "well done", "praised")),
        ('{"id": "q9", "reply": "x", "userMessage": "tea?", "scene": "s"}', Reply("x", "q9", "tea?", "s")),
        ('{"id": "C01", "reply": "x", "user_message": "tea?"}', Reply("x", "c01", "tea?")),
        ('{"id": 1, "reply": "x", "user_message": "tea?"}', Reply("x", "1", "tea?")),
    ],
)
def test_the_scenario_of_a_reply(line, reply):
    FILE.write_text(line)
    assert load_replies(FILE, CASES) == [reply]


def test_a_number_that_fits_two_cases_is_not_guessed():
    FILE.write_text('{"id": 2, "reply": "x"}')
    with pytest.raises(InputError, match="none of the scenarios"):
        load_replies(FILE, CASES)


def test_forges_optional_fields():
    FILE.write_text(
        "persona_name: Sam\ncases:\n- id: a\n  scene: s\n  user_message: m\n  expected_pattern: p\n"
        "  scoring_focus:\n  - Short?\n  - Tone: warm?\n"
    )
    assert load_cases(FILE) == CaseSet((Case("a", "s", "m", "p", ("Short?", "Tone: warm?")),), "Sam")


@pytest.mark.parametrize("key", ["user_mesage", "Reply"])
def test_a_key_that_looks_like_one_of_ours_is_not_ignored(key):
    Path("replies.jsonl").write_text(f'{{"reply": "a", "{key}": "b"}}')
    with pytest.raises(InputError, match=f"line 1.*{key}"):
        load_replies(Path("replies.jsonl"), CaseSet(()))


def test_a_case_and_a_reply_may_bring_a_history():
    FILE.write_text(
        "cases:\n- id: a\n  user_message: m\n  history:\n  - {role: system, content: s}\n"
        "  - {role: user, content: hi}\n  - {role: Assistant, content: [hey, you]}\n"
    )
    cases = load_cases(FILE)
    assert cases.cases[0].history == (Turn("user", "hi"), Turn("assistant", "hey\nyou"))
    FILE.write_text(
        '{"id": "a", "reply": "x"}\n{"reply": "x", "history": [{"role": "user", "content": "own"}]}'
    )
    histories = [reply.history for reply in load_replies(FILE, cases)]
    assert histories == [cases.cases[0].history, (Turn("user", "own"),)]


def test_a_cases_file_may_hold_only_a_conversation():
    FILE.write_text("conversation:\n- hi\n- no\n")
    assert load_cases(FILE) == CaseSet((), conversation=("hi", "no"))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("conversation:\n- hi\n- so: what\n", "line 3.*conversation"),
        ("conversation: hi\n", "conversation"),
        ("- {id: a, user_message: m, history: hi}", "history"),
        ("- {id: a, user_message: m, history: [{role: friend, content: hi}]}", "history"),
    ],
)
def test_a_history_or_conversation_of_another_shape_is_refused(text, words):
    FILE.write_text(text)
    with pytest.raises(InputError, match=words):
        load_cases(FILE)


@pytest.mark.parametrize(
    ("data", "name", "words"),
    [
        (b"PK\x03\x04\x14\0", "replies.xlsx", "workbook.*CSV"),
        ("id,reply\nc01,你好".encode("gbk"), "replies.csv", "line 2.*CSV UTF-8"),
        (b"id,answer\nc01,hi", "replies.csv", 'no column called "reply".*id,answer'),
        (b'id,reply\nc01,"a\nb"\nc01,oh, stop', "replies.csv", "line 4.*3 cells"),
        (b'id,reply\nc01,"oh\nc01,stop', "replies.csv", "line 2.*Close the quotes"),
        (b"id,reply,reply\nc01,a,b", "replies.csv", "line 1.*repeated"),
    ],
)
def test_a_spreadsheet_that_cannot_be_read_says_how_to_save_it(data, name, words):
    Path(name).write_bytes(data)
    with pytest.raises(InputError, match=words):
        load_replies(Path(name), CASES)


def test_a_fence_may_be_around_a_table_or_inside_a_cell():
    for text, reply in (
        ("Here:\n```csv\nreply\nhi\n```", "hi"),
        ('reply\n"a\n```\nb\n```\n"', "a\n```\nb\n```\n"),
    ):
        FILE.write_text(text)
        assert load_replies(FILE, CASES) == [Reply(reply)]
