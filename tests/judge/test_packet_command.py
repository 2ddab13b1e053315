import json
import os
from pathlib import Path

import pytest

FILES = ("persona.json", "replies.jsonl")
COMPARES = {"Your sister never quit": "Never compares his children"}
pytestmark = pytest.mark.usefixtures("persona")


def answer(cli, model, *options):
    """Write packets and answer them; return the folder of the verdicts."""
    paths = [Path(line.split(": ", 1)[1]) for line in cli("packet", *FILES, *options).stdout.splitlines()]
    for packet, verdicts in zip(paths[:-1:2], paths[1::2], strict=True):
        verdicts.write_text(model.answer(packet.read_text("utf-8")), "utf-8")
    return paths[-1]


def score(cli, *options):
    return cli("score", *FILES, "--format", "json", *options)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_packet_to_report_and_then_nothing_is_left(cli, judge, encoding):
    verdicts = answer(cli, judge(breaks=COMPARES)) / "verdicts-1.jsonl"
    verdicts.write_text(verdicts.read_text("utf-8"), encoding, newline="\r\n")
    first = score(cli, "--verdicts", verdicts)
    grade = json.loads(first.stdout)["results"][2]["dimensions"]["hard_traits"]
    assert (first.exit_code, grade["by"], grade["reason"]) == (
        1,
        "judge",
        'Breaks "Never compares his children".',
    )
    assert "Nothing is left to ask" in cli("packet", *FILES).stdout
    assert json.loads(score(cli).stdout)["results"] == json.loads(first.stdout)["results"]
    assert "packet: " in cli("packet", *FILES, "--judge-name", "another").stdout


def test_several_packets_are_read_from_their_folder(cli, judge):
    Path("replies.jsonl").write_text("".join(f'{{"id": "c03", "reply": "Soup {n}"}}\n' for n in range(45)))
    results = json.loads(score(cli, "--verdicts", answer(cli, judge())).stdout)["results"]
    assert {result["dimensions"]["hard_traits"]["coverage"] for result in results} == {1}


def test_a_rejected_judge_still_gets_a_report_and_exit_3(cli, judge):
    result = score(cli, "--verdicts", answer(cli, judge(alter=lambda item, line: {**line, "breaks": []})))
    assert result.exit_code == 3
    assert "is rejected" in result.stderr
    report = json.loads(result.stdout)
    assert not report["passed"] and report["failures"][0]["kind"] == "outcome.not_judged"


def test_answers_about_an_older_reply_are_not_applied(cli, judge):
    folder = answer(cli, judge(breaks=COMPARES))
    Path("replies.jsonl").write_text(Path("replies.jsonl").read_text().replace("anything", "piano"))
    result = score(cli, "--verdicts", folder)
    assert result.exit_code == 3
    assert not json.loads(result.stdout)["results"][2]["boundary_broken"]


def test_the_wrong_file_is_named_as_such(cli):
    cli("packet", *FILES, "-o", "packet.md")
    Path("foreign.jsonl").write_text('{"id": "abcdefg-1", "breaks": []}')
    for path, status, words in (
        ("packet.md", 2, "the packet itself"),
        ("foreign.jsonl", 2, "answers no packet"),
        ("replies.jsonl", 3, "no readable answer"),
    ):
        result = score(cli, "--verdicts", path)
        assert (result.exit_code, words in result.stderr) == (status, True)


def test_a_packet_gives_nothing_away(cli, judge):
    packets = [cli("packet", *FILES, "-o", "-").stdout for _ in range(12)]
    items = [judge.records(packet, "reply") for packet in packets]
    assert len({tuple(bool(judge.control(item)) for item in listed) for listed in items}) > 3
    assert {tuple(item) for listed in items for item in listed} == {("id", "scene", "user", "reply")}
    for words in ("c01", "control", "score", "2-12 words", "/L0", "replies.jsonl"):
        assert words not in packets[0]


def test_a_packet_never_overwrites_an_input(cli):
    before = Path("persona.json").read_bytes()
    assert cli("packet", *FILES, "-o", "persona.json").exit_code == 2
    assert Path("persona.json").read_bytes() == before


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX modes")
def test_a_named_packet_is_owner_only_even_over_an_older_file(cli):
    Path("old.md").touch()
    Path("old.md").chmod(0o644)
    for name in ("new.md", "old.md"):
        assert cli("packet", *FILES, "-o", name).exit_code == 0
        assert Path(name).stat().st_mode & 0o777 == 0o600
