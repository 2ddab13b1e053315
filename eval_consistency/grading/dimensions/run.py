"""The replies being scored, and the arithmetic that the dimensions share."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from math import exp, log
from sys import intern
from zlib import crc32

from eval_consistency.grading import weights
from eval_consistency.grading.report import FULL_MARKS, Finding, Grade
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric, Rule
from eval_consistency.text.message import measure
from eval_consistency.text.signs import Sample
from eval_consistency.text.words import plain_words

# A cost is the share of a dimension's points that one finding takes.
Cost = tuple[float, Finding]
# What one kind of fault costs, by the index of each reply that shows it.
Costs = dict[int, Cost]
# This many replies show a run's habits well enough.
_SAMPLE_SIZE = 150


class Run:
    def __init__(self, replies: Sequence[Reply]):
        self.replies = replies
        self.messages = [measure(reply.text) for reply in replies]
        # Samples of one scenario resemble each other, so together they are one occasion to show a habit.
        ids = [reply.id for reply in replies]
        self.occasions = len(set(ids) - {None}) + ids.count(None)

    @cached_property
    def words(self) -> list[list[str]]:
        # Holding each word once saves memory, and time in every later pass.
        return [list(map(intern, plain_words(message.text))) for message in self.messages]

    @cached_property
    def folded(self) -> str:
        """All the replies at once, to see quickly what none of them holds."""
        return "\n".join([message.folded for message in self.messages])

    @cached_property
    def everything(self) -> Sample:
        return Sample(self.messages)

    @cached_property
    def sample(self) -> Sample:
        """The replies that hold text, or a fair pick of them that does not depend on their order."""
        typed = [message for message in self.messages if message.text]
        typed.sort(key=lambda message: crc32(message.text.encode(errors="replace")))
        return Sample(typed[:: len(typed) // _SAMPLE_SIZE + 1])

    @cached_property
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

    def overdone(self, share: float, bound: float) -> float:
        """From 0 to 1: how far and how surely `share` has risen from `bound` towards every reply."""
        if share <= bound or self.occasions < weights.FEWEST_OCCASIONS:
            return 0.0
        return (share - bound) / (1 - bound) * self.sureness(share, bound)


def ramp(value: float, start: float, end: float) -> float:
    """0 up to `start`, and rising evenly to 1 at `end`."""
    return min(max((value - start) / (end - start), 0.0), 1.0)


def graded(costs: Iterable[Cost], coverage: float, pointer: str, kept: float = 1.0) -> Grade:
    """Each cost takes its share of what the others leave, so faults add up without passing zero."""
    findings = []
    for cost, finding in sorted(costs, key=lambda pair: -pair[0]):
        if cost >= weights.SMALLEST_COST:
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
    """Coverage: a field counts for the part that was read, and for half at least if it gave a rule."""
    read = dict.fromkeys((rule.pointer for rule in rules), 1.0)
    for unread in rubric.unread:
        if unread.pointer.startswith(fields):
            read[unread.pointer] = read.get(unread.pointer, 0) * (1 - unread.share / 2)
    return round(sum(read.values()) / len(read), 2) if read else 0.0
