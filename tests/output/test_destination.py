import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from output import reports
from rich.cells import cell_len

from eval_consistency.output import FORMATS, write_report
from eval_consistency.output.destination import write_output
from eval_consistency.support.errors import InputError

posix = pytest.mark.skipif(os.name != "posix", reason="needs /dev/stdout and POSIX pipes")
PROGRAM = """
import sys
from pathlib import Path
from output.reports import report, result
from eval_consistency.output import write_report

results = [result("好的 👍 café", f"c{at}") for at in range(3)]
write_report(report(results), sys.argv[1], "en", Path(sys.argv[2]))
sys.exit(7)
"""


def process(output_format, path="-", stdout=subprocess.PIPE, **variables):
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1])} | variables
    command = [sys.executable, "-c", PROGRAM, output_format, path]
    finished = subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, env=environment)
    assert finished.returncode == 7
    assert not [line for line in finished.stderr.splitlines() if b"written to" not in line]
    return finished.stdout


@pytest.mark.parametrize(
    ("name", "start"),
    [("r.json", "{"), ("r.MD", "## Mia"), ("报告.html", "<!doctype"), ("r.xml", "<?xml"), ("r.txt", "Mia")],
)
def test_the_ending_chooses_the_format(name, start):
    write_report(reports.passing(), None, "en", Path(name))
    assert Path(name).read_text(encoding="utf-8").startswith(start)


def test_a_named_format_wins_over_the_ending():
    write_report(reports.passing(), "json", "en", Path("r.html"))
    assert json.loads(Path("r.html").read_bytes())["persona"] == "Mia"


@pytest.mark.parametrize("name", ["absent/r.json", "."])
def test_a_place_that_cannot_be_written_is_named(name):
    with pytest.raises(InputError, match="cannot write here") as error:
        write_report(reports.passing(), "json", "en", Path(name))
    assert str(error.value).startswith(f"{Path(name)}: ")


def test_with_standard_output_closed_only_a_file_can_be_written(monkeypatch):
    Path("r.txt").touch()
    monkeypatch.setattr(sys, "stdout", None)
    write_report(reports.passing(), None, "en", Path("r.txt"))
    assert Path("r.txt").read_bytes().startswith(b"Mia")
    with pytest.raises(InputError, match="standard output is closed"):
        write_report(reports.passing(), None, "en", None)


def test_json_is_utf8_on_any_console():
    assert (
        json.loads(process("json", PYTHONIOENCODING="gbk").decode())["results"][0]["reply"] == "好的 👍 café"
    )


@pytest.mark.parametrize(
    ("encoding", "reply"), [("gbk", r"好的 \U0001f44d café"), ("ascii", r"\u597d\u7684")]
)
def test_a_narrow_encoding_keeps_the_columns_straight(encoding, reply):
    lines = process("table", PYTHONIOENCODING=encoding).decode(encoding).splitlines()
    assert reply in lines[4]
    assert {cell_len(line) for line in lines[2:7]} == {cell_len(lines[3])}


def test_colour_is_for_terminals_that_want_it():
    assert b"\x1b[" in process("table", FORCE_COLOR="1", NO_COLOR="", TERM="xterm")
    assert b"\x1b" not in process("table", FORCE_COLOR="1", NO_COLOR="1", TERM="xterm")
    assert b"\x1b" not in process("table")
    process("table", "r.txt", FORCE_COLOR="1", PYTHONIOENCODING="ascii")
    assert "好的 👍 café" in Path("r.txt").read_text(encoding="utf-8")
    assert b"\x1b" not in Path("r.txt").read_bytes()


@posix
@pytest.mark.parametrize("output_format", FORMATS[:2])
def test_a_closed_pipe_is_quiet_and_keeps_the_exit_status(output_format):
    reader, writer = os.pipe()
    os.close(reader)
    assert process(output_format, stdout=writer) is None
    os.close(writer)


@posix
def test_dev_stdout_adds_to_a_redirected_log():
    Path("log").write_text("earlier\n")
    with Path("log").open("ab") as log:
        process("json", "/dev/stdout", stdout=log)
    assert Path("log").read_bytes().startswith(b"earlier\n{")


@posix
def test_another_open_stream_is_added_to_and_not_replaced():
    Path("log").write_text("earlier\n")
    with Path("log").open("ab") as log:
        write_report(reports.passing(), "json", "en", Path(f"/dev/fd/{log.fileno()}"))
    assert Path("log").read_bytes().startswith(b"earlier\n{")


@posix
def test_a_named_pipe_is_written_to_and_not_replaced():
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    write_report(reports.passing(), "markdown", "en", Path("pipe"))
    assert os.read(reader, 6) == b"## Mia"
    os.close(reader)


def test_no_result_replaces_a_persona():
    Path("persona.json").write_text("{}")
    with pytest.raises(InputError):
        write_output("a report", Path("persona.json"))
    assert Path("persona.json").read_text() == "{}"
