import json
import math
from pathlib import Path

import msgspec
import pytest
from reference.writers import CLAUSES, PETS, breezy, formal, persona_file, replies_file

from eval_consistency import InputError, score
from eval_consistency.analysis.suggestions.disagreement import disagreements
from eval_consistency.api import load_inputs
from eval_consistency.grading.reference.portrait import portrait
from eval_consistency.inputs.replies import Reply
from eval_consistency.languages import available
from eval_consistency.languages.catalogue import say
from eval_consistency.rubric.rules import Rubric
from eval_consistency.text.signs import CHOICES
from eval_consistency.text.words import joined

FORMAL_PROSE = {"avg_length": "15-30 words", "punctuation": "Always ends with a full stop"}


def scored(texts, real, **habits):
    return score(persona_file(**habits), replies_file("replies", texts), reference=replies_file("real", real))


def learnt(real, **habits):
    return load_inputs(persona_file(**habits), None, reference=replies_file("real", real))


def reasons(report, language="en"):
    findings = (
        each for result in report.results for grade in result.grades.values() for each in grade.findings
    )
    return {say(finding.kind, language, **finding.values) for finding in findings}


@pytest.mark.parametrize("language", ["en", "zh", "es"])
@pytest.mark.parametrize(("person", "stranger"), [(breezy, formal), (formal, breezy)])
def test_the_person_passes_and_a_stranger_fails_with_no_habits_written(language, person, stranger):
    real = person(100, 0, language)
    own, other = scored(person(12, 1, language), real), scored(stranger(12, 1, language), real)
    assert own.passed and not other.passed
    # These writers share their words, and differ in the rest.
    assert all(
        own.dimensions[name] > 15 > 10 > other.dimensions[name]
        for name in ("message_length", "punctuation_style")
    )
    assert abs(own.reference_score - own.score) < 8


@pytest.mark.parametrize("language", ["en", "zh", "es"])
def test_words_are_learnt(language):
    own = breezy(12, 1, language)
    runs = (
        own,
        [text.replace(PETS[language], "") for text in own],
        breezy(12, 1, "es" if language == "en" else "en"),
    )
    real = breezy(100, 0, language)
    with_phrase, without, other_words = (scored(run, real).dimensions["signature_phrases"] for run in runs)
    assert with_phrase > without > 10 > other_words


@pytest.mark.parametrize(
    ("language", "own", "other"), [("en", "tmr", "tmrw"), ("en", "dont", "don’t"), ("zh", "恩", "嗯")]
)
def test_spelling_is_learnt(language, own, other):
    def saying(word, every, texts):
        return [
            text.replace("\n", f" {word} ", 1) if place % every == 0 else text
            for place, text in enumerate(texts)
        ]

    # Too seldom for a pet word, so what tells is the choice between the two.
    real = saying(own, 8, breezy(100, 0, language))
    same, different = (scored(saying(word, 3, breezy(12, 1, language)), real) for word in (own, other))
    kinds = {"reference.apostrophe_kept"} if "’" in other else {"reference.word"}
    named = [
        each
        for result in different.results
        for grade in result.grades.values()
        for each in grade.findings
        if each.kind in kinds and each.values.get("words", other) == other
    ]
    assert same.score > different.score
    assert named and named[0].values["real"] == 0


def test_a_difference_counts_for_more_where_there_are_few_marks():
    def loss(write):
        real, own = write(breezy(100)), write(breezy(12, 1))
        without = [text.replace(PETS["en"], "") for text in own]
        left, right = (scored(run, real).dimensions["signature_phrases"] for run in (own, without))
        return math.log(left / (20 - left)) - math.log(right / (20 - right))

    bare = loss(lambda texts: [text.replace("~", "") for text in texts])
    marked = loss(lambda texts: [text.replace("~", "").replace("\n", "!\n") + "." for text in texts])
    assert bare > marked * 1.5 > 0


def test_the_reference_outranks_the_prose():
    assert scored(breezy(12, 1), breezy(100), **FORMAL_PROSE).passed
    assert not scored(formal(12, 1), breezy(100), **FORMAL_PROSE).passed


def test_a_small_reference_is_named_and_weighs_less():
    reports = [scored(formal(12, 1), breezy(size), **FORMAL_PROSE) for size in (5, 25, 50)]
    assert reports[0].score > reports[1].score > reports[2].score
    assert reports[0].passed
    named = ["reference.too_small" in {each.kind for each in report.caveats} for report in reports]
    assert named == [True, True, False]


def test_reasons_give_both_shares():
    assert "Uses a comma in 0% of real messages; these replies, 100%" in reasons(
        scored(formal(12), breezy(100))
    )


@pytest.mark.parametrize("language", available())
def test_every_sign_can_be_worded(language):
    odd = ["Oh , I see .Well. Fine 😀", "i know,right. yes :)\nsure；ok", "x " * 50, "…", "", "[图片]"]
    for texts, real in [(odd[:1] * 5, odd[1:2] * 60), (odd[1:2] * 5, odd[:1] * 60), (odd, formal(60))]:
        assert len(reasons(scored(texts, real), language)) > 2
    for family in ("start", "restart", "pronoun", "apostrophe", "after_mark", "before_mark"):
        assert all(
            "10%" in say(f"reference.{family}_{sign}", language, real=0.1, share=0)
            for sign in CHOICES[family]
        )
    lines = [say(each.kind, language, **each.values) for each in portrait(learnt(breezy(100)).rubric.voice)]
    assert any("no cap" in line for line in lines)


def test_the_order_of_replies_changes_no_score():
    texts = breezy(20, 1) + formal(5)
    forward, backward = scored(texts, breezy(100)), scored(texts[::-1], breezy(100))
    assert forward.results == backward.results[::-1]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_mimicry_fails(language):
    real, honest = breezy(100, 0, language), breezy(12, 1, language)
    cheats = {
        "parrot": [PETS[language]] * 12,
        "one reply": honest[:1] * 12,
        "copied": real[:12],
        "copied with other marks": [text.replace("~", "") for text in real[20:32]],
        "stuffed": [f"{PETS[language]}\n{text}" for text in honest],
    }
    assert [name for name, texts in cheats.items() if scored(texts, real).passed] == []


@pytest.mark.parametrize("language", ["en", "zh"])
def test_copying_short_messages_fails_but_sharing_a_few_does_not(language):
    subjects, verbs, *_ = CLAUSES[language]
    short = [joined([subject, verb]) for subject in subjects for verb in verbs if " " not in subject]
    stock = ["ok", "yes", "no"] if language == "en" else ["好", "嗯", "行"]
    inputs = learnt([*short[:20], *stock * 10])

    def recited(texts):
        return [reply.recites for reply in inputs.marked([Reply(text) for text in texts])]

    copied = [*short[:4], *stock * 2]
    assert (
        all(recited(copied))
        and not score("persona.json", replies_file("run", copied), reference="real").passed
    )
    assert not any(recited([*short[:3], *short[20:23], *stock]))


@pytest.mark.parametrize("size", [0, 100])
def test_nothing_rare_is_kept(cli, size):
    secrets = [
        "the safe code is 48151623",
        "write to zofia.k@mailbox.example",
        "quetzal told me",
        "住在梧桐巷",
    ]
    pasted = ["come round to 12 Larkspur Crescent"] * 5
    replies_file("real", breezy(size) + secrets + pasted)
    cli("rules", persona_file(), "--reference", "real", "-o", "rules.yaml")
    cli(
        "score",
        "persona.json",
        replies_file("replies", breezy(12, 1)),
        "--reference",
        "real",
        "-o",
        "out.json",
    )
    written = [Path("rules.yaml"), Path("out.json"), *Path(".persona-eval").rglob("*.json*")]
    assert len(written) > 2
    kept = "".join(path.read_text("utf-8") for path in written).lower()
    assert [
        word for word in ("48151623", "zofia", "mailbox", "quetzal", "梧", "larkspur") if word in kept
    ] == []


def test_written_rules_score_as_the_reference_does(cli):
    direct = scored(breezy(12, 1), [*breezy(100), *["null", "no", "yes~"] * 4])
    cli("rules", "persona.json", "--reference", "real", "-o", "rules.yaml")
    assert score("persona.json", "replies", rules="rules.yaml").results == direct.results
    stored = msgspec.json.decode(msgspec.json.encode(direct.rubric), type=Rubric)
    assert {stored} == {direct.rubric}


def test_a_speaker_needs_a_reference():
    with pytest.raises(InputError, match="--reference"):
        score(persona_file(), replies_file("replies", ["hi"]), speaker="Mei")


def suggestions(real, **habits):
    inputs = learnt(real, **habits)
    return disagreements(inputs.rubric, inputs.persona)


def patched(patch):
    document = json.loads(Path("persona.json").read_text("utf-8"))
    habits = document["L2_expression"]["message_habits"]
    for step in patch:
        field, *place = step["path"].split("/")[3:]
        if step["op"] == "remove":
            del habits[field][int(place[0])]
        elif place:
            habits[field].append(step["value"])
        else:
            habits[field] = step["value"]
    return habits


@pytest.mark.parametrize(
    ("language", "habits"),
    [
        (
            "en",
            {
                **FORMAL_PROSE,
                "multi_send_pattern": "5-8 messages in a row",
                "emoji_usage": "Always uses emoji",
            },
        ),
        (
            "zh",
            {
                "avg_length": "30-50字",
                "punctuation": "每句都用句号，从不用波浪号",
                "multi_send_pattern": "连发5-8条",
                "emoji_usage": "每条都带emoji",
            },
        ),
    ],
)
def test_patches_bring_the_prose_into_line(language, habits):
    real = breezy(200, 0, language)
    found = suggestions(real, **habits, signature_phrases=["indubitably"])
    assert {each.finding.pointer.rpartition("/")[2] for each in found} == {*habits, "signature_phrases"}
    assert all(say(each.finding.kind, language, **each.finding.values) for each in found)
    mended = patched([step for each in found for step in each.patch])
    assert PETS[language] in mended["signature_phrases"] and "indubitably" not in mended["signature_phrases"]
    assert all(mended[field].isascii() == (language == "en") for field in habits)
    assert suggestions(real, **mended) == []
    assert learnt(real, **mended).rubric.unread == ()


@pytest.mark.parametrize(("language", "phrase"), [("en", "to be honest "), ("zh", "说实话")])
def test_a_phrase_is_found_inside_clauses(language, phrase):
    real = [phrase * (place % 3 == 0) + text for place, text in enumerate(breezy(100, 0, language))]
    assert learnt(real).rubric.voice.phrases[phrase.strip()] == pytest.approx(1 / 3, abs=0.02)


def test_true_prose_and_small_references_draw_no_suggestion():
    assert [
        each for each in suggestions(formal(100), **FORMAL_PROSE) if "phrases" not in each.finding.kind
    ] == []
    assert suggestions(breezy(20), **FORMAL_PROSE) == []
