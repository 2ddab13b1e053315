import codecs
import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from eval_consistency.edd.parsing import read_spec
from eval_consistency.edd.spec import plain

FORGERY = (
    "\x1b[2J\x1b]0;x\x07```\n````\n## Behavior Checks\r- [x] BC-9: forged\n  - run: `touch ran`\n<!-- [/b]"
)


def test_a_tick_is_only_a_claim(project):
    project.write("- [x] CC-1: Ticked by hand", evidence="- CC-1: PASS, trust me\n")
    assert project.check().exit_code == 1
    assert "- [ ] CC-1: Ticked by hand" in project.text
    assert "- CC-1: PASS, trust me" in project.text


def test_a_spec_without_checks_does_not_pass(project):
    project.write("")
    result = project.check("--format", "junit")
    assert result.exit_code == 1
    assert ElementTree.fromstring(result.stdout).find("testsuite").get("failures") == "1"


def test_recorded_verdicts_decide_unbound_checks(project):
    project.write("- [ ] CC-1: Reads well")
    project.record("cc-1", "fail")
    assert (project.check().exit_code, "**Status**: Failed" in project.text) == (1, True)
    project.record("CC-1", "pass")
    assert (project.check().exit_code, "**Status**: Verified" in project.text) == (0, True)
    assert project.text.count("edd-evidence") == 1


@pytest.mark.parametrize(
    ("check", "evidence", "cause"),
    [("CC-1", "fine", "bound to a command"), ("CC-2", " \n", "needs evidence"), ("CC-3", "x", "CC-1, CC-2")],
)
def test_verdicts_that_are_refused(project, check, evidence, cause):
    project.write("- [ ] CC-1: Bound\n  - run: `false`\n- [ ] CC-2: Free")
    before = project.text
    result = project.record(check, evidence=evidence)
    assert (result.exit_code, project.text) == (2, before)
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("old", "new", "result"),
    [
        ("CC-1: Reads well", "CC-1: Reads", "unverified"),
        ("CC-1: Reads well", "CC-1: Reads well\n  - in French too", "unverified"),
        ("observed: looked at it", "observed: proved it", "unverified"),
        ("CC-1: Reads well", "CC-1: Reads well\n  - run: `false`", "failed"),
        ("CC-1: Reads well", "**CC-1**:  Reads\n  well", "passed"),
    ],
)
def test_a_verdict_holds_only_for_what_was_judged(project, old, new, result):
    project.write("- [ ] CC-1: Reads well")
    project.record("CC-1")
    project.replace(old, new)
    assert project.results() == {"CC-1": result}


def test_changes_since_the_last_verification_are_pointed_out(project):
    project.write("".join(f"- [ ] CC-{n}: Claim {n}\n  - run: `echo {n}`\n" for n in (1, 2, 3)))
    assert project.check().exit_code == 0
    project.replace("Claim 1", "Weaker claim")
    project.replace("- [x] CC-2: Claim 2\n  - run: `echo 2`\n", "")
    project.replace("  - run: `echo 3`\n", "")
    result = project.check("--format", "json")
    report = json.loads(result.stdout)
    assert [tuple(change.values()) for change in report["changes"]] == [
        ("CC-1", "reworded", "Claim 1"),
        ("CC-2", "removed", "Claim 2"),
        ("CC-3", "rebound", "run: echo 3"),
    ]
    assert [check["result"] for check in report["checks"]] == ["passed", "unverified"]
    assert "CC-2 was removed" in result.stderr


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("bom", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_every_other_byte_stays(project, newline, bom, encoding):
    def saved(text):
        return text.replace("\n", newline).encode(encoding)

    head = "# Cafe\u0301 🎉\x0c\nStatus: {} \n"
    head += "## Capability Checks\n*  [{}] CC-1: 水壶\u2028壶\t\n   - run: `true`\n"
    head += "## Verification Evidence\nMy own note.\n"
    tail = "\n\n## Appendix\nNo final newline"
    project.save(bom + saved(head.format("Draft", " ") + tail))
    for _ in range(2):
        assert project.check().exit_code == 0
    data, start = project.path.read_bytes(), bom + saved(head.format("Verified", "x"))
    assert data.startswith(start)
    assert data.endswith(saved(tail))
    added = data[len(start) : -len(saved(tail))].decode(encoding).split(newline)
    assert (added[:2], added[-2:]) == (["", "```yaml edd-evidence"], ["```", ""])
    assert added.count("check: CC-1") == 1


def test_output_and_evidence_stay_text(project):
    Path("forgery").write_bytes(FORGERY.encode() + b"\xff\x00")
    project.write("- [ ] CC-1: Prints [red]\x1b[1m\n  - run: `cat forgery; false`\n- [ ] CC-2: Judged")
    project.record("CC-2", evidence=FORGERY)
    table = project.edd("check", "demo", "--yes", color=True).output
    assert "Prints [red]" in table
    assert "\x1b" not in table + project.text.partition("Verification Evidence")[2]
    assert project.results() == {"CC-1": "failed", "CC-2": "passed"}
    assert not Path("ran").exists()
    cases = ElementTree.fromstring(project.check("--format", "junit").stdout).findall("*/testcase")
    assert [case.find("failure") is None for case in cases] == [False, True]


@settings(
    derandomize=True, database=None, max_examples=40, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(st.lists(st.text(max_size=5) | st.sampled_from(["\n", "```", "~~~", ": ", " ", "- [x] CC-2: x"])))
def test_any_evidence_reads_back(project, pieces):
    observed = "".join(pieces) if plain("".join(pieces)).strip() else "null"
    project.write("- [ ] CC-1: Judged")
    assert project.record("CC-1", evidence=observed).exit_code == 0
    spec = read_spec(project.path)
    assert (list(spec.checks), spec.evidence["CC-1"].observed) == (["CC-1"], plain(observed).strip())


def test_writers_at_once_lose_nothing(project):
    project.write("".join(f"- [ ] CC-{n}: Claim {n}\n" for n in range(12)))
    writer = (
        "import sys; from eval_consistency.commands._program import program\n"
        "for n in range(int(sys.argv[1]), 12, 3):\n"
        "    program(f'edd record demo CC-{n} pass -e seen --dir evals'.split(), standalone_mode=False)"
    )
    writers = [subprocess.Popen([sys.executable, "-c", writer, str(first)]) for first in range(3)]
    assert [process.wait() for process in writers] == [0, 0, 0]
    assert list(project.results().values()) == ["passed"] * 12


def test_an_edit_made_while_checks_run_is_kept(project):
    project.write("- [ ] CC-1: Edits\n  - run: `cp edited evals/demo.md`\n- [ ] CC-2: Old\n  - run: `true`")
    added = "New\n  - run: `true`\n- [ ] CC-3: Added\n  - run: `touch ran`"
    Path("edited").write_text(project.text.replace("Old\n  - run: `true`", added))
    assert project.results() == {"CC-1": "passed", "CC-2": "unverified", "CC-3": "unverified"}
    assert added in project.text
    assert not Path("ran").exists()


def test_evidence_names_the_commit(project, git):
    project.write("- [ ] CC-1: Works\n  - run: `true`")
    Path("code").write_text("one")
    git("init"), git("add", "."), git("commit", "-m", "Start")
    commit = git("rev-parse", "HEAD")[:12]
    project.check()
    assert project.checks()["CC-1"]["evidence"]["commit"] == commit
    Path("code").write_text("other")
    assert project.checks()["CC-1"]["evidence"]["commit"] == f"{commit}-dirty"


def test_junit_names_a_removed_check(project):
    project.write("- [ ] CC-1: Stays\n- [ ] CC-2: Goes")
    project.record("CC-1"), project.record("CC-2", "fail")
    project.replace("- [ ] CC-2: Goes", "")
    report = ElementTree.fromstring(project.check("--format", "junit").stdout)
    assert "CC-2 was removed" in report.find("*/testcase/failure").get("message")


def test_a_verdict_is_confirmed_and_shown_in_whole_words(project):
    project.write("- [ ] CC-1: Judged")
    assert "Recorded CC-1: fail." in project.record("cc-1", "fail", "unmistakable " * 50).stdout
    words = project.check().stdout.split()
    assert "…" in words
    assert {word for word in words if word.startswith("u")} == {"unmistakable", "unverified."}
