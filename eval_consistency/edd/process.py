"""Running one command: its exit status, time, peak memory and output, with nothing left running after it."""

import os
import signal
import subprocess
import sys
import sysconfig
import threading
import time
from contextlib import suppress
from functools import cache
from typing import IO

from msgspec import Struct

TAIL_BYTES = 2000
_SCRIPTS = sysconfig.get_path("scripts")
_PR_SET_CHILD_SUBREAPER = 36
# Says its id, waits until we have adopted it, then becomes the command.
_ORPHAN = 'echo $$; read adopted; exec /bin/sh -c "$0"'


class Outcome(Struct, frozen=True):
    exit_status: int | None  # None if it was stopped at its time-out.
    seconds: float
    peak_memory: int | None  # Bytes resident; None on Windows.
    tail: bytes
    missing: tuple[str, ...]  # The expected texts that it never printed.


class Command:
    """A shell command in a process group of its own. `stop` may be called from any thread, at any time."""

    def __init__(self, line: str, expected: tuple[str, ...], timeout: float, *, watch_memory: bool = False):
        self._line, self._timeout = _stopping_at_failure(line), min(timeout, threading.TIMEOUT_MAX)
        self._watch = None
        if watch_memory and sys.platform != "win32":
            from eval_consistency.edd.memory import Watch

            self._watch = Watch()
        self._missing = expected
        self._tail = b""
        self._group: int | None = None
        self._stopped = False
        self._lock = threading.Lock()

    def run(self) -> Outcome:
        with self._lock:
            if self._stopped:
                raise InterruptedError
            shell, pid = _start(self._line)
            self._group = shell.pid
        assert shell.stdin and shell.stdout
        reader = threading.Thread(target=self._read, args=[shell.stdout], daemon=True)
        timer = threading.Timer(self._timeout, self.stop)
        reader.start()
        timer.start()
        if self._watch:
            self._watch.follow(shell.pid)
        started = time.perf_counter()
        shell.stdin.close()
        status, peak_memory = _wait(shell, pid)
        seconds, timed_out = time.perf_counter() - started, self._stopped
        timer.cancel()
        self.stop()
        if self._watch:
            peak_memory = max(peak_memory or 0, self._watch.finish())
        # A daemon that left the group may hold the pipe open for ever.
        reader.join(1)
        return Outcome(None if timed_out else status, seconds, peak_memory, self._tail, self._missing)

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            if self._group is not None:
                _kill(self._group)
                self._group = None

    def _read(self, pipe: IO[bytes]) -> None:
        """Search all of the output while keeping only its end."""
        overlap = max([TAIL_BYTES, *(len(text.encode()) for text in self._missing)])
        window = b""
        with pipe:
            while chunk := pipe.read(1 << 16):
                window = window[-overlap:] + chunk
                self._missing = tuple(text for text in self._missing if text.encode() not in window)
                self._tail = window[-TAIL_BYTES:]


def _stopping_at_failure(script: str) -> str:
    """A shell alone would report only the last line's status."""
    if "\n" not in script:
        return script
    if sys.platform == "win32":
        return " && ".join(filter(str.strip, script.split("\n")))
    return f"set -e; {script}"


@cache
def _adopts_orphans() -> bool:
    if sys.platform != "linux":
        return False
    import ctypes

    return bool(ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == 0)


def _environment() -> dict[str, str]:
    """The caller's. `persona-eval` is on its path even if our virtual environment is not active."""
    return {**os.environ, "PATH": os.pathsep.join([*os.get_exec_path(), _SCRIPTS])}


def _start(line: str) -> tuple["subprocess.Popen[bytes]", int]:
    """The leader of the new process group, and the id of the process that runs `line`.

    Linux starts a child's peak memory at its parent's, so ours would never measure less than we do.
    A small shell forks the command instead; we end that shell and adopt the command, to collect its figures.
    """
    adopting = _adopts_orphans()
    # As UTF-8, which an ASCII locale would refuse to do.
    script = line if sys.platform == "win32" else line.encode()
    arguments: list[str | bytes] = ['/bin/sh -c "$0" "$1"; :', _ORPHAN, script]
    shell = subprocess.Popen(
        arguments if adopting else script,
        shell=True,
        env=_environment(),
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    )
    if not adopting:
        return shell, shell.pid
    assert shell.stdout
    pid = int(shell.stdout.readline())
    shell.kill()
    shell.wait()
    return shell, pid


if sys.platform == "win32":

    def _wait(shell: "subprocess.Popen[bytes]", pid: int) -> tuple[int, int | None]:
        return shell.wait(), None

    def _kill(group: int) -> None:
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(group)], capture_output=True, check=False)

else:

    def _wait(shell: "subprocess.Popen[bytes]", pid: int) -> tuple[int, int | None]:
        _, status, usage = os.wait4(pid, 0)
        code = shell.returncode = os.waitstatus_to_exitcode(status)
        _kill(shell.pid)
        peak = usage.ru_maxrss
        with suppress(ChildProcessError):
            while True:
                peak = max(peak, os.wait4(-shell.pid, 0)[2].ru_maxrss)
        # A shell reports death by signal N as 128 + N; macOS counts bytes where the others count KiB.
        return code if code >= 0 else 128 - code, peak * (1 if sys.platform == "darwin" else 1024)

    def _kill(group: int) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(group, signal.SIGKILL)
