import json
import shutil
from pathlib import Path

import pytest

from eval_consistency import __version__
from eval_consistency.support import bundled

PERSONAL = Path("claude-config/skills")


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Stand in for the skills of one release after another."""
    monkeypatch.setattr(bundled, "SKILLS", tmp_path / "bundled")

    def publish(text):
        for name in ("one", "two"):
            (bundled.SKILLS / name).mkdir(parents=True, exist_ok=True)
            (bundled.SKILLS / name / "SKILL.md").write_text(text)

    publish("first\n")
    return publish


@pytest.mark.parametrize(("options", "folder"), [((), PERSONAL), (("--project",), Path(".claude/skills"))])
def test_every_bundled_skill_is_installed(cli, options, folder):
    assert cli("install-skill", *options).exit_code == 0
    assert [path.parent for path in Path().glob("*/skills")] == [folder.parent]
    for name in ("edd", "eval-consistency"):
        assert (folder / name / "SKILL.md").read_bytes() == (bundled.SKILLS / name / "SKILL.md").read_bytes()
        assert [path.name for path in (bundled.SKILLS / name).iterdir()] == ["SKILL.md"], "only it is copied"
    assert cli("install-skill", *options).stdout.count("up to date") == 2


def test_an_older_copy_is_upgraded_whatever_its_line_ends(cli, release):
    cli("install-skill")
    (PERSONAL / "one/SKILL.md").write_bytes(b"first\r\n")
    release("second\n")
    assert cli("install-skill").stdout.count(": upgraded") == 2
    assert (PERSONAL / "one/SKILL.md").read_text() == "second\n"


@pytest.mark.parametrize("receipt", [True, False])
def test_an_edited_copy_is_replaced_only_when_asked_and_then_kept(cli, release, receipt):
    cli("install-skill")
    (PERSONAL / "one/SKILL.md").write_text("mine")
    if not receipt:
        (PERSONAL / "one/.persona-eval.json").unlink()
    release("second\n")
    for _ in range(2):
        refused = cli("install-skill")
        assert (refused.exit_code, "--force" in refused.stderr) == (2, True)
        assert [path.read_text() for path in sorted(PERSONAL.glob("*/SKILL.md"))] == ["mine", "second\n"]
    assert cli("install-skill", "--force").exit_code == 0
    assert (PERSONAL / "one/SKILL.md").read_text() == "second\n"
    assert [path.read_text() for path in PERSONAL.glob("one/*.bak")] == ["mine"]


def test_a_newer_receipt_is_refused(cli, release):
    shutil.copytree(bundled.SKILLS, PERSONAL)
    (PERSONAL / "one/.persona-eval.json").write_text('{"format": 2}')
    assert "newer persona-eval" in cli("install-skill").stderr


def test_the_plugin_has_the_packages_version():
    manifest = Path(__file__).parents[2] / ".claude-plugin/plugin.json"
    assert json.loads(manifest.read_text())["version"] == __version__
