"""Where a run's points went, and advice on the faults that cost most."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from eval_consistency.analysis.suggestions.measured import manner_place, measured_habits
from eval_consistency.grading.report import FULL_MARKS, HABIT, Blame, Finding, Report, Suggestion
from eval_consistency.inputs.personas.persona import Example, Field, Persona
from eval_consistency.text.folding import fold
from eval_consistency.text.message import measure
from eval_consistency.text.phrases import Phrases
from eval_consistency.text.sure_signs import stage_direction

MOST_REPLIES_NAMED = 200
_WEAK_DIMENSION = 12
# Smaller losses are ordinary variation. In a pass, a person's own length and marks vary by more.
_WORTH_ADVICE, _IN_A_PASS = 4.0, 2.5
_MOST_GRAVE = 3
_LONGEST_QUOTE = 120
_DESCRIBED = ("length", "bubbles", "trait", "typed", "typing")
_OF_MANNER = ("question", "preface", "catchphrases")
_OF_THE_MODEL = ("copied", "catchphrases_over", "catchphrases_under")
_TEACHABLE = ("refrain", "narration", "placeholder", "stock")


class Loss(Struct):
    """Points of the total that one fault cost. A grave fault has no `dimension`: it is named at any cost."""

    fault: str
    dimension: str
    example: Finding
    points: float = 0.0
    replies: list[int] = []


def _fault(finding: Finding, dimension: str) -> str:
    """The name of the advice that fits a finding."""
    if finding.question and finding.tolerated is not None:
        return "narration" if (finding.question, finding.tolerated) == ("role", HABIT) else finding.question
    habit, values = finding.values.get("habit"), finding.values
    if habit == "catchphrases" and not values.get("giveaway"):
        return f"catchphrases_{values['side']}"
    if habit in ("word", "opener", "closer"):
        return f"word_{values['side']}"
    if habit in _DESCRIBED:
        return {"quotes": "unwritten", "reference": "unlike_reference"}.get(values["source"], dimension)
    return str(habit or dimension)


def _losses(report: Report) -> list[Loss]:
    """Each grade's lost points are put down to its costliest finding."""
    found: dict[tuple[str, str], Loss] = {}
    results = report.results
    weights = [100 / FULL_MARKS / len(report.dimensions) / (result.coverage or 1) for result in results]

    def add(fault: str, dimension: str, finding: Finding, points: float, replies: list[int]) -> None:
        if (loss := found.get((fault, finding.pointer))) is None:
            loss = found[fault, finding.pointer] = Loss(fault, dimension, finding)
        loss.points += points / len(results)
        loss.replies += replies

    for index, result in enumerate(results):
        if finding := result.non_reply:
            fault = "placeholder" if finding.quote else "non_reply" if result.reply.text.strip() else "empty"
            add(fault, "", finding, 100, [index])
    for dimension, shared in report.faulted_grades.items():
        for grade, indexes in shared:
            finding, replies = grade.findings[0], [at for at in indexes if not results[at].non_reply]
            if grade.score is None or not replies:
                continue
            if grade.broken:
                points = sum(100 - results[at].score for at in replies)
            else:
                points = (FULL_MARKS - grade.score) * grade.coverage * sum([weights[at] for at in replies])
            add(_fault(finding, dimension), "" if finding.question else dimension, finding, points, replies)
    return sorted(found.values(), key=lambda loss: -loss.points)


def _teacher(persona: Persona, loss: Loss) -> Field | Example | None:
    """The quote that shows the model this very fault, unless it is one of many that agree."""
    words = loss.example.values.get("words") or loss.example.quote
    quotes: list[Field | Example] = [*persona.evidence, *persona.examples]
    if loss.fault == "narration":
        showing = [quote for quote in quotes if stage_direction(measure(quote.text.strip('"“”')))]
    else:
        find = Phrases([words]).find
        showing = [quote for quote in quotes if any(find(fold(quote.text)))]
    is_listed = any(fold(words) in fold(phrase.text) for phrase in persona.phrases)
    return showing[0] if 0 < len(showing) <= 2 and not is_listed else None


def advice(persona: Persona, report: Report) -> Iterator[Suggestion]:
    """For each grave fault, and for the costliest fault of each dimension that is weak or lost much."""
    groups: defaultdict[str, list[Loss]] = defaultdict(list)
    for loss in _losses(report):
        groups[loss.dimension].append(loss)
    chosen = groups.pop("", [])[:_MOST_GRAVE]
    # Nobody scores 100 against their own messages: that much is no loss.
    worth = _WORTH_ADVICE + (100 - (report.reference_score or 100)) / 3
    for dimension, losses in groups.items():
        is_weak = (report.dimensions[dimension] or 0) < _WEAK_DIMENSION
        is_variation = report.passed and losses[0].example.values.get("habit") in _DESCRIBED
        least = 1 if is_weak else worth * (_IN_A_PASS if is_variation else 1)
        if sum(loss.points for loss in losses) >= least:
            chosen.append(losses[0])
    patches = {each.finding.pointer: each.patch for each in measured_habits(persona, report.rubric)}
    rules = {boundary.pointer: boundary.text for boundary in report.rubric.boundaries}
    for loss in chosen:
        kind, pointer, example = loss.fault, loss.example.pointer, loss.example
        values = {"words": example.quote, "rule": rules.get(pointer), **example.values}
        values |= {"dimension": loss.dimension, "score": report.dimensions.get(loss.dimension)}
        is_unwritten = values.get("source") in ("quotes", "reference") and kind not in _OF_THE_MODEL
        blame: Blame = "persona" if is_unwritten else "model"
        is_measured = values.get("source") == "reference"
        if kind in _TEACHABLE and (quote := _teacher(persona, loss)):
            kind, pointer, blame = f"taught_{kind}", quote.pointer, "persona"
            values["quote"] = quote.text[:_LONGEST_QUOTE]
        elif kind in _OF_MANNER and is_measured:
            pointer = manner_place(persona)
        replies = tuple(sorted(loss.replies)[:MOST_REPLIES_NAMED])
        finding, patch = Finding(f"suggestions.{kind}", pointer, values), patches.get(pointer, ())
        yield Suggestion(finding, blame, loss.points, replies=replies, patch=patch if is_measured else ())
