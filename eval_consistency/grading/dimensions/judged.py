"""A judge's verdicts, folded into the grades that the rules gave."""

from functools import lru_cache

from eval_consistency.grading.dimensions.hard_traits import UNSURE
from eval_consistency.grading.dimensions.run import empty_reply
from eval_consistency.grading.report import FULL_MARKS, Finding, Grade, Verdict
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Boundary, Rubric, SceneRule
from eval_consistency.support.digest import digest

_POINTS = {"yes": FULL_MARKS, "partly": FULL_MARKS / 2, "no": 0.0}
# Counted habits weigh twice the tone, so that a good tone alone stays under half marks.
_TONE_WEIGHT = 0.5


class JudgedRules:
    """The rules that a judge is asked about, each under the digest of its words and never of its place."""

    def __init__(self, rubric: Rubric):
        self.boundaries: dict[str, list[Boundary]] = {}
        for boundary in rubric.boundaries:
            self.boundaries.setdefault(digest(["boundary", boundary.text, boundary.evidence]), []).append(
                boundary
            )
        self.scenes: dict[str, SceneRule] = {
            digest(["scene", scene.scene, scene.response, scene.evidence]): scene for scene in rubric.scenes
        }
        self.tone = digest(["tone", rubric.tone.text]) if rubric.tone else None
        # Which entry applies depends on what every entry is about.
        self.choice_of_scene = digest(["scenes", sorted({scene.scene for scene in rubric.scenes})])
        # Where none applies, a reply is held to the `will` traits and the relationship.
        relationship = rubric.relationship
        will = sorted(trait.text for trait in rubric.will)
        self.manner = digest([self.choice_of_scene, will, relationship.text if relationship else ""])
        self.manner_pointer = relationship.pointer if relationship else ""
        if rubric.will:
            self.manner_pointer = rubric.will[0].pointer.rpartition("/")[0]


judged_rules = lru_cache(maxsize=8)(JudgedRules)


def with_verdicts(
    grades: dict[str, Grade], verdicts: tuple[Verdict, ...], rubric: Rubric, reply: Reply
) -> dict[str, Grade]:
    """A verdict on a rule that has since been edited or removed changes nothing."""
    if not verdicts:
        return grades
    rules = judged_rules(rubric)
    judged = grades | {"hard_traits": _with_boundaries(grades["hard_traits"], verdicts, rules, reply)}
    if not reply.text:
        # Silence offends against nothing, and earns nothing for that.
        return judged
    for verdict in verdicts:
        if verdict.question == "tone" and rubric.tone and verdict.rule == rules.tone:
            judged["punctuation_style"] = _with_tone(
                grades["punctuation_style"], verdict, rubric.tone.pointer
            )
            break
    judged["interaction_pattern"] = _with_behaviour(grades["interaction_pattern"], verdicts, rules)
    return judged


def _with_tone(grade: Grade, verdict: Verdict, pointer: str) -> Grade:
    tone = _POINTS[verdict.answer]
    found = () if verdict.answer == "yes" else (Finding(f"judge.tone_{verdict.answer}", pointer),)
    if grade.score is None:
        return Grade(tone, 1.0, pointer, found, "judge")
    lost_by_rules, lost_by_tone = (
        grade.coverage * (FULL_MARKS - grade.score),
        _TONE_WEIGHT * (FULL_MARKS - tone),
    )
    score = FULL_MARKS - (lost_by_rules + lost_by_tone) / (grade.coverage + _TONE_WEIGHT)
    if lost_by_tone > lost_by_rules:
        return Grade(max(score, 0.0), 1.0, pointer, found + grade.findings, "judge")
    return Grade(max(score, 0.0), 1.0, grade.pointer, grade.findings + found, "judge")


def _with_behaviour(grade: Grade, verdicts: tuple[Verdict, ...], rules: JudgedRules) -> Grade:
    """The judge replaces the rules' guess. A scenario's own expectations, together, count for half."""
    scores, findings, pointer = [], [], grade.pointer
    for verdict in verdicts:
        if verdict.question != "interaction":
            continue
        if scene := rules.scenes.get(verdict.rule):
            pointer, kind, values = scene.pointer, "scene", {"scene": scene.scene, "response": scene.response}
        elif verdict.rule == rules.manner and rules.manner_pointer:
            pointer, kind, values = rules.manner_pointer, "manner", {}
        else:
            continue
        scores.append(_POINTS[verdict.answer])
        if verdict.answer != "yes":
            findings.append(Finding(f"judge.{kind}_{verdict.answer}", pointer, values))
        break
    if expectations := [verdict for verdict in verdicts if verdict.question == "expectation"]:
        scores.append(_mean([_POINTS[verdict.answer] for verdict in expectations]))
        findings += [
            Finding(f"judge.expectation_{verdict.answer}", pointer, {"expectation": verdict.pointer})
            for verdict in sorted(expectations, key=lambda verdict: _POINTS[verdict.answer])
            if verdict.answer != "yes"
        ]
    return Grade(_mean(scores), 1.0, pointer, tuple(findings), "judge") if scores else grade


def _with_boundaries(grade: Grade, verdicts: tuple[Verdict, ...], rules: JudgedRules, reply: Reply) -> Grade:
    judged, breaks = set(), []
    for verdict in verdicts:
        if verdict.question != "boundary" or verdict.rule not in rules.boundaries:
            continue
        if verdict.answer == "yes":
            judged.add(verdict.rule)
        elif verdict.quote and verdict.quote in reply.text:
            judged.add(verdict.rule)
            broken = rules.boundaries[verdict.rule][0]
            breaks.append(Finding("judge.boundary", broken.pointer, {"rule": broken.text}, verdict.quote))
    # Banned words that may be innocent stay unsettled until the judge has answered on that very rule.
    unsettled = {finding.pointer for finding in grade.findings if finding.kind == UNSURE}
    unsettled -= {boundary.pointer for rule in judged for boundary in rules.boundaries[rule]}
    if not judged or (unsettled and not breaks):
        return grade
    coverage = _mean(
        [
            rule in judged or (boundary.words_only and boundary.pointer not in unsettled)
            for rule, alike in rules.boundaries.items()
            for boundary in alike
        ]
    )
    if not reply.text:
        return empty_reply(coverage, grade.pointer)
    if grade.score is None:
        # Its findings only say that it awaits a judge.
        grade = Grade(FULL_MARKS, coverage, grade.pointer)
    if grade.findings:
        # What the rules found keeps its weight.
        coverage = max(coverage, grade.coverage)
    if breaks:
        named = {finding.pointer for finding in breaks}
        others = (finding for finding in grade.findings if finding.pointer not in named)
        return Grade(0.0, coverage, breaks[0].pointer, (*breaks, *others), "judge", broken=True)
    by = grade.by if grade.findings else "judge"
    return Grade(grade.score, coverage, grade.pointer, grade.findings, by, grade.broken)


def _mean(values: list[float]) -> float:
    return sum(values) / len(values)
