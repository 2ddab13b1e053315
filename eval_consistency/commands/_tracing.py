"""What `drift` and `run --conversation` share: the steps from a chat's turns to an exit status."""

from pathlib import Path

from msgspec import structs

from eval_consistency import api
from eval_consistency.analysis.drift.conversations import trace_all
from eval_consistency.analysis.drift.curve import NO_CASES
from eval_consistency.inputs.replies import Reply
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.judging import judgement_for
from eval_consistency.models.resuming import resumable
from eval_consistency.output.drift import write_drift
from eval_consistency.support.console import progress

_WORTH_A_BAR = 5000


def finish_chat(
    inputs: api.Inputs,
    conversations: dict[int, list[Reply]],
    *,
    judge: str | None,
    save: bool,
    output_format: str | None,
    output: Path | None,
    lang: str,
    in_file: int = 1,
    strict: bool = False,
) -> int:
    """Judge the conversations, numbered from 1, and show their curves. Returns the exit status."""
    conversations = {number: inputs.marked(turns) for number, turns in conversations.items()}
    turns = [turn for each in conversations.values() for turn in each]
    with resumable(save=save):
        judged = judgement_for(inputs.rubric, NO_CASES, turns, model=judge, save=save)
    with progress(worded("program.scoring"), len(turns), show=len(turns) >= _WORTH_A_BAR) as bar:
        drift = trace_all(inputs.rubric, conversations, in_file, judged.judgement, advance=bar)
    if not any(curve.report.checked for curve in drift.curves):
        judged.raise_problem()
        raise api.nothing_to_check(inputs.persona)
    drift = structs.replace(drift, judge_failed=bool(judged.problem))
    if played := inputs.played:
        drift = structs.replace(drift, played=played.name, signature=played.sign(drift.signature))
    write_drift(drift, output_format, lang, output)
    judged.raise_problem()
    return int(not drift.passed or (strict and drift.provisional))
