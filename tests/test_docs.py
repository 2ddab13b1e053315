"""The docs' examples, run as a reader would run them."""

import json
import re
import shlex
import shutil
from pathlib import Path

import click
import pytest

from eval_consistency.commands._program import program
from eval_consistency.edd.parsing import read_spec
from eval_consistency.inputs.cases import fixed_cases, load_cases
from eval_consistency.inputs.replies import load_replies
from eval_consistency.support import bundled

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("README*.md"), *sorted(ROOT.glob("docs/*.md"))]
EXAMPLE = bundled.EXAMPLES / "priya-climbing-friend"
# A line of a code block, or a table cell's whole command.
COMMAND = re.compile(
    r"^ *(?:[A-Z_]+=\S+ )?persona-eval (?!PERSONA)([a-z].*)|\| `persona-eval ([^`]+)`", re.MULTILINE
)
# These need a model, or something that the reader writes in between.
NOT_RUN = re.compile(
    r"^(run|replay|improve) |--(judge|model|verdicts|answers) |^edd (check|record) |\b[A-Z]{4,}\b|^packet$"
)


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


@pytest.fixture
def reader(cli):
    """A folder with the files that the docs name, and two saved runs."""
    shutil.copytree(bundled.EXAMPLES, "personas.example")
    shutil.copy(EXAMPLE / "persona.json", "persona.json")
    for name in ("drifted.jsonl", "in-character.jsonl"):
        shutil.copy(EXAMPLE / name, "replies.jsonl")
        cli("score", "persona.json", "replies.jsonl")
    shutil.copy("replies.jsonl", "chat.jsonl")
    said = [json.loads(line)["reply"] for line in Path("replies.jsonl").read_text("utf-8").splitlines()]
    messages = (f"2024-01-{day:02} 10:00:00 小美\n{text}\n\n" for day, text in enumerate(said, 1))
    Path("chat.txt").write_text("".join(messages), "utf-8")


def words_of(line):
    return shlex.split(re.split(" [<>|] ", line.removesuffix("\\"))[0], comments=True)


def check_options(words):
    command, context = program, click.Context(program, **program.context_settings)
    while isinstance(command, click.Group):
        command, words = command.get_command(context, words[0]), words[1:]
    command.make_parser(context).parse_args(words)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands(cli, reader, page):
    for found in COMMAND.finditer(page.read_text("utf-8")):
        line = found[1] or found[2]
        words = words_of(line)
        if NOT_RUN.search(" ".join(words)):
            check_options(words)
        else:
            result = cli(*words)
            assert result.exit_code in (0, 1), f"{line}: {result.stderr}"


@pytest.mark.parametrize("session", [block for page in PAGES for block in blocks(page, "console")])
def test_output_that_is_shown(cli, reader, session):
    command, *shown = session.splitlines()
    cli("demo", "--copy", "example")
    printed = iter(cli(*shlex.split(command)[2:]).stdout.splitlines())
    # `in` moves the iterator on, so the lines must come in this order.
    assert [line for line in shown if line != "..." and line not in printed] == []


def test_the_python_example(reader, capsys):
    [code] = blocks(ROOT / "README.md", "python")
    exec(code, {})
    assert " True [" in capsys.readouterr().out


def test_the_example_files(cli):
    kinds = {"persona.json": "json", "replies.jsonl": "jsonl", "cases.yaml": "yaml"}
    for name, kind in kinds.items():
        page = "personas.md" if kind == "json" else "formats.md"
        Path(name).write_text(blocks(ROOT / "docs" / page, kind)[0], "utf-8")
    Path("search.md").write_text(blocks(ROOT / "docs/edd.md", "markdown")[0], "utf-8")
    assert cli("score", "persona.json", "replies.jsonl").exit_code == 0
    assert len(load_replies(Path("replies.jsonl"), fixed_cases("en"))) == 4
    assert load_cases(Path("cases.yaml")).cases[0].scoring_focus == ("Is it short?",)
    assert len(read_spec(Path("search.md")).checks) == 4


def test_the_examples_in_the_help_use_options_that_exist():
    context = click.Context(program)
    commands = [program.get_command(context, name) for name in program.list_commands(context)]
    commands += program.get_command(context, "edd").commands.values()
    examples = [found[1] for each in commands for found in COMMAND.finditer(each.help) if found[1]]
    assert len(examples) > len(commands)
    for line in examples:
        check_options(words_of(line))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
