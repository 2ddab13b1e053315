import sys
from pathlib import Path
from typing import Any

import click

from eval_consistency import api
from eval_consistency.analysis.drift.curve import NO_CASES, Drift, trace
from eval_consistency.analysis.drift.falls import FEWEST_TURNS
from eval_consistency.commands import _options
from eval_consistency.commands._scoring import Scoring
from eval_consistency.inputs import limits
from eval_consistency.inputs.chats import read_chat
from eval_consistency.inputs.replies import Reply
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.judging import KEPT_VERDICTS, judgement_for
from eval_consistency.models.resuming import resumable
from eval_consistency.output.drift import FORMATS, write_drift
from eval_consistency.support.console import progress
from eval_consistency.support.errors import InputError

_WORTH_A_BAR = 5000
_HISTORY_TURNS = 60


@click.command("drift")
@_options.persona
@click.argument("chat_path", metavar="CHAT", type=_options.FILE)
@click.option("--speaker", "player", metavar="NAME", help="Who plays the persona in CHAT.")
@click.option(
    "--conversation", type=click.IntRange(min=1), metavar="N", help="Only the file's Nth conversation."
)
@_options.rules
@_options.reference
@click.option("--reference-speaker", "speaker", metavar="NAME", help=_options.WHO_TO_LEARN_FROM)
@_options.judge
@_options.formats(*FORMATS)
@_options.output
@_options.lang
@_options.strict
@_options.no_save
def command(
    persona_path: Path, chat_path: Path, player: str | None, conversation: int | None, **options: Any
) -> None:
    """Score each turn of a long chat, and find where it slips.

    CHAT may be OpenAI messages, SillyTavern, a Claude Code transcript, a chat app's export or a replies
    file. Exits 1 when the chat drifts, or when its turns would fail `score`.

    \b
    persona-eval drift persona.json chat.jsonl
    persona-eval drift persona.json chat.jsonl -o drift.html
    persona-eval drift persona.json chat.jsonl --judge claude --format json
    """
    scoring = Scoring(**options)
    inputs = scoring.load(persona_path, None, chat_path)
    chats = read_chat(chat_path, player, persona_name=inputs.persona.name).conversations
    if conversation and conversation > len(chats):
        raise InputError(worded("program.too_few_conversations", count=len(chats)), chat_path)
    # Those long enough to show a change, or else the longest.
    sizes = {number: len(chat) for number, chat in enumerate(chats, 1)}
    long_enough = [number for number in sizes if sizes[number] >= FEWEST_TURNS]
    numbers = [conversation] if conversation else long_enough or [max(sizes, key=sizes.__getitem__)]
    if sum(sizes[number] for number in numbers) > limits.DRIFT_TURNS:
        raise InputError(worded("program.too_many_turns", limit=limits.DRIFT_TURNS), chat_path)
    chosen = {number: list(chats[number - 1]) for number in numbers}
    if scoring.judge or KEPT_VERDICTS.exists():  # Only a judge reads what came before a turn.
        for number in numbers:
            chosen[number] = [
                chats[number - 1].with_history(at, _HISTORY_TURNS) for at in range(sizes[number])
            ]
    sys.exit(finish_chats(scoring, inputs, chosen, len(chats)))


def finish_chats(scoring: Scoring, inputs: api.Inputs, chats: dict[int, list[Reply]], in_file: int) -> int:
    """Judge the conversations, numbered from 1, and show their curves. Returns the exit status."""
    chats = {number: inputs.marked(turns) for number, turns in chats.items()}
    every_turn = [turn for turns in chats.values() for turn in turns]
    with resumable(save=scoring.save):
        judged = judgement_for(inputs.rubric, NO_CASES, every_turn, model=scoring.judge, save=scoring.save)
    curves, start = [], 0
    with progress(worded("program.scoring"), len(every_turn), show=len(every_turn) >= _WORTH_A_BAR) as bar:
        for number, turns in chats.items():
            part = judged.judgement and judged.judgement.between(start, start + len(turns))
            curves.append(trace(inputs.rubric, turns, part, number, bar))
            start += len(turns)
    if not any(curve.report.checked for curve in curves):
        judged.raise_problem()
        raise api.nothing_to_check(inputs.persona)
    signature, played = curves[0].report.signature, ""
    if inputs.played:
        signature, played = inputs.played.sign(signature), inputs.played.played
    drift = Drift(inputs.rubric.persona, signature, curves, in_file, bool(judged.problem), played)
    write_drift(drift, scoring.output_format, scoring.lang, scoring.output)
    judged.raise_problem()
    return int(not drift.passed or (scoring.strict and drift.provisional))
