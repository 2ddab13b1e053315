"""A judge's verdicts on a run: what they change, and what they leave open."""

from collections.abc import Callable, Sequence

from eval_consistency.grading.questions import questions_on
from eval_consistency.grading.questions.limits import Limits
from eval_consistency.grading.questions.question import Entry, Grades
from eval_consistency.grading.report import Finding, Judgement, Verdict
from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric

# What is asked about one reply: by question, then by rule.
Asked = dict[str, dict[str, Entry]]


def with_verdicts(
    grades: Grades, verdicts: tuple[Verdict, ...], rubric: Rubric, non_reply: Finding | None
) -> Grades:
    """A verdict on a rule that has since been edited changes nothing."""
    by_question: dict[str, list[Verdict]] = {}
    for verdict in verdicts:
        # A non-reply earns nothing and is not blamed twice, but it may still break a boundary.
        if not non_reply or (verdict.question == Limits.name and verdict.quote):
            by_question.setdefault(verdict.question, []).append(verdict)
    for name, question in questions_on(rubric).items():
        if current := [each for each in by_question.get(name, ()) if question.asked_for(each.rule)]:
            grades = grades | question.apply(grades, current)
    return grades


def question_key(rubric: Rubric) -> Callable[[Verdict], tuple[str, str]]:
    """Verdicts with equal keys answer the same question, whichever scene the judge found to apply."""
    questions = questions_on(rubric)

    def key(verdict: Verdict) -> tuple[str, str]:
        question = questions.get(verdict.question)
        return verdict.question, (question and question.asked_for(verdict.rule)) or verdict.rule

    return key


def is_for(cases: CaseSet, rubric: Rubric) -> bool:
    """What a case expects of one persona says nothing of another."""
    return cases.persona_name.casefold().split() == rubric.persona.casefold().split()


def asked_about(rubric: Rubric, cases: CaseSet, replies: Sequence[Reply]) -> list[Asked]:
    """For each reply. Those that raise the same questions share one object."""
    own_cases = {(case.id, case.user_message): case for case in cases.cases if is_for(cases, rubric)}
    questions = questions_on(rubric).values()
    shared: dict[object, Asked] = {}
    found = []
    for reply in replies:
        case = own_cases.get((reply.id or "", reply.user_message))
        alike = (case, *map(bool, (reply.text, reply.user_message, reply.scene, reply.history)))
        if alike not in shared:
            asked = {question.name: question.asked(reply, case) for question in questions if reply.text}
            shared[alike] = {name: rules for name, rules in asked.items() if rules}
        found.append(shared[alike])
    return found


def unjudged(rubric: Rubric, cases: CaseSet, replies: Sequence[Reply], judgement: Judgement) -> list[int]:
    """The indexes of the replies with a question that is still open."""
    key = question_key(rubric)
    is_open: dict[tuple[int, int], bool] = {}
    found = []
    pairs = zip(asked_about(rubric, cases, replies), judgement.verdicts, strict=True)
    for index, (asked, verdicts) in enumerate(pairs):
        if (alike := (id(asked), id(verdicts))) not in is_open:
            answered = set(map(key, verdicts))
            is_open[alike] = any((name, rule) not in answered for name in asked for rule in asked[name])
        if is_open[alike]:
            found.append(index)
    return found
