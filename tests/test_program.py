"""The program's help and its own exit statuses."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from eval_consistency import commands
from eval_consistency.commands._program import COMMANDS


def test_the_help_lists_every_command_once_with_its_whole_summary(cli):
    modules = Path(commands.__file__).parent.glob("[!_]*.py")
    listed = [name for names in COMMANDS.values() for name in names]
    assert sorted(listed) == sorted(module.stem.replace("_", "-") for module in modules)
    shown = cli("--help").stdout.partition("Start:")[2]
    assert "..." not in shown and all(f"\n  {name} " in shown for name in listed)


@pytest.mark.parametrize(("error", "status"), [("KeyboardInterrupt", 130), ("ZeroDivisionError", 70)])
def test_an_interruption_or_a_crash_does_not_read_as_a_failed_persona(error, status):
    code = f"""
from eval_consistency import __main__, api
def stop(*args, **options): raise {error}
api.load_inputs = stop
__main__.main()"""
    done = subprocess.run([sys.executable, "-c", code, "score", "a.json", "b.jsonl"], capture_output=True)
    assert done.returncode == status


@pytest.mark.parametrize(("arguments", "locale"), [(["--lang", "zh"], "C.UTF-8"), ([], "zh_CN.UTF-8")])
def test_errors_follow_the_language_of_the_report(cli, monkeypatch, arguments, locale):
    monkeypatch.setenv("LC_ALL", locale)
    done = cli("score", "missing.json", "replies.jsonl", *arguments)
    assert done.exit_code == 2 and done.stderr.startswith("错误：missing.json：")


def test_no_pattern_repeats_a_group_possessively():
    """Before Python 3.11.5, as in Debian 12, such a pattern can match the wrong text. `(?>...)` is safe."""
    package = Path(__file__).parents[1] / "eval_consistency"
    possessive = re.compile(r"(?<!\\)\)(?:[*+?]|\{+[\d,]+\}+)\+")
    sources = [*package.rglob("*.py"), *package.rglob("*.yaml")]
    assert [path.name for path in sources if possessive.search(path.read_text("utf-8"))] == []
