import json
import re
import shutil
from pathlib import Path

import pytest


@pytest.fixture
def found(cli, samples, monkeypatch):
    """Each sample is moved to where its tool keeps it, and `find` runs in a folder of its own."""
    home = Path.cwd() / "home"
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(home))
    places = {
        "forge": "claude-config/skills/forge/personas/others/lan",
        "colleague": "project/colleagues/he",
        "nuwa": "project/.claude/skills/shen-perspective",
        "soul": "home/.openclaw/workspace",
        "card.png": "home/SillyTavern/data/default-user/characters/beekeeper.png",
        "tock.character.json": "project/characters/tock.character.json",
        "prompt.txt": "claude-config/skills/deploy/SKILL.md",
    }
    for sample, place in places.items():
        Path(place).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(sample, place)
    monkeypatch.chdir("project")
    Path("package.json").write_text('{"name": "app", "description": "An app"}')
    return lambda *words: re.findall(r"^name: (.*)", cli("find", *words).stdout, re.MULTILINE)


def test_it_lists_personas_and_nothing_else(found):
    assert sorted(found()) == sorted(["阿岚", "老贺", "沈括", "Wick", "Maud, Keeper of Bees", "Tock"])


@pytest.mark.parametrize(
    ("words", "names"), [("贺", ["老贺"]), ("lan", ["阿岚"]), ("WICK", ["Wick"]), ("colleagues/he", ["老贺"])]
)
def test_by_a_part_of_a_name_a_folder_or_a_path(found, words, names):
    assert found(words) == names


def test_it_names_the_scenarios_written_for_a_persona(cli, found):
    Path("colleagues/he/persona.cases.yaml").touch()
    assert cli("find", "he").stdout.splitlines()[2:] == [
        "layout: layered",
        f"cases: {Path('colleagues/he/persona.cases.yaml').absolute()}",
    ]


def test_no_match(cli, found):
    assert cli("find", "nobody" * 99).stdout == "none\n"


def test_a_broken_persona_is_found(found):
    Path("mum").mkdir()
    Path("mum/persona.json").write_text("{")
    assert found("mum") == found("mum/persona.json") == ["mum"]


def test_cards_are_found_in_subfolders_but_not_their_old_versions(found):
    for place, name in (("agents/a/x.json", "Ann"), ("characters/b/y.json", "Bo"), ("history/z.json", "Cy")):
        Path(place).parent.mkdir(parents=True)
        Path(place).write_text(json.dumps({"name": name, "bio": ["Keeps bees."]}))
    assert {"Ann", "Bo", "Cy"} & set(found()) == {"Ann", "Bo"}


def test_a_folder_stands_for_its_only_card_and_names_several(cli, samples):
    Path("cards").mkdir()
    Path("cards/package.json").write_text('{"name": "app"}')
    shutil.copy("card.json", "cards/maud.json")
    assert "maud.json is valid" in cli("validate", "cards").stdout
    shutil.copy("card.charx", "cards")
    assert re.search("several personas: card.charx.*maud.json", cli("validate", "cards").stderr)
