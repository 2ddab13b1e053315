"""What stops a command. The program turns each into a message and an exit status."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from eval_consistency.languages.catalogue import worded

CRASHED = 70  # EX_SOFTWARE
INTERRUPTED = 130  # As a shell reports Ctrl-C.


class InputError(Exception):
    """Bad input or usage. The message says what is wrong and how to mend it."""

    exit_status = 2

    def __init__(self, message: str, path: str | PathLike[str] | None = None, line: int | None = None):
        if path:
            message = worded(
                "program.at_line" if line else "program.at", path=path, line=line, message=message
            )
        super().__init__(message)


class ModelError(Exception):
    """A model could not be used."""

    exit_status = 3


class WaitingForAgent(Exception):
    """Briefs await a subagent's answers. The same command goes on once they are in place."""

    exit_status = 4

    def __init__(self, message: str, briefs: Sequence[Path]):
        super().__init__(message)
        self.briefs = briefs
