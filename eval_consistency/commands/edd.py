"""`persona-eval edd`: define checks, then verify them."""

import shlex
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir
from functools import wraps
from pathlib import Path
from typing import Any

import click

from eval_consistency.commands import _options
from eval_consistency.edd import editing, running, verifying
from eval_consistency.edd.binding import EXAMPLES, amount
from eval_consistency.edd.parsing import MAX_BYTES, parse_spec, read_spec
from eval_consistency.edd.project import Project
from eval_consistency.edd.spec import Spec, plain
from eval_consistency.edd.standing import Progress, progress_of
from eval_consistency.edd.vocabulary import refusal
from eval_consistency.languages.catalogue import worded
from eval_consistency.output.destination import announce, format_for, write_json, write_output
from eval_consistency.support.console import notice, printable
from eval_consistency.support.errors import InputError

FORMATS = ("table", "json", "junit")
_FILE: dict[str, Any] = {"type": _options.FILE, "metavar": "FILE"}


def in_project(function: Callable[..., None]) -> Callable[..., None]:
    """Adds --dir and --lang, and passes the project as the first argument."""

    @click.option(
        "--dir",
        "directory",
        type=click.Path(path_type=Path, file_okay=False),
        metavar="FOLDER",
        help="Where the specs are.  [default: the project's evals/ if it has one, and ~/.claude/evals]",
    )
    @_options.lang
    @wraps(function)
    def call(directory: Path | None, lang: str, **arguments: Any) -> None:
        function(Project(directory), **arguments)

    return call


@click.group()
def command() -> None:
    """Write down what must hold, then verify it with evidence.

    \b
    persona-eval edd define search            write a spec, then fill in its checks
    persona-eval edd check search --before    see them fail before you build
    persona-eval edd check search             run the checks that have a command
    persona-eval edd record search BC-2 pass --evidence "Read errors.py: ..."
    """


@command.command()
@click.argument("name")
@click.option("--from", "source", **_FILE, help="A finished spec; - is standard input.")
@click.option("--persona", **_FILE, help="Draft the checks for an edit to this persona.")
@click.option("--goal", metavar="TEXT|N|DIMENSION=N", help="What the edit is for.  [default: better replies]")
@click.option("--replies", **_FILE, help="Its replies, now and after the edit.  [default: its last run's]")
@_options.cases
@_options.rules
@_options.reference
@_options.speaker
@in_project
def define(project: Project, name: str, source: Path | None, persona: Path | None, **given: Any) -> None:
    """Start a spec. An existing one is never overwritten.

    \b
    persona-eval edd define search
    persona-eval edd define search --from draft.md --dir evals
    persona-eval edd define warmer --persona persona.json --goal "She comforts before she advises"
    """
    options = {
        key.removesuffix("_path"): value.absolute() if isinstance(value, Path) else value
        for key, value in given.items()
        if value
    }
    if (source and persona) or (options and not persona):
        raise refusal("persona_options")
    path = project.place_for(name)
    if persona:
        from eval_consistency.edd.persona_checks import draft_for

        path, persona = path.absolute(), persona.absolute()
        with chdir(project.workdir(path)):
            draft = draft_for(project, path, persona, options)
    else:
        draft = _read_draft(source) if source else editing.from_template(path)
    progress = editing.store(project, path, draft, private=persona is not None)
    click.echo(printable(str(path)))
    _point_out_limits(progress)
    directory = click.get_current_context().params["directory"]
    where = f" --dir {shlex.quote(str(directory))}" if directory else ""
    step = "next_step_persona" if persona else "next_step" if source else "next_step_template"
    notice(worded(f"edd.{step}", command=f"persona-eval edd check {name}{where}"))


def _seconds(text: str) -> float:
    if seconds := amount("timeout", text):
        return seconds
    raise ValueError(refusal("bad_value", key="timeout", text=text, such_as=EXAMPLES["timeout"]))


@command.command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
@click.option("--all", "everything", is_flag=True, help="Check every spec of this project.")
@click.option("--before", is_flag=True, help="No work is done yet, so each capability check must fail.")
@click.option("--read-only", is_flag=True, help="Write nothing into the specs. For CI.")
@click.option("--yes", "-y", is_flag=True, help="Run the commands without asking, this once. For CI.")
@click.option("--jobs", "-j", type=click.IntRange(1), help="Commands at once.  [default: 8, or one a core]")
@click.option("--timeout", type=_seconds, metavar="TIME", help="For checks without one.  [default: 10min]")
@_options.formats(*FORMATS)
@_options.output
@in_project
def check(
    project: Project,
    names: tuple[str, ...],
    everything: bool,
    yes: bool,
    output_format: str | None,
    output: Path | None,
    **options: Any,
) -> None:
    """Run the specs' commands, and write the evidence into them.

    Exits 0 only when every spec is verified. NAME defaults to the latest spec.

    \b
    persona-eval edd check search
    persona-eval edd check --all --read-only --yes -o results.xml
    """
    paths = project.own_specs() if everything else list(dict.fromkeys(map(project.find, names or ["latest"])))
    if everything and (names or not paths):
        raise refusal("all_and_names" if names else "no_specs", project.folders[0].path)
    if output and project.would_be_spec(output):
        raise refusal("output_is_spec", output)
    specs = list(map(read_spec, paths))
    for spec in specs:
        running.require_approval(spec, project.workdir(spec.path), yes=yes)
    with ThreadPoolExecutor() as pool:
        # Git reads the project while the table's library loads: each takes a tenth of our time.
        pool.submit(lambda: project.code(paths[0]).files)
        from eval_consistency.edd import reporting
    results = [verifying.check(project, spec, **options) for spec in specs]
    several = everything or len(names) > 1
    reporting.write_checks(results, output_format or format_for(output, FORMATS), output, several=several)
    if output and not options["read_only"]:
        project.code(paths[0]).note_written(output)
    for progress in results:
        _point_out_changes(progress)
        announce(str(progress), output)
        if options["before"] and progress.counts["failed"]:
            notice(worded("edd.failed_as_expected", spec=progress.spec.name))
    click.get_current_context().exit(0 if all(progress.passed for progress in results) else 1)


@command.command()
@click.argument("name")
@click.argument("check_id", metavar="ID")
@click.argument("verdict", type=click.Choice(["pass", "fail"], case_sensitive=False))
@click.option("--evidence", "-e", required=True, metavar="TEXT", help="What you looked at, and what you saw.")
@click.option("--file", "files", **_FILE, multiple=True, help="Only edits here make it stale. Repeatable.")
@in_project
def record(project: Project, name: str, check_id: str, verdict: str, **basis: Any) -> None:
    """Store a verdict for a check that has no command. It holds until the code changes.

    \b
    persona-eval edd record search BC-2 pass -e "errors.py:12 names the field" --file errors.py
    """
    judged, progress = verifying.record(project, project.find(name), check_id, verdict == "pass", **basis)
    click.echo(worded(f"edd.stored_{verdict}ed", id=judged))
    _sum_up(progress)


@command.command("list")
@_options.formats("table", "json")
@in_project
def list_specs(project: Project, output_format: str | None) -> None:
    """Show the specs, their projects, and their progress on the code as it is now. No check is run."""
    from eval_consistency.edd import reporting

    rows, latest = [], project.latest()
    for path in project.specs():
        try:
            progress = progress_of(read_spec(path), project.code(path))
        except (InputError, OSError) as error:
            notice(str(error))
            progress = None
        owner = plain(str(project.owner(path) or "")) or None
        rows.append(reporting.summary(path, progress) | {"latest": path == latest, "project": owner})
    if output_format == "json":
        write_json({"format": reporting.FORMAT, "specs": rows}, None)
    elif rows:
        reporting.write_specs(rows)
    else:
        notice(str(refusal("no_specs", project.folders[0].path)))


@command.command()
@click.argument("name", default="latest")
@in_project
def show(project: Project, name: str) -> None:
    """Print a spec, with its commands and evidence. Its ticks and Status are those of the present code."""
    spec = read_spec(project.find(name))
    progress = progress_of(spec, project.code(spec.path))
    text = editing.with_marks(progress, keep_draft_status=True).decode(spec.encoding)
    write_output(printable(text.removeprefix("\ufeff").replace("\r\n", "\n")), None)
    if spec.evidence and spec.bindings:
        notice(worded("edd.first_of_its_result"))


@command.command()
@click.argument("name")
@click.option("--from", "source", **_FILE, required=True, help="The new text; - is standard input.")
@in_project
def amend(project: Project, name: str, source: Path) -> None:
    """Replace a spec's text, keeping its evidence.

    For agents that may not edit the file itself. The old text is kept as NAME.md.bak.
    """
    progress = editing.amend(project, project.find(name), _read_draft(source))
    _point_out_limits(progress)
    _sum_up(progress)


@command.command()
@click.argument("name")
@click.argument("ids", metavar="[ID]...", nargs=-1)
@in_project
def accept(project: Project, name: str, ids: tuple[str, ...]) -> None:
    """Accept checks that were dropped, changed, flaky or passing before the work: those named, or all."""
    accepted, progress = editing.accept(project, project.find(name), ids)
    click.echo(worded("edd.accepted" if accepted else "edd.nothing_to_accept", ids=", ".join(accepted)))
    _sum_up(progress)


@command.command("replies")
@_options.persona
def print_replies(persona_path: Path) -> None:
    """Print the replies of a persona's last saved run, for a check to score."""
    from eval_consistency.edd.persona_checks import last_replies

    write_output(last_replies(persona_path), None)


def _read_draft(source: Path) -> Spec:
    with click.open_file(source, "rb") as file:
        draft = parse_spec(file.read(MAX_BYTES + 1), source)
    if not draft.checks:
        raise refusal("no_checks", source)
    return draft


def _point_out_limits(progress: Progress) -> None:
    for standing in progress.standings:
        for warning in standing.warnings:
            notice(f"{standing.check.id}: {warning}")


def _point_out_changes(progress: Progress) -> None:
    for change in progress.changes:
        notice(str(change))
    if progress.changes:
        notice(worded("edd.how_to_accept", spec=progress.spec.name))


def _sum_up(progress: Progress) -> None:
    _point_out_changes(progress)
    click.echo(printable(str(progress)))
