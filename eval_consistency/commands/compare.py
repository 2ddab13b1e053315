from pathlib import Path

import click

from eval_consistency.commands import _options
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.resuming import resumable


@click.command("compare")
@click.argument("old", required=False)
@click.argument("new", required=False)
@click.option(
    "--persona",
    "persona_path",
    type=_options.FILE,
    metavar="FILE",
    callback=_options.persona_file,
    help="Whose runs.  [default: the persona scored last]",
)
@click.option("--require-better", is_flag=True, help="Exit 1 unless the verdict is better.")
@_options.judge
@_options.formats("table", "json", "markdown")
@_options.output
@_options.lang
def command(
    old: str | None,
    new: str | None,
    persona_path: Path | None,
    require_better: bool,
    judge: str | None,
    output_format: str | None,
    output: Path | None,
    lang: str,
) -> None:
    """Say whether the replies got better or worse, or are within noise.

    OLD and NEW are run ids from `history` (the first few characters will do) or saved-run files. The old
    replies are scored again by the new run's rules, so a looser rule never counts as a better performance.
    With --judge, both runs are also judged by the new rules, which an edit to tone or behaviour needs.
    Exits 1 when the verdict is worse, or when OLD is a file and over a tenth of its scenarios have no reply.

    \b
    The last two runs:       persona-eval compare
    Of one persona:          persona-eval compare --persona persona.json
    Any two:                 persona-eval compare 923f 7462
    A baseline and the last: persona-eval compare baseline.json -o comment.md
    """
    from eval_consistency.analysis.runs.comparison import compare
    from eval_consistency.analysis.runs.exporting import exported
    from eval_consistency.analysis.runs.store import choose
    from eval_consistency.output.comparison import write_comparison

    if new is not None and persona_path:
        raise click.UsageError(worded("program.both_runs_named"))
    _options.refuse_overwriting(output, *(Path(name) for name in (old, new) if name), persona_path)
    before, after = choose(old, new, persona_path)
    if judge and after.summary.kind != "scenarios":
        raise click.UsageError(worded("compare.replay_not_judged"))
    if before.summary.veiled or after.summary.veiled:
        before, after = exported(before), exported(after)
    judgement = None
    if judge:
        from eval_consistency.models.judging import judgement_for

        replies = before.replies + after.replies
        with resumable(save=True):
            judged = judgement_for(after.rubric, after.cases, replies, model=judge)
            judged.raise_problem()
        judgement = judged.judgement
    comparison = compare(before, after, judgement)
    from_file = old is not None and not before.summary.id.startswith(old.strip().lower())
    incomplete = from_file and comparison.lacks_scenarios
    write_comparison(comparison, output_format, lang, output, incomplete=incomplete)
    passed = comparison.verdict == "better" if require_better else comparison.verdict != "worse"
    click.get_current_context().exit(0 if passed and not incomplete else 1)
