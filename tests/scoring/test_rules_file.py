import json
from pathlib import Path

import pytest
from personas import EXAMPLES, write_persona, write_replies


def report(cli, *arguments):
    return json.loads(cli("score", *arguments, "--format", "json", "--no-save").stdout)


@pytest.mark.parametrize("name", ["rules.yaml", "rules.json"])
@pytest.mark.parametrize("folder", EXAMPLES, ids=lambda folder: folder.name)
def test_an_uncorrected_file_changes_nothing(cli, folder, name):
    files = folder / "persona.json", folder / "drifted.jsonl"
    assert cli("rules", files[0], "-o", name).exit_code == 0
    assert report(cli, *files, "--rules", name) == report(cli, *files)


def test_the_page_shows_what_was_read_and_what_was_not(cli):
    shown = cli("rules", write_persona(avg_length="3-7 words", punctuation="like the weather")).stdout
    assert "3-7 words in a bubble" in shown
    assert "could not be read" in shown.partition("like the weather")[2]


def corrected(cli, old, new):
    persona = write_persona(avg_length="3-7 words", punctuation="no commas")
    cli("rules", persona, "-o", "rules.yaml")
    text = Path("rules.yaml").read_text(encoding="utf-8")
    assert old in text
    Path("rules.yaml").write_text(text.replace(old, new), encoding="utf-8")
    return persona, write_replies(["word " * 20]), "--rules", "rules.yaml"


def test_a_correction_is_scored(cli):
    arguments = corrected(cli, "high: 7", "high: 27")
    assert report(cli, *arguments)["score"] == 100 > report(cli, *arguments[:2])["score"]


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("high: 7", "high: 1", "length[0]"),
        ("high: 7", "hihg: 7", "hihg"),
        ("high: 7", "high: x", "high"),
        ("trait: comma", "trait: commas", "commas"),
        ("format: 1", "format: 2", "Upgrade"),
        ("persona: Sam", "persona: Kim", "Kim"),
    ],
)
def test_a_mistake_is_named(cli, old, new, named):
    result = cli("score", *corrected(cli, old, new))
    assert result.exit_code == 2 and named in result.stderr


def test_corrections_are_not_overwritten_and_a_later_edit_is_pointed_out(cli):
    persona, *rest = corrected(cli, "high: 7", "high: 27")
    assert cli("rules", persona, "-o", "rules.yaml").exit_code == 2
    write_persona(avg_length="1-2 words")
    assert "has changed since" in cli("score", persona, *rest).stderr


def test_a_file_that_release_0_1_0_wrote_still_scores(cli):
    folder = Path(__file__).with_name("format1")
    arguments = folder / "persona.json", write_replies(["cheers, righto"]), "--rules", folder / "rules.yaml"
    assert "has changed since" not in cli("score", *arguments).stderr
    (result,) = report(cli, *arguments)["results"]
    assert result["boundary_broken"] and result["dimensions"]["punctuation_style"]["score"] < 20
    assert "3-7 words" in cli("rules", arguments[0], *arguments[2:]).stdout
