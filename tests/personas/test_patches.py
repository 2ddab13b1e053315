import json
import zipfile
from pathlib import Path

import jsonpatch
import pytest
from msgspec import structs

from eval_consistency.analysis.suggestions import patches
from eval_consistency.analysis.suggestions.gaps import unapplied_corrections
from eval_consistency.analysis.suggestions.rewriting import revised, save, save_beside
from eval_consistency.inputs.personas.loading import load_persona
from eval_consistency.support.errors import InputError

pytestmark = pytest.mark.usefixtures("samples")


def texts(fields):
    return [field.text for field in fields]


def every_change(persona):
    return [
        patches.set_text(persona, persona.habits.length.pointer, "3 to 9 words"),
        patches.set_text(persona, persona.habits.punctuation.pointer, "no full stops"),
        patches.add_phrases(persona, ["there now", "so be it"]),
        patches.add_phrases(persona, ["{ho} hum"]),
        patches.remove_items(persona, [each.pointer for each in persona.phrases]),
        patches.add_scene(persona, "Asked for money", "Says no", "not a penny"),
        patches.add_examples(persona, [("up yet?", "barely\n# tea first"), ("", "off out")]),
    ]


def test_every_change_reads_back_and_reaches_the_actor(any_layout):
    old = load_persona(any_layout)
    revision = revised(old, every_change(old))
    new = revision.persona
    assert (new.habits.length.text, new.habits.punctuation.text) == ("3 to 9 words", "no full stops")
    assert texts(new.phrases) == ["there now", "so be it", "{ho} hum"]
    assert ("Asked for money", "“not a penny”") in [(each.scene, each.evidence) for each in new.scenes]
    assert sorted(texts(new.examples)) == sorted([*texts(old.examples), "barely\n# tea first", "off out"])
    assert (texts(new.boundaries), new.habits.emoji.text) == (texts(old.boundaries), old.habits.emoji.text)
    for words in ("3 to 9 words", "so be it", "Asked for money", "tea first"):
        assert words in new.actor_prompt.system
    assert revision.unplaced == [] and "PRIVATE" not in "".join(revision.diff)
    assert load_persona(any_layout) == old


def test_boundaries_and_examples_can_be_removed(any_layout):
    old = load_persona(any_layout)
    gone = [each.pointer for each in old.boundaries[:1] + old.examples[:1]]
    new = revised(old, [patches.remove_items(old, gone)]).persona
    assert (texts(new.boundaries), texts(new.examples)) == (
        texts(old.boundaries[1:]),
        texts(old.examples[1:]),
    )


def test_a_patch_to_forges_json_is_rfc_6902():
    old = load_persona(Path("forge/persona.json"))
    for patch in every_change(old):
        expected = jsonpatch.apply_patch(json.loads(old.source), list(patch))
        assert json.loads(revised(old, [patch]).persona.source) == expected


def test_one_field_cannot_be_set_twice(any_layout):
    old = revised(persona := load_persona(any_layout), every_change(persona)).persona
    with pytest.raises(InputError, match="same field"):
        revised(old, [patches.set_text(old, old.habits.length.pointer, text) for text in ("short", "long")])


@pytest.mark.parametrize(("encoding", "mark"), [("utf-8", ""), ("utf-8", "\ufeff"), ("utf-16-be", "\ufeff")])
def test_markdown_keeps_every_other_byte(encoding, mark):
    path = Path("soul/SOUL.md")
    text = mark + path.read_text("utf-8").replace("\n", "\r\n")
    path.write_bytes(text.encode(encoding))
    persona = load_persona(path)
    [kept] = save(revised(persona, [patches.add_phrases(persona, ["Lamp's lit"])], log=True))
    assert path.read_bytes() == text.replace('step"', 'step"\r\n- "Lamp\'s lit"').encode(encoding)
    assert kept.read_bytes() == text.encode(encoding) and kept.suffix == ".md"


@pytest.mark.parametrize("name", ["forge/persona.json", "forge/persona.md"])
def test_forges_files_stay_in_step(name):
    persona = load_persona(Path(name))
    assert len(save(revised(persona, [patches.add_phrases(persona, ["得嘞"])], log=True))) == 2
    markdown, document = (
        Path("forge/persona.md").read_text("utf-8"),
        json.loads(Path("forge/persona.json").read_bytes()),
    )
    assert '- 口头禅："行了行了"、"少来"、"得嘞"\n' in markdown and "  - 更新：得嘞\n" in markdown
    assert "version: v1.3\n" in markdown and "last_updated: 2026-01-05" not in markdown
    assert document["L2_expression"]["message_habits"]["signature_phrases"][-1] == "得嘞"
    assert document["meta"]["version"] == "v1.3"
    [entry] = document["L5_corrections"]
    assert (entry["layer"], entry["field"], entry["after"]) == (
        "L2",
        "message_habits.signature_phrases",
        "得嘞",
    )


def test_a_change_with_no_place_is_shown_as_a_line():
    Path("forge/persona.md").write_text("她是我表姐，话不多。\n", encoding="utf-8")
    persona = load_persona(Path("forge"))
    revision = revised(persona, [patches.add_phrases(persona, ["得嘞"])])
    assert revision.unplaced == [(Path("forge/persona.md"), "+ - 口头禅：「得嘞」")]
    assert [old.path.name for old, _ in revision.files] == ["persona.json"]


def test_a_skills_two_files_stay_in_step():
    layers = Path("colleague/persona.md").read_text("utf-8")
    Path("colleague/SKILL.md").write_text(
        f"## PART A：工作\n\n管仓库\n\n## PART B：人物\n\n{layers}", "utf-8"
    )
    persona = load_persona(Path("colleague"))
    save(revised(persona, [patches.add_phrases(persona, ["照单走"])], log=True))
    for name in ("persona.md", "SKILL.md"):
        assert "「先盘一下」「单子呢」「照单走」\n" in Path("colleague", name).read_text("utf-8")


@pytest.mark.parametrize("name", ["card.png", "card.charx"])
def test_a_packed_card_is_written_beside_the_old(name):
    before, old = Path(name).read_bytes(), load_persona(Path(name))
    new = revised(old, [patches.add_phrases(old, ["there now"])]).persona
    first, second = save_beside(new), save_beside(new)
    assert (first.stem, second.stem, Path(name).read_bytes()) == ("card-v2", "card-v3", before)
    assert texts(load_persona(first).phrases) == ["there now"]
    if name.endswith("png"):
        assert first.read_bytes().startswith(before[: before.index(b"tEXt") - 4])
    else:
        assert zipfile.Path(first, "assets/main.png").read_bytes() == b"picture"


@pytest.mark.parametrize("name", ["card.json", "tock.character.json"])
def test_secrets_and_notes_stay_in_the_file_and_out_of_its_backup(name):
    old = load_persona(Path(name))
    [kept] = save(revised(old, [patches.add_phrases(old, ["there now"])]))
    assert Path(name).read_text("utf-8").count("PRIVATE") == old.source.count("PRIVATE") > 0
    assert "PRIVATE" not in kept.read_text("utf-8") and f"field from {name}" in kept.read_text("utf-8")
    assert load_persona(kept).content_digest == old.content_digest


def test_the_v1_copy_of_a_cards_field_changes_with_it():
    fields = {"name": "Maud", "description": "Keeps bees.", "first_mes": "Hello."}
    Path("both.json").write_text(json.dumps({**fields, "spec": "chara_card_v2", "data": fields}))
    old = load_persona(Path("both.json"))
    new = json.loads(revised(old, every_change(old)).persona.source)
    assert new["description"] == new["data"]["description"] and "so be it" in new["description"]


@pytest.mark.parametrize(
    ("line", "gone", "added", "left"),
    [
        ('Catchphrases: "a b", "c d", "e f".', [1, 2], [], 'Catchphrases: "a b".\n'),
        ('Catchphrases: "a b" (glad), "c d", "e f"', [0, 1], [], 'Catchphrases: "e f"\n'),
        ('Catchphrases: "a b", "c d"', [0, 1], ["g h"], 'Catchphrases: "g h"\n'),
        ('Catchphrases: "a b", "c d"', [0, 1], [], ""),
        ('Catchphrases: says "a b" when glad and "c d" when sad', [0], [], None),
    ],
)
def test_removing_a_phrase_leaves_whole_prose(line, gone, added, left):
    Path("sam.md").write_text(f"## Voice\nTone: dry\n{line}\n", "utf-8")
    old = load_persona(Path("sam.md"))
    patch = patches.remove_items(old, [old.phrases[index].pointer for index in gone])
    source = revised(old, [patch, patches.add_phrases(old, added)]).persona.source
    assert source == (old.source if left is None else f"## Voice\nTone: dry\n{left}")


def test_a_new_phrase_is_not_logged_as_the_correction_of_a_removed_one():
    old = load_persona(Path("forge"))
    changes = [patches.remove_items(old, [old.phrases[-1].pointer]), patches.add_phrases(old, ["得嘞"])]
    new = revised(old, changes, log=True).persona
    assert [(each.before, each.after) for each in new.corrections] == [("少来", ""), ("", "得嘞")]
    assert max(map(len, new.source.splitlines())) == max(map(len, old.source.splitlines()))


def test_a_measurement_is_carried_and_logged_without_the_prose_beside_it():
    old = load_persona(Path("forge"))
    old = revised(
        old, [patches.setting(json.loads(old.source), old.habits.length.pointer, "很长的描述")]
    ).persona
    old = structs.replace(old, beside=load_persona(Path("forge")).beside)
    sentence = "真实消息里：每条通常 3-9 字。"
    patch = patches.set_text(old, old.habits.length.pointer, f"很长的描述。{sentence}")
    new = revised(old, [patch], log=True).persona
    assert f"消息长度：一般4到12个字。{sentence}\n" in new.beside["persona.md"]
    assert [(each.before, each.after) for each in new.corrections] == [("", sentence)]


def test_a_field_that_was_fixed_twice_has_no_open_correction():
    persona = load_persona(Path("forge/persona.md"))
    for text in ("很短", "很长"):
        patch = patches.set_text(persona, persona.habits.length.pointer, text)
        persona = revised(persona, [patch], log=True).persona
    assert list(unapplied_corrections(persona)) == []
