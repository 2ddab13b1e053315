"""`persona-eval edd`: define checks, then verify them."""

import shlex
from pathlib import Path

import click

from eval_consistency.commands import _options
from eval_consistency.edd import as_data
from eval_consistency.edd.binding import seconds
from eval_consistency.edd.folder import Folder
from eval_consistency.edd.parsing import MAX_BYTES, parse_spec, read_spec
from eval_consistency.edd.spec import Spec
from eval_consistency.edd.standing import Progress, progress_of
from eval_consistency.languages.catalogue import say
from eval_consistency.output.destination import format_for, write_json, write_output
from eval_consistency.support.console import notice, printable
from eval_consistency.support.errors import InputError

FORMATS = ("table", "json", "junit")

folder_option = click.option(
    "--dir",
    "directory",
    type=click.Path(path_type=Path, file_okay=False),
    metavar="FOLDER",
    help="Where the specs are.  [default: ~/.claude/evals, or evals under CLAUDE_CONFIG_DIR]",
)


@click.group()
def command() -> None:
    """Write down what must hold, then verify it with evidence.

    \b
    persona-eval edd define search       write a spec, then fill in its checks
    persona-eval edd check search        run the checks that have a command
    persona-eval edd record search BC-2 pass --evidence "Read errors.py: ..."
    persona-eval edd list
    """


@command.command()
@click.argument("name")
@click.option(
    "--from", "source", type=_options.FILE, metavar="FILE", help="A finished spec; - is standard input."
)
@click.option("--persona", type=_options.FILE, metavar="FILE", help="Draft the checks from this persona.")
@click.option(
    "--replies",
    type=_options.FILE,
    metavar="FILE",
    help="With --persona: the file of its replies, now and after the edit.  [default: its last run's]",
)
@_options.cases
@_options.rules
@_options.reference
@_options.speaker
@folder_option
@_options.lang
def define(
    name: str,
    source: Path | None,
    persona: Path | None,
    replies: Path | None,
    directory: Path | None,
    lang: str,
    **scoring: Path | str | None,
) -> None:
    """Start a spec. An existing one is never overwritten.

    \b
    persona-eval edd define search
    persona-eval edd define search --from draft.md --dir evals
    persona-eval edd define warmer --persona persona.json --replies replies.jsonl
    """
    from eval_consistency.edd import defining

    if source and persona:
        raise click.UsageError("give --from or --persona, not both")
    options = [f"--{key.removesuffix('_path')}={value}" for key, value in scoring.items() if value]
    if (replies or options) and not persona:
        raise click.UsageError("--replies, --cases, --rules, --reference and --speaker go with --persona")
    folder = Folder(directory)
    path = folder.place_for(name)
    if persona:
        from eval_consistency.edd.persona_checks import draft_for

        draft = draft_for(path, persona, replies, options, lang)
    else:
        draft = _read_draft(source) if source else defining.from_template(folder, name, lang)
    if defining.store(folder, name, draft, private=persona is not None) and source:
        notice(say("edd.marks_reset", lang))
    click.echo(printable(str(path)))
    check_it = shlex.join(
        ["persona-eval", "edd", "check", name, *(["--dir", str(directory)] if directory else [])]
    )
    notice(say("edd.next_step" if source or persona else "edd.next_step_template", lang, command=check_it))


@command.command()
@click.argument("name", default="latest")
@folder_option
@click.option("--yes", "-y", is_flag=True, help="Run the commands without asking, this once. For CI.")
@click.option("--jobs", "-j", type=click.IntRange(1), help="Commands at once.  [default: 8, or one a core]")
@click.option(
    "--timeout", type=seconds, metavar="TIME", help="For checks without their own.  [default: 10min]"
)
@_options.formats(*FORMATS)
@_options.output
@_options.lang
def check(
    name: str,
    directory: Path | None,
    yes: bool,
    jobs: int | None,
    timeout: float | None,
    output_format: str | None,
    output: Path | None,
    lang: str,
) -> None:
    """Run a spec's commands here, and write the evidence into it.

    Exits 0 only when every check passes. NAME defaults to the latest spec.

    \b
    persona-eval edd check search
    persona-eval edd check search --dir evals --yes -o results.xml
    """
    from eval_consistency.edd import approval, verifying

    folder = Folder(directory)
    spec = read_spec(folder.find(name))
    _options.refuse_overwriting(output, spec.path)
    if output and (folder.keeps(output) or _is_spec(output)):
        raise InputError(
            "is a spec or would be taken for one, so -o may not write it. Name another file", output
        )
    approval.require_approval(spec, yes=yes, lang=lang)
    progress = verifying.check(folder, spec, jobs, timeout, lang)
    output_format = output_format or format_for(output, FORMATS)
    if output_format == "json":
        write_json(as_data.to_dict(progress, lang), output)
    elif output_format == "junit":
        write_output(as_data.to_junit(progress, lang), output)
    else:
        from eval_consistency.edd.as_table import write_checks

        write_checks(progress, lang, output)
    _point_out_changes(progress, lang)
    if output:
        notice(as_data.summary_line(progress, lang))
    click.get_current_context().exit(0 if progress.passed else 1)


@command.command()
@click.argument("name")
@click.argument("check_id", metavar="ID")
@click.argument("verdict", type=click.Choice(["pass", "fail"], case_sensitive=False))
@click.option("--evidence", "-e", required=True, metavar="TEXT", help="What you looked at, and what you saw.")
@folder_option
@_options.lang
def record(name: str, check_id: str, verdict: str, evidence: str, directory: Path | None, lang: str) -> None:
    """Store a verdict for a check that has no command.

    \b
    persona-eval edd record search BC-2 pass -e "errors.py:12 names the field"
    """
    from eval_consistency.edd import verifying

    folder = Folder(directory)
    entry, progress = verifying.record(
        folder, folder.find(name), check_id, passed=verdict == "pass", observed=evidence
    )
    click.echo(say(f"edd.stored_{entry.verdict}", lang, id=entry.check))
    click.echo(printable(as_data.summary_line(progress, lang)))


@command.command("list")
@folder_option
@_options.formats("table", "json")
@_options.lang
def list_specs(directory: Path | None, output_format: str | None, lang: str) -> None:
    """Show the specs and their progress. Nothing is run.

    \b
    persona-eval edd list --dir evals
    """
    folder = Folder(directory)
    specs: dict[Path, Progress | None] = dict.fromkeys(folder.specs())
    for path in specs:
        try:
            specs[path] = progress_of(read_spec(path))
        except (InputError, OSError) as error:
            notice(str(error))
    if output_format == "json":
        write_json(as_data.list_to_dict(specs, folder.latest()), None)
    elif specs:
        from eval_consistency.edd.as_table import write_specs

        write_specs(specs, folder.latest(), lang)
    else:
        notice(say("edd.no_specs", lang, folder=folder.path))


@command.command()
@click.argument("name", default="latest")
@folder_option
def show(name: str, directory: Path | None) -> None:
    """Print a spec, with its commands and evidence.

    \b
    persona-eval edd show search
    """
    text = read_spec(Folder(directory).find(name)).text
    write_output(printable(text.removeprefix("\ufeff").replace("\r\n", "\n")), None)


@command.command()
@click.argument("name")
@click.option(
    "--from",
    "source",
    type=_options.FILE,
    metavar="FILE",
    required=True,
    help="The new text; - is standard input.",
)
@folder_option
@_options.lang
def amend(name: str, source: Path, directory: Path | None, lang: str) -> None:
    """Replace a spec's text, keeping its evidence.

    For agents that may not edit the file itself. The old text is kept as NAME.md.bak.

    \b
    persona-eval edd amend search --from draft.md
    """
    from eval_consistency.edd import defining

    folder = Folder(directory)
    progress = defining.amend(folder, folder.find(name), _read_draft(source))
    _point_out_changes(progress, lang)
    click.echo(printable(as_data.summary_line(progress, lang)))


@command.command("replies")
@_options.persona
def print_replies(persona_path: Path) -> None:
    """Print the replies of a persona's last saved run.

    \b
    persona-eval edd replies persona.json | persona-eval score persona.json -
    """
    from eval_consistency.edd.persona_checks import last_replies

    write_output(last_replies(persona_path), None)


def _read_draft(source: Path) -> Spec:
    with click.open_file(source, "rb") as file:
        draft = parse_spec(file.read(MAX_BYTES + 1), Path("standard input") if str(source) == "-" else source)
    if not draft.checks:
        raise InputError("no checks were found; write each as `- [ ] CC-1: ...`", draft.path)
    return draft


def _is_spec(path: Path) -> bool:
    try:
        return path.suffix == ".md" and path.is_file() and bool(read_spec(path).checks)
    except InputError:
        return False


def _point_out_changes(progress: Progress, lang: str) -> None:
    for change in progress.changes:
        notice(as_data.change_line(change, lang))
