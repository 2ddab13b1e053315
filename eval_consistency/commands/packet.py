"""`persona-eval packet`"""

import os
import secrets
import shlex
from contextlib import suppress
from pathlib import Path
from typing import Any

import click
import msgspec

from eval_consistency.commands import _options
from eval_consistency.commands._scoring import Scoring
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.judging.docket import Docket
from eval_consistency.models.judging.packets import Packet, make_packets
from eval_consistency.models.judging.store import open_store
from eval_consistency.output.destination import is_standard_output, write_output
from eval_consistency.support.console import notice, printable
from eval_consistency.support.errors import InputError
from eval_consistency.support.storage import private_folder, write_atomically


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
def command(persona_path: Path, replies_path: Path, judge_name: str, **options: Any) -> None:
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
        raise InputError(worded("judge.bad_judge_name"))
    scoring = Scoring(**options)
    inputs, output = scoring.load(persona_path, replies_path), scoring.output
    docket = Docket(inputs.rubric, inputs.cases, inputs.replies)
    docket.warn_of_foreign_cases()
    packets = _open_packets(docket, judge_name)
    piped = output is not None and is_standard_output(output)
    if not packets:
        message = "judge.nothing_left" if docket.standing({}).open_items else "judge.nothing_to_judge"
        _tell([worded(message, judge=judge_name)], piped)
        return
    if output and len(packets) > 1:
        raise InputError(worded("judge.several_packets", count=len(packets)), output)
    folder, paths = private_folder("packets", packets[0].key.name).absolute(), []
    for number, packet in enumerate(packets, 1):
        write_atomically(path := folder / f"packet-{number}.md", packet.text.encode(), private=True)
        paths += [f"packet: {output or path}", f"verdicts: {folder / f'verdicts-{number}.jsonl'}"]
    if output:
        _write_for_owner(packets[0].text.encode(), output)
    _tell([*paths, f"folder: {folder}"], piped)
    words = ["persona-eval", "score", persona_path.as_posix(), replies_path.as_posix()]
    given = {"--cases": scoring.cases_path, "--cases-lang": scoring.cases_language}
    given |= {"--rules": scoring.rules_path, "--verdicts": folder}
    words += [word for option, value in given.items() if value for word in (option, str(value))]
    notice(f"{worded('judge.next_step')}\n  {shlex.join(words)}")


def _open_packets(docket: Docket, judge: str) -> list[Packet]:
    """What `judge` has not yet answered, under fresh ids: no old answer can be taken for a new one."""
    with open_store("write") as store:
        items = docket.standing(store.answers(judge, docket.names)).open_items
        packets = make_packets(docket, items, secrets.token_hex())
        store.keep_keys(judge, {packet.key.name: msgspec.json.encode(packet.key) for packet in packets})
        if not packets:
            store.note_use(judge, docket.run)
    return packets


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
