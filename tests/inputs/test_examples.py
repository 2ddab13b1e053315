"""A file under examples/good must read like its clean twin, and one under examples/bad be refused."""

from pathlib import Path

import pytest
import yaml

from eval_consistency import languages
from eval_consistency.inputs.cases import Case, fixed_cases, load_cases
from eval_consistency.inputs.personas.loading import load_persona
from eval_consistency.inputs.replies import load_replies
from eval_consistency.support import bundled
from eval_consistency.support.errors import InputError

EXAMPLES = Path(__file__).parent / "examples"
MESSAGES = yaml.safe_load((EXAMPLES / "bad/messages.yaml").read_bytes())
TWELVE = [f"c{number:02}" for number in range(1, 13)]
LOADERS = {
    "replies": lambda path: load_replies(path, fixed_cases("en")),
    "cases": load_cases,
    "personas": load_persona,
}


def each(pattern, folder=EXAMPLES):
    paths = sorted(folder.glob(pattern))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: f"{path.parent.name}/{path.name}")


@each("good/replies/*")
def test_good_replies(path):
    replies = LOADERS["replies"](path)
    assert [(reply.id, reply.text) for reply in replies] == [("c01", "oh stop"), ("c02", "fine\ncafé later")]
    assert replies[1].scene == "The user forgot a promise"


@each("good/cases/*")
def test_good_cases(path):
    assert load_cases(path).cases == (Case("01", "no", "12:30"),)


@each("good/personas/*")
def test_good_personas(path):
    persona = load_persona(path)
    assert persona.warnings == ()


@each("good/*/*")
@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-16-be", "\n")]
)
def test_encoding_and_line_ends_change_nothing(path, encoding, line_end):
    saved = Path("小美 副本" + path.suffix)
    saved.write_text(path.read_text("utf-8"), encoding, newline=line_end)
    clean, other = map(LOADERS[path.parent.name], (path, saved))
    assert getattr(other, "content_digest", other) == getattr(clean, "content_digest", clean)


@each("bad/*/*")
def test_bad_files(path):
    with pytest.raises(InputError) as refusal:
        LOADERS[path.parent.name](path)
    place, _, message = str(refusal.value).partition(str(path))
    assert place == ""
    for words in MESSAGES[f"{path.parent.name}/{path.name}"]:
        assert words in message


@pytest.mark.parametrize("language", languages.available())
def test_fixed_scenarios(language):
    cases = fixed_cases(language).cases
    assert [case.id for case in cases] == TWELVE
    assert all(case.scene for case in cases)


@each("*/persona.json", bundled.EXAMPLES)
def test_bundled_personas(cli, path):
    persona = load_persona(path)
    assert '"problems": []' in cli("validate", path, "--format", "json").stdout
    for name in ("drifted", "in-character"):
        replies = load_replies(path.with_name(f"{name}.jsonl"), fixed_cases("en"))
        assert [reply.id for reply in replies] == TWELVE
    phrases = [entry.text.lower() for entry in persona.phrases]
    assert 3 <= sum(any(phrase in reply.text.lower() for phrase in phrases) for reply in replies) <= 6
    written = persona.source
    bubbles = [bubble for reply in replies for bubble in reply.text.split("\n")]
    assert [bubble for bubble in bubbles if bubble in written and bubble not in phrases] == []
