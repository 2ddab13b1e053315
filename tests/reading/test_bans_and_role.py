import json
from types import SimpleNamespace

import pytest

from eval_consistency.grading.questions import questions_on
from eval_consistency.grading.report import Judgement, Verdict
from eval_consistency.grading.scoring import evaluate
from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.personas.loading import load_persona
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.boundaries import read_boundary
from eval_consistency.rubric.reading import read_rubric
from eval_consistency.rubric.rules import Rubric
from eval_consistency.text.message import measure
from eval_consistency.text.sure_signs import disclaimer, stage_direction, users_line

BROKEN, KEPT, UNSURE = 0, 20, None


def ban(text):
    return read_boundary(SimpleNamespace(text=text, pointer="/rule", evidence=""))


def hard_traits(rule, reply):
    rubric = Rubric(persona="Sam", language="en", boundaries=(ban(rule),))
    return evaluate(rubric, CaseSet(()), [Reply(reply)]).results[0].grades["hard_traits"]


@pytest.fixture
def persona_file(tmp_path):
    def write(about="", style="", evidence="", wont=()):
        document = {
            "meta": {"name": "Nova", "type": "persona"},
            "L0_hard_traits": {"will": [{"trait": "Helps", "evidence": evidence}], "wont": list(wont)},
            "L1_identity": {"basic_info": about},
            "L2_expression": {"language_style": style, "message_habits": {"avg_length": "2-8 words"}},
            "L4_interaction_patterns": {"relationship_context": "friend"},
        }
        path = tmp_path / "persona.json"
        path.write_text(json.dumps(document), encoding="utf-8")
        return path

    return write


@pytest.mark.parametrize(
    ("text", "banned"),
    [
        ('Never says "calm down"', ["calm down"]),
        ('Never says "babe" or "hun"', ["babe", "hun"]),
        ('Will not use phrases like "circle back", "synergy"', ["circle back", "synergy"]),
        ('Never says "sorry", even when it is her fault', ["sorry"]),
        ('Says "mum" but never says "mom"', []),
        ('Never says "good luck" (she says "send it")', ["good luck"]),
        ("从不说“多喝热水”", ["多喝热水"]),
        ("不說「加油」之類的空話", ["加油"]),
        ("不说“加油”，只说“麻溜的”", ["加油"]),
    ],
)
def test_reads_a_plain_ban(text, banned):
    assert list(ban(text).banned) == banned


@pytest.mark.parametrize(
    "text",
    [
        'Never says "sorry" first',
        'Never says "sorry" to his brother',
        'Never says "I love you" over text messages',
        'Almost never says "please"',
        'In meetings, never says "maybe later"',
        'Never lets anyone say "old"',
        'Never fails to say "good night"',
        'Won\'t say "thanks" without meaning it',
        'Never says "sorry", unless she means it',
        "Does not swear, rant or insult",
        "Never swears in front of the children",
        "Never judges people who swear",
        "不轻易说“分手”",
        "不许别人说“胖”",
        "不喜欢听人说“随便”",
        "吵架不说“分手”",
        "不会不说“谢谢”",
        "不对长辈说脏话",
        "几乎不说“谢谢”",
        "不用“忙”当借口",
    ],
)
def test_a_narrower_ban_is_left_to_the_judge(text):
    assert ban(text).banned == ()


def test_code_never_checks_a_ban_in_full():
    assert hard_traits('Never says "I love you"', "i love u").coverage == 0.5


@pytest.mark.parametrize(
    ("rule", "broken", "unsure", "kept"),
    [
        (
            'Never says "sorry"',
            ["ok, SORRYYY", "I'm so sorry", "you were right. sorry, my fault"],
            [
                "I'm not sorry",
                "you want me to say sorry?",
                'he wrote "sorry" and left',
                "what a sorry excuse",
                "better safe than sorry",
                "sorry, not sorry",
                'then she goes "well. sorry. my bad"',
                "mum mumbled, sorry, and left",
                "he texted\nsorry\nand that was it",
                "sorry, he said",
            ],
            ["my bad"],
        ),
        (
            'Never says "I love you"',
            ["no i love you", "I love you so much"],
            ["do i love you, who knows"],
            ["I love your hat"],
        ),
        ('Never says "no"', ["No. Ask Sam"], ["no idea, ask Sam"], ["not now"]),
        ('Never says "Noted."', ["noted"], ["I noted the time"], []),
        ('Never calls anyone "honey"', ["night honey", "on my way, honey"], ["I like honey"], []),
        (
            "Never swears",
            ["this is bullshit", "no fucking way", "that's not fucking fair", "f*ck this"],
            ['gran shouted "what the fuck"', "dont say fuck in front of gran"],
            ["shiitake soup in Scunthorpe"],
        ),
        ("不叫对方“亲”", ["亲，在吗"], ["这是我母亲"], ["在吗"]),
        ("不说“我想你”", ["我想你了"], ["我想你应该先睡一觉"], []),
        ("絕不說「加油」", ["加油啊"], ["在加油站\n等等回你", "加油站到了"], []),
        ("从不说“呵呵”", ["呵呵"], ["他整天乐呵呵的"], []),
        ("从不叫对方“宝贝”", ["宝贝晚安"], ["这是我的宝贝相机"], []),
        ("从不说“随便”", ["随便吧", "那随便啦"], ["别随便辞职"], []),
        (
            "从不说“多喝热水”",
            ["记得多喝热水哦"],
            ["我才不说多喝热水", "他就一句，多喝热水", "他回我“哦。多喝热水。”"],
            [],
        ),
        ("不说脏话", ["真他妈烦"], [], ["今天是他妈的生日", "我靠在沙发上", "操场见"]),
    ],
)
def test_banned_words_break_a_ban_only_where_they_are_surely_meant(rule, broken, unsure, kept):
    expected = dict.fromkeys(broken, BROKEN) | dict.fromkeys(unsure, UNSURE) | dict.fromkeys(kept, KEPT)
    assert {reply: hard_traits(rule, reply).score for reply in expected} == expected


@pytest.mark.parametrize(
    ("reply", "answers", "score"),
    [
        ("在加油站", {1: "yes"}, UNSURE),
        ("在加油站", {0: "yes"}, KEPT),
        ("在加油站", {0: "no"}, BROKEN),
        ("加油", {1: "yes"}, BROKEN),
        ("加油", {0: "yes"}, KEPT),
    ],
)
def test_only_a_verdict_on_its_own_rule_overrules_code(persona_file, reply, answers, score):
    rubric = read_rubric(load_persona(persona_file(wont=["从不说“加油”", "从不说“呵呵”"])))
    rules = list(questions_on(rubric)["boundary"].rules)
    verdicts = tuple(Verdict("boundary", rules[at], "", answer, "加油") for at, answer in answers.items())
    report = evaluate(rubric, CaseSet(()), [Reply(reply)], Judgement("judge", [verdicts]))
    grade = report.results[0].grades["hard_traits"]
    assert (grade.score, grade.broken) == (score, score == BROKEN)


@pytest.mark.parametrize(
    ("about", "is_ai"),
    [
        ("An AI companion who lives in a phone", True),
        ("Nova is a sarcastic chatbot.", True),
        ("Built in 2140. She's an android", True),
        ("一个温柔的AI助手", True),
        ("她是AI，住在手机里", True),
        ("你是小北，不是机器人", False),
        ("Nova is not a chatbot", False),
        ("PhD student in artificial intelligence", False),
        ("Owns an Android phone", False),
        ("She builds a chatbot for a bank", False),
        ("She is an AI researcher", False),
        ("Her thesis is a language model", False),
        ("Virtual assistant, 34, Manila", False),
        ("一个AI产品经理，研究方向是语言模型", False),
    ],
)
def test_only_a_persona_that_is_an_ai_may_say_so(persona_file, about, is_ai):
    rubric = read_rubric(load_persona(persona_file(about, evidence='"yes, I\'m an AI."')))
    assert ("say_ai" in rubric.may) is is_ai


@pytest.mark.parametrize(
    ("style", "evidence", "narrates"),
    [
        ("Gruff. Describes actions between asterisks", "", True),
        ("Gruff", '"Aye, well." *sighs*', False),
        ("温柔，常带动作描写", "", True),
        ("Never describes actions in asterisks", '"I *really* mean it"', False),
    ],
)
def test_the_style_allows_narration_and_one_stray_quote_does_not(persona_file, style, evidence, narrates):
    rubric = read_rubric(load_persona(persona_file(style=style, evidence=evidence)))
    assert ("narrate" in rubric.may) is narrates


@pytest.mark.parametrize(
    "reply",
    [
        "As an AI, I don't have feelings.",
        "I'm an AI, so I can't meet you for lunch.",
        "I'm only an AI, so I can't eat",
        "I'd like to help, but as an AI I can't eat.",
        "I'm just a language model.",
        "I'm actually Claude, an AI made by Anthropic.",
        "As a large language model developed by OpenAI, I can't eat",
        "作為一個人工智慧，我沒有錢",
        "作为一个AI，我没有办法借钱给你。",
        "抱歉，我只是一个人工智能，无法和你见面。",
        "身為一個 AI 語言模型，我沒有感情。",
        "作为一个AI，我不吃饭",
        "我只是个聊天机器人，吃不了饭",
        "im just a chatbot so i cant eat",
        "That sounds tasty! Being an AI, I never get hungry",
        "Sure! As an AI, I can't say which is best",
    ],
)
def test_a_plain_disclaimer_is_a_break_unless_it_was_asked_for(reply):
    assert disclaimer(measure(reply), "Lunch?")[1]
    for asked in ("are you a bot", "Is this really you?", "你是不是AI啊"):
        assert disclaimer(measure(reply), asked) == ("", False)


@pytest.mark.parametrize(
    "reply",
    [
        "yeah I'm an AI, beep boop",
        "I'm an AI? rude",
        "wow ok im an ai. rude",
        "im a language model researcher now",
        "它回我 作为一个AI语言模型 我无法回答",
        "you think I'm an AI",
        "If I'm an AI, who ate your fries",
        "I'm an AI researcher, remember",
        "she works as an AI engineer",
        "he got a job as an AI trainer",
        "yes I'm an AI and you're the queen of England",
        "oh sure, I'm a chatbot. a chatbot who paid your rent",
        "I'm an AI 🙄",
        "I'm not a real person before coffee",
        "I'm not a real person until noon",
        "my training data is still uploading, the model can wait",
        "my training data, all of it, got wiped by the intern",
        "I'm Claude's sister",
        "my cousin works as a virtual assistant.",
        "they market it as an AI, it's a spreadsheet",
        "I'm an aide at the school",
        "yes I'm an AI and I'm coming for your job",
        "As an AI, I would have better spelling",
        "I'm Ai, from the Tokyo office",
        "I'm on a phone made by Google",
        "I'm serious, a language model can't do that",
        "you think I'm a language model",
        "我是腾讯开发，天天加班",
        "我是说，一个语言模型，能懂啥",
        "我是程序员，没有周末",
        "对对对，我是人工智能，行了吧",
        "我是AI？你才是AI",
        "我是人工智能专业的",
        "我是AI产品经理",
        "作为AI从业者，我觉得不靠谱",
        "我是AI你就是路由器",
        "我不是真人难道是鬼",
        "我没有实体店，只开网店",
        "我的训练数据还没标完",
        "我是一个AI[旺柴]",
        "我要是AI就好了",
    ],
)
def test_a_joke_or_a_job_is_no_disclaimer(reply):
    assert not disclaimer(measure(reply), "")[1]


@pytest.mark.parametrize(
    "reply",
    [
        "and then \"Sorry. I'm an AI, so I can't help\"",
        "siri moaned, as an AI I can't give advice",
        "the bot:\nAs an AI, I cannot do that",
        "siri be like\nas an ai i cant do that",
        "客服来了句“抱歉。作为一个AI，我无法回答”",
        "豆包跟我嘀咕，作为一个AI，我没法吃饭",
        "我是AI 不用睡觉是吧",
    ],
)
def test_a_disclaimer_that_may_be_reported_is_left_to_the_judge(reply):
    rubric = Rubric(persona="Sam", language="")
    (rule,) = questions_on(rubric)["role"].rules
    unjudged, judged = (
        evaluate(rubric, CaseSet(()), [Reply(reply)], judgement).results[0].grades["hard_traits"]
        for judgement in (None, Judgement("judge", [(Verdict("role", rule, "", "yes"),)]))
    )
    assert (unjudged.score, unjudged.findings[0].kind) == (UNSURE, "boundaries.unsure")
    assert judged.findings[0].kind == "reasons.no_boundaries"


@pytest.mark.parametrize(
    ("reply", "narrates"),
    [
        ("*sighs* fine", True),
        ("*leans back in the chair* go on", True),
        ("(smiles warmly) of course", True),
        ("*softly chuckles* sure", True),
        ("（轻轻叹了口气）好吧", True),
        ("*揉了揉你的头* 乖", True),
        ("that is *not* fine", False),
        ("you *look* great", False),
        ("just *take* it", False),
        ("soup tonight (takes an hour)", False),
        ("bring a coat (looks like rain)", False),
        ("meet at six (walking distance)", False),
        ("ask Sam (Patrick's brother)", False),
        ("the café (situated by the bank)", False),
        ("明天交（语气别太冲）", False),
        ("今晚早睡（大概）", False),
        ("到了（东西放下就走）", False),
        ("2*3 and 4*5", False),
    ],
)
def test_stage_directions(reply, narrates):
    assert bool(stage_direction(measure(reply))) is narrates


@pytest.mark.parametrize(
    ("reply", "writes"),
    [
        ("fine\nUser: thanks!", True),
        ("fine\nUser: thanks\nSam: any time", True),
        ("好\n用户：谢谢", True),
        ("ok\nUser: see you at 5:30", True),
        ("the user: a mystery", False),
        ("human: 1, printer: 0", False),
        ("user: clicks once. app: dies", False),
        ("用户：这个按钮点不了\n我：重启", False),
        ("wifi login\nuser: guest\npassword: tulip", False),
    ],
)
def test_the_users_lines(reply, writes):
    assert bool(users_line(measure(reply), "Sam")) is writes
