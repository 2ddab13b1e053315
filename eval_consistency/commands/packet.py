"""`persona-eval packet`"""

import os
import shlex
from contextlib import suppress
from pathlib import Path

import click

from eval_consistency.api import load_inputs
from eval_consistency.commands import _options
from eval_consistency.languages.catalogue import say
from eval_consistency.models.judging.handout import Handout, write_packets
from eval_consistency.models.judging.questions import Questions
from eval_consistency.output.destination import is_standard_output, write_output
from eval_consistency.support.console import notice, printable, warn
from eval_consistency.support.errors import InputError


@click.command()
@_options.persona
@click.argument("replies_path", metavar="REPLIES", type=_options.FILE)
@_options.cases
@_options.cases_language
@_options.rules
@click.option(
    "--judge-name",
    metavar="NAME",
    default="external",
    show_default=True,
    help="Who will answer. Verdicts are kept apart by this name.",
)
@click.option(
    "-o", "--output", type=_options.FILE, metavar="FILE", help="Put the packet in FILE, or - to pipe it."
)
@_options.lang
def command(
    persona_path: Path,
    replies_path: Path,
    cases_path: Path | None,
    cases_language: str | None,
    rules_path: Path | None,
    judge_name: str,
    output: Path | None,
    lang: str,
) -> None:
    """Write the questions that rules cannot answer, for any model to judge.

    Give the packet to a model that did not write the replies, save its answer, and pass that to
    `score --verdicts` in this same folder. Only what this judge has not yet answered is asked, at most
    20 replies to a packet. Nothing is sent anywhere.

    \b
    persona-eval packet persona.json replies.jsonl
    persona-eval packet persona.json replies.jsonl --judge-name qwen -o packet.md
    persona-eval score persona.json replies.jsonl --verdicts verdicts.jsonl
    """
    if not (judge_name.strip() and judge_name.isprintable()):
        raise click.BadParameter("give a name in plain text, such as qwen.", param_hint="--judge-name")
    _options.refuse_overwriting(output, persona_path, replies_path, cases_path, rules_path)
    inputs = load_inputs(
        persona_path,
        replies_path,
        cases_path=cases_path,
        cases_language=cases_language,
        rules_path=rules_path,
    )
    warn(inputs.warnings)
    questions = Questions(inputs.rubric, inputs.cases, inputs.replies)
    if questions.ignores_expectations:
        notice(say("judge.not_own_cases", lang, name=inputs.rubric.persona))
    handouts = write_packets(questions, judge_name)
    piped = output is not None and is_standard_output(output)
    if not handouts:
        message = "judge.nothing_left" if questions.standing({}).open_items else "judge.nothing_to_judge"
        _tell([say(message, lang, judge=judge_name)], piped)
        return
    folder = handouts[0].verdicts.parent
    if output:
        handouts = [_copied(handouts, output)]
    paths = [line for one in handouts for line in (f"packet: {one.packet}", f"verdicts: {one.verdicts}")]
    _tell([*paths, f"folder: {folder}"], piped)
    words = ["persona-eval", "score", persona_path.as_posix(), replies_path.as_posix()]
    given = {
        "--cases": cases_path,
        "--cases-lang": cases_language,
        "--rules": rules_path,
        "--verdicts": folder,
    }
    words += [word for option, value in given.items() if value for word in (option, str(value))]
    notice(f"{say('judge.next_step', lang)}\n  {shlex.join(words)}")


def _copied(handouts: list[Handout], output: Path) -> Handout:
    first, *others = handouts
    if others:
        raise InputError(
            f"these replies need {len(handouts)} packets, and -o takes one. Leave -o out", output
        )
    _write_for_owner(first.packet.read_bytes(), output)
    return Handout(output, first.verdicts)


def _write_for_owner(packet: bytes, output: Path) -> None:
    """A packet holds the persona's boundaries and their evidence."""
    mask = os.umask(0o077)
    try:
        write_output(packet, output)
    finally:
        os.umask(mask)
    # A file that was there has kept its mode. Some disks have no modes to set.
    if output.is_file() and not is_standard_output(output):
        with suppress(OSError):
            output.chmod(0o600)


def _tell(lines: list[str], piped: bool) -> None:
    """When the packet itself is on standard output, nothing else may be."""
    if piped:
        notice("\n".join(lines))
    else:
        write_output(printable("\n".join(lines)) + "\n", None)
