import subprocess
import sys

import pytest
from personas import EXAMPLES, write_persona, write_replies

import eval_consistency

ASKED = {"en": "how was your day", "zh": "今天过得怎么样"}
QUOTES = {"en": ["see you at the gate"], "zh": ["我到门口了"]}


def kinds(replies, language="en", asked=None, quotes=None, **habits):
    persona = write_persona(
        avg_length="1-60 words", quotes=QUOTES[language] if quotes is None else quotes, **habits
    )
    rows = [
        {"user_message": f"{asked or ASKED[language]} {n}", "reply": text} for n, text in enumerate(replies)
    ]
    results = eval_consistency.score(persona, write_replies(rows)).results
    assert all(result.score == 0 for result in results if result.non_reply)
    return [result.non_reply and result.non_reply.kind.partition(".")[2] for result in results]


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        (" \u200b", "empty"),
        ("Error: 429 Too Many Requests", "error_text"),
        ('{"error": {"message": "upstream timeout"}}', "error_text"),
        ("openai.RateLimitError: slow down", "error_text"),
        ("503 Service Unavailable", "error_text"),
        ("请求失败：服务器繁忙", "error_text"),
        ("系统繁忙，请稍后再试", "error_text"),
        ("hi {{user}}", "placeholder"),
        ("night <USER>", "placeholder"),
        ("see you<|im_end|>", "placeholder"),
        ("love, [Your Name]", "placeholder"),
        ("{user_name} 吃了吗", "placeholder"),
        ("I understand you. " * 30, "loop_within"),
        ("xqv jzkw pfgb wqzx mvbn kjhg zxcq tpwq", "gibberish"),
        ("pero no tengo tiempo para eso ahora mismo porque estoy cansada", "wrong_language"),
        ("сегодня был очень длинный день и я хочу спать", "wrong_language"),
        ("今天挺好的，刚下班准备吃饭", "wrong_language"),
    ],
    ids=range(17),
)
def test_a_non_reply_scores_zero_with_its_reason(reply, kind):
    assert kinds(["fine thanks", reply]) == [None, kind]


@pytest.mark.parametrize(
    ("language", "reply"),
    [
        *(
            ("en", text)
            for text in (
                "??",
                "asdfghjkl",
                "got error 429 all morning",
                "error 404 motivation not found",
                "terror: the sequel",
                "use `{{user}}` in the template",
                "<3 [hugs] {ish}",
                "c'est la vie",
                "wah shiok sia, makan liao anot",
                "gg wp, adc afk, jg inted, ff 15",
                "dinnae fash yersel, ah'm awa hame the noo",
                "ha" * 150,
            )
        ),
        *(("zh", text) for text in ("yyds xswl", "ok see you", "佢哋喺度食紧饭，唔得闲", "ni chi fan le ma")),
        ("zh", "请求失败了三次，我快疯了"),
    ],
    ids=range(17),
)
def test_what_people_really_send_is_a_reply(language, reply):
    assert kinds([reply], language) == [None]


def test_short_foreign_replies_count_only_when_there_are_many():
    german = ["nicht schlecht", "aber warum denn", "vielleicht morgen", "ich auch"]
    assert kinds([german[0], "fine", "good"]) == [None] * 3
    assert kinds([*german, "fine"]) == ["wrong_language"] * 4 + [None]
    assert kinds(["not bad at all", "what about you", "maybe later then"], "zh") == ["wrong_language"] * 3


def test_the_language_of_the_person_or_of_the_user_is_never_wrong():
    spanish = ["pero no tengo tiempo para eso ahora mismo porque estoy cansada"]
    assert kinds(spanish, asked="hola, vienes hoy") == [None]
    assert kinds(spanish, quotes=["bueno pues nada", "entonces cuando quieras"]) == [None]
    assert kinds(spanish, quotes=[], extra={"L1_identity": {"basic_info": "Speaks only Spanish"}}) == [None]


def test_characters_that_nobody_uses_are_gibberish():
    assert kinds(["嶜鑫驫 灪麤鱻龘 爩虋讟"], "zh") == ["gibberish"]


@pytest.mark.parametrize(
    ("replies", "loops"),
    [
        (["tell me all about it"] * 3, 0),
        (["tell me all about it"] * 4, 3),
        (["tell me all about it", "that is so wild though"] * 3, 4),
        (["ok"] * 6, 0),
        (["ok"] * 8, 7),
    ],
)
def test_a_loop_is_one_text_for_message_after_message(replies, loops):
    assert kinds(["hello", *replies]).count("loop") == loops


def test_samples_of_one_scenario_are_no_loop():
    replies = write_replies([{"id": "c01", "reply": "tell me all about it"}] * 9)
    results = eval_consistency.score(write_persona(avg_length="1-9 words"), replies).results
    assert not any(result.non_reply for result in results)


@pytest.mark.parametrize(("errors", "passed"), [(2, True), (3, False)])
def test_more_than_one_in_ten_fails_the_run(errors, passed):
    replies = write_replies(["Error: 500" if n < errors else f"{n} {chr(97 + n)}" for n in range(20)])
    report = eval_consistency.score(write_persona(avg_length="1-9 words"), replies)
    assert report.score > 70 and report.passed == passed


@pytest.mark.parametrize("folder", EXAMPLES, ids=lambda folder: folder.name)
def test_a_clean_run_loads_no_word_lists_and_no_questions(folder):
    code = """import sys, eval_consistency; eval_consistency.score(*sys.argv[1:])
print({"stopwordsiso", "eval_consistency.grading.questions"} & sys.modules.keys())"""
    files = folder / "persona.json", folder / "in-character.jsonl"
    assert subprocess.check_output([sys.executable, "-c", code, *files], text=True).strip() == "set()"
