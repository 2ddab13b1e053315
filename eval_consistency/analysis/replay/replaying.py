"""The steps of `replay`: one round trip to play, and one to judge."""

from pathlib import Path

from msgspec import Struct, structs

from eval_consistency.analysis.replay import faults
from eval_consistency.analysis.replay.closeness import Closeness, Tally
from eval_consistency.analysis.replay.moments import Split, shown_with, with_answer
from eval_consistency.analysis.replay.stage import Lift, Stage, lift_of
from eval_consistency.grading.report import Finding, Judgement, Report
from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.personas.persona import ActorPrompt
from eval_consistency.inputs.replies import Reply
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.judging import judgement_for
from eval_consistency.models.judging.docket import Docket
from eval_consistency.models.judging.hearing import dry_run_job
from eval_consistency.models.model import Job
from eval_consistency.support.console import notice
from eval_consistency.support.errors import ModelError, WaitingForAgent

MOMENTS = 24
_CHECKED_TURNS = 40
_NO_PERSONA = (
    "Write the next reply in this text chat between two people who know each other, in the chat's language. "
    "Put each message of a burst on its own line."
)


class Replay(Struct, frozen=True):
    real: Report
    played: Report  # With the suggestions for the persona.
    no_persona: Report
    lift: Lift
    tally: Tally | None  # The persona against no persona.
    differences: list[tuple[Finding, Reply]]  # Each with an example.
    problem: str = ""  # Why a judge that was asked for gave no answer.


def replay(stage: Stage, split: Split, *, save: bool) -> Replay:
    real = split.moments
    checked = split.earlier(_CHECKED_TURNS) if stage.judge and stage.rubric.boundaries else []
    own_turns = [Reply(turn.text, turn.id) for turn in checked]
    stage.announce(map(shown_with, real), map(with_answer, real + own_turns))
    played = stage.play(stage.persona.actor_prompt, real)
    nobody = stage.play(ActorPrompt(_NO_PERSONA, ""), real)
    nobody.job.for_good, nobody.job.label = True, worded("replay.without_persona")
    stage.ask(played.job, nobody.job)
    tally, judgement, problem = None, None, ""
    if stage.judge:
        closeness = Closeness(stage.judge, real, nobody.replies, played.replies)
        try:
            judgement = _judge(stage, closeness.job, own_turns, save)
            tally = closeness.tally
        except ModelError as error:
            problem = str(error)
    return weighed(stage, split, played.replies, nobody.replies, tally, judgement, problem)


def weighed(
    stage: Stage,
    split: Split,
    played: list[Reply],
    nobody: list[Reply],
    tally: Tally | None = None,
    judgement: Judgement | None = None,
    problem: str = "",
) -> Replay:
    """The result of the replies at the split's moments. `judgement` is of the person's own messages."""
    persona = stage.persona
    real, with_persona, without = map(stage.score, (split.moments, played, nobody))
    mends = faults.mends(persona, stage.rubric, split)
    named = {each.finding.pointer for each in mends if each.patch}
    broken = [
        each for each in faults.broken_boundaries(persona, judgement) if each.finding.pointer not in named
    ]
    suggestions = [
        structs.replace(each, line=persona.line_of(each.finding.pointer)) for each in broken + mends
    ]
    with_persona = structs.replace(with_persona, suggestions=suggestions, persona_file=str(persona.path))
    lift = lift_of(stage.compare(without, with_persona), tally)
    return Replay(
        real, with_persona, without, lift, tally, faults.differences(with_persona, split.moments), problem
    )


def _judge(stage: Stage, closeness: Job, own_turns: list[Reply], save: bool) -> Judgement | None:
    """Asks for closeness, and whether the person keeps to their boundaries. An agent gets both at once."""
    asked = faults.boundaries_alone(stage.rubric), CaseSet(()), own_turns
    if stage.preview:
        stage.ask(closeness, dry_run_job(Docket(*asked), closeness.model))
        return None
    briefs, judgement = list[Path](), None
    try:
        stage.ask(closeness)
    except WaitingForAgent as waiting:
        briefs += waiting.briefs
    try:
        if own_turns:
            judged = judgement_for(*asked, model=closeness.model, save=save)
            judgement = judged.judgement
            if judged.problem:
                notice(worded("replay.boundaries_unchecked", reason=judged.problem))
    except WaitingForAgent as waiting:
        briefs += waiting.briefs
    if briefs:
        raise WaitingForAgent(worded("models.waiting"), briefs)
    return judgement
