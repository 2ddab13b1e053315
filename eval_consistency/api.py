"""The pipeline: files -> inputs -> rubric -> grades -> report. Nothing here prints, saves or exits."""

import shlex
from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from pathlib import Path

from msgspec import Struct, structs

from eval_consistency.analysis.suggestions import suggest
from eval_consistency.grading.outcome import failures
from eval_consistency.grading.report import Judgement, Report
from eval_consistency.grading.scoring import evaluate
from eval_consistency.inputs.cases import CaseSet, fixed_cases, load_cases
from eval_consistency.inputs.personas.loading import load_persona
from eval_consistency.inputs.personas.persona import ActorPrompt, Persona
from eval_consistency.inputs.replies import Reply, load_replies
from eval_consistency.languages.catalogue import worded
from eval_consistency.rubric.model_reading import Reading
from eval_consistency.rubric.reading import read_rubric
from eval_consistency.rubric.rules import Rubric
from eval_consistency.support.errors import InputError

StrPath = str | PathLike[str]


class Inputs(Struct):
    persona: Persona
    rubric: Rubric
    cases: CaseSet
    replies: list[Reply]
    warnings: tuple[str, ...] = ()
    real_turns: Sequence[str] = ()  # The reference's own words: never stored, shown or sent.
    played: ActorPrompt | None = None  # Known only when this program had the replies written.

    def marked(self, replies: list[Reply]) -> list[Reply]:
        """The replies, with those that recite the reference marked as such."""
        if not self.real_turns:
            return replies
        from eval_consistency.grading.reference.learning import with_recitals_marked

        return with_recitals_marked(self.rubric, replies, self.real_turns)


def load_inputs(
    persona_path: Path,
    replies_path: Path | None,
    *,
    cases_path: Path | None = None,
    cases_language: str | None = None,
    rules_path: Path | None = None,
    reference: Path | None = None,
    speaker: str | None = None,
    reading: Callable[[Persona], Reading | None] | None = None,
) -> Inputs:
    """Read and check everything that a score depends on. Without `replies_path` there are no replies yet.

    `reading` finds a model's reading of the persona. A rules file outranks it.
    """
    persona = load_persona(persona_path)
    warnings = persona.warnings
    if rules_path:
        from eval_consistency.rubric.file import load_rubric

        rubric, stale = load_rubric(rules_path, persona)
        warnings += stale
    else:
        rubric = read_rubric(persona, reading(persona) if reading else None)
    cases = load_cases(cases_path) if cases_path else fixed_cases(cases_language or rubric.language)
    replies = load_replies(replies_path, cases) if replies_path else []
    inputs = Inputs(persona, rubric, cases, replies, warnings)
    if reference:
        from eval_consistency.inputs.chats import read_chat

        chat = read_chat(reference, speaker, persona_name=rubric.persona, real=True)
        return with_real_turns(inputs, chat.texts)
    if speaker is not None:
        raise InputError(worded("program.speaker_needs_reference"))
    return inputs


def with_real_turns(inputs: Inputs, turns: Sequence[str]) -> Inputs:
    """Hold the replies to these real messages of the person."""
    from eval_consistency.grading.reference.learning import with_reference

    return structs.replace(inputs, rubric=with_reference(inputs.rubric, turns), real_turns=turns)


def with_reading(inputs: Inputs, reading: Reading | None) -> Inputs:
    """Hold the replies to a model's reading of the persona, which has just arrived."""
    inputs = structs.replace(inputs, rubric=read_rubric(inputs.persona, reading))
    return with_real_turns(inputs, inputs.real_turns) if inputs.real_turns else inputs


def nothing_to_check(persona: Persona) -> InputError:
    message = worded("program.nothing_to_check", persona=shlex.quote(str(persona.path)))
    return InputError(message, persona.path)


def _has_rules_for_code(rubric: Rubric) -> bool:
    habits = (rubric.length, rubric.style, rubric.phrases, rubric.unread)
    own_words = (rubric.quotes, rubric.voice)
    return any((*habits, *own_words, rubric.scenes, *(rule.banned for rule in rubric.boundaries)))


def report_on(
    inputs: Inputs,
    judgement: Judgement | None = None,
    *,
    marks: Mapping[str, float] | None = None,
    advance: Callable[[int], None] = lambda steps: None,
) -> Report:
    """Grade the replies, and say whether they pass and what to fix. `marks` replace the pass marks."""
    report = evaluate(inputs.rubric, inputs.cases, inputs.marked(inputs.replies), judgement, advance=advance)
    if marks:
        report = report.updated(failures=failures(report, marks))
    # Habits that are unreadable, or say nothing of these replies, still get a report, which fails.
    if not (judgement or _has_rules_for_code(inputs.rubric)):
        raise nothing_to_check(inputs.persona)
    if played := inputs.played:
        report = report.updated(played=played.played, signature=played.sign(report.signature))
    suggestions = suggest(inputs.persona, report)
    return report.updated(persona_file=str(inputs.persona.path), suggestions=suggestions)


def score(
    persona: StrPath,
    replies: StrPath,
    *,
    cases: StrPath | None = None,
    reference: StrPath | None = None,
    speaker: str | None = None,
    rules: StrPath | None = None,
) -> Report:
    """Score the replies in one file against the persona in another, by rules alone.

    The keywords are the command's options of the same names. Raises InputError on bad input.
    """
    inputs = load_inputs(
        Path(persona),
        Path(replies),
        cases_path=Path(cases) if cases else None,
        rules_path=Path(rules) if rules else None,
        reference=Path(reference) if reference else None,
        speaker=speaker,
    )
    return report_on(inputs)
