"""What `replay` and `improve` share: their options, and the steps before the first call."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import click
from msgspec import Struct

from eval_consistency import api
from eval_consistency.analysis.replay.moments import Split
from eval_consistency.analysis.replay.stage import Stage
from eval_consistency.commands import _options
from eval_consistency.inputs.chats import read_chat
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.reading.store import kept_reading
from eval_consistency.models.resuming import resumable
from eval_consistency.output.destination import check_writable
from eval_consistency.support.console import warn

_MODELS = "claude, claude:MODEL, anthropic:MODEL, openai:MODEL or agent"
# The options that make up a `Staging`; the command takes them as `**options`.
staging_options = _options.together(
    click.option("--speaker", metavar="NAME", help="Which person in the chat the persona is of."),
    _options.rules,
    click.option(
        "--model", metavar="MODEL", default="claude", show_default=True, help=f"The actor: {_MODELS}."
    ),
    click.option(
        "--judge", metavar="MODEL", help="Who reads the replies.  [default: --model, in fresh calls]"
    ),
    click.option(
        "--dry-run", is_flag=True, help="Send nothing. Show what would go, and the calls and tokens."
    ),
    _options.formats("table", "json", "markdown", "html"),
    _options.output,
    _options.lang,
    _options.no_save,
)


class Staging(Struct, kw_only=True):
    speaker: str | None
    rules_path: Path | None
    model: str
    judge: str | None
    dry_run: bool
    output_format: str | None
    output: Path | None
    lang: str
    no_save: bool
    no_judge: bool = False

    def load(self, persona_path: Path, cases_path: Path | None = None) -> api.Inputs:
        if self.no_judge and self.judge is not None:
            raise click.UsageError(worded("acting.two_judges"))
        _options.refuse_overwriting(self.output, persona_path, self.rules_path, cases_path)
        check_writable(self.output)
        inputs = api.load_inputs(
            persona_path, None, cases_path=cases_path, rules_path=self.rules_path, reading=kept_reading
        )
        warn(inputs.warnings)
        return inputs

    def split(self, inputs: api.Inputs, chat_path: Path) -> Split:
        _options.refuse_overwriting(self.output, chat_path)
        chat = read_chat(chat_path, self.speaker, persona_name=inputs.rubric.persona, real=True)
        return Split(chat, inputs.persona)

    def stage(self, inputs: api.Inputs, split: Split | None) -> Stage:
        if split:
            inputs = api.with_real_turns(inputs, split.reference)
        judge = None if self.no_judge else self.model if self.judge is None else self.judge
        return Stage(
            inputs.persona, inputs.rubric, inputs.real_turns, self.model, judge, dry_run=self.dry_run
        )

    def calls(self) -> AbstractContextManager[object]:
        """A dry run ends with no result, and must leave an unfinished run's answers alone."""
        return nullcontext() if self.dry_run else resumable(save=not self.no_save)
