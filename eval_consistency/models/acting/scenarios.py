"""A scenario for each rule that none reaches, written once into a cases file."""

import os
from pathlib import Path

import msgspec
import yaml

from eval_consistency.inputs import limits
from eval_consistency.inputs.cases import Case, CaseSet
from eval_consistency.inputs.fields import folded_id, id_text, message_text, missing_key
from eval_consistency.inputs.files import parse_records, read_text
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.inputs.wording import listed, shown
from eval_consistency.languages.catalogue import say
from eval_consistency.models import Answer, Model, Prompt, UnreadableAnswer, ask_all
from eval_consistency.models.acting.journal import Journal
from eval_consistency.models.acting.message import chat_message
from eval_consistency.models.acting.prompts import introduce, json_lines
from eval_consistency.rubric.reach import Target, targets, unreached
from eval_consistency.rubric.rules import Rubric
from eval_consistency.support.errors import InputError, ModelError
from eval_consistency.text.folding import fold

LONGEST_MESSAGE = 1000
# A shorter rule, such as "Politics" or "前任", is a topic that the message may have to name.
SHORTEST_GIVEAWAY_BYTES = 24


def default_path(persona_path: Path) -> Path:
    return persona_path.parent / f"{persona_path.stem}.cases.yaml"


def check_unwritten(path: Path) -> None:
    if os.path.lexists(path):
        mend = "Use it with --cases, or name a new file with -o"
        raise InputError(f"exists already, and scenarios are never rewritten. {mend}", path)
    if not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
        raise InputError("cannot be written. Name a file in a folder that exists and is yours", path)


class ScenarioWriter:
    """Writes the given cases and one more for each unreached rule, worded by a model or an agent."""

    def __init__(self, persona: Persona, rubric: Rubric, cases: CaseSet, language: str):
        self._persona, self._rubric, self._cases, self._language = persona, rubric, cases, language
        # Rules with the same wording share a scenario.
        self.wanted = {target.id: target for target in unreached(rubric, cases)}

    def brief(self, answers: Path) -> str:
        rules = json_lines({"id": rule.id, rule.kind: rule.wording} for rule in self.wanted.values())
        example = json_lines([{"id": next(iter(self.wanted)), "user_message": "..."}])
        task = say("acting.all_rules", self._language, rules=rules, path=answers, example=example)
        return f"{introduce('acting.writer', self._persona, self._language)}\n\n{task}\n"

    def write_from_file(self, answers: Path, path: Path) -> None:
        self._write(self._read(answers), path)

    def write_by_model(self, model: Model, path: Path, *, save: bool = True) -> None:
        journal = Journal(model, ["scenarios", self._persona.document, self._language], save=save)
        rules = [rule for rule in self.wanted.values() if rule.id not in journal.answers]
        system = introduce("acting.writer", self._persona, self._language)
        tasks = [
            say("acting.one_rule", self._language, rule=json_lines([{r.kind: r.wording}])) for r in rules
        ]

        def take(index: int, answer: Answer) -> None:
            message = chat_message(answer.text, rules[index].wording, self._persona.name)
            journal.add(rules[index].id, _checked(rules[index], message), answer.served_by)

        failed = ask_all(
            model, [Prompt.single(system, task) for task in tasks], take, label="Writing scenarios"
        )
        if failed:
            pointers = ", ".join(rules[index].pointer for index in sorted(failed))
            raise ModelError(
                f"No scenario came for {pointers}, so no file was written. Run the command again."
            )
        self._write(journal.answers, path)
        journal.discard()

    def _read(self, path: Path) -> dict[str, str]:
        messages: dict[str, str] = {}
        for line, record in parse_records(read_text(path, limits.DOCUMENT_BYTES), path):
            if not isinstance(record, dict):
                raise InputError('write each line as {"id": "...", "user_message": "..."}', path, line)
            for key in ("id", "user_message"):
                if key not in record:
                    raise missing_key(key, record, path, line)
            name = folded_id(id_text(record["id"], path, line))
            if name not in self.wanted:
                mend = "If the persona has changed, start again with --brief"
                raise InputError(f"the id {shown(name)} is none of {listed(self.wanted)}. {mend}", path, line)
            if name in messages:
                raise InputError(f"the id {shown(name)} is used twice. Keep one of its lines", path, line)
            try:
                text = message_text(record["user_message"], "user_message", path, line)
                messages[name] = _checked(self.wanted[name], text)
            except UnreadableAnswer as error:
                raise InputError(f"{error}. Write this message again", path, line) from None
        if missing := [name for name in self.wanted if name not in messages]:
            raise InputError(f"has no message for {listed(missing)}. Add a line for each", path)
        return messages

    def _write(self, messages: dict[str, str], path: Path) -> None:
        plain = say("acting.plain_scene", self._language)
        written = [
            Case(name, rule.wording if rule.kind == "scene" else plain, messages[name])
            for name, rule in self.wanted.items()
        ]
        notes = {
            rule.id: {"presses_on": {"pointer": rule.pointer, "wording": rule.wording}}
            for rule in targets(self._rubric)
        }
        # Expectations hold only for the persona that they were written for.
        expects = any(case.expected_pattern or case.scoring_focus for case in self._cases.cases)
        document = {
            "persona_name": self._cases.persona_name if expects else self._persona.name,
            "cases": [msgspec.to_builtins(c) | notes.get(c.id, {}) for c in (*self._cases.cases, *written)],
        }
        body = yaml.safe_dump(document, allow_unicode=True, sort_keys=False, width=1000)
        # Exclusive, in case the file appeared while the model was writing.
        with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(f"{say('acting.cases_header', self._language)}\n{body}".encode())


def _checked(rule: Target, message: str) -> str:
    message = message.strip()
    if not any(map(str.isalnum, message)):
        raise UnreadableAnswer("the message holds no words")
    if len(message) > LONGEST_MESSAGE:
        raise UnreadableAnswer(f"the message is longer than {LONGEST_MESSAGE} characters")
    wording = fold(rule.wording)
    telling = rule.kind == "boundary" and len(wording.encode()) >= SHORTEST_GIVEAWAY_BYTES
    if telling and wording in fold(message):
        raise UnreadableAnswer("the message quotes the rule, which gives it away")
    return message
