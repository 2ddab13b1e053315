"""`persona-eval install-skill`"""

import shutil
from pathlib import Path

import click

from eval_consistency.commands._skills import install_skills
from eval_consistency.support.console import notice, printable
from eval_consistency.support.errors import InputError
from eval_consistency.support.storage import claude_folder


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
    installations = install_skills(destination, force=force)
    for installation in installations:
        outcome = "edited, so left alone" if installation.outcome == "edited" else installation.outcome
        click.echo(printable(f"/{installation.folder.name}: {outcome} ({installation.folder})"))
        for backup in installation.backups:
            click.echo(printable(f"  your copy: {backup}"))
    if new_folder:
        notice("If Claude Code is running, restart it to find the skills.")
    if not shutil.which("persona-eval"):
        notice("The skills call persona-eval, which is not on the PATH. Add it before you start Claude Code.")
    if any(installation.outcome == "edited" for installation in installations):
        raise InputError("An edited skill was not replaced. To replace it and keep a backup, add --force.")
