"""A few ranked suggestions: which field to fix, and whether the persona or the model is at fault."""

from msgspec import structs

from eval_consistency.analysis.suggestions import catchphrases, gaps, losses, records
from eval_consistency.grading.report import Report, Suggestion
from eval_consistency.inputs.personas.persona import Persona

_MOST_FOR_THE_PERSONA = 6


def _habits(persona: Persona, report: Report, lost: losses.Losses) -> list[Suggestion]:
    if report.rubric.voice and report.rubric.voice.trust == 1:
        from eval_consistency.analysis.suggestions.disagreement import disagreements

        # The real messages are a better witness than the quotes, and stand in for what is not written.
        return disagreements(persona, report.rubric)
    return [
        *catchphrases.missing(persona, report, lost),
        *gaps.contradicted(report, lost),
        *gaps.unusable_habits(persona, report, lost),
        *catchphrases.unused(report),
    ]


def suggest(persona: Persona, report: Report) -> list[Suggestion]:
    """The costliest first. Of those that cost nothing yet, the ones that most likely mislead the score."""
    lost = losses.Losses(report)
    mends = [
        *records.stale_json(persona),
        *records.unapplied_corrections(persona),
        *_habits(persona, report, lost),
        *gaps.scenes_without_entry(persona, report, lost),
        *gaps.unreached_rules(report),
    ][:_MOST_FOR_THE_PERSONA]
    # Points that a fault in the persona explains are not also held against the model.
    explained = {mend.finding.pointer for mend in mends if mend.points}
    unwritten = {at for _, at, _ in lost.by_cause if not persona.value(at)}
    faults = losses.advice(report, lost, explained, unwritten | {mend.finding.pointer for mend in mends})
    ranked = sorted([*mends, *faults], key=lambda suggestion: -round(suggestion.points, 1))
    return [structs.replace(each, line=persona.line_of(each.finding.pointer)) for each in ranked]
