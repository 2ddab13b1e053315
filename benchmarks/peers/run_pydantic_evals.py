"""Five checks through pydantic-evals. One case at a time, printing only the averages, is its quickest way."""

import sys
from dataclasses import dataclass

from checks import CHECKS, read_replies
from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import Evaluator


@dataclass
class Check(Evaluator):
    check: str

    def evaluate(self, ctx):
        return {self.check: CHECKS[self.check](ctx.output)}


async def already_answered(reply):
    return reply


cases = [Case(name=str(number), inputs=reply) for number, reply in enumerate(read_replies(sys.argv[1]))]
dataset = Dataset(name="replies", cases=cases, evaluators=[Check(name) for name in CHECKS])
report = dataset.evaluate_sync(already_answered, progress=False, max_concurrency=1)
assert len(report.cases) == len(cases) and len(report.cases[0].assertions) == len(CHECKS)
print(report.averages().assertions)
