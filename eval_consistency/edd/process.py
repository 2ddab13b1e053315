"""Running one command: its exit status, time, peak memory and output, with nothing left running after it."""

import locale
import os
import re
import shutil
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import IO

from msgspec import Struct

from eval_consistency.edd.binding import Binding
from eval_consistency.edd.spec import plain
from eval_consistency.edd.vocabulary import refusal
from eval_consistency.support.process_tree import stop_tree

TAIL_BYTES = 2000
TAIL_LINES = 12
_SAMPLE_SECONDS = 0.02
_PR_SET_CHILD_SUBREAPER = 36
# The script travels in the environment, where no platform's quoting can alter it.
_LAUNCHER = 'edd_run=$EDD_RUN; eval "$EDD_PRELUDE"; unset EDD_RUN EDD_PRELUDE; eval "$edd_run"'
# Says its id, waits until we have adopted it, then becomes the command.
_ORPHAN = 'echo $$; read adopted; exec "$@"'


class Outcome(Struct, frozen=True):
    exit_status: int | None  # None if it was stopped at its time-out.
    seconds: float
    peak_memory: int | None  # Bytes resident; None on Windows.
    tail: str
    printed: set[str]  # Of the texts that the binding names.


class Command:
    """A shell command in a process group of its own. `stop` may be called from any thread, at any time."""

    def __init__(self, binding: Binding, folder: Path, timeout: float):
        self._binding, self._folder, self._timeout = binding, folder, min(timeout, threading.TIMEOUT_MAX)
        self._printed: set[str] = set()
        self._tail = b""
        self._group: int | None = None
        self._stopped = threading.Event()
        self._lock = threading.Lock()

    def run(self) -> Outcome:
        with self._lock:
            if self._stopped.is_set():
                raise InterruptedError
            leader, pid = _start(self._binding.run, self._folder)
            self._group = leader.pid
        assert leader.stdin and leader.stdout
        reader = threading.Thread(target=self._read, args=[leader.stdout], daemon=True)
        timer = threading.Timer(self._timeout, self.stop)
        reader.start()
        timer.start()
        sampled = self._binding.memory and sys.platform != "win32"
        together = (
            ThreadPoolExecutor(1).submit(_peak_together, leader.pid, self._stopped) if sampled else None
        )
        started = time.perf_counter()
        leader.stdin.close()
        status, peak_memory = _wait(leader, pid)
        seconds, timed_out = time.perf_counter() - started, self._stopped.is_set()
        timer.cancel()
        self.stop()
        if together:
            peak_memory = max(peak_memory or 0, together.result())
        # A daemon that left the group may hold the pipe open for ever.
        reader.join(1)
        return Outcome(None if timed_out else status, seconds, peak_memory, _text(self._tail), self._printed)

    def stop(self) -> None:
        with self._lock:
            self._stopped.set()
            if self._group is not None:
                stop_tree(self._group)
                self._group = None

    def _read(self, pipe: IO[bytes]) -> None:
        """Search all of the output while keeping only its end."""
        sought = {}
        for text in (*self._binding.output, *self._binding.not_output):
            for encoding in _encodings():
                with suppress(UnicodeEncodeError):
                    sought[text.encode(encoding)] = text
        overlap = max([TAIL_BYTES, *map(len, sought)])
        window = b""
        with pipe:
            while chunk := pipe.read(1 << 16):
                window = window[-overlap:] + chunk
                self._printed.update(text for data, text in sought.items() if data in window)
                self._tail = window[-TAIL_BYTES:]


def _peak_together(session: int, ended: threading.Event) -> int:
    """Sample the memory of all of a session's processes until it has ended. Gives the peak, in bytes."""
    peak = earlier = 0
    while not ended.wait(_SAMPLE_SECONDS):
        sizes = _kibibytes(session)
        # A child that is being started shows its parent's memory for an instant, so a sum must last.
        peak = max(peak, *sizes, min(sum(sizes), earlier))
        earlier = sum(sizes)
    return peak * 1024


def _kibibytes(session: int) -> list[int]:
    if sys.platform != "linux":
        rows = subprocess.run(["ps", "-A", "-o", "pgid=", "-o", "rss="], capture_output=True).stdout
        return [int(size) for size in re.findall(rb"(?m)^ *%d +(\d+)" % session, rows)]
    sizes: list[int] = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if os.getsid(int(process.name)) == session:
                # Pss counts once the pages that several processes share.
                sizes += map(int, re.findall(r"\nPss: +(\d+)", (process / "smaps_rollup").read_text()))
    return sizes


def _text(tail: bytes) -> str:
    """The last lines, in whichever of the encodings fits best."""
    readings = [tail.decode(encoding, "replace") for encoding in _encodings()]
    lines = plain(min(readings, key=lambda text: text[3:].count("\ufffd"))).split("\n")
    cut = len(tail) == TAIL_BYTES or len(lines) > TAIL_LINES
    return "\n".join(["..."] * cut + lines[-TAIL_LINES:])


@cache
def _shell() -> str:
    """One in which a failure in a pipe can count, and `&>` redirects."""
    if sys.platform == "win32":
        # The `bash` on the path is often WSL's, which sees other files and programs.
        near_git = Path(shutil.which("git") or "C:/Program Files/Git/cmd/git.exe").parents
        shells = (str(folder / "bin/bash.exe") for folder in near_git)
        if found := next(filter(os.path.isfile, shells), None):
            return found
    elif found := shutil.which("bash"):
        return found
    elif Path("/bin/sh").resolve().name == "busybox":
        return "/bin/sh"
    raise refusal("no_shell")


def _environment(script: str) -> dict[str, str]:
    """The caller's. `persona-eval` is on its path even if our virtual environment is not active."""
    # A shell alone would report only the last line's status.
    script = f"set -e; {script}" if "\n" in script else script
    return {
        **os.environ,
        "PATH": os.pathsep.join([*os.get_exec_path(), str(Path(sys.executable).parent)]),
        "EDD_PRELUDE": Path(__file__).with_name("prelude.sh").read_text("utf-8"),
        "EDD_RUN": os.fsdecode(script.encode()),
    }


def _encodings() -> list[str]:
    """What a command may print in: UTF-8, the locale's encoding, or the Windows console's."""
    return ["utf-8", locale.getencoding(), *(["oem"] if sys.platform == "win32" else [])]


@cache
def _adopts_orphans() -> bool:
    if sys.platform != "linux":
        return False
    import ctypes

    return bool(ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == 0)


def _start(script: str, folder: Path) -> tuple["subprocess.Popen[bytes]", int]:
    """The leader of the new process group, and the id of the process that runs `script`.

    Linux starts a child's peak memory at its parent's, so ours would never measure less than we do.
    A small shell forks the command instead; we end that shell and adopt the command, to collect its figures.
    """
    forking = ["/bin/sh", "-c", '/bin/sh -c "$0" sh "$@"; :', _ORPHAN] if _adopts_orphans() else []
    leader = subprocess.Popen(
        [*forking, _shell(), "-c", _LAUNCHER],
        cwd=folder,
        env=_environment(script),
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    )
    if not forking:
        return leader, leader.pid
    assert leader.stdout
    pid = int(leader.stdout.readline())
    leader.kill()
    leader.wait()
    return leader, pid


def _wait(leader: "subprocess.Popen[bytes]", pid: int) -> tuple[int, int | None]:
    if sys.platform == "win32":
        return leader.wait(), None
    _, status, usage = os.wait4(pid, 0)
    code = leader.returncode = os.waitstatus_to_exitcode(status)
    stop_tree(leader.pid)
    peak = usage.ru_maxrss
    with suppress(ChildProcessError):
        while True:
            peak = max(peak, os.wait4(-leader.pid, 0)[2].ru_maxrss)
    # A shell reports death by signal N as 128 + N; macOS counts bytes where the others count KiB.
    return code if code >= 0 else 128 - code, peak * (1 if sys.platform == "darwin" else 1024)
