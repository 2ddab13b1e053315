"""A comparison of two runs: for a terminal, as a pull-request comment, or as JSON."""

import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from eval_consistency.analysis.runs.comparison import Comparison, Movement
from eval_consistency.analysis.runs.run import Summary
from eval_consistency.grading.report import PASS_MARK
from eval_consistency.languages.catalogue import say
from eval_consistency.output import markdown
from eval_consistency.output.destination import announce, format_for, write_json, write_output
from eval_consistency.output.excerpts import one_line
from eval_consistency.output.history import FORMAT, run_data, signed

Table = tuple[str, list[list[str]]]  # A title, and rows that start with the headings.

_MOVED = 10.0  # Points that a scenario has to move to be listed.
_MOST_SCENARIOS = 8
_CASES = ("newly_broken", "broken_more", "excused", "broken_elsewhere", "still_broken", "mended")
_MODELS = ("claude", "anthropic", "openai", "agent")  # A judge of another name came from a file of verdicts.
# `fix` writes card.png anew as card-v2.png.
_CARD_VERSION = re.compile(r"(-v\d+)+(?=\.(png|charx)$)", re.IGNORECASE)
_STYLES = {"better": "bold green", "worse": "bold red", "within_noise": "bold yellow"}


def write_comparison(
    comparison: Comparison, output_format: str | None, lang: str, path: Path | None, *, incomplete: bool
) -> None:
    wording = _Wording(comparison, lang, incomplete)
    output_format = output_format or format_for(path, ("table", "json", "markdown"))
    if output_format == "json":
        write_json(_data(wording), path)
    elif output_format == "markdown":
        write_output("\n\n".join(filter(None, _markdown(wording))) + "\n", path)
    else:
        _show(wording, path)
    announce(f"{wording.verdict}  {wording.figure} · {wording.runs}", path)


class _Wording:
    def __init__(self, comparison: Comparison, language: str, incomplete: bool):
        self.comparison, self.language, self.incomplete = comparison, language, incomplete
        old, new, pairing = comparison.old.summary, comparison.new.summary, comparison.pairing
        self.name = one_line(new.persona, 80)
        self.runs = " → ".join(
            self.say(f"run_of_{run.kind}", id=run.id, score=run.score) for run in (old, new)
        )
        self.verdict = self.say(comparison.verdict)
        if not comparison.meaning_judged:
            basis = "one_judged" if old.judge or new.judge else "style_only"
            self.verdict = self.say(
                "partly_judged" if comparison.partly_judged else basis, headline=self.verdict
            )
        if incomplete:
            self.verdict = self.say(
                "incomplete", missing=pairing.old.left_out, count=pairing.old.left_out + len(pairing.groups)
            )
        found = comparison.estimate
        # To hundredths first, as JSON and a saved run have it, so that `history` shows the same tenth.
        figures = {
            name: round(round(getattr(found, name), 2), 1) or 0.0 for name in ("difference", "low", "high")
        }
        bounded = math.isfinite(found.low) and not pairing.same_replies
        self.figure = self.say("figure" if bounded else "figure_only", **figures)
        broken = comparison.broken | {"excused": comparison.excused}
        self.broken = {case: broken[case] for case in _CASES}
        # Likeness to a real person is scored on the whole run, so every scenario would show the total.
        scenarios = [] if comparison.new.rubric.voice else comparison.scenarios
        self.moved = [each for each in scenarios if abs(each.difference) >= _MOVED]
        more = len(self.moved) - _MOST_SCENARIOS
        self.left_out = self.say("left_out", count=more) if more > 0 else ""

    def say(self, key: str, /, **values: object) -> str:
        return say(f"compare.{key}", self.language, **values)

    def notes(self) -> list[str]:
        return [*self._boundaries(), *self._reasons(), *self._scope()]

    def _boundaries(self) -> Iterator[str]:
        for kind, found in self.broken.items():
            for each in found:
                rule = self.say(kind, rule=one_line(each.rule, 160) or self.say("stay_in_role"))
                first = {
                    "id": one_line(each.id or self.say("a_reply"), 40),
                    "quote": one_line(each.quote, 120),
                }
                seen = self.say("breakers" if each.replies > 1 else "breaker", more=each.replies - 1, **first)
                yield f"{rule} · {seen} · {one_line(each.pointer)}"

    def _reasons(self) -> Iterator[str]:
        comparison = self.comparison
        old, new = comparison.old.summary, comparison.new.summary
        if "improve" in (old.kind, new.kind):
            yield self.say("trial")
        if comparison.newly_fails:
            yield self.say("newly_fails")
        if comparison.more_replies_fail:
            yield self.say("more_replies_fail", mark=PASS_MARK)
        if edits := comparison.unchecked_edits:
            judges = (judge for judge in (new.judge, old.judge) if judge and judge.split(":")[0] in _MODELS)
            judge = one_line(next(judges, "claude"), 80)
            yield self.say("unchecked_edits", fields=one_line(", ".join(edits)), judge=judge)
        yield from self._played()
        if self.incomplete:
            yield self.say("answer_the_rest", verdict=self.say(comparison.verdict))
        elif comparison.pairing.same_replies:
            yield self.say("same_answers" if comparison.played_changed else "same_replies")
        elif comparison.samples_needed and new.kind != "scenarios":
            yield self.say("more_exchanges")
        elif count := comparison.samples_needed:
            if math.isinf(comparison.estimate.low):
                yield self.say("too_few")
            paired = any(each.user_message for each in comparison.scenarios)
            yield self.say("samples" if paired else "samples_unpaired", count=count)
        elif comparison.verdict == "within_noise":
            yield self.say(
                "held_back" if comparison.clear else "too_small", smallest=comparison.smallest_change
            )

    def _played(self) -> Iterator[str]:
        """In a forge folder, and under --prompt, one file is played and another gives the rules."""
        old, new = self.comparison.old.summary, self.comparison.new.summary
        files = {"played": one_line(new.played, 160), "persona": one_line(new.persona_path)}
        if self.comparison.played_changed and old.persona_digest == new.persona_digest:
            yield self.say("only_played_edited", **files)
        elif self.comparison.played_changed is False and old.persona_digest != new.persona_digest:
            yield self.say("edit_not_played", **files)

    def _scope(self) -> Iterator[str]:
        comparison, pairing = self.comparison, self.comparison.pairing
        old, new = comparison.old.summary, comparison.new.summary
        if _whose(old) != _whose(new):
            yield self.say("other_persona", new=one_line(new.persona_path))
        if pairing.old.left_out or pairing.new.left_out:
            only = {"old": pairing.old.left_out, "new": pairing.new.left_out}
            yield self.say("scenarios_differ", shared=len(pairing.groups), **only)
        if not pairing.same_replies and not all(each.user_message for each in comparison.scenarios):
            yield self.say("unpaired")
        if old.judge and new.judge and old.judge != new.judge and not pairing.judged_again:
            yield self.say("judges_differ", old=one_line(old.judge, 80), new=one_line(new.judge, 80))
        if pairing.old.verdicts_left_out or pairing.new.verdicts_left_out:
            yield self.say("questions_differ")
        if old.is_outdated or new.is_outdated:
            yield self.say("rescored")
        if new.veiled:
            yield self.say("veiled")
        if new.repeated and new.previous == old.id:
            yield self.say("repeated")

    def tables(self) -> Iterator[Table]:
        comparison = self.comparison
        causes = {"replies_changed": comparison.estimate.difference}
        if comparison.rules_changed:
            causes["rules_changed"] = comparison.rules_difference
        # Scores are shown to a tenth, so less than this is rounding.
        if abs(comparison.sampling_difference) > 0.15 and not comparison.new.summary.veiled:
            causes["sampling_changed"] = comparison.sampling_difference
        if len(causes) > 1:
            rows = [[self.say(cause), signed(points)] for cause, points in causes.items()]
            yield self.say("causes"), [[self.say("cause"), self.say("change")], *rows]
        if not comparison.pairing.same_replies:
            dimensions = comparison.dimensions
            names = [say("report.dimension_name", self.language, dimension=each.name) for each in dimensions]
            yield self._movements("dimension", names, dimensions)
        if shown := self.moved[:_MOST_SCENARIOS]:
            names = [f"{each.name} {each.scene or each.user_message}".strip() for each in shown]
            yield self._movements("scenario", [name or self.say("no_scenario") for name in names], shown)

    def _movements(self, kind: str, names: list[str], movements: list[Movement]) -> Table:
        rows = [
            [one_line(name, 60), f"{each.old:.1f}", f"{each.new:.1f}", signed(each.difference)]
            for name, each in zip(names, movements, strict=True)
        ]
        return self.say(f"{kind}s"), [[self.say(key) for key in (kind, "old", "new", "change")], *rows]


def _whose(run: Summary) -> tuple[str, str]:
    return _CARD_VERSION.sub("", run.persona_path), run.persona


def _show(wording: _Wording, path: Path | None) -> None:
    from eval_consistency.output.table import show_table
    from eval_consistency.output.terminal import open_console

    with open_console(path) as console:
        console.paragraph(console.text(wording.name, "bold"), f" · {wording.runs}")
        console.line()
        style = _STYLES["worse" if wording.incomplete else wording.comparison.verdict]
        console.paragraph(console.text(wording.verdict, style), f"  {wording.figure}")
        for note in wording.notes():
            console.paragraph(note, first="  - ")
        for title, (headings, *rows) in wording.tables():
            console.heading(title)
            show_table(console, headings, [list(map(console.text, row)) for row in rows], text_columns={0})
        if wording.left_out:
            console.paragraph(console.text(wording.left_out, "dim"), first="  ")


def _markdown(wording: _Wording) -> Iterator[str]:
    yield f"## {markdown.escape(wording.name)} · {wording.verdict}"
    yield markdown.escape(f"{wording.figure} · {wording.runs}")
    yield "\n".join(f"- {markdown.escape(note)}" for note in wording.notes())
    for title, (headings, *rows) in wording.tables():
        yield f"### {title}"
        yield markdown.table(headings, rows)
    yield wording.left_out


def _data(wording: _Wording) -> dict[str, Any]:
    comparison = wording.comparison
    found, pairing = comparison.estimate, comparison.pairing
    return {
        "format": FORMAT,
        "verdict": comparison.verdict,
        "incomplete": wording.incomplete,
        "meaning_judged": comparison.meaning_judged,
        "unchecked_edits": comparison.unchecked_edits,
        "newly_fails": comparison.newly_fails,
        "more_replies_fail": comparison.more_replies_fail,
        "difference": round(found.difference, 2),
        "interval": [round(found.low, 2), round(found.high, 2)] if math.isfinite(found.low) else None,
        "p_value": float(f"{found.p_value:.3g}"),
        "rules_difference": round(comparison.rules_difference, 2),
        "sampling_difference": round(comparison.sampling_difference, 2),
        "samples_needed": comparison.samples_needed,
        "same_replies": pairing.same_replies,
        "rules_changed": comparison.rules_changed,
        "played_changed": comparison.played_changed,
        "old": run_data(comparison.old.summary),
        "new": run_data(comparison.new.summary),
        "notes": wording.notes(),
        "boundaries": wording.broken,
        "dimensions": {each.name: _movement(each) for each in comparison.dimensions},
        "scenarios": [
            {"id": each.name or None, "scene": each.scene, "user_message": each.user_message}
            | _movement(each)
            for each in comparison.scenarios
        ],
        "scenarios_left_out": {"old": pairing.old.left_out, "new": pairing.new.left_out},
    }


def _movement(movement: Movement) -> dict[str, float]:
    return {name: round(getattr(movement, name), 2) for name in ("old", "new", "difference")}
