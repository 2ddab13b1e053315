"""Commands are code: the user sees them before they first run in a folder, and whenever they change."""

import sys
from pathlib import Path

import click

from eval_consistency.edd.spec import Spec
from eval_consistency.edd.vocabulary import refusal
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.console import notice
from eval_consistency.support.digest import digest
from eval_consistency.support.storage import write_atomically


def require_approval(spec: Spec, workdir: Path, *, yes: bool) -> None:
    """Return only if the spec's commands may run in that folder. `yes` holds for this once."""
    # In the user's own settings, where no repository can put an approval.
    store = Path(click.get_app_dir("persona-eval")) / "approvals-1"
    record = store / digest([ascii(workdir), ascii(spec.path.resolve())], 64)
    commands = digest(sorted({binding.run for binding in spec.bindings.values()}), 64).encode()
    approved = record.read_bytes() if not yes and record.is_file() else None
    at_terminal = sys.stdin is not None and sys.stdin.isatty()
    if not spec.bindings or (at_terminal and approved == commands):
        return
    heading = "commands" if approved in (None, commands) else "commands_changed"
    notice(worded(f"edd.{heading}", spec=spec.name, folder=workdir))
    for check, binding in spec.bindings.items():
        notice(f"  {check:<7}" + binding.run.replace("\n", "\n" + " " * 9))
    if yes:
        return
    if not (at_terminal and click.confirm(worded("edd.ask"), err=True)):
        raise refusal("declined" if at_terminal else "no_terminal")
    store.mkdir(0o700, parents=True, exist_ok=True)
    write_atomically(record, commands, private=True)
