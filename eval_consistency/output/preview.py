"""Showing a dry run: every prompt in full, then the calls and tokens to expect."""

from collections.abc import Iterator

from eval_consistency.languages.catalogue import worded
from eval_consistency.models.preview import Planned, Preview
from eval_consistency.models.resuming import count_calls
from eval_consistency.output.destination import write_json, write_output
from eval_consistency.support.console import printable


def write_preview(preview: Preview, output_format: str | None) -> None:
    """Always to standard output: `-o` names a report, which a dry run must not replace."""
    calls = [
        {"round_trip": job.round_trip, "model": job.model, "system": each.system, "messages": each.messages()}
        for job in preview.jobs
        for each in job.prompts
    ]
    totals = {"round_trips": preview.round_trips, "input_tokens": sum(map(_tokens, preview.jobs))}
    if output_format == "json":
        write_json({"format": 1, "calls": len(calls), **totals, "prompts": calls}, None)
    else:
        total = worded("models.preview_total", calls=count_calls(len(calls)), **totals)
        write_output(printable("\n".join([*_lines(preview), total, ""])), None)


def _tokens(job: Planned) -> int:
    return sum(prompt.estimated_tokens() for prompt in job.prompts)


def _lines(preview: Preview) -> Iterator[str]:
    system = ""
    for job in preview.jobs:
        calls = count_calls(len(job.prompts))
        yield worded("models.preview_job", label=job.label, calls=calls, model=job.model, tokens=_tokens(job))
        for number, prompt in enumerate(job.prompts, 1):
            yield worded("models.preview_call", number=number)
            if prompt.system:
                yield "[system] " + (
                    worded("models.preview_same") if prompt.system == system else prompt.system
                )
            system = prompt.system
            yield from (f"[{message['role']}] {message['content']}" for message in prompt.messages())
        yield ""
