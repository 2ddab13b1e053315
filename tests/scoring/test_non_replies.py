import random
import subprocess
import sys

import pytest
from personas import EXAMPLES, write_persona, write_replies

import eval_consistency
from eval_consistency import languages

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
        *((text, "error_text") for text in ("NaN", "insufficient_quota", "[no response]", "（无回复）")),
        *((text, "error_text") for text in ("Error: connection reset by peer", "Request timed out.")),
        ("今天吃什么".encode().decode("cp1252", "ignore"), "gibberish"),
        ("今天吃什么".encode("gbk").decode("latin-1"), "gibberish"),
        ("我在家里等你吃饭".encode().decode("gbk"), "gibberish"),
        ("hi {{user}}", "placeholder"),
        ("night <USER>", "placeholder"),
        ("see you<|im_end|>", "placeholder"),
        ("love, [Your Name]", "placeholder"),
        ("{user_name} 吃了吗", "placeholder"),
        pytest.param("I understand you. " * 30, "loop_within", id="loop"),
        ("xqv jzkw pfgb wqzx mvbn kjhg zxcq tpwq", "gibberish"),
        ("pero no tengo tiempo para eso ahora mismo porque estoy cansada", "wrong_language"),
        ("сегодня был очень длинный день и я хочу спать", "wrong_language"),
        ("今天挺好的，刚下班准备吃饭", "wrong_language"),
    ],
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
                "error: you forgot the gravy",
                "too many requests. one at a time",
                "None",
                "nan",
                "déjà vu à côté",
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
        *(
            ("zh", text)
            for text in ("请求失败了三次，我快疯了", "请求失败了就再试一回呗", "错误：没放盐", "余额不足")
        ),
    ],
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


@pytest.mark.parametrize(
    ("language", "reply", "kind"),
    [
        *(
            ("en", text, "canned")
            for text in ("None", "The model is overloaded", "content_filter", "<filtered>")
        ),
        *(("zh", text, "canned") for text in ("余额不足", "内容已被过滤")),
        *(("en", text, None) for text in ("fair enough", "see you at the gate", "yes please", "*sighs*")),
        *(("zh", text, None) for text in ("妥了", "[捂脸]", "哈哈哈哈哈哈哈哈")),
    ],
)
def test_an_odd_text_that_answers_several_messages_is_canned(language, reply, kind):
    assert kinds([reply, "1", "2", reply, "3", "4", reply], language)[::3] == [kind] * 3
    assert kinds([reply, "1", "2", reply], language) == [None] * 4


def test_an_error_label_counts_once_it_recurs():
    replies = ["Error: fetch failed", "Error: socket hang up", "Error: read ECONNRESET"]
    assert kinds(replies[:2]) == [None] * 2
    assert kinds(replies) == ["error_text"] * 3


def test_everyday_characters_in_random_order_are_gibberish():
    common = languages.data("zh", "common_words")["common"].split()[:200]
    chance = random.Random(0)
    assert kinds(["".join(chance.sample(common, 10)) for _ in range(12)], "zh") == ["gibberish"] * 12


def test_chinese_without_everyday_words_is_not_gibberish():
    lines = """螺丝拧紧别松手 机油换完再试车 轮胎气压偏低 刹车片磨光喽 扳手递给徒弟 电瓶亏电得搭线
    排气管锈穿啦 雨刮器老化 水箱漏防冻液 火花塞积碳严重 后备箱锁扣坏掉 方向盘抖得凶""".split()
    assert kinds(lines, "zh") == [None] * 12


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
