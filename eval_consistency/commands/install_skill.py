"""`persona-eval install-skill`"""

import hashlib
import os
import shutil
import time
from pathlib import Path

import click
import msgspec

from eval_consistency.languages.catalogue import worded
from eval_consistency.support import bundled
from eval_consistency.support.console import notice, printable
from eval_consistency.support.errors import InputError
from eval_consistency.support.storage import claude_folder, write_atomically

RECEIPT_FORMAT = 1


class _Receipt(msgspec.Struct):
    """What was installed, which is how an older copy is told from an edited one."""

    format: int = RECEIPT_FORMAT
    files: dict[str, str] = {}


@click.command()
@click.option("--project", is_flag=True, help="Install for the current folder only, in .claude/skills.")
@click.option("--force", is_flag=True, help="Replace an edited copy too, keeping a backup beside it.")
def command(project: bool, force: bool) -> None:
    """Add /eval-consistency and /edd to Claude Code.

    They go to ~/.claude/skills, or to $CLAUDE_CONFIG_DIR/skills if that is set. Run this again after
    upgrading persona-eval: an unedited copy is upgraded, and an edited one is left alone.

    \b
    persona-eval install-skill
    persona-eval install-skill --project
    """
    destination = (Path(".claude") if project else claude_folder().expanduser()) / "skills"
    new_folder = not destination.is_dir()
    left_alone = False
    for source in sorted(bundled.SKILLS.glob("*/SKILL.md")):
        folder = destination / source.parent.name
        outcome = _install(source, folder / source.name, force)
        click.echo(printable(f"/{folder.name}: {worded(f'acting.skill_{outcome}')} ({folder})"))
        left_alone |= outcome == "edited"
    if new_folder:
        notice(worded("acting.skill_restart"))
    if not shutil.which("persona-eval"):
        notice(worded("acting.skill_no_command"))
    if left_alone:
        raise InputError(worded("acting.skill_force"))


def _install(source: Path, target: Path, force: bool) -> str:
    """Returns what was done. An edited copy is replaced only with `force`, and then kept beside the new."""
    receipt_path = target.with_name(".persona-eval.json")
    try:
        receipt = msgspec.json.decode(receipt_path.read_bytes(), type=_Receipt)
    except (FileNotFoundError, msgspec.DecodeError):
        receipt = _Receipt()
    if receipt.format > RECEIPT_FORMAT and not force:
        raise InputError(worded("acting.skill_newer"), target.parent)
    if not target.exists():
        outcome = "installed"
    elif _mark(target) == _mark(source):
        outcome = "current"
    elif _mark(target) == receipt.files.get(target.name):
        outcome = "upgraded"
    elif force:
        outcome = "replaced"
        backup = target.with_name(f"{target.name}.{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.bak")
        write_atomically(backup, target.read_bytes())
        click.echo(printable(worded("acting.skill_backup", path=backup)))
    else:
        return "edited"
    target.parent.mkdir(parents=True, exist_ok=True)
    # A folder that links to the source is always current, and the source must not get a receipt.
    if not target.parent.samefile(source.parent):
        if outcome != "current":
            write_atomically(target, source.read_bytes())
        write_atomically(
            receipt_path, msgspec.json.encode(_Receipt(files={target.name: _mark(source)})) + b"\n"
        )
    return outcome


def _mark(path: Path) -> str:
    """Git may change the line ends of a project's copy, which is no edit."""
    return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()
