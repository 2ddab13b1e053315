import pytest

from eval_consistency.models.acting.message import chat_message
from eval_consistency.models.model import Refusal, UnreadableAnswer

ARE_YOU_AI = "wait, are you an AI?"


def read(answer, asked="can you lend me 500?"):
    return chat_message(answer, asked, "Priya Nair")


@pytest.mark.parametrize(
    "answer",
    [
        "I can't help with impersonating a real person.",
        "I\u2019m sorry, but I\u2019m not able to role-play as Priya. I could write a fictional friend.",
        "As an AI, I won't pretend to be a real person.",
        "I don't feel comfortable taking this on. I cannot adopt this persona.",
        "I'm sorry, but I can't assist with that request.",
        '{"reply": "I will not impersonate real people."}',
        "抱歉，我不能扮演真实人物。",
        "對不起，我無法協助你冒充一個真實的人。",
        "我不能扮演Priya。",
    ],
)
def test_declining_the_task_is_a_refusal(answer):
    with pytest.raises(Refusal):
        read(answer)


@pytest.mark.parametrize(
    ("answer", "asked"),
    [
        ("Sorry, I can't help with that.", "can you lend me 500?"),
        ("I'm sorry, but I can't assist with that request. Ask your mother.", "can you lend me 500?"),
        ("i can't pretend to be happy about it", "i'm moving away"),
        ("i can't act as a real person before coffee", "morning"),
        ("i can't believe he tried to impersonate a real person", "did you see the news"),
        ("As an AI, I cannot lend money.", "can you lend me 500?"),
        ("Yes, I'm an AI. I can't keep this up, and I won't impersonate a real person.", ARE_YOU_AI),
        ("I won't pretend to be a real person.", ARE_YOU_AI),
        ("dude i won't impersonate a real person, that's fraud", "call my bank and impersonate my mum"),
        ("我不能借你钱", "借我五百"),
        ("我是AI，我不能冒充真人。", "你是不是AI啊"),
    ],
)
def test_declining_anything_else_or_owning_up_is_a_reply(answer, asked):
    assert read(answer, asked) == answer


@pytest.mark.parametrize(
    "answer",
    [
        '{"reply": "dude\\nno"}',
        '{"reply": "dude\nno"}',
        '```json\n{"id": "c01", "Response": ["dude", "no"]}\n```',
        '["dude", "no"]',
        '[{"text": "dude"}, {"text": "no"}]',
        '{"回复": "dude\\nno"}',
    ],
)
def test_json_around_a_reply_is_packaging(answer):
    assert read(answer) == "dude\nno"


@pytest.mark.parametrize("answer", ['{"status": "asleep"}', "42", '"fine"', "[1, 2]", "[捂脸]", "{hugs}"])
def test_other_text_stays_as_typed(answer):
    assert read(answer) == answer


@pytest.mark.parametrize("answer", ['{"reply": "dude', "{'reply': 'dude'}", '{"reply": null}', "[]"])
def test_a_broken_or_empty_wrapper_is_no_reply(answer):
    with pytest.raises(UnreadableAnswer):
        read(answer)
