import json
from pathlib import Path

import pytest
from msgspec import structs
from personas import write_persona, write_replies
from reference.writers import PETS, breezy, formal

import eval_consistency
from eval_consistency import languages
from eval_consistency.analysis.suggestions.measured import disagreements, measured_habits
from eval_consistency.analysis.suggestions.rewriting import revised
from eval_consistency.grading.reference.learning import with_reference
from eval_consistency.inputs.personas.loading import load_persona
from eval_consistency.languages.catalogue import say
from eval_consistency.rubric.reading import read_rubric
from eval_consistency.text.traits import TRAITS

WRONG = {
    "en": {
        "avg_length": "40-60 words",
        "punctuation": "Always ends with a full stop",
        "multi_send_pattern": "5-8 messages in a row",
        "emoji_usage": "Always uses emoji",
    },
    "zh": {
        "avg_length": "30-50字",
        "punctuation": "每句都用句号，从不用波浪号",
        "multi_send_pattern": "连发5-8条",
        "emoji_usage": "每条都带emoji",
    },
}
DESCRIBED = (
    "Message length: 40-60 words\nPunctuation: Always ends with a full stop\nCatchphrases: “indubitably”\n"
)


def found_in(persona, real):
    return disagreements(persona, with_reference(read_rubric(persona), real), real)


def measured(persona, real):
    return measured_habits(persona, with_reference(read_rubric(persona), real))


def patched(persona, found):
    return revised(persona, [each.patch for each in found]).persona


@pytest.mark.parametrize("language", ["en", "zh"])
def test_patches_bring_the_prose_into_line(language):
    real = breezy(200, 0, language)
    persona = load_persona(write_persona(**WRONG[language], signature_phrases=["indubitably"]))
    found = found_in(persona, real)
    fields = {each.finding.pointer.rpartition("/")[2] for each in found}
    assert fields == {*WRONG[language], "signature_phrases"}
    assert all(say(each.finding.kind, language, **each.finding.values) for each in found)
    mended = patched(persona, found)
    phrases = [phrase.text for phrase in mended.phrases]
    assert PETS[language] in phrases and "indubitably" not in phrases
    assert mended.habits.length.text.isascii() == (language == "en")
    assert found_in(mended, real) == []
    assert len(read_rubric(mended).length) == 2


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("persona.md", f"# Sam\n\n## Speaking style\n\n{DESCRIBED}"),
        (
            "card.json",
            json.dumps({"spec": "chara_card_v2", "data": {"name": "Sam", "description": DESCRIBED}}),
        ),
    ],
)
def test_other_layouts_are_patched_at_their_own_places(name, text):
    Path(name).write_text(text, "utf-8")
    persona, real = load_persona(Path(name)), breezy(200, 0, "en")
    found = found_in(persona, real)
    assert len(found) == 4 and all(each.patch and "L2" not in each.finding.pointer for each in found)
    assert found_in(patched(persona, found + measured(persona, real)), real) == []


@pytest.mark.parametrize(
    ("language", "right", "text"),
    [
        ("en", "Types 'soz' after a slip", "{}. Always ends with a full stop."),
        ("en", "never uses semicolons", "Always ends with a full stop, {}"),
        ("zh", "从不用分号", "每句都用句号，{}"),
    ],
)
def test_a_patch_keeps_what_was_right(language, right, text):
    persona = load_persona(write_persona(punctuation=text.format(right)))
    written = patched(persona, found_in(persona, breezy(100, 0, language))).habits.punctuation.text
    assert right in written and "Always ends" not in written and "每句都用" not in written


def test_cutting_a_clause_never_turns_a_denial_around():
    persona = load_persona(write_persona(punctuation="No full stops, semicolons or tildes"))
    rubric = read_rubric(patched(persona, found_in(persona, formal(100))))
    assert [rule.low for rule in rubric.style if rule.trait in ("semicolon", "tilde")] == [0, 0]


def test_measured_habits_are_written_once():
    persona, real = (
        load_persona(write_persona(avg_length="Brief", signature_phrases=["lol"])),
        breezy(100, 0, "en"),
    )
    mended = patched(persona, measured(persona, real))
    assert mended.habits.length.text.startswith("Brief. In real messages: usually")
    assert "a question mark" in mended.habits.tone.text and "hold a catchphrase" in mended.habits.tone.text
    assert measured(mended, real) == []


@pytest.mark.parametrize(("language", "tone"), [("en", "warm"), ("zh", "温和")])
@pytest.mark.parametrize("name", ["persona.json", "persona.md"])
def test_measured_habits_read_back_as_what_was_measured(language, tone, name):
    write_persona(signature_phrases=[PETS[language]], extra={"L1_identity": {"basic_info": tone * 20}})
    Path("persona.md").write_text(
        f"# Sam\n\n## Speaking style\n\n{tone * 20}\n\nCatchphrases: “{PETS[language]}”\n", "utf-8"
    )
    persona, real = load_persona(Path(name)), breezy(200, 0, language)
    mended = patched(persona, measured(persona, real))
    rubric = read_rubric(mended)
    voice = with_reference(rubric, real).voice
    written = " ".join(field.text for field in structs.astuple(mended.habits))
    assert rubric.style and not rubric.unread and len(rubric.length) == 2
    for rule in rubric.style:
        assert languages.data(language, "messages/terms")["trait"][rule.trait] in written
        assert rule.low <= voice.traits[rule.trait] <= rule.high
    for rule in rubric.length:
        assert (rule.low, rule.high) == voice.sizes[f"{rule.per} {rule.unit}"][::2]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_trait_reads_back_as_itself(language):
    for trait in TRAITS:
        text = say("measured.heading", language) + say("measured.rarely", language, trait=trait, share=0.05)
        rubric = read_rubric(load_persona(write_persona(punctuation=text)))
        assert [(rule.trait, rule.low, rule.high) for rule in rubric.style] == [(trait, 0, 0.15)]


def test_quotes_do_not_overrule_a_measured_habit():
    quotes = [f"well, it took {n} hours" for n in range(6)]
    persona = write_persona(punctuation="In real messages: never uses a comma.", quotes=quotes)
    assert [rule.trait for rule in read_rubric(load_persona(persona)).style] == ["comma"]


def test_true_prose_and_small_references_draw_no_suggestion():
    persona = load_persona(
        write_persona(avg_length="15-30 words", punctuation="Always ends with a full stop")
    )
    assert {each.finding.pointer for each in found_in(persona, formal(100))} <= {persona.lists.phrases}
    assert found_in(persona, breezy(20)) == measured(persona, breezy(20)) == []


@pytest.mark.parametrize("turns", [50, 400])
@pytest.mark.parametrize("quotes", [[], ["这可真是绝绝子啊"]])
def test_a_listed_phrase_that_the_person_never_uses_is_named(turns, quotes):
    persona = load_persona(write_persona(signature_phrases=[PETS["zh"], "绝绝子"], quotes=quotes))
    [found] = [each for each in found_in(persona, breezy(turns, 0, "zh")) if "turns" in each.finding.values]
    assert found.finding.values["words"] == "绝绝子"
    assert bool(found.patch) == (turns == 400 or not quotes)


def test_a_patch_removes_every_phrase_that_its_suggestion_names():
    persona = load_persona(
        write_persona(signature_phrases=["indubitably", "forsooth"], quotes=["forsooth, no"])
    )
    found = [each for each in found_in(persona, breezy(100, 0, "en")) if "turns" in each.finding.values]
    assert [(each.finding.values["words"], len(each.patch)) for each in found] == [
        ("indubitably", 1),
        ("forsooth", 0),
    ]


@pytest.mark.parametrize(("count", "is_removed"), [(1, False), (2, True)])
def test_a_ban_that_the_person_breaks_is_named_with_their_words(count, is_removed):
    persona, said = load_persona(write_persona(wont=['Never says "dude"'])), ["dude no", "dude, not again"]
    [found] = found_in(persona, ["hi there", *said[:count]])
    assert found.finding.quote == "dude no"
    assert (patched(persona, [found]).boundaries == []) == is_removed


def test_a_giveaway_holds_the_patch_that_writes_the_real_rate():
    replies = write_replies([f"{text}?" for text in breezy(24, 1, "en")])
    real = write_replies([text.replace("?", "") for text in breezy(200, 0, "en")], "real.jsonl")
    report = eval_consistency.score(write_persona(avg_length="short"), replies, reference=real)
    assert report.suggestions[0].blame == "persona" and "In real messages" in str(report.suggestions[0].patch)


def test_a_habit_that_never_shows_is_not_kept_beside_its_measurement():
    persona = load_persona(write_persona(emoji_usage="Sometimes 😭 or 💀"))
    assert "😭" not in patched(persona, measured(persona, formal(60))).habits.emoji.text


def test_a_measurement_neither_repeats_a_field_nor_follows_rival_figures():
    habits = {"emoji_usage": "Never uses emoji", "multi_send_pattern": "One message at a time"}
    persona = load_persona(write_persona(avg_length="Brief, 4-14 words", **habits))
    mended = patched(persona, measured(persona, [f"there in {n} minutes or so" for n in range(100)]))
    assert mended.habits.length.text.startswith("Brief. In real messages: usually 6-7 words")
    assert [mended.habits.emoji.text, mended.habits.bursts.text] == list(habits.values())
