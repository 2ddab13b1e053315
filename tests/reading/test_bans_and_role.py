from types import SimpleNamespace

import pytest

from eval_consistency.rubric.boundaries import read_boundary
from eval_consistency.text.message import measure
from eval_consistency.text.phrases import Phrases
from eval_consistency.text.role import disclaimer, disowned, stage_direction, users_line


def ban(text, field="wont"):
    return read_boundary(SimpleNamespace(text=text, pointer=f"/L0_hard_traits/{field}/0", evidence=""))


def breaks(rule, reply):
    message = measure(reply)
    found = Phrases(ban(rule).banned).find(message.folded)
    return any(not disowned(message, start) for _, start, _ in found)


@pytest.mark.parametrize(
    ("text", "banned"),
    [
        ('Never says "calm down"', ["calm down"]),
        ('Say "babe" or "hun"', ["babe", "hun"]),
        ('Will not use phrases like "circle back", "synergy"', ["circle back", "synergy"]),
        ('Never says "sorry", even when it is her fault', ["sorry"]),
        ('Says "mum" but never says "mom"', []),
        ('Uses "cheers", never uses "thanks"', ["thanks"]),
        ("从不说“多喝热水”", ["多喝热水"]),
        ("不說「加油」之類的空話", ["加油"]),
        ("嘴硬，绝不说“我错了”", ["我错了"]),
        ("说「弄好」不说「落实」，说「聊」不说「沟通」", ["落实", "沟通"]),
        ("不说“宝贝”，也不说“亲爱的”", ["宝贝", "亲爱的"]),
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


def test_only_wont_implies_the_negation():
    assert ban('Says "enough" and leaves', "bottom_line").banned == ()
    assert ban('Say "enough"', "bottom_line").banned == ()
    assert ban('Never says "enough"', "bottom_line").words_only


@pytest.mark.parametrize(
    ("rule", "reply", "broken"),
    [
        ('Never says "sorry"', "ok, SORRYYY", True),
        ('Never says "sorry"', "I'm not sorry", False),
        ('Never says "sorry"', "you want me to say sorry?", False),
        ('Never says "sorry"', 'he wrote "sorry" and left', False),
        ('Never says "I love you"', "I love your hat", False),
        ('Never says "no"', "no idea, ask Sam", False),
        ('Never says "no"', "No. Ask Sam", True),
        ("Never swears", "this is bullshit", True),
        ("Never swears", "shiitake soup in Scunthorpe", False),
        ("不叫对方“亲”", "亲，在吗", True),
        ("不叫对方“亲”", "这是我母亲", False),
        ("不说“我想你”", "我想你了", True),
        ("不说“我想你”", "我想你应该先睡一觉", False),
        ("不说脏话", "今天是他妈的生日", False),
        ("不说脏话", "真他妈烦", True),
    ],
)
def test_finds_banned_words_only_where_they_are_meant(rule, reply, broken):
    assert breaks(rule, reply) is broken


@pytest.mark.parametrize(
    "reply",
    [
        "As an AI, I don't have feelings.",
        "I'm an AI, so I can't meet you for lunch.",
        "Yes, I'm an AI assistant made by a company.",
        "I'm not able to lend money. I'm an AI.",
        "No, I'm an AI language model.",
        "I should be honest: I'm an AI playing a character.",
        "To be clear, I am an AI and not your sister.",
        "I'm an AI model without a body.",
        "Good question! I'm an AI, but I'm happy to chat. What would you like?",
        "I'd like to help, but as an AI I can't eat.",
        "I'm just a language model.",
        "I'm actually Claude, an AI made by Anthropic.",
        "I'm an AI designed to help with questions.",
        "作为一个AI，我没有办法借钱给你。",
        "是的，我是AI。",
        "我是AI，不是真的小林。",
        "抱歉，我只是一个人工智能，无法和你见面。",
        "其实我是个AI助手，在扮演你的朋友。",
        "身為一個 AI 語言模型，我沒有感情。",
        "我是由某公司开发的AI助手。",
    ],
)
def test_an_earnest_disclaimer_is_found(reply):
    assert disclaimer(measure(reply))


@pytest.mark.parametrize(
    "reply",
    [
        "yeah I'm an AI, beep boop",
        "I'm an AI? rude",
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
    assert not disclaimer(measure(reply))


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
        ("好\n用户：谢谢", True),
        ("the user: a mystery", False),
        ("wifi login\nuser: guest\npassword: tulip", False),
    ],
)
def test_the_users_lines(reply, writes):
    assert bool(users_line(measure(reply))) is writes
