import sys
from pathlib import Path

import click

from eval_consistency.analysis.drift.conversations import worth_tracing
from eval_consistency.api import load_inputs
from eval_consistency.commands import _options
from eval_consistency.commands._tracing import finish_chat
from eval_consistency.inputs import limits
from eval_consistency.inputs.chats import read_chat
from eval_consistency.inputs.chats.chat import Chat
from eval_consistency.inputs.replies import Reply
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.judging.judged import KEPT_VERDICTS
from eval_consistency.models.reading.store import kept_reading
from eval_consistency.output.drift import FORMATS
from eval_consistency.support.console import warn
from eval_consistency.support.errors import InputError

_HISTORY_TURNS = 60


def _turns(conversation: Chat, *, judged: bool) -> list[Reply]:
    """Only a judge reads what came before a turn."""
    if not judged:
        return list(conversation)
    return [conversation.with_history(index, _HISTORY_TURNS) for index in range(len(conversation))]


@click.command("drift")
@_options.persona
@click.argument("chat_path", metavar="CHAT", type=_options.FILE)
@click.option("--speaker", metavar="NAME", help="Who plays the persona in CHAT.")
@click.option(
    "--conversation", type=click.IntRange(min=1), metavar="N", help="Only the file's Nth conversation."
)
@_options.rules
@_options.reference
@click.option("--reference-speaker", metavar="NAME", help="Which person in the reference to learn from.")
@_options.judge
@_options.formats(*FORMATS)
@_options.output
@_options.lang
@_options.strict
@_options.no_save
def command(
    persona_path: Path,
    chat_path: Path,
    speaker: str | None,
    conversation: int | None,
    rules_path: Path | None,
    reference: Path | None,
    reference_speaker: str | None,
    judge: str | None,
    output_format: str | None,
    output: Path | None,
    lang: str,
    strict: bool,
    no_save: bool,
) -> None:
    """Score each turn of a long chat, and find where it slips.

    CHAT may be OpenAI messages, SillyTavern, a Claude Code transcript, a chat app's export or a replies
    file. Exits 1 when the chat drifts, or when its turns would fail `score`.

    \b
    persona-eval drift persona.json chat.jsonl
    persona-eval drift persona.json chat.jsonl -o drift.html
    persona-eval drift persona.json chat.jsonl --judge claude --format json
    """
    _options.refuse_overwriting(output, persona_path, chat_path, rules_path, reference)
    inputs = load_inputs(
        persona_path,
        None,
        rules_path=rules_path,
        reference=reference,
        speaker=reference_speaker,
        reading=kept_reading,
    )
    warn(inputs.warnings)
    conversations = read_chat(chat_path, speaker, persona_name=inputs.persona.name).conversations
    if conversation and conversation > len(conversations):
        raise InputError(worded("program.too_few_conversations", count=len(conversations)), chat_path)
    numbers = [conversation] if conversation else worth_tracing(conversations)
    if sum(len(conversations[number - 1]) for number in numbers) > limits.DRIFT_TURNS:
        raise InputError(worded("program.too_many_turns", limit=limits.DRIFT_TURNS), chat_path)
    chosen = {
        number: _turns(conversations[number - 1], judged=bool(judge) or KEPT_VERDICTS.exists())
        for number in numbers
    }
    status = finish_chat(
        inputs,
        chosen,
        judge=judge,
        save=not no_save,
        output_format=output_format,
        output=output,
        lang=lang,
        in_file=len(conversations),
        strict=strict,
    )
    sys.exit(status)
