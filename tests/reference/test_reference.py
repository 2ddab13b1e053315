import random
from itertools import permutations
from pathlib import Path

import msgspec
import pytest
from reference.writers import CLAUSES, PETS, breezy, formal, persona_file, replies_file, sentence

from eval_consistency import InputError, score
from eval_consistency.api import load_inputs
from eval_consistency.grading.reference.evidence import weigh, worst_differences
from eval_consistency.grading.reference.learning import for_export
from eval_consistency.grading.reference.portrait import portrait
from eval_consistency.grading.scoring import evaluate
from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.replies import Reply
from eval_consistency.languages import available
from eval_consistency.languages.catalogue import say
from eval_consistency.rubric.rules import Rubric
from eval_consistency.text.message import measure
from eval_consistency.text.population import population
from eval_consistency.text.signs import Sample
from eval_consistency.text.traits import shown_by
from eval_consistency.text.words import joined

FORMAL_PROSE = {"avg_length": "15-30 words", "punctuation": "Always ends with a full stop"}


def scored(texts, real, **habits):
    return score(persona_file(**habits), replies_file("replies", texts), reference=replies_file("real", real))


def learnt(real, **habits):
    return load_inputs(persona_file(**habits), None, reference=replies_file("real", real))


def findings(report):
    return [each for result in report.results for grade in result.grades.values() for each in grade.findings]


def named(texts, real, *families):
    """The signs of these families that are worth naming."""
    voice, run = learnt(real).rubric.voice, Sample(list(map(measure, texts)))
    found = set()
    for family in families or ("word", "apostrophe"):
        signs = weigh(voice, family, run, len(texts), population(voice.language))
        found |= {sign.name for _, sign in worst_differences([(sign.evidence, sign) for sign in signs])}
    return found


def reasons(report, language="en"):
    return {say(finding.kind, language, **finding.values) for finding in findings(report)}


@pytest.mark.parametrize("language", ["en", "zh", "es"])
@pytest.mark.parametrize(("person", "stranger"), [(breezy, formal), (formal, breezy)])
def test_the_person_passes_and_a_stranger_fails_with_no_habits_written(language, person, stranger):
    real = person(100, 0, language)
    own, other = scored(person(12, 1, language), real), scored(stranger(12, 1, language), real)
    assert own.passed and not other.passed
    # These writers share their words, and differ in the rest.
    assert all(
        own.dimensions[name] > 15 > other.dimensions[name] for name in ("message_length", "punctuation_style")
    )
    assert abs(own.reference_score - own.score) < 8


@pytest.mark.parametrize(
    ("language", "own", "other"), [("en", "tmr", "tmrw"), ("en", "dont", "don’t"), ("zh", "恩", "嗯")]
)
def test_spelling_is_learnt(language, own, other):
    def saying(word, every, texts):
        return [
            text.replace("\n", f" {word} ", 1) if place % every == 0 else text
            for place, text in enumerate(texts)
        ]

    real = saying(own, 3, breezy(100, 0, language))
    same, different = (named(saying(word, 3, breezy(12, 1, language)), real) for word in (own, other))
    expected = "kept" if "’" in other else own
    assert expected in different and expected not in same


def test_the_reference_outranks_the_prose():
    assert scored(breezy(12, 1), breezy(100), **FORMAL_PROSE).passed
    assert not scored(formal(12, 1), breezy(100), **FORMAL_PROSE).passed


def test_a_small_reference_is_named_and_weighs_less():
    reports = [scored(formal(12, 1), breezy(size), **FORMAL_PROSE) for size in (5, 25, 50)]
    assert reports[0].score > reports[1].score > reports[2].score
    assert reports[0].passed
    caveats = ["reference.too_small" in {each.kind for each in report.caveats} for report in reports]
    assert caveats == [True, True, False]


def test_reasons_give_both_shares():
    assert "Ends with a full stop: 100% of this run, 0% of the real messages" in reasons(
        scored(formal(12), breezy(100))
    )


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


@pytest.mark.parametrize(("language", "phrase"), [("en", "to be honest "), ("zh", "说实话")])
def test_a_phrase_is_found_inside_clauses(language, phrase):
    real = [phrase * (place % 3 == 0) + text for place, text in enumerate(breezy(100, 0, language))]
    assert learnt(real).rubric.voice.phrases[phrase.strip()] == pytest.approx(1 / 3, abs=0.02)


@pytest.mark.parametrize("language", ["en", "zh", "es"])
def test_words_are_learnt(language):
    own = breezy(12, 1, language)
    without = [text.replace(PETS[language], "") for text in own]
    real = breezy(100, 0, language)
    with_phrase, lacking = (scored(run, real) for run in (own, without))
    assert with_phrase.dimensions["signature_phrases"] >= lacking.dimensions["signature_phrases"] >= 10
    assert lacking.passed


@pytest.mark.parametrize("language", available())
def test_every_sign_can_be_worded(language):
    odd = [
        "Oh , I don’t see .Well. (Fine) 😀",
        "i dont know,right. yes :)\nsure；ok",
        "it's " * 50,
        "…",
    ]
    for one, other in permutations(odd, 2):
        assert reasons(scored([one] * 5, [other] * 60), language)
    rubric = learnt(breezy(100)).rubric
    lines = [say(each.kind, language, **each.values) for each in portrait(rubric.voice, rubric.places)]
    assert any("no cap" in line for line in lines)


def uneven(count, seed):
    """One word, one clause or a paragraph, as people write."""
    dice = random.Random(seed)
    turns = (
        " ".join(f"{sentence(dice, 'en')}." for _ in range(dice.choice([0, 1, 1, 5]))) for _ in range(count)
    )
    return [
        text + " no cap" * (dice.random() < 0.2) if text else dice.choice(["yes", "nope", "later"])
        for text in turns
    ]


def test_each_giveaway_of_a_model_is_named_with_both_rates():
    dice, real = random.Random(2), uneven(120, 0)
    played = [f"no cap. {sentence(dice, 'en')}.\n{sentence(dice, 'en')}?" for _ in range(12)]
    person, model = (scored(run, real, signature_phrases=["no cap"]) for run in (uneven(12, 1), played))
    given = {each.values["habit"]: each.values for each in findings(model) if each.values.get("giveaway")}
    assert given.keys() == {"spread", "one_clause", "burst", "preface", "question", "catchphrases"}
    assert given["spread"]["share"] < given["spread"]["real"] / 2
    assert given["spread"]["real_low"] < given["spread"]["low"] <= given["spread"]["high"]
    assert (given["question"]["share"], given["question"]["real"]) == (1, 0)
    assert person.passed and not model.passed


def test_even_lengths_alone_cost_points():
    dice, real = random.Random(2), uneven(120, 0)
    even = scored([f"{sentence(dice, 'en')}." for _ in range(12)], real)
    assert any(each.values.get("habit") == "spread" for each in findings(even))
    assert even.dimensions["message_length"] < scored(uneven(12, 1), real).dimensions["message_length"]


def test_a_long_run_scores_like_a_short_one():
    real = uneven(120, 0)
    short = [scored(uneven(12, seed), real).score for seed in range(1, 9)]
    assert scored(uneven(400, 9), real).score == pytest.approx(sum(short) / len(short), abs=3)


def test_chinese_advice_names_whole_words_and_particles():
    real = [f"{text}噻" for text in breezy(100, 0, "zh")]
    texts = [f"{text}什么" for text in breezy(12, 1, "zh")]
    words = named(texts, real, "word", "compound", "closer")
    assert words == {"噻", "什么"}


def test_an_export_holds_no_word_of_the_reference_and_still_scores():
    secret = ["the password is tangerine", "took my sertraline [Zoloft]"] * 6
    rubric = learnt(breezy(100) + secret).rubric
    assert b"sertraline" in msgspec.json.encode(rubric)
    exported = for_export(rubric)
    kept = msgspec.json.encode(exported).decode().lower()
    assert [word for word in ("tangerine", "sertraline", "zoloft", "no cap", "sister") if word in kept] == []
    own, other = (
        evaluate(exported, CaseSet(()), list(map(Reply, run))) for run in (breezy(12, 1), formal(12, 1))
    )
    assert own.passed and not other.passed


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_voice_that_the_first_release_wrote_still_scores(language):
    persona = persona_file(signature_phrases=[PETS[language]])
    rules = Path(__file__).with_name("written_by_0.1.0") / f"{language}.yaml"
    own, other = (
        score(persona, replies_file("replies", writer(12, 1, language)), rules=rules)
        for writer in (breezy, formal)
    )
    assert own.passed and own.reference_score and not other.passed


@pytest.mark.parametrize(
    "text", ['She nods. "Fine."', "(fine.)", "'Fine.'", "[fine.]", "「行。」", "（“行。”）"]
)
def test_a_closing_quotation_mark_or_bracket_hides_no_ending(text):
    assert Sample([measure(text)]).signs("ending") == [{"full_stop"}]
    assert shown_by([measure(text)], "final_stop") == [True]
