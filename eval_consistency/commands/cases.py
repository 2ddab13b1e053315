"""`persona-eval cases`"""

import shlex
from collections.abc import Iterator
from pathlib import Path

import click

from eval_consistency.api import Inputs, load_inputs
from eval_consistency.commands import _options
from eval_consistency.languages.catalogue import say, worded
from eval_consistency.models.acting.scenarios import (
    ANSWER_FIELD,
    ScenarioWriter,
    check_unwritten,
    default_path,
)
from eval_consistency.models.asking import ask_all
from eval_consistency.models.backends import open_model
from eval_consistency.models.backends.agent import save_brief
from eval_consistency.models.reading.store import kept_reading
from eval_consistency.models.resuming import resumable
from eval_consistency.output.destination import standard_output, write_json, write_output
from eval_consistency.rubric.scenes import targets, unreached
from eval_consistency.support.console import notice, printable


@click.command()
@_options.persona
@_options.cases
@_options.cases_language
@click.option("--model", metavar="MODEL", help="Have MODEL write a scenario for each unreached rule.")
@click.option(
    "--brief", is_flag=True, help="Write a brief from which an agent does that, and print its path."
)
@click.option("--answers", type=_options.FILE, metavar="FILE", help="What the agent wrote from the brief.")
@click.option(
    "-o",
    "--output",
    type=_options.FILE,
    metavar="FILE",
    help="The new cases file.  [default: persona.cases.yaml, beside persona.json]",
)
@click.option("--format", "output_format", type=click.Choice(["table", "json"]), help="[default: table]")
@_options.lang
def command(
    persona_path: Path,
    cases_path: Path | None,
    cases_language: str | None,
    model: str | None,
    brief: bool,
    answers: Path | None,
    output: Path | None,
    output_format: str | None,
    lang: str,
) -> None:
    """List the boundaries and scene responses that no scenario reaches, or write a scenario for each.

    The new file holds the fixed twelve (or those of --cases) and the new scenarios. It is written once
    and never overwritten. Pass it to `run`, `scenes` and `score` with --cases.

    \b
    persona-eval cases persona.json
    persona-eval cases persona.json --model claude
    persona-eval cases persona.json --brief
    persona-eval cases persona.json --answers answers.jsonl -o pressing.yaml
    """
    ways = (model is not None) + brief + (answers is not None)
    if ways > 1:
        raise click.UsageError(worded("acting.one_way"))
    if output and not ways:
        raise click.UsageError(worded("acting.output_alone"))
    inputs = load_inputs(
        persona_path, None, cases_path=cases_path, cases_language=cases_language, reading=kept_reading
    )
    language = cases_language or inputs.rubric.language
    writer = ScenarioWriter(inputs.persona, inputs.rubric, inputs.cases, language)
    if not (ways and writer.wanted):
        if ways:
            notice(worded("acting.nothing_to_write"))
        _report(inputs, cases_path, output_format, lang)
        return
    output = output or default_path(inputs.persona.path)
    check_unwritten(output)
    paths = {"cases": output}
    if brief:
        brief_path, answers = save_brief(writer.prompts, "scenarios", ANSWER_FIELD)
        paths = {"brief": brief_path, "answers": answers}
    elif answers:
        writer.read_answers(answers)
        writer.write(output)
    else:
        with resumable():
            ask_all(writer.job(open_model(model or "")))
            writer.write(output)
    if output_format == "json":
        write_json({name: str(path) for name, path in paths.items()}, None)
    else:
        write_output("".join(f"{name}: {path}\n" for name, path in paths.items()), None)


def _report(inputs: Inputs, cases_path: Path | None, output_format: str | None, lang: str) -> None:
    if output_format == "json":
        missed = unreached(inputs.rubric, inputs.cases)
        write_json({"format": 1, "rules": len(targets(inputs.rubric)), "unreached": missed}, None)
        return
    with standard_output():
        click.echo(printable("\n".join(_lines(inputs, cases_path, lang))))


def _lines(inputs: Inputs, cases_path: Path | None, lang: str) -> Iterator[str]:
    missed, total = unreached(inputs.rubric, inputs.cases), len(targets(inputs.rubric))
    if not missed:
        yield say("acting.all_reached" if total else "acting.no_rules", lang, total=total)
        return
    yield say("acting.unreached", lang, count=len(missed), total=total)
    for kind in dict.fromkeys(rule.kind for rule in missed):
        yield "\n" + say(f"acting.{kind}", lang)
        for rule in missed:
            if rule.kind == kind:
                yield f"  {rule.id}  {' '.join(rule.wording.split())}\n{'':12}{rule.pointer}"
    written = default_path(inputs.persona.path)
    if written.exists() and not cases_path:
        yield f"\n{say('acting.written_before', lang)}\n  --cases {shlex.quote(written.as_posix())}"
        return
    words = ["persona-eval", "cases", inputs.persona.path.as_posix(), "--model", "claude"]
    if cases_path:
        words += ["--cases", cases_path.as_posix(), "-o", cases_path.with_suffix(".more.yaml").as_posix()]
    yield f"\n{say('acting.how_to_write', lang)}\n  {shlex.join(words)}"
