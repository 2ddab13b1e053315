"""A model answers the scenarios, carrying on from an unfinished run."""

from pathlib import Path

from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.inputs.replies import Reply
from eval_consistency.models import Answer, Model, ask_all
from eval_consistency.models.acting.files import fresh_path
from eval_consistency.models.acting.journal import Journal
from eval_consistency.models.acting.message import chat_message
from eval_consistency.models.acting.prompts import actor_prompts, json_lines
from eval_consistency.support.console import notice
from eval_consistency.support.storage import write_atomically


class Performance:
    """One model's replies to one persona's scenarios."""

    def __init__(
        self, persona: Persona, cases: CaseSet, language: str, model: Model, samples: int, *, save: bool
    ):
        self._model, self._name = model, persona.name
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
        failed = self._ask(wanted)
        # An alias or a default may have moved to another model since the run began.
        authors = self.journal.authors
        present = {authors[slot] for slot in wanted if slot in authors}
        stale = [slot for slot in self._slots if slot in authors and authors[slot] not in present]
        if present and stale:
            notice("Another model now answers to this name, so the earlier replies are asked for again.")
            for slot in stale:
                self.journal.forget(slot)
            failed += self._ask(stale)
        return list(dict.fromkeys(case.id for slot, case in self._slots.items() if slot in failed))

    def _ask(self, slots: list[str]) -> list[str]:
        def take(index: int, answer: Answer) -> None:
            text = chat_message(answer.text, self._slots[slots[index]].user_message, self._name)
            self.journal.add(slots[index], text, answer.served_by)

        prompts = [self._prompts[self._slots[slot].id] for slot in slots]
        return [slots[index] for index in ask_all(self._model, prompts, take, label="Answering")]

    def save(self) -> Path:
        """Write the replies in the scenarios' order, as a file that `score` reads."""
        path = fresh_path("replies", ".jsonl")
        lines = json_lines(
            {"id": reply.id, "reply": reply.text, "scene": reply.scene, "user_message": reply.user_message}
            for reply in self.replies
        )
        write_atomically(path, f"{lines}\n".encode(), private=True)
        return path
