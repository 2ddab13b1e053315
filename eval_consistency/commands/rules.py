from functools import partial
from pathlib import Path

import click

from eval_consistency.api import load_inputs
from eval_consistency.commands import _options
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.backends import open_model
from eval_consistency.models.reading.reader import ask_for_reading
from eval_consistency.models.reading.store import kept_reading
from eval_consistency.models.resuming import resumable
from eval_consistency.output.destination import is_standard_output, write_json, write_output
from eval_consistency.rubric.file import rubric_as_data, rubric_as_yaml
from eval_consistency.support.console import warn
from eval_consistency.support.errors import InputError


@click.command("rules")
@_options.persona
@click.option(
    "--model",
    metavar="MODEL",
    help="Have a model read it, once: claude, claude:MODEL, anthropic:MODEL, openai:MODEL or agent.",
)
@_options.rules
@_options.reference
@_options.speaker
@click.option(
    "--format",
    "output_format",
    type=click.Choice(("table", "yaml", "json")),
    help="[default: table; with -o, yaml, or json if FILE ends so]",
)
@_options.output
@click.option("--force", is_flag=True, help="Let -o replace a file that exists.")
@_options.lang
def command(
    persona_path: Path,
    model: str | None,
    rules_path: Path | None,
    reference: Path | None,
    speaker: str | None,
    output_format: str | None,
    output: Path | None,
    force: bool,
    lang: str,
) -> None:
    """Show how each field was read, and what could not be read.

    Code reads only plain statements. A model reads the rest; its reading is kept, and `score` reuses it.
    If a rule is wrong, reword the field, or write the rules out, correct them and score with them.

    \b
    persona-eval rules persona.json --model claude
    persona-eval rules persona.json -o rules.yaml
    persona-eval score persona.json replies.jsonl --rules rules.yaml
    """
    _options.refuse_overwriting(output, persona_path, rules_path, reference)
    if output and output.is_file() and not (force or is_standard_output(output)):
        raise InputError(worded("rules.exists"), output)
    if model and rules_path:
        raise InputError(worded("rules.model_with_rules"))
    reading = partial(ask_for_reading, model=open_model(model)) if model else kept_reading
    with resumable():
        inputs = load_inputs(
            persona_path, None, rules_path=rules_path, reference=reference, speaker=speaker, reading=reading
        )
    warn(inputs.warnings)
    match output_format or ("table" if not output else "json" if output.suffix == ".json" else "yaml"):
        case "json":
            write_json(rubric_as_data(inputs.rubric, inputs.persona), output)
        case "yaml":
            write_output(rubric_as_yaml(inputs.rubric, inputs.persona), output)
        case _:
            from eval_consistency.output.rules import write_rules

            write_rules(inputs.rubric, inputs.persona, lang, output)
