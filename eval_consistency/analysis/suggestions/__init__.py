"""A few ranked suggestions: which field to fix, and whether the persona or the model is at fault."""

from msgspec import structs

from eval_consistency.analysis.suggestions import catchphrases, gaps, losses, measured
from eval_consistency.grading.dimensions.person import has_trusted_reference
from eval_consistency.grading.report import Report, Suggestion
from eval_consistency.inputs.personas.persona import Persona

_MOST_GAPS = 6


def _sample(report: Report) -> list[int]:
    """Indexes of enough replies to show which words a run uses; the same replies whatever their order."""
    texts, size = [result.reply.text for result in report.results], losses.MOST_REPLIES_NAMED
    ordered = sorted(range(len(texts)), key=texts.__getitem__)
    return sorted({ordered[len(texts) * step // size] for step in range(size)})


def suggest(persona: Persona, report: Report) -> list[Suggestion]:
    """The costliest first. Of those that cost nothing yet, the ones that most likely mislead the score."""
    sample = _sample(report)
    faults = sorted(losses.advice(persona, report), key=lambda each: -each.points)
    mends = [*gaps.stale_json(persona), *gaps.unapplied_corrections(persona)]
    if has_trusted_reference(report.rubric):
        # The real messages are a better witness than the quotes, and stand in for what is not written.
        mends += measured.disagreements(persona, report.rubric)
    else:
        mends += [*catchphrases.missing(persona, report, sample), *catchphrases.unused(report, sample)]
        mends += gaps.unusable_habits(persona, report.rubric)
    mends += [*gaps.scenes_without_entry(persona, report, sample), *gaps.unreached_rules(report)]
    ranked = [*faults, *mends[:_MOST_GAPS]]
    return [structs.replace(each, line=persona.line_of(each.finding.pointer)) for each in ranked]
