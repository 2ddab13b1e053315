"""Running a spec's commands once the user has approved them, and holding each to what its check demands."""

import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import Any

import click

from eval_consistency.edd.binding import Binding
from eval_consistency.edd.process import Command, Outcome
from eval_consistency.edd.spec import Spec, plain
from eval_consistency.edd.vocabulary import refusal
from eval_consistency.languages.catalogue import user_language, worded
from eval_consistency.support.console import notice, progress
from eval_consistency.support.digest import digest
from eval_consistency.support.storage import write_atomically

DEFAULT_TIMEOUT = 600.0
_CUT_OFF = 141  # Killed by SIGPIPE.


def require_approval(spec: Spec, workdir: Path, *, yes: bool) -> None:
    """Commands are code: ask before they first run in a folder, and when they change. `yes` holds once."""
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


def run_all(
    bindings: dict[str, Binding], folder: Path, jobs: int | None, timeout: float | None
) -> dict[str, dict[str, Any]]:
    """Run the untimed commands together, then each timed one alone. Gives the fields of their evidence."""
    commands = {
        check: [Command(binding, folder, _timeout(binding, timeout)) for _ in range(binding.repeat)]
        for check, binding in bindings.items()
    }
    together = [check for check, binding in bindings.items() if binding.within is None]
    alone = [[check] for check, binding in bindings.items() if binding.within is not None]
    facts = {}
    workers = jobs or max(8, os.cpu_count() or 1)
    pool = ThreadPoolExecutor(workers, initializer=user_language.set, initargs=(user_language.get(),))
    _exit_on_signals()
    with progress("", len(commands)) as advance, pool:
        try:
            for batch in (together, *alone):
                running = {pool.submit(_run, bindings[check], commands[check]): check for check in batch}
                for future in as_completed(running):
                    facts[running[future]] = future.result()
                    advance(1)
        finally:
            for repeats in commands.values():
                for command in repeats:
                    command.stop()
    return facts


def _run(binding: Binding, repeats: list[Command]) -> dict[str, Any]:
    outcomes = [command.run() for command in repeats]
    failures = [outcome for outcome in outcomes if any(_problems(binding, outcome))]
    passes, shown = len(outcomes) - len(failures), (failures or outcomes)[-1]
    return {
        "problems": () if passes >= binding.needed else tuple(_problems(binding, shown)),
        "exit_status": shown.exit_status,
        "passes": passes if binding.repeat > 1 else None,
        "seconds": round(shown.seconds, 3),
        "peak_memory_mb": round(shown.peak_memory / 1e6, 1) if shown.peak_memory else None,
        "output": shown.tail,
    }


def _problems(binding: Binding, outcome: Outcome) -> Iterator[str]:
    took, status = round(outcome.seconds, 3), outcome.exit_status
    if binding.within and outcome.seconds > binding.within:
        yield worded("edd.too_slow", took=took, limit=binding.within)
    if status is None:
        yield worded("edd.timed_out", took=took)
        return
    if status != binding.exit:
        yield worded(
            "edd.cut_off" if status == _CUT_OFF else "edd.wrong_exit", got=status, wanted=binding.exit
        )
    for text in binding.output:
        if text not in outcome.printed:
            yield worded("edd.missing_output", text=plain(text))
    for text in binding.not_output:
        if text in outcome.printed:
            yield worded("edd.unwanted_output", text=plain(text))
    if binding.memory and outcome.peak_memory is None:
        yield worded("edd.memory_unknown")
    elif binding.memory and outcome.peak_memory and outcome.peak_memory > binding.memory:
        yield worded("edd.too_big", used=outcome.peak_memory / 1e6, limit=binding.memory / 1e6)


def _timeout(binding: Binding, given: float | None) -> float:
    # A timed check runs on a little past its limit, to show by how much it missed.
    return binding.timeout or given or (2 * binding.within + 1 if binding.within else DEFAULT_TIMEOUT)


def _exit_on_signals() -> None:
    """The commands are out of the terminal's reach, so whatever ends us must unwind and stop them."""
    for name in ("SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda number, _: sys.exit(128 + number))
