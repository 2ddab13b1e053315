"""A model answers the scenarios, carrying on from an unfinished run."""

from pathlib import Path

from eval_consistency.acting.files import fresh_path
from eval_consistency.acting.journal import Journal
from eval_consistency.acting.prompts import actor_prompts, json_lines
from eval_consistency.console import notice
from eval_consistency.errors import InputError
from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.files import strip_fence
from eval_consistency.inputs.persona import Persona
from eval_consistency.inputs.replies import Reply, reply_text
from eval_consistency.models import Model, UnreadableAnswer, ask_all
from eval_consistency.storage import write_atomically


class Performance:
    """One model's replies to one persona's scenarios."""

    def __init__(
        self, persona: Persona, cases: CaseSet, language: str, model: Model, samples: int, *, save: bool
    ):
        self._model = model
        self._prompts = actor_prompts(persona, cases, language)
        self._slots = {f"{case.id}#{sample}": case for case in cases.cases for sample in range(samples)}
        self.journal = Journal(model, ["replies", persona.document, cases, language], save=save)

    @property
    def replies(self) -> list[Reply]:
        return [
            Reply(text, case.id, case.user_message, case.scene)
            for slot, case in self._slots.items()
            if (text := self.journal.answers.get(slot))
        ]

    def answer(self) -> list[str]:
        """Ask for the replies that are missing. Returns the ids of the scenarios that still lack one."""
        wanted = [slot for slot in self._slots if slot not in self.journal.answers]
        if kept := len(self._slots) - len(wanted):
            notice(f"Resuming an unfinished run: {kept:,} of {len(self._slots):,} replies are in.")
        failed = ask_all(
            self._model,
            [self._prompts[self._slots[slot].id] for slot in wanted],
            lambda index, text: self.journal.add(wanted[index], chat_message(text)),
            label="Answering",
        )
        return list(dict.fromkeys(self._slots[wanted[index]].id for index in sorted(failed)))

    def save(self) -> Path:
        """Write the replies in the scenarios' order, as a file that `score` reads."""
        path = fresh_path("replies", ".jsonl")
        lines = json_lines(
            {"id": reply.id, "reply": reply.text, "scene": reply.scene, "user_message": reply.user_message}
            for reply in self.replies
        )
        write_atomically(path, f"{lines}\n".encode(), private=True)
        return path


def chat_message(answer: str) -> str:
    """A fence around the whole of an answer is packaging; one inside it is content."""
    fenced = answer.startswith("```") and answer.endswith("```") and answer.count("```") == 2
    try:
        text = reply_text(strip_fence(answer) if fenced else answer, Path("answer"))
    except InputError as error:
        raise UnreadableAnswer(str(error)) from None
    if not text.strip():
        raise UnreadableAnswer("it holds no text")
    return text
