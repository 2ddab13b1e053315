import pytest
from output.reports import MESSAGES

from eval_consistency import languages
from eval_consistency.output import write_report


@pytest.fixture(autouse=True)
def sample_messages(monkeypatch):
    """Hand-built reports have their own messages, so that rewording a real one changes no snapshot."""
    real = languages.data
    monkeypatch.setattr(
        languages,
        "data",
        lambda language, name: MESSAGES[language] if name == "messages/sample" else real(language, name),
    )
    monkeypatch.delenv("FORCE_COLOR", raising=False)


@pytest.fixture
def shown(tmp_path):
    """A report as text: shown(report, "markdown", "zh")."""

    def show(report, output_format, language="en"):
        write_report(report, output_format, language, tmp_path / "shown")
        return (tmp_path / "shown").read_bytes().decode()

    return show
