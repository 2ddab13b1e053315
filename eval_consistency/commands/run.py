"""`persona-eval run`: read the persona, have it played, then judge and report. Or only show the calls."""

import os
import sys
from contextlib import nullcontext
from functools import cache
from pathlib import Path
from typing import Any

import click

from eval_consistency import api
from eval_consistency.commands import _options
from eval_consistency.commands._scoring import Scoring, scoring_options
from eval_consistency.commands.drift import finish_chats
from eval_consistency.inputs import limits
from eval_consistency.inputs.files import read_text
from eval_consistency.inputs.personas.persona import ActorPrompt
from eval_consistency.inputs.replies import Reply
from eval_consistency.inputs.wording import listed
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.acting import answering
from eval_consistency.models.acting.scenarios import ScenarioWriter, check_unwritten, default_path
from eval_consistency.models.asking import ask_all
from eval_consistency.models.backends import open_model
from eval_consistency.models.judging.docket import Docket
from eval_consistency.models.judging.hearing import dry_run_job
from eval_consistency.models.model import Job
from eval_consistency.models.preview import Preview
from eval_consistency.models.reading.reader import Reader
from eval_consistency.models.resuming import count_calls, resumable
from eval_consistency.output import drift
from eval_consistency.output.destination import check_writable
from eval_consistency.output.preview import write_preview
from eval_consistency.support.console import notice, progress
from eval_consistency.support.errors import InputError, ModelError, WaitingForAgent


class _RunOptions(Scoring, kw_only=True):
    spec: str
    no_judge: bool
    prompt_path: Path | None
    conversation: bool
    samples: int
    write_cases: bool
    dry_run: bool


@click.command("run")
@_options.persona
@click.option(
    "--model",
    "spec",
    metavar="MODEL",
    default="claude",
    show_default=True,
    help="Who plays the persona: claude, claude:MODEL, anthropic:MODEL, openai:MODEL or agent.",
)
@click.option("--no-judge", is_flag=True, help="Check the style only. By default, --model judges too.")
@click.option(
    "--prompt",
    "prompt_path",
    type=_options.FILE,
    metavar="FILE",
    help="Your own system prompt, in place of the persona's. With an empty file, none is sent.",
)
@click.option("--conversation", is_flag=True, help="Play a 24-turn chat that presses, and report its drift.")
@click.option(
    "--samples",
    type=click.IntRange(1, 100),
    default=1,
    metavar="N",
    help="Replies to each scenario, or takes of the conversation; 1 by default.",
)
@click.option(
    "--write-cases",
    is_flag=True,
    help="Add a scenario for each rule that the fixed twelve miss. They are written once, to the file "
    "named by --cases or to persona.cases.yaml, and read from it after that.",
)
@click.option("--dry-run", is_flag=True, help="Send nothing. Show what would go, and the calls and tokens.")
@scoring_options
def command(persona_path: Path, **given: Any) -> None:
    """Have a model play the persona, and score its replies.

    The persona is sent to the model. The default is your own `claude` command, which needs no key. Fresh
    calls read the persona into rules, once, and judge the replies. After an interruption or a failure,
    the same command carries on where it stopped.

    \b
    persona-eval run persona.json
    persona-eval run persona.json --write-cases --samples 3
    persona-eval run card.png --conversation
    OPENAI_BASE_URL=http://localhost:11434/v1 \\
      persona-eval run persona.md --model openai:YOUR-MODEL --judge claude
    """
    options = _RunOptions(**given)
    if options.no_judge and options.judge is not None:
        raise click.UsageError(worded("acting.two_judges"))
    if not options.no_judge and options.judge is None:
        options.judge = options.spec
    if options.conversation:
        _check_fits_conversation(options)
    new_cases = None
    if options.write_cases:
        options.cases_path = options.cases_path or default_path(persona_path)
        if not os.path.lexists(options.cases_path):
            new_cases, options.cases_path = options.cases_path, None
    inputs = options.load(persona_path, None, options.prompt_path, kept=False)
    _check_files(inputs, options, new_cases)
    playing = _Playing(inputs, options)
    # A dry run ends with no result, and must leave an unfinished run's answers alone.
    with nullcontext() if options.dry_run else resumable(save=options.save):
        status = playing.conversation() if options.conversation else playing.scenarios(new_cases)
    sys.exit(status)


def _check_fits_conversation(options: _RunOptions) -> None:
    misfits = {
        "--write-cases": options.write_cases,
        "--fail-under": options.marks,
        f"--format {options.output_format}": options.output_format not in (None, *drift.FORMATS),
    }
    if misfit := next(filter(misfits.get, misfits), None):
        raise click.UsageError(worded("acting.not_with_conversation", option=misfit))


def _check_files(inputs: api.Inputs, options: _RunOptions, new_cases: Path | None) -> None:
    """Find what would fail after the calls are paid for."""
    if options.cases_path and not (inputs.cases.conversation if options.conversation else inputs.cases.cases):
        key = "acting.no_script" if options.conversation else "acting.only_a_script"
        raise InputError(worded(key), options.cases_path)
    check_writable(options.output)
    if new_cases and options.output and new_cases.resolve() == options.output.resolve():
        raise InputError(worded("acting.output_is_cases"), options.output)
    if new_cases:
        check_unwritten(new_cases)


class _Playing:
    """`scenarios` and `conversation` each return the exit status."""

    def __init__(self, inputs: api.Inputs, options: _RunOptions):
        role = inputs.persona.actor_prompt
        if path := options.prompt_path:
            role = ActorPrompt(read_text(path, limits.DOCUMENT_BYTES).strip(), path.name)
        self.inputs, self.options, self.role = inputs, options, role
        inputs.played = role
        self.language = options.cases_language or inputs.rubric.language
        self.preview = Preview() if options.dry_run else None
        opened = cache(self.preview.open_model if self.preview else open_model)
        self.actor = opened(options.spec)
        self.judge = None if options.judge is None else opened(options.judge)
        # A rules file outranks a model's reading, so none is asked for.
        self.reader = None if options.rules_path else Reader(inputs.persona, save=options.save)

    def scenarios(self, new_cases: Path | None) -> int:
        if new_cases:
            self._write_cases(new_cases)
        moments = answering.moments_of(self.inputs.cases.cases, self.role, self.options.samples)
        performance = answering.Performance(self.actor, self.role, self.inputs.persona.name, moments)
        self._ask(performance.job)
        self.inputs.replies = performance.replies
        if self.preview:
            return self._show(self.preview, self.inputs.replies)
        path = self._save(self.inputs.replies)
        if performance.missing:
            # A model fails most on the hardest scenarios, so a score of the rest would flatter it.
            message = worded("acting.unanswered", model=self.actor.name, ids=listed(performance.missing))
            raise ModelError(f"{message} {worded('acting.ask_the_rest')}" if path else message)
        return self.options.finish(self.inputs, path)

    def conversation(self) -> int:
        script = self.inputs.cases.conversation or answering.fixed_script(self.language)
        samples = self.options.samples
        conversation = answering.Conversation(
            self.actor, self.role, self.inputs.persona.name, script, samples
        )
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
        return finish_chats(self.options, self.inputs, dict(enumerate(conversation.chats, 1)), samples)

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
        if self.options.no_save or not replies:
            return None
        path = answering.save_replies(replies)
        notice(worded("acting.replies_at", path=path))
        return path

    def _show(self, preview: Preview, replies: list[Reply]) -> int:
        if self.judge:
            preview.add(dry_run_job(Docket(self.inputs.rubric, self.inputs.cases, replies), self.judge))
        write_preview(preview, self.options.output_format)
        return 0
