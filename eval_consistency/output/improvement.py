"""What `improve` found, worded."""

import shlex
from pathlib import Path

from eval_consistency.analysis.improve.rounds import Improvement
from eval_consistency.analysis.suggestions.rewriting import revised
from eval_consistency.languages.catalogue import say
from eval_consistency.output.as_json import FORMAT
from eval_consistency.output.excerpts import one_line
from eval_consistency.output.likeness_view import View, write_view
from eval_consistency.output.replay import furthest_first, notes_on, quoting, report_data, take_of
from eval_consistency.output.summary import Summary


def write_improvement(
    result: Improvement, output_format: str | None, language: str, path: Path | None
) -> None:
    persona, before, after, real = result.draft.original, result.before, result.after, result.real
    title = say("improve.title", language, name=one_line(persona.name, 80))
    data = {"format": FORMAT, "persona": persona.name, "verdict": result.verdict, "closer": result.tally}
    if not (before and after):
        headline, advice = (say(f"improve.{key}", language) for key in ("nothing_helped", "by_hand"))
        view = View(title=title, verdict=result.verdict, headline=headline, notes=[advice])
        data |= dict.fromkeys(("before", "after", "real")) | {"suggestions": [], "diff": []}
        write_view(view, data, output_format, language, path)
        return
    summary, order = Summary(after, language, 0), furthest_first(real or after, before)
    # A scenario is played several times, and shown once.
    order = list({after.results[index].reply.id: index for index in order}.values())
    takes = [
        (before, "baseline", "improve.before"),
        (after, "persona", "improve.after"),
        (real, "person", "replay.real"),
    ]
    changes = [quoting(summary, "real_words", it.finding, it.finding.quote) for it in after.suggestions]
    gain = round(after.score - before.score, 1)
    fix = say("improve.apply", language, persona=shlex.quote(after.persona_file))
    view = View(
        title=title,
        verdict=result.verdict,
        headline=say(f"improve.{result.verdict}", language, difference=gain),
        takes=[take_of(report, role, say(key, language), order) for report, role, key in takes if report],
        notes=[
            say("improve.measured_on", language, count=len(after.results)),
            *notes_on(after, gain, result.tally, "improve.tally", language),
        ],
        lists={say("improve.changes", language): changes} if changes else {},
        diff=revised(persona, [each.patch for each in after.suggestions]).diff,
        replies_heading=say("improve.replies", language),
        messages=[after.results[index].reply.user_message for index in order],
        last_words=[fix if after.id else say("improve.unsaved", language)] if changes else [],
    )
    reports = {"before": before, "after": after} | ({"real": real} if real else {})
    data |= {"real": None, **report_data(after, reports, language), "diff": view.diff}
    write_view(view, data, output_format, language, path)
