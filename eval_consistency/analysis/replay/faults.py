"""Where the replies differ from the person, where the persona does, and the patches for both."""

import re
from collections import defaultdict

from msgspec import structs

from eval_consistency.analysis.replay.masking import masked
from eval_consistency.analysis.replay.moments import Split, spread, wording
from eval_consistency.analysis.suggestions.measured import disagreements, measured_habits
from eval_consistency.analysis.suggestions.patches import add_examples, remove_items
from eval_consistency.grading.dimensions.person import catchphrases_of
from eval_consistency.grading.questions.limits import Limits
from eval_consistency.grading.report import FULL_MARKS, Finding, Judgement, Report, Suggestion
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric
from eval_consistency.text.message import measure
from eval_consistency.text.signs import Sample

_MOST_DIFFERENCES = 6
_EXAMPLES, _EXAMPLES_FROM, _LONGEST_EXAMPLE, _LONGEST_CUE = 12, 200, 450, 120


def differences(report: Report, real: list[Reply]) -> list[tuple[Finding, Reply]]:
    """The costliest first, each with an example. `real` are the real replies at the report's moments."""
    costs: defaultdict[tuple[object, ...], float] = defaultdict(float)
    found: dict[tuple[object, ...], tuple[Finding, list[int]]] = {}
    for grade, indexes in (each for grades in report.faulted_grades.values() for each in grades):
        for rank, finding in enumerate(grade.findings, 1):
            if grade.score is not None and finding.values.get("habit") != "overall":
                key = finding.kind, *map(finding.values.get, ("trait", "words", "amount"))
                costs[key] += (FULL_MARKS - grade.score) / rank * len(indexes)
                found.setdefault(key, (finding, []))[1].extend(indexes)
    ranked: list[tuple[Finding, Reply]] = []
    for key in sorted(costs, key=lambda key: -costs[key])[:_MOST_DIFFERENCES]:
        finding, indexes = found[key]
        pairs = [(report.results[index].reply, real[index]) for index in sorted(indexes)]
        ranked.append((finding, _example(finding, pairs, report.rubric, [example for _, example in ranked])))
    return ranked


def _example(finding: Finding, pairs: list[tuple[Reply, Reply]], rubric: Rubric, used: list[Reply]) -> Reply:
    """All replies pay for a habit of the run, so one is sought that shows it where the person did not."""
    habit, is_over = finding.values.get("habit", ""), finding.values.get("side") == "over"

    def shows(text: str) -> bool:
        message = measure(text)
        holds = habit == "catchphrases" and any(catchphrases_of(rubric).find(message.folded))
        return (holds or Sample([message]).showing("manner", habit)[0]) == is_over

    def aptness(pair: tuple[Reply, Reply]) -> tuple[float, ...]:
        text, own = (reply.text for reply in pair)
        return shows(text), pair[0] not in used, not shows(own), -len(own if habit == "spread" else text)

    return max(pairs, key=aptness)[0]


def boundaries_alone(rubric: Rubric) -> Rubric:
    """For a judge to hold the person's own messages to."""
    return Rubric(persona=rubric.persona, language=rubric.language, boundaries=rubric.boundaries)


def broken_boundaries(persona: Persona, judgement: Judgement | None) -> list[Suggestion]:
    """`judgement` is of the person's own messages."""
    quotes: defaultdict[str, list[str]] = defaultdict(list)
    for verdict in (each for verdicts in (judgement.verdicts if judgement else ()) for each in verdicts):
        if verdict.question == Limits.name and verdict.answer == "no":
            quotes[verdict.pointer].append(verdict.quote)
    return [
        Suggestion(
            Finding("replay.own_break", rule.pointer, {"rule": rule.text, "count": len(said)}, said[0]),
            "persona",
            0.0,
            # One slip, or one misreading by the judge, refutes no rule.
            patch=remove_items(persona, [rule.pointer] if len(said) > 1 else []),
        )
        for rule in persona.boundaries
        if (said := quotes[rule.pointer])
    ]


def mends(persona: Persona, rubric: Rubric, split: Split, examples: int = _EXAMPLES) -> list[Suggestion]:
    """From the earlier part alone: rules that the person breaks, measured habits, and real answers."""
    broken = [
        structs.replace(each, finding=structs.replace(each.finding, quote=masked(each.finding.quote)))
        for each in disagreements(persona, rubric, split.reference)
    ]
    patches = [each.patch for each in broken]
    measured = [each for each in measured_habits(persona, rubric) if each.patch not in patches]
    exchanges = [(_cue(turn.user_message), turn.text) for turn in real_answers(persona, split, examples)]
    if not exchanges:
        return broken + measured
    finding = Finding("replay.real_answers", "", {"count": len(exchanges)})
    return [*broken, *measured, Suggestion(finding, "persona", 0.0, patch=add_examples(persona, exchanges))]


def real_answers(persona: Persona, split: Split, most: int) -> list[Reply]:
    """Exchanges that the persona lacks, from the shortest to the longest, to show the whole range."""
    said, written = wording(*split.reference), [wording(example.text) for example in persona.examples]
    wanted = max(most - sum(words in said for words in written), 0)
    fit = [
        turn
        for turn in split.earlier(_EXAMPLES_FROM)
        if turn.user_message and len(turn.text) <= _LONGEST_EXAMPLE and wording(turn.text) not in written
        # A mask would teach the actor to type it, and braces are macros in a card.
        if not re.search(r"<\w+>|\{\{", turn.text + turn.user_message)
    ]
    return spread(sorted(fit, key=lambda turn: len(turn.text)), wanted)


def _cue(message: str) -> str:
    """The end of what the other person said."""
    last = message.splitlines()[-1]
    return last if len(last) <= _LONGEST_CUE else "…" + last[-_LONGEST_CUE:].split(" ", 1)[-1]
