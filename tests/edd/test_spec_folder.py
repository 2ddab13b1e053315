import json
from datetime import date
from pathlib import Path

import pytest

FINISHED = "# Mine\r\n\r\n## Capability Checks\r\n- [ ] CC-1: Works\r\n- [ ] CC-2: Reads well\r\n"


@pytest.mark.parametrize(("lang", "heading"), [("en", "## Behavior Checks"), ("zh", "## 行为检查")])
def test_a_new_spec_goes_under_the_claude_folder_and_does_not_pass(cli, lang, heading):
    assert cli("edd", "define", "blue-kettle", "--lang", lang).exit_code == 0
    text = Path("claude-config/evals/latest.md").read_text("utf-8")
    assert text == Path("claude-config/evals/blue-kettle.md").read_text("utf-8")
    assert all(part in text for part in ("blue-kettle", heading, date.today().isoformat()))
    result = cli("edd", "check")
    assert (result.exit_code, "3 unverified" in result.stdout) == (1, True)


def test_the_users_template_is_used(project):
    Path("evals").mkdir()
    Path("evals/TEMPLATE.md").write_bytes(
        b"# Eval: [Feature Name]\nCreated: [Date]\n\nOwner of {{name}}: ${me}\n"
    )
    project.edd("define", "demo")
    assert project.text == f"# Eval: demo\nCreated: {date.today()}\n\nOwner of demo: ${{me}}\n"


def test_a_finished_spec_is_stored_as_it_is_and_never_overwritten(project):
    assert project.edd("define", "demo", "--from", "-", input=FINISHED.encode()).exit_code == 0
    assert project.edd("define", "demo").exit_code == 2
    assert project.text == FINISHED


@pytest.mark.parametrize("draft", ["# No checks\n", "- [ ] CC-1: a\n- [ ] CC-1: b\n"])
def test_a_bad_draft_is_not_stored(project, draft):
    assert project.edd("define", "demo", "--from", "-", input=draft).exit_code == 2
    assert not project.path.exists()


@pytest.mark.parametrize(
    "name", ["../out", "a/b", "a\\b", "/abs", "..", "", "Blue Kettle", "latest", "template"]
)
def test_a_name_must_be_kebab_case(project, name):
    assert project.edd("define", name).exit_code == 2
    assert not list(Path().rglob("*.md"))


def test_no_name_leads_out_of_the_folder(project):
    project.write("")
    Path("outside.md").write_bytes(FINISHED.encode())
    for link in ("link.md", "latest.md"):
        Path("evals", link).symlink_to("../outside.md")
    for name in ("../outside", Path("outside").resolve(), "link", "latest"):
        assert project.edd("record", name, "CC-1", "pass", "-e", "seen").exit_code == 2
    assert Path("outside.md").read_bytes() == FINISHED.encode()


def test_list_shows_progress_by_evidence_and_the_latest(project):
    project.save(FINISHED.replace("[ ]", "[x]"))
    Path("evals/broken.md").write_text("```")
    project.record("CC-1")
    project.edd("define", "other")
    project.check()
    result = project.edd("list", "--format", "json")
    assert [
        (spec["name"], spec["status"], spec["latest"]) for spec in json.loads(result.stdout)["specs"]
    ] == [
        ("broken", "unreadable", False),
        ("demo", "in_progress", True),
        ("other", "defined", False),
    ]
    assert "broken.md, line 1" in result.stderr
    assert "demo (latest) In progress 1/2" in " ".join(project.edd("list").stdout.split())


def test_a_latest_file_with_text_of_its_own_is_kept(project):
    project.write("")
    Path("evals/latest.md").write_text("only copy")
    project.check()
    assert [path.read_text() for path in Path("evals").glob("*.bak")] == ["only copy"]


def test_amending_keeps_the_evidence_and_the_old_text(project):
    project.save(FINISHED)
    project.record("CC-1"), project.record("CC-2")
    before = project.path.read_bytes()
    result = project.edd("amend", "demo", "--from", "-", input=FINISHED.replace("Reads well", "Reads"))
    assert "CC-2 was reworded" in result.stderr
    assert project.results() == {"CC-1": "passed", "CC-2": "unverified"}
    assert Path("evals/demo.md.bak").read_bytes() == before
    assert "- [ ] CC-2: Reads\n" in project.edd("show", "demo").stdout


def test_the_report_cannot_replace_the_spec(project):
    project.save(FINISHED)
    assert (project.check("-o", project.path).exit_code, project.text) == (2, FINISHED)


@pytest.mark.parametrize("name", ["evals/other.md", "evals/TEMPLATE.md", "link.txt", "elsewhere.md"])
def test_the_report_cannot_replace_another_spec(project, name):
    project.save(FINISHED)
    Path("link.txt").symlink_to("evals/other.md")
    kept = FINISHED if name == "elsewhere.md" else "# No checks yet"
    Path(name).write_bytes(kept.encode())
    assert (project.check("-o", name).exit_code, Path(name).read_bytes()) == (2, kept.encode())
    assert project.check("-o", "evals/results.xml").exit_code == 1


def test_a_new_spec_keeps_no_claim_without_evidence(project):
    draft = "# Mine\nStatus: {}\n## Capability Checks\n- [{}] CC-1: Works\n"
    result = project.edd("define", "demo", "--from", "-", input=draft.format("Verified", "x"))
    assert project.text == draft.format("Defined", " ")
    assert "were reset" in result.stderr
