"""A replay, worded."""

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from eval_consistency.analysis.replay.closeness import Tally
from eval_consistency.analysis.replay.replaying import Replay
from eval_consistency.grading.report import Finding, Report
from eval_consistency.languages.catalogue import say
from eval_consistency.output.as_json import FORMAT, finding_data
from eval_consistency.output.excerpts import one_line
from eval_consistency.output.likeness_view import Take, View, write_view
from eval_consistency.output.summary import Note, Summary


def write_replay(replay: Replay, output_format: str | None, language: str, path: Path | None) -> None:
    reports = {"real": replay.real, "played": replay.played, "no_persona": replay.no_persona}
    data = report_data(replay.played, reports, language) | {"lift": replay.lift, "closer": replay.tally}
    data["differences"] = [
        finding_data(finding, language)
        | {key: finding.values.get(key) for key in ("habit", "side", "real", "share")}
        | {"example": example.text}
        for finding, example in replay.differences
    ]
    write_view(replay_view(replay, language), data, output_format, language, path)


def replay_view(replay: Replay, language: str) -> View:
    summary = Summary(replay.played, language, 0)
    order = furthest_first(replay.real, replay.played)
    lists = {
        "differences": [quoting(summary, "example", each, it.text) for each, it in replay.differences],
        "mends": [
            quoting(summary, "own_words", it.finding, it.finding.quote) for it in replay.played.suggestions
        ],
    }
    change = replay.played.change
    lift = round(replay.played.score - replay.no_persona.score, 1)
    gap = round(replay.real.score - replay.played.score, 1)
    return View(
        title=say("replay.title", language, name=summary.name, count=len(order)),
        verdict=replay.lift,
        headline=say(f"replay.{replay.lift}", language, difference=lift),
        takes=[
            take_of(replay.no_persona, "baseline", say("replay.no_persona", language), order),
            take_of(replay.played, "persona", say("replay.played", language), order),
            take_of(replay.real, "person", say("replay.real", language), order),
        ],
        notes=[
            say("replay.gap" if gap > 0 else "replay.no_gap", language, gap=gap),
            *notes_on(replay.played, lift, replay.tally, "replay.tally", language),
            *([summary.say(change.verdict, difference=change.difference)] if change else []),
        ],
        lists={say(f"replay.{name}", language): notes for name, notes in lists.items() if notes},
        replies_heading=say("replay.furthest", language),
        messages=[replay.real.results[index].reply.user_message for index in order],
        last_words=list(filter(None, [summary.fixable(shlex.quote(replay.played.persona_file))])),
    )


def furthest_first(target: Report, played: Report) -> list[int]:
    """By the gap in score, and then in length."""

    def distance(index: int) -> tuple[float, float]:
        aim, result = target.results[index], played.results[index]
        shorter, longer = sorted((len(aim.reply.text), len(result.reply.text)))
        return round(aim.score - result.score), longer / shorter

    return sorted(range(len(played.results)), key=distance, reverse=True)


def take_of(report: Report, role: str, label: str, order: list[int]) -> Take:
    return Take(role, label, report.score, [report.results[index].reply.text for index in order])


def quoting(summary: Summary, key: str, finding: Finding, words: str) -> Note:
    return summary.note(finding, words and say(f"replay.{key}", summary.language, words=one_line(words, 160)))


def notes_on(report: Report, gain: float, tally: Tally | None, key: str, language: str) -> Iterator[str]:
    """What the judge found, and what the scores lack."""
    if tally:
        yield say(key, language, wins=tally.wins, losses=tally.losses, ties=tally.ties)
        if tally.opposes(gain):
            yield say("replay.disputed", language)
    if voice := report.rubric.voice:
        if not tally:
            yield say("replay.unjudged", language)
        if voice.trust < 1:
            yield say("replay.short_chat", language, turns=voice.turns)


def report_data(main: Report, reports: dict[str, Report], language: str) -> dict[str, Any]:
    """Each report's scores and replies under its name, and the suggestions of the `main` one."""
    whole = main.to_dict(language)
    exchanges = [
        {"id": result.reply.id, "user_message": result.reply.user_message}
        | {name: report.results[index].reply.text for name, report in reports.items()}
        | {"scores": {name: report.results[index].score for name, report in reports.items()}}
        for index, result in enumerate(main.results)
    ]
    return {
        "format": FORMAT,
        **{key: whole[key] for key in ("persona", "signature", "change")},
        **{name: report.score for name, report in reports.items()},
        "dimensions": {name: report.dimensions for name, report in reports.items()},
        "exchanges": exchanges,
        "suggestions": whole["suggestions"],
    }
