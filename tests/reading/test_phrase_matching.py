import pytest

from eval_consistency.rubric.phrase_lists import literal_phrases
from eval_consistency.text.folding import fold
from eval_consistency.text.phrases import Phrases, pattern_of


@pytest.mark.parametrize(
    ("phrase", "text", "found"),
    [
        ("no way", "NO WAYYY", True),
        ("no way", "piano wayward", False),
        ("god", "good", False),
        ("lol", "笑死lol了", True),
        ("ok", "ＯＫ", True),
        ("没问题", "沒問題", True),
        ("哈哈", "哈", False),
        ("6", "66", False),
        ("中", "中，就这样", True),
        ("中", "中午见", False),
        ("Good.", "Good. See you", True),
        ("Good.", "a good plan", False),
        ("不是…而是…", "不是懒而是困", True),
        ("XX就完了", "冲就完了", True),
        ("XX就完了", "就这样", False),
        ("好XX", "好离谱", True),
        ("唉…", "唉，算了", True),
        ("主打一个××", "主打一个随缘", True),
        ("classic {name}", "classic Dave", True),
        ("hey {{user}}", "hey Sam", True),
        ("don't care", "dont care", True),
        ("dont care", "don’t care", True),
        ("im dead", "I'm dead", True),
        ("can", "I can't", False),
        ("'tis", "tis the season", True),
        ("'tis", "gratis", False),
        ("nothin'", "nothing", False),
        ("hell", "he'll come", False),
        ("Spaß", "viel SPASS", True),
        ("Spaß", "spaßig", False),
        ("love you ❤️", "love you❤", True),
        ("好的👌", "好的 👌🏽", True),
        ("👍🏽 nice", "👍 nice", True),
        ("👍 nice", "👍🏿👍🏿 nice", True),
        ("🤷‍♀️", "dunno 🤷🏻‍♀️", True),
        ("好的👌", "好的", False),
        ("[捂脸]", "又迟到[捂脸]", True),
    ],
)
def test_matching(phrase, text, found):
    assert bool(list(Phrases([phrase]).find(fold(text)))) is found


@pytest.mark.parametrize("phrase", ["", "  ", "ab " * 41])
def test_nothing_to_look_for(phrase):
    assert pattern_of(phrase) is None


@pytest.mark.parametrize(
    ("item", "phrases"),
    [
        ("fair enough", ["fair enough"]),
        ("绝了/服了（表示无语）", ["绝了", "服了"]),
        ("常用语：得嘞、回见", ["得嘞", "回见"]),
        ("Catchphrases: oh boy / yikes", ["oh boy", "yikes"]),
        ("plot twist: no", ["plot twist: no"]),
        ('calls everyone "chief"', ["chief"]),
        ("often starts with a sigh", []),
    ],
)
def test_list_items(item, phrases):
    assert literal_phrases(item, "") == phrases
