"""The steps of `run`: read the persona, have it played, then judge and report. Or only show the calls."""

from functools import cache
from pathlib import Path

from msgspec import structs

from eval_consistency import api
from eval_consistency.commands._scoring import Scoring
from eval_consistency.inputs.personas.persona import ActorPrompt
from eval_consistency.inputs.replies import Reply
from eval_consistency.inputs.wording import listed
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.acting.answering import Conversation, Performance, fixed_script, moments_of
from eval_consistency.models.acting.files import save_replies
from eval_consistency.models.acting.scenarios import ScenarioWriter
from eval_consistency.models.asking import ask_all
from eval_consistency.models.backends import open_model
from eval_consistency.models.judging.docket import Docket
from eval_consistency.models.judging.hearing import prompts_for
from eval_consistency.models.model import Job
from eval_consistency.models.preview import Preview
from eval_consistency.models.reading.reader import Reader
from eval_consistency.models.resuming import count_calls
from eval_consistency.output.preview import write_preview
from eval_consistency.support.console import notice, progress
from eval_consistency.support.digest import digest
from eval_consistency.support.errors import ModelError, WaitingForAgent


class Playing:
    """`scenarios` and `conversation` each return the exit status."""

    def __init__(self, inputs: api.Inputs, scoring: Scoring, spec: str, role: ActorPrompt, dry_run: bool):
        self.inputs, self.scoring, self.role = inputs, scoring, role
        inputs.played = api.Played(role.played, digest(structs.replace(role, played="")))
        self.language = scoring.cases_language or inputs.rubric.language
        self.preview = Preview() if dry_run else None
        opened = cache(self.preview.open_model if self.preview else open_model)
        self.actor = opened(spec)
        self.judge = None if scoring.judge is None else opened(scoring.judge)
        # A rules file outranks a model's reading, so none is asked for.
        self.reader = None if scoring.rules_path else Reader(inputs.persona, save=not scoring.no_save)

    def scenarios(self, samples: int, new_cases: Path | None) -> int:
        if new_cases:
            self._write_cases(new_cases)
        moments = moments_of(self.inputs.cases.cases, self.role, samples)
        performance = Performance(self.actor, self.role, self.inputs.persona.name, moments)
        self._ask(performance.job)
        self.inputs.replies = performance.replies
        if self.preview:
            return self._show(self.preview, self.inputs.replies)
        path = self._save(self.inputs.replies)
        if performance.missing:
            # A model fails most on the hardest scenarios, so a score of the rest would flatter it.
            message = worded("acting.unanswered", model=self.actor.name, ids=listed(performance.missing))
            raise ModelError(f"{message} {worded('acting.ask_the_rest')}" if path else message)
        return self.scoring.finish(self.inputs, path)

    def conversation(self, samples: int) -> int:
        from eval_consistency.commands._tracing import finish_chat

        script = self.inputs.cases.conversation or fixed_script(self.language)
        conversation = Conversation(self.actor, self.role, self.inputs.persona.name, script, samples)
        if not self.preview and self.actor.name != "agent":
            calls = count_calls(len(script) * samples)
            notice(worded("acting.chatting", calls=calls, model=self.actor.name))
        with progress(worded("acting.answering"), len(script)) as advance:
            for number, turn in enumerate(conversation.turns(), 1):
                turn.job.announced = False
                try:
                    self._ask(turn.job)
                except WaitingForAgent:
                    notice(worded("acting.turn", number=number, total=len(script)))
                    raise
                advance(1)
        if self.preview:
            return self._show(self.preview, [reply for chat in conversation.chats for reply in chat])
        for chat in conversation.chats:
            self._save(chat)
        return finish_chat(
            self.inputs,
            dict(enumerate(conversation.chats, 1)),
            judge=self.scoring.judge,
            save=not self.scoring.no_save,
            output_format=self.scoring.output_format,
            output=self.scoring.output,
            lang=self.scoring.lang,
            in_file=samples,
            strict=self.scoring.strict,
        )

    def _write_cases(self, path: Path) -> None:
        self._ask()  # Scenarios are written for the rules, so the reading comes first.
        writer = ScenarioWriter(self.inputs.persona, self.inputs.rubric, self.inputs.cases, self.language)
        self._ask(writer.job(self.actor))
        self.inputs.cases = writer.cases()
        if not self.preview:
            writer.write(path)
            notice(worded("acting.scenarios_at", path=path))

    def _ask(self, *jobs: Job) -> None:
        """One round trip. The first also brings the persona's reading, unless that is kept."""
        reader, self.reader = self.reader, None
        reading = reader.job(self.judge or self.actor) if reader else None
        if reader and not reading:
            self.inputs = api.with_reading(self.inputs, reader.reading)
        if not (reading or self.judge or self._has_rules()):
            raise api.nothing_to_check(self.inputs.persona)
        trip = (reading, *jobs) if reading else jobs
        if self.preview:
            self.preview.add(*trip)
            self.preview.pretend(*jobs)
            return
        ask_all(*trip)
        if reader and reading:
            self.inputs = api.with_reading(self.inputs, reader.reading)
            for reason in reading.failures.values():
                if not self._has_rules():
                    raise ModelError(worded("rules.not_read", model=reading.model.name, reason=reason))
                notice(worded("acting.not_read", model=reading.model.name))

    def _has_rules(self) -> bool:
        """Whether there is anything to score by, short of a judge."""
        rubric = self.inputs.rubric
        stated = (rubric.length, rubric.style, rubric.phrases, rubric.scenes, rubric.boundaries)
        return any((*stated, rubric.quotes, rubric.voice))

    def _save(self, replies: list[Reply]) -> Path | None:
        if self.scoring.no_save or not replies:
            return None
        path = save_replies(replies)
        notice(worded("acting.replies_at", path=path))
        return path

    def _show(self, preview: Preview, replies: list[Reply]) -> int:
        if self.judge:
            prompts = prompts_for(Docket(self.inputs.rubric, self.inputs.cases, replies))
            preview.add(Job(self.judge, prompts, lambda index, answer: None, worded("judge.judging")))
        write_preview(preview, self.scoring.output_format)
        return 0
