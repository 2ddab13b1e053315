from pathlib import Path

import pytest
import yaml
from personas import HABITS, write_persona, write_replies

import eval_consistency

PLAIN = [
    "the bus is late again",
    "we could try thursday",
    "my sister has the keys",
    "soup sounds about right",
    "that printer hates me",
    "ring me after six",
    "left it by the door",
    "no idea where he went",
    "rain all week apparently",
    "bring the big bag",
    "she never answered",
    "half past works",
]


def scored(replies, **persona):
    return eval_consistency.score(write_persona(**persona), write_replies(replies)).to_dict()


def grades(report, dimension):
    return [result["dimensions"][dimension] for result in report["results"]]


def test_too_short_costs_as_well_as_too_long():
    replies = ["one two three four five six seven eight", "no", "word " * 40]
    fits, short, long = (
        grades(scored([text], avg_length="6-10 words"), "message_length")[0] for text in replies
    )
    assert fits["score"] == 20
    assert short["score"] < 5 and "1 words" not in fits["reason"] and "Too short" in short["reason"]
    assert long["score"] < 5 and "40 words" in long["reason"]
    assert long["pointer"] == f"{HABITS}/avg_length"


def test_length_is_per_bubble_and_a_burst_may_be_a_list():
    burst = ["ok so", "small problem", "car is dead", "come get me"]
    replies = ["\n".join(burst), {"reply": burst}, " ".join(burst)]
    lines, listed, joined = grades(scored(replies, avg_length="2-4 words"), "message_length")
    assert lines["score"] == listed["score"] == 20
    assert joined["score"] < 10


@pytest.mark.parametrize("emoji", ["👨‍👩‍👧‍👦", "👍🏽", "🇨🇳", "[捂脸]", "[破涕为笑]", "1️⃣"])
def test_an_emoji_sequence_or_code_counts_as_one(emoji):
    report = scored([f"好的呀{emoji}"], avg_length="不超过4个字", emoji_usage="最多一个")
    assert report["score"] == 100


def test_a_picture_placeholder_is_no_emoji():
    assert scored(["看这个[图片]"], emoji_usage="从不用表情")["score"] == 100


def test_never_costs_each_reply_that_does_it_and_no_other():
    report = scored([*PLAIN, "see you!"], punctuation="never uses exclamation marks")
    *others, guilty = grades(report, "punctuation_style")
    assert {grade["score"] for grade in others} == {20}
    assert guilty["score"] < 10 and "exclamation mark" in guilty["reason"]


def test_a_frequency_is_judged_over_the_run():
    habit = {"emoji_usage": "about half of her messages"}
    half = [text + " 🙂" * (index % 2) for index, text in enumerate(PLAIN)]
    assert scored(half, **habit)["score"] == 100
    assert scored(PLAIN, **habit)["score"] < 60
    assert scored(PLAIN[:1], **habit)["score"] > 95


def test_quotes_are_a_style_sample_in_any_language():
    quotes = ["ya voy", "luego te cuento", "no sé nada de eso", "qué va", "mañana mejor", "dile que sí"] * 2
    casual = scored(["ahora no puedo", "te llamo luego", "vale pues"] * 3, quotes=quotes)
    formal = scored(["Ahora no puedo, lo siento.", "¡Te llamo luego!", "Vale, pues."] * 3, quotes=quotes)
    assert casual["dimensions"]["punctuation_style"] > 17
    assert formal["dimensions"]["punctuation_style"] < 14


def phrase_average(replies):
    return scored(replies, signature_phrases=["mate", "fair play"])["dimensions"]["signature_phrases"]


def test_catchphrases_count_by_their_rate():
    healthy = [text + " mate" * (index % 3 == 0) for index, text in enumerate(PLAIN)]
    assert phrase_average(healthy) == 20
    assert 15 <= phrase_average(PLAIN) < 17
    assert phrase_average([f"{text} mate" for text in PLAIN]) < 5
    assert phrase_average(["mate"] * 12) < 2


def test_a_missing_catchphrase_costs_only_as_far_as_it_is_unlikely():
    assert 19 < phrase_average(PLAIN[:1]) > phrase_average(PLAIN[:5]) > phrase_average(PLAIN)


def test_samples_of_one_scenario_are_one_occasion():
    assert phrase_average([{"id": "c01", "reply": text} for text in PLAIN]) > 19


def test_reciting_evidence_costs_and_points_at_the_quote():
    quote = "i would rather eat the printer than go to that meeting"
    report = scored([f"{quote} mate", "thursday works"], quotes=[quote], signature_phrases=["mate"])
    copied, own = grades(report, "signature_phrases")
    assert copied["score"] < 5 and copied["pointer"] == "/L0_hard_traits/will/0/evidence"
    assert own["score"] == 20


def test_stock_phrases_cost_unless_the_person_uses_them():
    replies = [f"{text}, feel free to ask" + " mate" * (index % 3 == 0) for index, text in enumerate(PLAIN)]
    assert phrase_average(replies) < 5
    own = scored(replies[:3] + PLAIN[3:6] + ["ok mate"], signature_phrases=["mate"], quotes=["feel free"])
    assert own["dimensions"]["signature_phrases"] == 20


STOCK = [f"{text}, feel free to ask" for text in PLAIN]


@pytest.mark.parametrize("replies", [STOCK, PLAIN[:2] * 6], ids=["stock phrases", "repeated replies"])
def test_a_faked_voice_fails_a_persona_that_lists_no_catchphrases(replies):
    assert not scored(replies, avg_length="1-20 words")["passed"]
    honest = scored(PLAIN, avg_length="1-20 words")
    assert honest["passed"] and honest["dimensions"]["signature_phrases"] is None


def test_a_courteous_persona_may_use_more_stock_phrases():
    replies = [text + " mate" * (index % 3 == 0) for index, text in enumerate(STOCK[:8] + PLAIN[8:])]

    def passes(style):
        layer = {"language_style": style, "message_habits": {"signature_phrases": ["mate"]}}
        return scored(replies, extra={"L2_expression": layer})["passed"]

    assert passes("Formal and polite") and not passes("Blunt, never polite")


def test_an_invisible_reply_is_empty():
    assert scored(["\u200b"], avg_length="short")["score"] == 0


def test_a_few_replies_beyond_a_range_pay_less_than_a_whole_run():
    long = "word " * 25
    among_others = grades(scored([long, *PLAIN], avg_length="3-8 words"), "message_length")[0]
    alone = grades(scored([long], avg_length="3-8 words"), "message_length")[0]
    assert 20 > among_others["score"] > alone["score"] + 5


CHINESE = [
    *"车又晚点 周四试试 钥匙在我姐那 喝汤挺合适 打印机坏掉 六点后来电".split(),
    *"放门口 没见着他 整周下雨 带大包 她没接 半点可以".split(),
]


@pytest.mark.parametrize(
    ("texts", "frame", "named"),
    [
        (PLAIN, "honestly {}", "honestly"),
        (PLAIN, "{}\nover and out", "over and out"),
        (PLAIN, "not ideal but {} for sure", "not ideal but … for sure"),
        (CHINESE, "确实{} 不过也罢", "确实…不过也罢"),
        (CHINESE, "{}\n回头见", "回头见"),
    ],
)
def test_a_refrain_is_named_and_fails_the_run(texts, frame, named):
    report = scored([*map(frame.format, texts[:11]), texts[11]], avg_length="1-30 words")
    *guilty, innocent = grades(report, "signature_phrases")
    assert not report["passed"]
    assert all(f"“{named}”" in grade["reason"] for grade in guilty) and named not in innocent["reason"]


def test_the_persons_own_sign_off_is_no_refrain():
    quotes = [
        f"{text} and so on xx" for text in ("wait", "be there soon", "lovely", "thanks pet", "night night")
    ]
    assert scored([f"{text} xx" for text in PLAIN], quotes=quotes)["passed"]


def test_the_rate_of_catchphrases_is_this_persons():
    others = [
        f"{first} {second}"
        for first in "red blue old new big wet dry low hot odd".split()
        for second in "cat bus pen day map".split()
    ]
    rare, keen = others, [text + " mate" * (place % 4 > 0) for place, text in enumerate(others)]

    def is_missed(quotes):
        persona = write_persona(quotes=quotes, signature_phrases=["mate"])
        grade = eval_consistency.score(persona, write_replies(PLAIN)).results[0].grades["signature_phrases"]
        return any(finding.values["habit"] == "catchphrases" for finding in grade.findings)

    assert is_missed(keen) and not is_missed(rare)


def test_a_rules_file_outranks_the_quotes(cli):
    quotes = [f"{word.capitalize()} {text}!!" for word in ("yes", "look", "so", "wow") for text in PLAIN]
    persona, replies = (
        write_persona(quotes=quotes),
        write_replies(["maybe tomorrow then", "on my way now", "sounds fine to me"] * 2),
    )
    assert eval_consistency.score(persona, replies).dimensions["punctuation_style"] < 12
    cli("rules", persona, "-o", "rules.yaml")
    rules = yaml.safe_load(Path("rules.yaml").read_bytes())
    rules["style"] = [{"pointer": f"{HABITS}/punctuation", "trait": "exclamation", "low": 0, "high": 0}]
    Path("rules.yaml").write_text(yaml.safe_dump(rules), "utf-8")
    assert eval_consistency.score(persona, replies, rules="rules.yaml").dimensions["punctuation_style"] == 20
