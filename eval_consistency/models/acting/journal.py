"""Paid answers, on disk from the moment they arrive until the job that asked for them is finished."""

from contextlib import suppress

import msgspec

from eval_consistency.models import Model
from eval_consistency.support.digest import digest
from eval_consistency.support.storage import private_folder

# Part of the file's name, so that another release's journal is never misread.
FORMAT = 2


class Journal:
    """What `model` has answered in an unfinished job with this `content`. Without `save`, in memory."""

    def __init__(self, model: Model, content: object, *, save: bool):
        self.answers: dict[str, str] = {}
        self.authors: dict[str, str] = {}
        name = digest([FORMAT, model.name, model.setup, content], 32)
        self._path = private_folder("unfinished") / f"{name}.jsonl" if save else None
        if self._path and self._path.exists():
            for line in self._path.read_bytes().split(b"\n"):
                with suppress(msgspec.DecodeError, ValueError):
                    self._note(*msgspec.json.decode(line, type=tuple[str, str, str]))

    def add(self, key: str, answer: str, author: str) -> None:
        """`author` is the id of the model that answered."""
        if self._path:
            self._path.touch(0o600)
            with self._path.open("ab") as file:
                # The break comes first, to close a line that a crash tore.
                file.write(b"\n" + msgspec.json.encode([key, answer, author]))
        self._note(key, answer, author)

    def forget(self, key: str) -> None:
        self.add(key, "", "")

    def _note(self, key: str, answer: str, author: str) -> None:
        if answer:
            self.answers[key], self.authors[key] = answer, author
        elif key in self.answers:
            del self.answers[key], self.authors[key]

    def discard(self) -> None:
        """From now on, the same job asks afresh."""
        if self._path:
            self._path.unlink(missing_ok=True)
