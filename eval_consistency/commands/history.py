from pathlib import Path

import click

from eval_consistency.commands import _options

_ROWS = 20


@click.command("history")
@click.argument(
    "persona_path", metavar="[PERSONA]", type=_options.FILE, required=False, callback=_options.persona_file
)
@click.option(
    "-n",
    "--limit",
    type=click.IntRange(1, 1_000_000),
    metavar="N",
    help=f"The last N runs of each persona.  [default: {_ROWS} in the table, all in JSON]",
)
@click.option(
    "--export", metavar="RUN", help="Write out one whole run, by its id or as `last`, for `compare`."
)
@_options.formats("table", "json")
@_options.output
@_options.lang
def command(
    persona_path: Path | None,
    limit: int | None,
    export: str | None,
    output_format: str | None,
    output: Path | None,
    lang: str,
) -> None:
    """List the runs saved in this folder, with their trend.

    Each change is the like-for-like figure of `compare`. An exported run holds the replies and the persona's
    rules and quotes, so share it as you would the persona. It holds nothing of a chat with the real person.

    \b
    persona-eval history
    persona-eval history persona.json --limit 50
    persona-eval history --export last -o baseline.json
    """
    from eval_consistency.analysis.runs import store
    from eval_consistency.analysis.runs.exporting import exported
    from eval_consistency.analysis.runs.trend import histories
    from eval_consistency.languages.catalogue import say
    from eval_consistency.output.destination import format_for, write_output
    from eval_consistency.output.history import show_history, write_history_json
    from eval_consistency.support.console import notice

    _options.refuse_overwriting(output, persona_path)
    if export is not None:
        run = store.latest_or_error(persona_path) if export == "last" else store.load(export)
        write_output(exported(run).encoded(), output)
    elif (output_format or format_for(output, ("table", "json"))) == "json":
        write_history_json(histories(persona_path, limit), output)
    elif found := histories(persona_path, limit or _ROWS):
        show_history(found, lang, output)
    else:
        notice(say(f"compare.history_empty{'_for' if persona_path else ''}", lang, persona=persona_path))
