"""A model answers the scenarios. Each reply is on disk as soon as it arrives, until the run is finished."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from eval_consistency.acting.files import fresh_path
from eval_consistency.acting.prompts import actor_prompts, json_lines
from eval_consistency.console import notice
from eval_consistency.digest import digest
from eval_consistency.errors import InputError
from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.files import strip_fence
from eval_consistency.inputs.persona import Persona
from eval_consistency.inputs.replies import Reply, reply_text
from eval_consistency.models import Model, UnreadableAnswer, ask_all
from eval_consistency.storage import private_folder, write_atomically

# Part of the journal's name, so that another release's journal is never misread.
JOURNAL_FORMAT = 1


class _Entry(Struct):
    id: str
    sample: int
    reply: str


class Performance:
    """One model's replies to one persona's scenarios. With `save` off, nothing is read or written."""

    def __init__(
        self,
        persona: Persona,
        cases: CaseSet,
        language: str,
        model: Model,
        samples: int,
        *,
        save: bool = True,
    ):
        self._model = model
        self._slots = [(case, sample) for case in cases.cases for sample in range(samples)]
        prompts = actor_prompts(persona, cases.cases, language)
        self._prompts = {case.id: prompt for case, prompt in zip(cases.cases, prompts, strict=True)}
        self._texts: dict[tuple[str, int], str] = {}
        self._journal = None
        if save:
            name = digest([JOURNAL_FORMAT, persona.document, cases, language, model.name, model.setup], 32)
            self._journal = private_folder("unfinished") / f"{name}.jsonl"
            self._resume(self._journal)

    @property
    def replies(self) -> list[Reply]:
        return [
            Reply(text, case.id, case.user_message, case.scene)
            for case, sample in self._slots
            if (text := self._texts.get((case.id, sample)))
        ]

    @property
    def unanswered(self) -> list[tuple[str, int]]:
        return [(case.id, sample) for case, sample in self._slots if (case.id, sample) not in self._texts]

    def answer(self) -> None:
        """Ask for the replies that are still missing."""
        wanted = self.unanswered
        if kept := len(self._slots) - len(wanted):
            notice(f"Resuming an unfinished run: {kept:,} of {len(self._slots):,} replies are in.")

        def keep(index: int, text: str) -> None:
            entry = _Entry(*wanted[index], chat_message(text))
            if self._journal:
                with self._journal.open("ab") as journal:
                    # The break comes first, to close a line that a crash tore.
                    journal.write(b"\n" + msgspec.json.encode(entry))
            self._texts[wanted[index]] = entry.reply

        ask_all(self._model, [self._prompts[case_id] for case_id, _ in wanted], keep, label="Answering")

    def save(self) -> Path:
        """Write the replies in the scenarios' order, as a file that `score` reads."""
        path = fresh_path("replies", ".jsonl")
        lines = json_lines(
            {"id": reply.id, "reply": reply.text, "scene": reply.scene, "user_message": reply.user_message}
            for reply in self.replies
        )
        write_atomically(path, f"{lines}\n".encode(), private=True)
        return path

    def finish(self) -> None:
        """From now on, the same run asks afresh."""
        if self._journal:
            self._journal.unlink(missing_ok=True)

    def _resume(self, journal: Path) -> None:
        journal.touch(0o600)
        for line in journal.read_bytes().split(b"\n"):
            with suppress(msgspec.DecodeError, ValueError):
                entry = msgspec.json.decode(line, type=_Entry)
                self._texts.setdefault((entry.id, entry.sample), entry.reply)


def chat_message(answer: str) -> str:
    """A model's answer as a message. A fence around the whole of it is packaging; one inside it is content."""
    fenced = answer.startswith("```") and answer.endswith("```") and answer.count("```") == 2
    try:
        text = reply_text(strip_fence(answer) if fenced else answer, Path("answer"))
    except InputError as error:
        raise UnreadableAnswer(str(error)) from None
    if not text.strip():
        raise UnreadableAnswer("it holds no text")
    return text
