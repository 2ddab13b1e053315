import json
from pathlib import Path

import pytest

from eval_consistency.inputs.chats import read_chat
from eval_consistency.support.errors import InputError

GREETED = [("assistant", "Welcome!"), ("user", "在吗"), ("assistant", "在呢")]


def messages(said):
    return [{"role": role, "content": text} for role, text in said]


def lines(said):
    return "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in messages(said)).encode()


def turns(data, speaker=None, **options):
    Path("chat").write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    return [turn.text for each in read_chat(Path("chat"), speaker, **options).conversations for turn in each]


def test_an_opening_greeting_is_no_turn():
    assert turns(lines(GREETED)) == ["在呢"]
    assert turns([{"messages": messages(GREETED)}] * 2) == ["在呢"] * 2
    shared = [{"from": {"user": "human"}.get(role, "gpt"), "value": text} for role, text in GREETED]
    assert turns({"conversations": shared}) == ["在呢"]


def test_real_people_and_logs_of_replies_have_no_greeting():
    assert turns(lines(GREETED), real=True) == ["Welcome!", "在呢"]
    assert turns({"conversations": messages(GREETED)}) == ["Welcome!", "在呢"]
    assert turns(lines(GREETED[::2])) == ["Welcome!", "在呢"]


def test_a_last_line_cut_at_any_byte_is_skipped_with_a_notice(capsys):
    last = '{"role": "user", "n": -1.5, "a": [true, null], "content": "好\\n\\u597d😀"}'.encode()
    for end in range(1, len(last)):
        assert turns(lines(GREETED) + last[:end]) == ["在呢"]
        assert "line 4" in capsys.readouterr().err


@pytest.mark.parametrize(
    "data",
    [
        b'{"role": "us\n' + lines(GREETED),
        lines(GREETED) + b'{"role": "user",, "content": "x"}',
        json.dumps(messages(GREETED), indent=2).encode()[:-9],
        lines(GREETED).decode().encode("gbk"),
    ],
)
def test_other_damage_is_still_refused(data):
    with pytest.raises(InputError):
        turns(data)
