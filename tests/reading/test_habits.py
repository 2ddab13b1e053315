import pytest
from personas import write_persona

from eval_consistency import languages
from eval_consistency.inputs.personas.loading import load_persona
from eval_consistency.rubric.length import read_bursts, read_length
from eval_consistency.rubric.reading import read_rubric
from eval_consistency.rubric.style import BANDS, read_traits
from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import Lexicon


def frequencies(text, subject):
    names = {band: name for name, band in BANDS.items()}
    return {rule.trait: names[rule.low, rule.high] for rule in read_traits(text, "", subject)[0]}


def rubric(**fields):
    return read_rubric(load_persona(write_persona(**fields)))


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("Roughly 8–14 words", {"words": (8, 14)}),
        ("twenty-five to thirty words", {"words": (25, 30)}),
        ("50+ words", {"words": (50, None)}),
        ("No longer than seven words", {"words": (None, 7)}),
        ("about 20 characters", {"characters": (12, 28)}),
        ("二三十字", {"hanzi": (20, 30)}),
        ("十幾個字", {"hanzi": (12, 17)}),
        ("很少超过20字", {"hanzi": (None, 20)}),
        ("几个字", {"hanzi": (2, 7)}),
        ("短句", {"words": (None, 12)}),
        ("中", {"words": (8, 35)}),
        ("长段落", {"words": (28, None)}),
        ("Mostly short, occasionally 50+ words", {"words": (None, 12)}),
        ("Short. Long ones (60+ words) are rare", {"words": (None, 60)}),
        ("Short but can run to 50 words", {"words": (None, 70)}),
        ("5-9 words; 40 words when she is angry", {"words": (5, 9)}),
        ("Used to write essays, now 3-6 words", {"words": (3, 6)}),
        ("Long, but never over 100 words", {"words": (28, 100)}),
        ("Quick nods of 2-8 words, otherwise 12-35 words", {"words": (2, 35)}),
        ("Short-tempered and wordy", {"words": (28, None)}),
        ("Medium-sized", {"words": (8, 35)}),
        ("消息较短", {"words": (None, 12)}),
        ("Short with no fluff", {"words": (None, 12)}),
        ("Short ones are rare", {"words": (8, None)}),
        ("Big chunky messages of 60 words or more", {"words": (60, None)}),
        ("看情况", {}),
        ("生气的时候，回得很短", {}),
    ],
)
def test_length(text, sizes):
    rules, _ = read_length(text, "", unspaced=not text.isascii() and "–" not in text)
    assert {rule.unit: (rule.low, rule.high) for rule in rules} == sizes


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("Two or three in a row", (2, 3)),
        ("A single message", (1, 1)),
        ("不连发", (1, 1)),
        ("连发3-5条", (3, 5)),
    ],
)
def test_bursts(text, sizes):
    assert [(rule.low, rule.high) for rule in read_bursts(text, "")[0]] == [sizes]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("No punctuation", {"any_mark": "never"}),
        ("Capitalised first word", {"small_start": "rarely"}),
        ("All lowercase", {"capital_start": "rarely"}),
        ("Capital letters, but some start lowercase", {}),
        ("Commas and tildes", {"comma": "mentioned", "tilde": "mentioned"}),
        ("No periods, commas or dashes", {"full_stop": "never", "comma": "never", "dash": "never"}),
        ("不用句号，常用感叹号", {"full_stop": "never", "exclamation": "often"}),
        ("Never afraid to use a semicolon", {"semicolon": "mentioned"}),
        ("Usually no final period", {"final_stop": "mostly_not"}),
        ("No periods unless he is angry", {"full_stop": "rarely"}),
        ("No commas following greetings to old friends", {}),
        ("Honestly never felt the need for commas", {"comma": "rarely"}),
        ("Uses tildes playfully", {"tilde": "mentioned"}),
        ("生气时才用句号", {"full_stop": "mostly_not"}),
        ("Dashes instead of commas", {"dash": "mentioned", "comma": "rarely"}),
        ("Exclamation marks when excited", {}),
        ("Short messages have no full stop", {}),
    ],
)
def test_punctuation(text, expected):
    assert frequencies(text, "any_mark") == expected


@pytest.mark.parametrize("text", ["除了问号，别的标点都不用", "Only question marks"])
def test_other_marks_are_ruled_out_only_in_so_many_words(text):
    read = frequencies(text, "any_mark")
    assert read["comma"] == read["full_stop"] == "rarely"
    assert read.get("question_mark", "mentioned") == "mentioned"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Zero.", {"emoji": "never"}),
        ("高频", {"emoji": "often"}),
        ("几乎不用", {"emoji": "rarely"}),
        ("偶尔用，主要是[捂脸]", {"emoji": "sometimes"}),
        ("Emoji: 5%", {"emoji": "rarely"}),
        ("Never hearts", {"listed_emoji": "never"}),
        ("Often 🙏, never in a row", {"emoji": "often", "emoji_run": "never"}),
        ("No emoji, only 👍", {"emoji": "rarely", "other_emoji": "never"}),
        ("Nunca usa emojis", {}),
        ("Никогда не ставит emoji", {}),
    ],
)
def test_emoji(text, expected):
    assert frequencies(text, "emoji") == expected


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("avg_length", "长短不一"),
        ("avg_length", "说话像班长"),
        ("avg_length", "Short-tempered"),
        ("avg_length", "能用一个字绝不用两个"),
        ("avg_length", "Short or long"),
        ("avg_length", "Long days"),
        ("punctuation", "Finds full stops rude"),
        ("punctuation", "Full stops: rude"),
        ("punctuation", "Full stops are rude"),
        ("punctuation", "少了句号就浑身难受"),
        ("punctuation", "Hates full stops, but she uses them"),
        ("punctuation", "Not all sentences end with a period"),
        ("punctuation", "对省略号过敏"),
        ("emoji_usage", "Sends voice memos, constantly"),
        ("emoji_usage", "觉得表情很土"),
    ],
)
def test_a_clause_whose_shape_leaves_its_sense_open_is_unread(field, text):
    read = rubric(**{field: text})
    assert (read.length, read.style, [each.share for each in read.unread]) == ((), (), [1])


def test_the_clauses_that_made_no_rule_are_listed():
    (unread,) = rubric(punctuation="No commas; dots when she is sad").unread
    assert (unread.text, unread.share) == ("dots when she is sad", 0.5)


def test_a_rule_that_the_quotes_contradict_is_dropped():
    quotes = [f"well, it took {n} hours to get the whole thing there" for n in range(6)]
    read = rubric(avg_length="1-3 words", punctuation="No commas, no tildes", quotes=quotes)
    assert (read.length, [rule.trait for rule in read.style]) == ((), ["tilde"])
    assert [found.about for found in read.contradictions] == ["words", "comma"]


def test_a_ban_on_words_that_the_person_is_quoted_saying_is_left_to_the_judge():
    ban = ['Never says "cheers"']
    assert rubric(wont=ban, quotes=["ta very much"]).boundaries[0].banned == ("cheers",)
    assert rubric(wont=ban, quotes=["cheers for that"]).boundaries[0].banned == ()


@pytest.mark.parametrize(
    ("evidence", "quotes"),
    [
        (['"on my way" / "one / two"', "“on my way”"], ["on my way", "one\ntwo"]),
        (['"on my way"', "Drove over at midnight"], ["on my way"]),
        (['Wrote "be right there" at once', 'Never said "I love you"', 'Hates "moist"'], ["be right there"]),
        (["on my way", "be there at six"], ["on my way", "be there at six"]),
        (["She once drove all night", "nine hours in a waiting room"], []),
    ],
)
def test_a_described_incident_is_not_a_quote(evidence, quotes):
    traits = {"L0_hard_traits": {"will": [{"trait": "helps", "evidence": text} for text in evidence]}}
    assert [quote.text for quote in rubric(extra=traits).quotes] == quotes


def test_terms_match_whole_words_and_the_longest_wins():
    terms = Lexicon({"a": ["cat", "cat nap", "stretch*"], "b": ["猫", "猫头鹰"]})
    text = "scatter a cat nap, stretching 小猫 猫头鹰"
    assert [text[start:end] for _, start, end in terms.scan(text)] == [
        "cat nap",
        "stretching",
        "猫",
        "猫头鹰",
    ]


@pytest.mark.parametrize("name", ["habits", "interaction"])
@pytest.mark.parametrize("language", languages.available())
def test_vocabulary_is_written_folded(language, name):
    """A term in capitals or Traditional Chinese could never match."""
    tables = [table for table in languages.data(language, name).values() if isinstance(table, dict)]
    terms = [term for table in tables for listed in table.values() for term in languages.split_terms(listed)]
    assert terms
    assert [term for term in terms if fold(term) != term] == []
