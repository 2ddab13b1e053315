from pathlib import Path

import click

from eval_consistency.api import load_inputs
from eval_consistency.commands import _options
from eval_consistency.languages.catalogue import worded
from eval_consistency.output.destination import is_standard_output, write_json, write_output
from eval_consistency.rubric.file import rubric_as_data, rubric_as_yaml
from eval_consistency.support.console import warn
from eval_consistency.support.errors import InputError


@click.command("rules")
@_options.persona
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
    rules_path: Path | None,
    reference: Path | None,
    speaker: str | None,
    output_format: str | None,
    output: Path | None,
    force: bool,
    lang: str,
) -> None:
    """Show how each field was read, and what could not be read.

    If a reading is wrong, reword the field, or write the rules out, correct them and score with them.

    \b
    persona-eval rules persona.json
    persona-eval rules persona.json -o rules.yaml
    persona-eval score persona.json replies.jsonl --rules rules.yaml
    """
    _options.refuse_overwriting(output, persona_path, rules_path, reference)
    if output and output.is_file() and not (force or is_standard_output(output)):
        raise InputError(worded("rules.exists"), output)
    inputs = load_inputs(persona_path, None, rules_path=rules_path, reference=reference, speaker=speaker)
    warn(inputs.warnings)
    match output_format or ("table" if not output else "json" if output.suffix == ".json" else "yaml"):
        case "json":
            write_json(rubric_as_data(inputs.rubric, inputs.persona), output)
        case "yaml":
            write_output(rubric_as_yaml(inputs.rubric, inputs.persona), output)
        case _:
            from eval_consistency.output.rules import write_rules

            write_rules(inputs.rubric, inputs.persona, lang, output)
