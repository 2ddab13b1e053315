"""The memory of all of a command's processes together, those in the background too."""

import os
import threading
from collections.abc import Iterator
from contextlib import suppress

import psutil

INTERVAL = 0.02


class Watch(threading.Thread):
    """Samples the processes of one session until `finish`."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self._session = self._peak = 0
        self._finished = threading.Event()

    def follow(self, session: int) -> None:
        self._session = session
        self.start()

    def finish(self) -> int:
        """The peak, in bytes."""
        self._finished.set()
        self.join()
        return self._peak

    def run(self) -> None:
        earlier = 0
        while not self._finished.wait(INTERVAL):
            resident = dict(self._members())
            together = sum(resident.values())
            if len(resident) > 1 and together > self._peak:
                together = sum(map(_share, resident))
            # A child that is being started shows its parent's memory for an instant, so a sum must last.
            self._peak = max(self._peak, *resident.values(), min(together, earlier))
            earlier = together

    def _members(self) -> Iterator[tuple[psutil.Process, int]]:
        for pid in psutil.pids():
            with suppress(OSError, psutil.Error):
                if os.getsid(pid) == self._session:
                    process = psutil.Process(pid)
                    yield process, process.memory_info().rss


def _share(process: psutil.Process) -> int:
    """Its memory, with pages that several processes share counted once. This is slower to read."""
    try:
        memory = process.memory_full_info()
    except psutil.Error:
        return 0
    return int(getattr(memory, "pss", memory.uss))
