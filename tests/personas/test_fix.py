import json
import re
from pathlib import Path

import pytest
from personas import HABITS, write_persona, write_replies

from eval_consistency import api
from eval_consistency.analysis.suggestions.patches import add_examples, add_phrases, set_text
from eval_consistency.analysis.suggestions.rewriting import revised, save, save_beside
from eval_consistency.grading.report import Finding, Suggestion
from eval_consistency.inputs.personas.loading import load_persona
from eval_consistency.support.errors import InputError


@pytest.fixture
def persona(cli):
    path = write_persona(
        quotes=["拉倒吧 你又来", "快拉倒吧"], avg_length="很短", signature_phrases=["麻溜的"]
    )
    write_replies(["拉倒吧 我不信", "拉倒吧 明天再说"])
    return path


def test_without_consent_the_diff_is_shown_and_nothing_changes(cli, persona):
    before = persona.read_bytes()
    cli("score", persona, "replies.jsonl")
    result = cli("fix", persona, input="y\n")
    assert '+        "拉倒吧"' in result.stdout
    assert persona.read_bytes() == before and not Path("history").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(("indent", "line_end"), [(2, "\n"), ("\t", "\r\n"), (None, "\n")])
def test_only_the_patch_changes_and_the_old_file_is_kept(cli, persona, encoding, indent, line_end):
    document = json.loads(persona.read_bytes()) | {"L5_corrections": [{}]}
    document["meta"] |= {"version": "v2.9", "last_updated": "long ago"}

    def saved():
        return (
            json.dumps(document, ensure_ascii=False, indent=indent).replace("\n", line_end).encode(encoding)
        )

    persona.write_bytes(before := saved())
    cli("score", persona, "replies.jsonl")
    assert cli("fix", persona, "--yes").exit_code == 0
    document["L2_expression"]["message_habits"]["signature_phrases"].append("拉倒吧")
    new = json.loads(persona.read_bytes())
    document["meta"] |= {"version": "v2.10", "last_updated": new["meta"]["last_updated"]}
    document["L5_corrections"].append("ENTRY")
    entry = json.dumps(new["L5_corrections"][1], ensure_ascii=False)
    assert persona.read_bytes() == saved().decode(encoding).replace('"ENTRY"', entry).encode(encoding)
    [kept] = Path("history").iterdir()
    assert re.fullmatch(r"persona_\d{8}_\d{6}\.json", kept.name) and kept.read_bytes() == before


def test_patches_need_a_run_of_the_file_as_it_is(cli, persona):
    assert "Score it first" in cli("fix", persona, "--yes").stderr
    cli("score", persona, "replies.jsonl")
    assert "no patch under suggestion 9" in cli("fix", persona, 9, "--yes").stderr
    cli("fix", persona, "--yes")
    assert "has changed" in cli("fix", persona, "--yes").stderr


def test_missing_parents_are_created():
    Path("p.json").write_text(
        '{"meta": {"type": "persona"}, "L2_expression": {}, "L4_interaction_patterns": {}}'
    )
    persona = load_persona(Path("p.json"))
    source = revised(persona, [set_text(persona, f"{HABITS}/avg_length", "short")]).persona.source
    assert json.loads(source)["L2_expression"] == {"message_habits": {"avg_length": "short"}}


def test_two_fixes_in_one_second_keep_both_old_versions(persona):
    for value in ("one", "two"):
        loaded = load_persona(persona)
        save(revised(loaded, [set_text(loaded, f"{HABITS}/avg_length", value)]))
    assert len({path.read_bytes() for path in Path("history").iterdir()}) == 2


def test_an_edit_made_meanwhile_is_not_lost(persona):
    loaded = load_persona(persona)
    edited = write_persona(avg_length="edited by its owner").read_bytes()
    with pytest.raises(InputError):
        save(revised(loaded, [set_text(loaded, f"{HABITS}/avg_length", "short")]))
    assert persona.read_bytes() == edited


def test_a_fix_reaches_what_is_played_in_every_layout(cli, any_layout, monkeypatch):
    def suggest(persona, report):
        finding = Finding("fix.apply", persona.lists.phrases)
        return [Suggestion(finding, "persona", 0, patch=add_phrases(persona, ["so be it"]))]

    monkeypatch.setattr(api, "suggest", suggest)
    reference = write_replies([f"message number {n} from me" for n in range(40)], "real.jsonl")
    assert cli("score", any_layout, write_replies(["fine by me"]), "--reference", reference).exit_code < 2
    result = cli("fix", any_layout, 1, "--yes")
    assert result.exit_code == 0 and "so be it" in result.stdout and "PRIVATE" not in result.output
    is_packed = any_layout.suffix in (".png", ".charx")
    fixed = load_persona(any_layout.with_stem("card-v2") if is_packed else any_layout)
    assert "so be it" in fixed.actor_prompt.system


def test_an_unsaved_report_says_that_fix_does_not_know_its_numbers(cli, persona):
    assert "not saved" in cli("score", persona, "replies.jsonl", "--no-save").stdout
    assert "not saved" not in cli("score", persona, "replies.jsonl").stdout


def test_a_fixed_card_is_compared_with_the_old_one(cli, samples):
    cli("score", "card.png", write_replies(["fine by me"]))
    old = load_persona(Path("card.png"))
    cli("score", save_beside(revised(old, [add_phrases(old, ["so be it"])]).persona), "replies.jsonl")
    assert json.loads(cli("compare", "--format", "json").stdout)["verdict"] == "within_noise"


def test_a_batch_of_examples_is_one_entry_indented_like_the_rest():
    path = write_persona(extra={"L5_corrections": []})
    path.write_text(json.dumps(json.loads(path.read_bytes()), indent=4))
    old = load_persona(path)
    patches = [add_examples(old, [("hi", "yo"), ("up?", "just")]), add_phrases(old, ["so be it"])]
    new = revised(old, patches, log=True).persona
    assert [each.after for each in new.corrections] == ["so be it", "examples: 2 (2 new)"]
    assert new.source == json.dumps(json.loads(new.source), indent=4)


@pytest.mark.parametrize("label", ["语言风格：", "**腔调**：", ""])
def test_a_habit_is_carried_to_the_line_that_holds_its_words(label):
    path = write_persona(extra={"L2_expression": {"language_style": "东北口语"}})
    Path("persona.md").write_text(
        f"# 老秦\n\n## L2: 表达风格\n- {label}东北口语\n- 口头禅：拉倒吧\n", "utf-8"
    )
    old = load_persona(path)
    revision = revised(old, [set_text(old, old.habits.tone.pointer, "短促直接")])
    assert f"\n- {label}短促直接\n" in revision.persona.beside["persona.md"] and not revision.unplaced


def test_with_no_patch_fix_points_to_improve(cli, persona):
    cli("score", persona, write_replies(["行"]))
    assert f"persona-eval improve {persona}" in cli("fix", persona).stderr
