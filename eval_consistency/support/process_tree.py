"""Stopping a child process together with everything that it started."""

import os
import signal
import subprocess
import sys
from contextlib import suppress


def stop_tree(pid: int) -> None:
    """Kill a child that was started with `start_new_session=True`, and its descendants.

    Such a child no longer gets the terminal's Ctrl-C, so call this in a `finally`.
    """
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True, check=False)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)
