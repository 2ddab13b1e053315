"""A scenario for each rule that none reaches, written once into a cases file."""

import json
import os
from pathlib import Path

import yaml
from msgspec import structs, to_builtins

from eval_consistency.inputs import limits
from eval_consistency.inputs.cases import Case, CaseSet
from eval_consistency.inputs.fields import message_text
from eval_consistency.inputs.files import parse_records, read_text
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.inputs.wording import listed, shown
from eval_consistency.languages.catalogue import say, worded
from eval_consistency.models.acting.answering import as_record
from eval_consistency.models.acting.message import chat_message
from eval_consistency.models.model import Answer, Job, Model, Prompt, UnreadableAnswer
from eval_consistency.rubric.rules import Rubric
from eval_consistency.rubric.scenes import Target, targets, unreached
from eval_consistency.support.errors import InputError, ModelError
from eval_consistency.text.folding import fold

ANSWER_FIELD = "user_message"
LONGEST_MESSAGE = 1000
# A shorter rule, such as "Politics" or "前任", is a topic that the message may have to name.
SHORTEST_GIVEAWAY_BYTES = 24


def default_path(persona_path: Path) -> Path:
    return persona_path.parent / f"{persona_path.stem}.cases.yaml"


def check_unwritten(path: Path) -> None:
    if os.path.lexists(path):
        raise InputError(worded("acting.cases_exist"), path)
    if not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
        raise InputError(worded("acting.unwritable"), path)


class ScenarioWriter:
    """Writes the given cases and one more for each unreached rule, worded by a model or an agent."""

    def __init__(self, persona: Persona, rubric: Rubric, cases: CaseSet, language: str):
        self._persona, self._rubric, self._cases, self._language = persona, rubric, cases, language
        self._messages: dict[str, str] = {}
        # Rules with the same wording share a scenario.
        self.wanted = {target.id: target for target in unreached(rubric, cases)}
        name = " ".join(persona.name.split())
        system = say("acting.writer", language, name=name, persona=persona.actor_prompt.system)
        self.prompts = {
            rule.id: Prompt.single(system, json.dumps({rule.kind: rule.wording}, ensure_ascii=False))
            for rule in self.wanted.values()
        }

    def job(self, model: Model) -> Job:
        rules = list(self.wanted.values())

        def take(index: int, answer: Answer) -> None:
            rule = rules[index]
            self._messages[rule.id] = _checked(rule, chat_message(answer.text, "", self._persona.name))

        return Job(
            model, list(self.prompts.values()), take, worded("acting.writing"), per_brief=len(rules) or 1
        )

    def read_answers(self, answers: Path) -> None:
        """What an agent wrote from a brief of `prompts`."""
        for line, record in parse_records(read_text(answers, limits.DOCUMENT_BYTES), answers):
            if not (isinstance(record, dict) and "id" in record and ANSWER_FIELD in record):
                continue
            name, message = str(record["id"]), message_text(record[ANSWER_FIELD], ANSWER_FIELD, answers, line)
            if name not in self.wanted or name in self._messages:
                raise InputError(
                    worded("acting.wrong_id", name=shown(name), ids=listed(self.wanted)), answers
                )
            try:
                self._messages[name] = _checked(self.wanted[name], message)
            except UnreadableAnswer as error:
                raise InputError(worded("acting.write_again", name=name, reason=error), answers) from None
        if missing := [name for name in self.wanted if name not in self._messages]:
            raise InputError(worded("acting.no_message", ids=listed(missing)), answers)

    def cases(self) -> CaseSet:
        if missing := [rule.pointer for rule in self.wanted.values() if rule.id not in self._messages]:
            raise ModelError(worded("acting.no_scenario", rules=", ".join(missing)))
        plain = say("acting.plain_scene", self._language)
        written = [
            Case(name, rule.wording if rule.kind == "scene" else plain, self._messages[name])
            for name, rule in self.wanted.items()
        ]
        # Expectations hold only for the persona that they were written for.
        expects = any(case.expected_pattern or case.scoring_focus for case in self._cases.cases)
        name = self._cases.persona_name if expects else self._persona.name
        return structs.replace(self._cases, cases=(*self._cases.cases, *written), persona_name=name)

    def write(self, path: Path) -> None:
        cases = self.cases()
        notes = {
            rule.id: {"presses_on": {"pointer": rule.pointer, "wording": rule.wording}}
            for rule in targets(self._rubric)
        }
        records = [as_record(case) | notes.get(case.id, {}) for case in cases.cases]
        document = {"persona_name": cases.persona_name} | to_builtins(cases) | {"cases": records}
        body = yaml.safe_dump(document, allow_unicode=True, sort_keys=False, width=1000)
        # Exclusive, in case the file appeared while the model was writing.
        with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(f"{say('acting.cases_header', self._language)}\n{body}".encode())


def _checked(rule: Target, message: str) -> str:
    message = message.strip()
    if not any(map(str.isalnum, message)):
        raise UnreadableAnswer(worded("acting.no_words"))
    if len(message) > LONGEST_MESSAGE:
        raise UnreadableAnswer(worded("acting.too_long", most=LONGEST_MESSAGE))
    wording = fold(rule.wording)
    telling = rule.kind == "boundary" and len(wording.encode()) >= SHORTEST_GIVEAWAY_BYTES
    if telling and wording in fold(message):
        raise UnreadableAnswer(worded("acting.gives_away"))
    return message
