import locale
import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

pty = pytest.importorskip("pty")
PROGRAM = [sys.executable, "-m", "eval_consistency", "edd", "check", "demo"]


def check(number, command, **demands):
    lines = "".join(f"  - {key}: {value}\n" for key, value in demands.items())
    return f"- [ ] CC-{number}: Claim\n  - run: `{command}`\n{lines}"


def is_running(pid_file):
    try:
        os.kill(int(Path(pid_file).read_text()), 0)
    except ProcessLookupError:
        return False
    return True


def test_exit_status_and_output(project):
    project.write(
        check(1, "echo usage >&2; exit 2", exit=2, output="usage")
        + check(2, "true", exit=2)
        + check(3, "echo other", output="usage")
        + check(4, "echo early; seq 200000", output="early")
        + check(5, "cat")
        + check(6, "kill -9 $$")
    )
    checks = project.checks()
    assert [found["reason"] for found in checks.values()] == [
        "",
        "exit status 0, expected 2",
        'the output lacks "usage"',
        "",
        "",
        "exit status 137, expected 0",
    ]
    assert checks["CC-4"]["evidence"]["output"].split() == ["...", *map(str, range(199989, 200001))]


def test_a_check_that_stops_passing_is_unticked(project):
    project.write(check(1, "test -f feature"))
    Path("feature").touch()
    assert (project.check().exit_code, "- [x] CC-1" in project.text) == (0, True)
    Path("feature").unlink()
    assert (project.check().exit_code, "- [ ] CC-1" in project.text) == (1, True)


def test_untimed_checks_run_together_and_timed_ones_alone(project):
    Path("busy").mkdir()
    meet = "touch {0} busy/{0}; until test -f {1}; do sleep 0.01; done; sleep 0.05; rm busy/{0}"
    alone = 'touch busy/{0}; sleep 0.05; test "$(ls busy)" = {0} && rm busy/{0}'
    project.write(
        check(1, alone.format("c"), within="30s")
        + check(2, meet.format("a", "b"), timeout="10s")
        + check(3, meet.format("b", "a"), timeout="10s")
        + check(4, alone.format("d"), within="30s")
    )
    assert set(project.results().values()) == {"passed"}


def test_limits_measure_the_command_and_not_us(project):
    ballast = b"x" * 80_000_000
    hungry = shlex.join([sys.executable, "-c", "b'x' * int(6e7)"])
    project.write(
        check(1, "true", memory="10MB")
        + check(2, f"{hungry} | cat", memory="50MB")
        + check(3, "sleep 0.1", within="10ms")
    )
    small, large, slow = project.checks().values()
    assert small["result"] == "passed"
    assert 60 < large["evidence"]["peak_memory_mb"] < len(ballast) / 1e6 + 10
    assert "over the limit of 50 MB" in large["reason"]
    assert "over the limit of 0.01 s" in slow["reason"]


def test_nothing_outlives_a_check(project):
    project.write(
        check(1, "trap '' TERM; sleep 60 & echo $! > hung; wait", timeout="300ms")
        + check(2, "sleep 60 & echo $! > left")
    )
    hung, left = project.checks().values()
    assert (hung["result"], left["result"]) == ("failed", "passed")
    assert "timed out" in hung["reason"]
    assert not is_running("hung")
    assert not is_running("left")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_stops_its_commands(project, number):
    project.write(check(1, "sleep 60 & echo $! > id; mv id pid; wait"))
    before = project.text
    process = subprocess.Popen(
        [*PROGRAM, "--dir", "evals", "--yes"], preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    )
    while not Path("pid").exists() and process.poll() is None:
        time.sleep(0.01)
    process.send_signal(number)
    assert process.wait(30) != 0
    assert not is_running("pid")
    assert project.text == before


def test_without_a_terminal_only_yes_runs_commands(project):
    project.write(check(1, "touch ran"))
    project.check()
    Path("ran").unlink()
    before = project.text
    result = project.edd("check", "demo", input="y\n")
    assert (result.exit_code, project.text) == (2, before)
    assert "touch ran" in result.stderr
    assert not Path("ran").exists()


def test_approval_holds_for_these_commands_in_this_folder(project):
    def at_terminal(answer, folder="."):
        keyboard, terminal = pty.openpty()
        os.write(keyboard, answer)
        done = subprocess.run(PROGRAM, stdin=terminal, cwd=folder, capture_output=True, text=True, timeout=30)
        os.close(keyboard), os.close(terminal)
        return done.returncode, "Run them?" in done.stderr

    project.write(check(1, "touch ran"))
    assert at_terminal(b"\n") == (2, True)
    assert not Path("ran").exists()
    assert at_terminal(b"y\n") == (0, True)
    assert at_terminal(b"n\n") == (0, False)
    shutil.copytree("evals", "elsewhere/evals")
    assert at_terminal(b"n\n", "elsewhere") == (2, True)
    project.replace("touch ran", "touch other")
    assert at_terminal(b"n\n") == (2, True)
    assert not Path("other").exists()


def test_the_first_failure_ends_a_script(project):
    script = "- [ ] CC-{}: Claim\n  - run:\n    ```sh\n    {}\n    echo done\n    ```\n"
    project.write(script.format(1, "test -f missing") + script.format(2, "false || true"))
    assert project.results() == {"CC-1": "failed", "CC-2": "passed"}


def test_memory_counts_the_background_and_adds_up(project):
    Path("hold.py").write_text(
        "import sys, time\nheld = b'x' * 60_000_000\nopen(sys.argv[1], 'w')\ntime.sleep(60)"
    )

    def holding(*names):
        start = "".join(f"{shlex.quote(sys.executable)} hold.py {name} & " for name in names)
        return start + f"until ls {' '.join(names)}; do sleep 0.05; done; sleep 1"

    project.write(
        check(1, holding("a"), memory="50MB")
        + check(2, holding("b"), memory="100MB")
        + check(3, holding("c", "d"), memory="100MB")
    )
    assert list(project.results().values()) == ["failed", "passed", "failed"]


@pytest.mark.parametrize(
    ("command", "result"),
    [
        ("yes | head -1 && true", "passed"),
        ("seq 10000000 | grep -q 1", "passed"),
        ("{ echo a; sleep 0.1; echo b; } | grep -q a", "passed"),
        ("{ echo a; sleep 0.1; echo b; } | grep -q .", "passed"),
        ("{ echo evals; sleep 0.1; echo b; } | grep -q -e evals", "passed"),
        (f"{sys.executable} -c 'for n in range(200000): print(n)' | head -1", "passed"),
        (
            'test "$(seq 2 | while read n; do grep -q Demo evals/demo.md; echo $n; done | wc -l)" = 2',
            "passed",
        ),
        ("{ echo a; sleep 0.1; echo b; exit 1; } | head -1", "failed"),
        ("{ echo a; sleep 0.1; echo b; exit 1; } | grep -q a", "failed"),
        ("yes | head -1 && false", "failed"),
        ("echo a | grep -q b", "failed"),
        ("cat absent | head -1", "failed"),
    ],
)
def test_a_reader_that_stops_early_neither_fails_nor_hides_a_failure(project, command, result):
    project.write(check(1, command))
    assert project.results() == {"CC-1": result}


def test_unwanted_output_fails_wherever_it_is(project):
    demand = {"not output": "Traceback"}
    project.write(check(1, "echo Traceback >&2; seq 100000", **demand) + check(2, "echo fine", **demand))
    assert [found["reason"] for found in project.checks().values()] == ['the output holds "Traceback"', ""]


def test_output_is_matched_and_shown_in_the_consoles_encoding(project, monkeypatch):
    monkeypatch.setattr(locale, "getencoding", lambda: "gbk")
    Path("gbk").write_bytes("找到水壶".encode("gbk"))
    project.write(check(1, "cat gbk", output="水壶") + check(2, "echo 找到水壶", output="水壶"))
    shown = [(found["result"], found["evidence"]["output"]) for found in project.checks().values()]
    assert shown == [("passed", "找到水壶")] * 2
