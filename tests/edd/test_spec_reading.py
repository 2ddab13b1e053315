from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eval_consistency.edd.binding import Binding
from eval_consistency.edd.parsing import MAX_BYTES, parse_spec
from eval_consistency.support.errors import InputError


def read(text):
    return parse_spec(text.encode(), Path("demo.md"))


@pytest.mark.parametrize(
    "line",
    [
        "- [ ] CC-1: It works",
        "* [x] **CC-1**: It works",
        "+ [X] **CC-1:** It works",
        "1. [ ] CC-1 - It works",
        "- [ ] CC-1：It works",
        "- [] cc-1. It works",
        "- [~] `CC-1` It\n  works",
        "> - [ ] CC-1: It works",
        "## 1. Capability checks\n### Search\n- [ ] It works",
    ],
)
def test_a_check_as_people_type_it(line):
    assert [(check.id, check.wording) for check in read(line).checks.values()] == [("CC-1", "It works")]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Status: Draft", "Status: Verified"),
        ("**Status**: In Progress  ", "**Status**: Verified  "),
        ("**Status:** Draft", "**Status:** Verified"),
        ("**Status: Draft**", "**Status: Verified**"),
        ("* **Status**: **Draft**", "* **Status**: **Verified**"),
        ("> Status: Draft<br>", "> Status: Verified<br>"),
        ("Status:", "Status: Verified"),
        ("Status: <draft or done>", "Status: Verified"),
        ("Status: Draft | Created: May", "Status: Verified | Created: May"),
        ("**Created**: May **Status**: Draft", "**Created**: May **Status**: Verified"),
        ("Exit status: 2\n\nStatus: Draft", "Exit status: 2\n\nStatus: Verified"),
    ],
)
def test_only_the_value_of_status_changes(project, before, after):
    project.save(f"# Demo\n\n{before}\n\n## Capability Checks\n- [ ] CC-1: Works\n")
    project.record("CC-1")
    assert project.text.startswith(f"# Demo\n\n{after}\n\n## Capability Checks\n- [x] CC-1: Works\n")


def test_a_chinese_spec_is_answered_in_chinese(project):
    head = "# 搜索\n\n**状态**：{}\n**创建**：2025-03-01\n\n"
    head += "## 能力检查\n- [{}] CC-1：能搜索\n  - run：`echo 水壶`\n"
    tail = "  - output：水壶\n\n## 实施说明\n- [ ] 待办\n\n## 验证证据\n"
    project.save(head.format("草稿", " ") + tail)
    assert project.results() == {"CC-1": "passed"}
    assert project.text.startswith(head.format("已验证", "x") + tail)


def test_examples_notes_and_claims_are_not_checks():
    spec = read(
        "# Implementation notes export\n\n## Behavior Checks\n\n- [ ] BC-1: Real\n  - [ ] a detail\n\n"
        "```\n- [ ] BC-2: fenced\n```\n\n<!--\n- [ ] BC-3: commented\n-->\n\n- [a](link)\n\n"
        "## Implementation Notes\n- [ ] a chore\n\n"
        "## Verification Evidence\n### Behavior Checks\n- [x] BC-1: tried by hand\n"
    )
    assert [(check.id, check.wording) for check in spec.checks.values()] == [("BC-1", "Real a detail")]


def test_a_task_without_an_id_takes_a_free_one():
    assert list(read("## Behavior Checks\n- [ ] first\n- [ ] BC-1: second\n").checks) == ["BC-2", "BC-1"]


def test_bindings():
    spec = read(
        "- [ ] CC-1: All\n  - run: ``echo `date` *_x_*``\n  - exit: 2\n  - output: `a`\n  - output: b c\n"
        "  - within: 500 ms\n  - Memory: 1.5GiB\n  - timeout: 2min\n  - note: why\n"
        "- [ ] CC-2: Block\n  - run:\n    ```sh\n    one\n    two\n    ```\n"
        "- [ ] CC-3: Prose\n  - Run: the app, and click\n  - Memory: stays low\n  - output: a list\n"
    )
    assert spec.bindings == {
        "CC-1": Binding("echo `date` *_x_*", 2, ("a", "b c"), 0.5, 3 << 29, 120),
        "CC-2": Binding("one\ntwo"),
    }


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("- [ ] cc-1: Again", "already used on line 8"),
        ("  - within: soon", "such as 2s"),
        ("  - within: 200", "such as 2s"),
        ("  - within: 0s", "such as 2s"),
        ("  - memory: 100 monkeys", "such as 100MB"),
        ("  - exit: 300", "... 255"),
        ("  - repeat: 0", "... 1000"),
        ("  - repeat: often", "... 1000"),
        ("  - run: `false`", "already has"),
        ("  - output: `a` or `b`", "one value"),
        ("  - withn: 2s", "not a binding"),
        ("  - Expect: `3 results`", "not a binding"),
        ("  - 预期：三条结果", "not a binding"),
        ("  - Length: under 50 characters", "not a binding"),
        ("  - within 100ms", "reads as a demand"),
        ("  - output `foo`", "reads as a demand"),
        ("  - it ends with exit code 2", "reads as a demand"),
        ("  - 100毫秒内完成", "reads as a demand"),
        ("    - Output: `bye`", "same indent"),
        ("    - Expected: `bye`", "not a binding"),
        ("- within 100ms", "reads as a demand"),
        ("- Exit code: 2", "directly under"),
        ("### BC-2: A heading", "has no box"),
        ("- [ ] CC-1: Again\n  - run: `false`", "already used"),
        ("- within: 2s", "indent"),
        ("- exit: 2", "directly under"),
        ("    - within: 2s", "indent"),
        ("-[ ] CC-2: No space", "does not read this as a check"),
        ("- CC-2: No box", "has no box"),
        ("```\n- [ ] CC-2: Hidden", "never closed"),
        ("<!--\n- [ ] CC-2: Hidden", "never closed"),
        ("```yaml edd-evidence\ncheck: [\n```", "damaged"),
        ("```yaml edd-evidence\nformat: 3\n```", "newer persona-eval"),
    ],
)
def test_a_malformed_spec_gets_its_line_and_is_left_alone(project, lines, cause):
    project.write(f"- [x] CC-1: Works\n  - run: `touch ran`\n{lines}")
    before = project.text
    result = project.check()
    assert result.exit_code == 2
    assert "demo.md, line 10: " in result.stderr
    assert cause in result.stderr
    assert project.text == before
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("- [ ] CC-1: 搜索".encode("gbk"), "save it as UTF-8"),
        (b"x" * (MAX_BYTES + 1), "over the limit"),
        (b"> " * 200 + b"- [ ] CC-1: Deep", "too deeply"),
        (b"- [ ] CC-1: Fast\n  - within: 2s", "needs a command"),
        (b"- [ ] CC-1: Often\n  - run: `x`\n  - repeat: 2\n  - passes: 3", "at least as large"),
        (b"## Capability Checks\n<details>\n- [ ] CC-1: Hidden\n</details>", "apart from any HTML"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_says_why(data, cause):
    with pytest.raises(InputError, match=cause):
        parse_spec(data, Path("demo.md"))


@pytest.mark.parametrize(
    ("rest", "name"),
    [
        ("## Non-Functional Requirements\n- [ ] Fast", "OC-1"),
        ("## 性能检查\n- [ ] 一秒内返回", "OC-1"),
        ("## Security Checks\n- [ ] SC-1: No secrets", "SC-1"),
        ("## Verification Evidence\n- [ ] CC-2: Appended", "CC-2"),
        ("## Implementation Notes\n- [ ] NFC-1: Appended", "NFC-1"),
        ("## Implementation Notes\n### Behavior Checks\n- [ ] Appended", "BC-1"),
    ],
)
@pytest.mark.parametrize("command", ["", "\n  - run: `false`"])
def test_a_check_outside_the_usual_sections_counts(project, rest, name, command):
    project.save(f"# Demo\n## Capability Checks\n- [ ] CC-1: Works\n  - run: `true`\n{rest}{command}\n")
    for _ in range(2):
        assert project.results() == {"CC-1": "passed", name: "failed" if command else "unverified"}


@pytest.mark.parametrize("heading", ["Implementation Notes", "Verification Evidence", "To do"])
def test_among_remarks_only_a_command_makes_a_chore_a_check(heading):
    text = f"## Capability Checks\n- [ ] CC-1: Works\n## {heading}\nCC-1 and BC-7 were tried.\n\n"
    text += "| CC-1 | [x] |\n\n- [x] CC-1: Tried\n  - Run: `pytest`\n- [x] CC-1a: Also\n- [ ] A chore\n"
    assert list(read(text).checks) == ["CC-1"]
    assert read(text + "  - run: `false`").bindings == {"OC-1": Binding("false")}
    with pytest.raises(InputError, match=r"line 12: write this as"):
        read(text + "  run: `false`")


@pytest.mark.parametrize(
    "line",
    [
        "| BC-1 | refuses | [ ] |",
        "| refuses | [ ] |",
        "| 1 | BC-1 | refuses |",
        "### BC-1: refuses",
        "BC-1 refuses",
        "**SC-1**: refuses",
        "- Refuses (BC-1)",
        "[ ] refuses",
        "<table><tr><td>BC-1</td></tr></table>",
    ],
)
def test_a_check_in_another_shape_is_refused(line):
    text = "## Behavior Checks\nBC-2 matters most.\n- [ ] BC-2: Like BC-9 of search\n\n"
    assert list(read(text).checks) == ["BC-2"]
    with pytest.raises(InputError, match="line 5: "):
        read(text + line)


@pytest.mark.parametrize(
    "keys",
    [
        ("Exit code", "expected output", "max time", "Memory limit"),
        ("exit_code", "**Output**", "time-limit", "max_memory"),
        ("退出码", "预期输出", "耗时", "内存"),
    ],
)
def test_plain_synonyms_are_honoured(keys):
    lines = [f"  - {key}：{value}" for key, value in zip(keys, (2, "`a`", "1s", "1MB"), strict=True)]
    remarks = ["  - note: it took 3 s once", "  - in French too", "  - https://example.com/a"]
    spec = read("\n".join(["- [ ] CC-1: Works", "  - run: `x`", *lines, *remarks]))
    assert spec.bindings == {"CC-1": Binding("x", 2, ("a",), 1, 10**6)}


PIECES = [
    "- [ ] ",
    "CC-1",
    "BC-2: x",
    "\n",
    "\r",
    "  ",
    "- run: ",
    "`",
    "```",
    "> ",
    "## ",
    "Behavior Checks",
]
PIECES += ["Status: ", "**", "<!--", "-->", "yaml edd-evidence", "---", "- ", "\t", "\u2028", "[]", "1. "]


@settings(derandomize=True, database=None, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_is_refused_or_has_its_boxes_found(text):
    try:
        spec = read(text)
    except InputError as error:
        assert ", line " in str(error)
    else:
        assert all(text[check.box.start - 1] + text[check.box.end] == "[]" for check in spec.checks.values())


def test_errors_follow_the_users_language(project):
    project.write("- [ ] CC-1: Fast\n  - run: `true`\n  - within: soon")
    assert "无法把“soon”读作" in project.check("--lang", "zh").stderr
    assert "没有名为" in project.edd("show", "absent", "--lang", "zh").stderr
    project.write("- [ ] CC-1: Fails\n  - run: `false`")
    assert project.checks("--lang", "zh")["CC-1"]["reason"] == "退出状态为 1，应为 0"


@pytest.mark.parametrize(
    ("claim", "demands", "unenforced"),
    [
        ("Answers in <2s and uses <100MB", "", ["2s", "100MB"]),
        ("Answers in under 2 s and 100 MB", "  - within: 2s", ["100 MB"]),
        ("Answers within 500 ms", "  - within: 5s", ["500 ms"]),
        ("2秒内返回，内存不超过 100MB", "", ["2秒", "100MB"]),
        ("Answers in <2s and uses <100MB", "  - within: 1s\n  - memory: 100MB", []),
        ("Reads a 10MB file, and lists under 5 results", "", []),
    ],
)
def test_a_limit_that_nothing_enforces_is_pointed_out(project, claim, demands, unenforced):
    draft = f"- [ ] NFC-1: {claim}\n  - run: `true`\n{demands}"
    defined = project.edd("define", "demo", "--from", "-", input=draft)
    assert [warning.split('"')[1] for warning in project.checks()["NFC-1"]["warnings"]] == unenforced
    assert defined.stderr.count("nothing enforces") == len(unenforced)
