"""What the commands that score share: their options, and the steps from replies to an exit status."""

from pathlib import Path

import click
from msgspec import Struct

from eval_consistency import api
from eval_consistency.commands import _options
from eval_consistency.grading.dimensions import DIMENSIONS
from eval_consistency.grading.outcome import TOTAL
from eval_consistency.grading.report import FULL_MARKS, NOT_JUDGED
from eval_consistency.languages.catalogue import say, worded
from eval_consistency.models.judging import judgement_for
from eval_consistency.models.reading.store import kept_reading
from eval_consistency.output import FORMATS, write_report
from eval_consistency.support.console import notice, progress, warn

# Fewer replies are scored before a bar could be read.
_WORTH_A_BAR = 20_000


def _marks(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> dict[str, float]:
    marks = {}
    for text in given:
        name, _, number = text.rpartition("=")
        if name and name not in DIMENSIONS:
            raise click.BadParameter(
                worded("program.no_such_dimension", name=repr(name), names=", ".join(DIMENSIONS))
            )
        top = FULL_MARKS if name else 100
        mark = click.FLOAT(number, parameter, context)
        if not 0 <= mark <= top:
            raise click.BadParameter(worded("program.mark_out_of_range", text=repr(text), top=top))
        marks[name or TOTAL] = mark
    return marks


# The options that make up a `Scoring`; the command takes them as `**options`.
scoring_options = _options.together(
    _options.cases,
    _options.cases_language,
    _options.rules,
    _options.reference,
    _options.speaker,
    _options.judge,
    _options.formats(*FORMATS),
    _options.output,
    _options.lang,
    _options.strict,
    click.option(
        "--fail-under",
        "marks",
        metavar="N|DIMENSION=N",
        multiple=True,
        callback=_marks,
        help="Pass mark for the total (70) or for one dimension (10). Repeatable.",
    ),
    _options.no_save,
)


class Scoring(Struct, kw_only=True):
    """A command's options. One that it does not offer keeps its default."""

    cases_path: Path | None = None
    cases_language: str | None = None
    rules_path: Path | None = None
    reference: Path | None = None
    speaker: str | None = None
    judge: str | None = None
    output_format: str | None = None
    output: Path | None = None
    lang: str
    strict: bool = False
    marks: dict[str, float] = {}
    no_save: bool = False

    @property
    def save(self) -> bool:
        return not self.no_save

    def load(
        self, persona_path: Path, replies_path: Path | None, *also_read: Path | None, kept: bool = True
    ) -> api.Inputs:
        """`also_read` are other files that -o must not replace. `kept` uses a model's kept reading."""
        read = (persona_path, replies_path, self.cases_path, self.rules_path, self.reference)
        _options.refuse_overwriting(self.output, *read, *also_read)
        inputs = api.load_inputs(
            persona_path,
            replies_path,
            cases_path=self.cases_path,
            cases_language=self.cases_language,
            rules_path=self.rules_path,
            reference=self.reference,
            speaker=self.speaker,
            reading=kept_reading if kept else None,
        )
        warn(inputs.warnings)
        return inputs

    def finish(self, inputs: api.Inputs, replies_path: Path | None, *, verdicts: Path | None = None) -> int:
        """Judge, score, save and show. Returns the exit status, and raises ModelError if the judge failed."""
        run = inputs.rubric, inputs.cases, inputs.replies
        judged = judgement_for(*run, verdicts_path=verdicts, model=self.judge, save=self.save)
        slow = len(inputs.replies) >= _WORTH_A_BAR
        with progress(worded("program.scoring"), len(DIMENSIONS), show=slow) as bar:
            report = api.report_on(inputs, judged.judgement, marks=self.marks, advance=bar)
        if not report.checked:
            judged.raise_problem()
            raise api.nothing_to_check(inputs.persona)
        if judged.problem:
            report = report.updated(failures=[*report.failures, NOT_JUDGED])
        # A run that is not fully judged is to be repeated, and would then be compared with itself.
        if not (self.no_save or judged.problem):
            from eval_consistency.analysis.runs.saving import save

            report = save(report, inputs.persona, replies_path)
        write_report(report, self.output_format, self.lang, self.output)
        judged.raise_problem()
        refused = self.strict and report.passed and report.provisional
        if refused:
            notice(say("outcome.strict", self.lang))
        return int(refused or not report.passed)
