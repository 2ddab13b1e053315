import pytest

from eval_consistency import languages
from eval_consistency.rubric.length import read_bursts, read_length
from eval_consistency.rubric.style import read_style
from eval_consistency.text.folding import fold

NEVER, RARELY, ALWAYS = (0, 0), (0, 0.15), (0.8, 1)


def bands(text, subject):
    return {rule.trait: (rule.low, rule.high) for rule in read_style(text, "", subject)}


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("Roughly 8–14 words", {"words": (8, 14)}),
        ("twenty-five to thirty words", {"words": (25, 30)}),
        ("50+ words", {"words": (50, None)}),
        ("No longer than seven words", {"words": (None, 7)}),
        ("Anything over ten words is unusual", {"words": (None, 10)}),
        ("Seldom under 20 words or over 60", {"words": (20, 60)}),
        ("Long, though never more than 100 words", {"words": (28, 100)}),
        ("Word count: 10-20", {"words": (10, 20)}),
        ("Two sentences, tops", {"sentences": (None, 2)}),
        ("One sentence as a rule, three at most", {"sentences": (1, 3), "words": (3, None)}),
        ("People expect essays, but her texts are tiny", {"words": (None, 6)}),
        ("Was chatty at school; now 3-5 words", {"words": (3, 5)}),
        ("Long messages? Never.", {"words": (None, 22)}),
        ("一般二三十个字", {"hanzi": (20, 30)}),
        ("二十来个字", {"hanzi": (12, 30)}),
        ("字数在40到80之间", {"hanzi": (40, 80)}),
        ("通常不到五個字", {"hanzi": (None, 5)}),
        ("超过二十字的消息屈指可数", {"hanzi": (None, 20)}),
        ("吵架时只回一个字，平常三四十字", {"hanzi": (30, 40)}),
        ("爱连发三四条。一条不超过12字", {"hanzi": (None, 12), "bubbles": (3, 4)}),
        ("Curt when angry", {}),
        ("心情不好的时候，回得很短", {}),
        ("Depends on the weather", {}),
        ("short when busy, long at weekends", {}),
        ("Short when busy, long on the train", {}),
        ("忙的时候很短，周末很长", {}),
        ("Curt when angry, otherwise long", {"words": (28, None)}),
    ],
)
def test_length(text, sizes):
    assert {rule.unit: (rule.low, rule.high) for rule in read_length(text, "", unspaced=False)} == sizes


@pytest.mark.parametrize(
    ("text", "per"),
    [("每条五到十字", "bubble"), ("一轮加起来五到十字", "turn"), ("20-30 words in total", "turn")],
)
def test_a_size_is_of_a_bubble_or_a_turn(text, per):
    assert [rule.per for rule in read_length(text, "", unspaced=False)] == [per]


@pytest.mark.parametrize(
    ("text", "bubbles"),
    [
        ("Never double-texts", (1, 1)),
        ("Four or five in a row", (4, 5)),
        ("Rarely just one", (2, None)),
        ("Usually one, but three or four when excited", (1, 1)),
        ("One message after a long spell of typing", (1, 1)),
        ("一句话能拆成四五条", (4, 5)),
        ("几乎不连发，偶尔两条", (1, 2)),
        ("每条三五个字，连着来五六条", (5, 6)),
    ],
)
def test_bursts(text, bubbles):
    assert [(rule.low, rule.high) for rule in read_bursts(text, "")] == [bubbles]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "No periods, commas or question marks",
            dict.fromkeys(["full_stop", "comma", "question_mark"], NEVER),
        ),
        ("Seldom goes a sentence without an ellipsis", {"ellipsis": ALWAYS}),
        ("Commas are rare and semicolons unheard of", {"comma": RARELY, "semicolon": NEVER}),
        ("Replaces commas with dashes", {"comma": RARELY, "dash": (0.25, 1)}),
        ("Used to overdo ellipses but has quit", {"ellipsis": NEVER}),
        ("Only uses a period when she's furious", {"full_stop": (0, 0.35)}),
        ("Thinks a text without a full stop is sloppy", {"full_stop": ALWAYS}),
        ("No space after commas or periods", {"space_after_mark": NEVER}),
        ("Asks no questions", {"question_mark": NEVER}),
        ("把逗号都换成空格", {"comma": RARELY, "space_pause": (0.07, 1)}),
        ("问句不加标点", {"question_mark": NEVER}),
        ("句末光秃秃的，什么都不加", {"final_mark": NEVER}),
        ("再激动也不用驚嘆號", {"exclamation": NEVER}),
        ("生气了不吵，只是话变冷，句号变多", {"full_stop": (0.03, 1)}),
        ("九成消息带波浪号", {"tilde": ALWAYS}),
        ("结尾不是～就是啦", {"tilde": (0.25, 1)}),
        ("禁用：！、～", {"exclamation": NEVER, "tilde": NEVER}),
        ("Never uses: commas, dashes", {"comma": NEVER, "dash": NEVER}),
        ("Doesn't double up marks", {"stacked_marks": NEVER}),
        ("一律全角，见不得半角符号", {"half_width": NEVER}),
        ("Not one for tildes or other cutesy marks", {"tilde": NEVER}),
    ],
)
def test_punctuation(text, expected):
    assert bands(text, "any_mark") == expected


def test_a_ban_on_every_mark_takes_a_plain_reading():
    assert bands("No punctuation", "any_mark")["comma"] == NEVER
    assert bands("Grandpa hasn't found the punctuation keys", "any_mark")["comma"] == RARELY


@pytest.mark.parametrize(
    "text",
    [
        "Nunca usa punto final",
        "Nunca usa emojis",
        "No usa emojis",
        "Sin emojis",
        "Jamais de points d'exclamation",
        "Ei käytä emojeita",
        "句点は使わない",
        "emoji 안 씀",
        "Никогда не ставит emoji",
    ],
)
def test_another_language_is_left_unread(text):
    assert bands(text, "emoji") == bands(text, "any_mark") == {}


@pytest.mark.parametrize(
    ("length", "bursts"),
    [
        ("five or six paragraphs, 100-250 words", "One long message, never a burst"),
        ("100-250 words", "One long message"),
        ("两三段，两三百字", "一条说完"),
    ],
)
def test_a_letter_is_sized_whole_and_its_line_breaks_are_no_burst(length, bursts):
    assert [rule.per for rule in read_length(length, "", unspaced=False, bursts=bursts)] == ["turn"]
    assert [(rule.unit, rule.high) for rule in read_bursts(bursts, "", length=length)] == [("words", None)]


@pytest.mark.parametrize(
    "text",
    ["除了问号，别的标点都不用", "除了问号不用标点", "Apart from question marks she uses no punctuation"],
)
def test_only_closes_the_list_of_marks(text):
    read = bands(text, "any_mark")
    assert read["comma"] == read["full_stop"] == NEVER
    assert read["question_mark"][1] > 0


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Zero.", {"emoji": NEVER}),
        ("Nine messages out of ten have one", {"emoji": ALWAYS}),
        ("Never strings of them", {"emoji_run": NEVER}),
        ("Never the skull emoji", {"listed_emoji": NEVER}),
        ("Anything goes except 🙂", {"emoji": (0.25, 1), "listed_emoji": NEVER}),
        ("Types her smileys by hand :-)", {"emoticon": (0.25, 1), "emoji": RARELY}),
        ("十条里大概一条", {"emoji": RARELY}),
        ("表情只用颜文字", {"kaomoji": (0.25, 1), "emoji": RARELY}),
        ("除了👍之外什么都不发", {"emoji": (0, 0.35), "other_emoji": NEVER}),
        ("除了👍没见他发过别的", {"emoji": (0.03, 1), "other_emoji": NEVER}),
        ("不用emoji，只用[捂脸]", {"unicode_emoji": NEVER, "other_emoji": NEVER}),
        ("No emoji, only 👍", {"other_emoji": NEVER}),
        ("😭当标点用", {"emoji": (0.25, 1), "only_other_emoji": (0, 0.4)}),
    ],
)
def test_emoji(text, expected):
    assert bands(text, "emoji") == expected


@pytest.mark.parametrize("language", languages.available())
def test_vocabulary_is_written_folded(language):
    """A term in capitals or Traditional Chinese could never match."""
    tables = [table for table in languages.data(language, "habits").values() if isinstance(table, dict)]
    terms = [term for table in tables for listed in table.values() for term in languages.split_terms(listed)]
    assert terms
    assert [term for term in terms if fold(term) != term] == []
