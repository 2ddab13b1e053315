"""`persona-eval install-skill`"""

import shutil
from pathlib import Path

import click

from eval_consistency.commands._skills import install_skills
from eval_consistency.languages.catalogue import worded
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
        outcome = worded(f"acting.skill_{installation.outcome}")
        click.echo(printable(f"/{installation.folder.name}: {outcome} ({installation.folder})"))
        for backup in installation.backups:
            click.echo(printable(worded("acting.skill_backup", path=backup)))
    if new_folder:
        notice(worded("acting.skill_restart"))
    if not shutil.which("persona-eval"):
        notice(worded("acting.skill_no_command"))
    if any(installation.outcome == "edited" for installation in installations):
        raise InputError(worded("acting.skill_force"))
