"""Commands are code: the user sees them before they first run in a folder, and whenever they change."""

import sys
from pathlib import Path

import click

from eval_consistency.edd.spec import Spec
from eval_consistency.languages.catalogue import say
from eval_consistency.support.console import notice
from eval_consistency.support.digest import digest
from eval_consistency.support.errors import InputError
from eval_consistency.support.storage import write_atomically


def require_approval(spec: Spec, *, yes: bool, lang: str) -> None:
    """Return only if the spec's commands may run in the working folder. `yes` holds for this once."""
    if not spec.bindings:
        return
    # In the user's own settings, where no repository can put an approval.
    store = Path(click.get_app_dir("persona-eval")) / "approvals-1"
    record = store / digest([ascii(Path.cwd()), ascii(spec.path.resolve())], 64)
    commands = digest(sorted({binding.run for binding in spec.bindings.values()}), 64).encode()
    approved = record.read_bytes() if not yes and record.is_file() else None
    at_terminal = sys.stdin is not None and sys.stdin.isatty()
    if at_terminal and approved == commands:
        return
    heading = "commands" if approved in (None, commands) else "commands_changed"
    notice(say(f"edd.{heading}", lang, spec=spec.name, folder=Path.cwd()))
    for check, binding in spec.bindings.items():
        notice(f"  {check:<7}" + binding.run.replace("\n", "\n" + " " * 9))
    if yes:
        return
    if not at_terminal:
        raise InputError(
            "nothing was run, as there is no terminal to ask at; if you trust these commands, add --yes"
        )
    if not click.confirm(say("edd.ask", lang), err=True):
        raise InputError("nothing was run")
    store.mkdir(0o700, parents=True, exist_ok=True)
    write_atomically(record, commands, private=True)
