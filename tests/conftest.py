import pytest
from click.testing import CliRunner

from eval_consistency.commands._program import program
from eval_consistency.languages.catalogue import user_language


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Every test works in its own folder, with its own Claude Code settings and an English locale."""
    user_language.set("en")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(tmp_path / "claude-config"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "80")


@pytest.fixture
def cli():
    """Run the program in this process: cli("score", persona, replies, input="...")."""

    def run(*args, **options):
        return CliRunner().invoke(program, [str(arg) for arg in args], catch_exceptions=False, **options)

    return run
