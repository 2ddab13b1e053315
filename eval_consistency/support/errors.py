"""The two failures a user can meet. `cli` turns them into a message and an exit status."""

from os import PathLike


class InputError(Exception):
    """Bad input or usage. The message says what is wrong and how to mend it."""

    exit_status = 2

    def __init__(self, message: str, path: str | PathLike[str] | None = None, line: int | None = None):
        place = f"{path}, line {line}" if line else path
        super().__init__(f"{place}: {message}" if path else message)


class ModelError(Exception):
    """A model could not be used."""

    exit_status = 3
