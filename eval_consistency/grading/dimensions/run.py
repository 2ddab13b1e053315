"""The replies being scored, and the arithmetic that the dimensions share."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import exp, log

from eval_consistency.grading.report import FULL_MARKS, Finding, Grade
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric, Rule
from eval_consistency.text.message import measure

# A cost is the share of a dimension's points that one finding takes.
Cost = tuple[float, Finding]
# No fewer replies can show that something is overdone.
FEWEST_OCCASIONS = 4
_SMALLEST_COST = 0.0025


class Run:
    def __init__(self, replies: Sequence[Reply]):
        self.replies = replies
        self.messages = [measure(reply.text) for reply in replies]
        # Samples of one scenario resemble each other, so together they are one occasion to show a habit.
        ids = [reply.id for reply in replies]
        self.occasions = len(set(ids) - {None}) + ids.count(None)

    def repeated(self) -> list[bool]:
        """Whether a reply is given on over one occasion in twenty, or in a short run on more than one."""
        if len({message.folded for message in self.messages}) == len(self.messages):
            return [False] * len(self.messages)
        given = {
            (message.folded, reply.id or at)
            for at, (reply, message) in enumerate(zip(self.replies, self.messages, strict=True))
        }
        occasions, most = Counter([text for text, _ in given]), max(1, self.occasions // 20)
        return [occasions[message.folded] > most for message in self.messages]

    def sureness(self, share: float, bound: float) -> float:
        """From 0 to 1: how unlikely it is that a habit of rate `bound` gives `share` in a run this size.

        The chance is Chernoff's bound on the binomial tail; the cube keeps mere bad luck almost free.
        """
        divergence = 0.0
        for seen, expected in ((share, bound), (1 - share, 1 - bound)):
            if seen > 0:
                if expected <= 0:
                    return 1.0
                divergence += seen * log(seen / expected)
        return (1 - exp(-self.occasions * divergence)) ** 3


def graded(costs: Iterable[Cost], coverage: float, pointer: str) -> Grade:
    """Each cost takes its share of what the others leave, so faults add up without passing zero."""
    kept = 1.0
    findings = []
    for cost, finding in sorted(costs, key=lambda pair: -pair[0]):
        if cost >= _SMALLEST_COST:
            kept *= 1 - cost
            findings.append(finding)
    return Grade(
        round(FULL_MARKS * kept, 2), coverage, findings[0].pointer if findings else pointer, tuple(findings)
    )


def empty_reply(coverage: float, pointer: str) -> Grade:
    return Grade(0.0, coverage, pointer, (Finding("reasons.empty", pointer),))


def ungraded(kind: str, pointer: str) -> Grade:
    return Grade(None, 0.0, pointer, (Finding(kind, pointer),))


def share_read(rubric: Rubric, rules: Iterable[Rule], *fields: str) -> float:
    """Coverage: the fields that gave a rule, against those that could not be read."""
    read = len({rule.pointer for rule in rules})
    unread = sum(statement.pointer.startswith(fields) for statement in rubric.unread)
    return round(read / (read + unread), 2)
