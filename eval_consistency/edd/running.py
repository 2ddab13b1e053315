"""Running a spec's commands, and holding each to what its check demands."""

import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager

from eval_consistency.edd.binding import Binding
from eval_consistency.edd.evidence import plain
from eval_consistency.edd.process import TAIL_BYTES, Command, Outcome
from eval_consistency.languages.catalogue import say
from eval_consistency.support.console import progress

DEFAULT_TIMEOUT = 600.0
TAIL_LINES = 12


def run_all(bindings: dict[str, Binding], jobs: int | None, timeout: float | None) -> dict[str, Outcome]:
    """The untimed commands together, then each timed one alone."""
    commands = {
        check: Command(
            binding.run, binding.output, _timeout(binding, timeout), watch_memory=bool(binding.memory)
        )
        for check, binding in bindings.items()
    }
    together = [check for check, binding in bindings.items() if binding.within is None]
    alone = [[check] for check, binding in bindings.items() if binding.within is not None]
    outcomes = {}
    workers = jobs or max(8, os.cpu_count() or 1)
    with _exit_on_signals(), progress("", len(commands)) as advance, ThreadPoolExecutor(workers) as pool:
        try:
            for batch in (together, *alone):
                running = {pool.submit(commands[check].run): check for check in batch}
                for future in as_completed(running):
                    outcomes[running[future]] = future.result()
                    advance(1)
        finally:
            for command in commands.values():
                command.stop()
    return outcomes


def problems(binding: Binding, outcome: Outcome, lang: str) -> Iterator[str]:
    took = round(outcome.seconds, 3)
    if binding.within and outcome.seconds > binding.within:
        yield say("edd.too_slow", lang, took=took, limit=binding.within)
    if outcome.exit_status is None:
        yield say("edd.timed_out", lang, took=took)
        return
    if outcome.exit_status != binding.exit:
        yield say("edd.wrong_exit", lang, got=outcome.exit_status, wanted=binding.exit)
    for text in outcome.missing:
        yield say("edd.missing_output", lang, wanted=plain(text))
    if binding.memory and outcome.peak_memory is None:
        yield say("edd.memory_unknown", lang)
    elif binding.memory and outcome.peak_memory and outcome.peak_memory > binding.memory:
        yield say("edd.too_big", lang, used=outcome.peak_memory / 1e6, limit=binding.memory / 1e6)


def end_of_output(outcome: Outcome) -> str:
    lines = plain(outcome.tail.decode(errors="replace")).split("\n")
    cut = len(outcome.tail) == TAIL_BYTES or len(lines) > TAIL_LINES
    return "\n".join(["..."] * cut + lines[-TAIL_LINES:])


def _timeout(binding: Binding, given: float | None) -> float:
    # A timed check runs on a little past its limit, to show by how much it missed.
    return binding.timeout or given or (2 * binding.within + 1 if binding.within else DEFAULT_TIMEOUT)


@contextmanager
def _exit_on_signals() -> Iterator[None]:
    """The commands are out of the terminal's reach, so whatever ends us must unwind and stop them."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    fatal = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)
