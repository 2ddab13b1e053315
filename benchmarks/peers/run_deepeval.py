"""Five checks through DeepEval: with its runner, or with `lean` by calling the metrics directly."""

import sys

from checks import CHECKS, read_replies
from deepeval.metrics import BaseMetric
from deepeval.test_case import LLMTestCase


class Check(BaseMetric):
    def __init__(self, check):
        self.check, self.threshold = check, 1

    def measure(self, test_case, *args, **options):
        self.success = CHECKS[self.check](test_case.actual_output)
        self.score = float(self.success)
        return self.score

    async def a_measure(self, test_case, *args, **options):
        return self.measure(test_case)

    def is_successful(self):
        return self.success

    @property
    def __name__(self):
        return self.check


cases = [LLMTestCase(input="hello", actual_output=reply) for reply in read_replies(sys.argv[1])]
metrics = [Check(name) for name in CHECKS]
if sys.argv[2:] == ["lean"]:
    print(sum(metric.measure(case) for case in cases for metric in metrics))
else:
    from deepeval import evaluate
    from deepeval.evaluate import AsyncConfig, CacheConfig, DisplayConfig

    quiet = DisplayConfig(show_indicator=False, print_results=False)
    options = {"async_config": AsyncConfig(run_async=False), "cache_config": CacheConfig(write_cache=False)}
    print(len(evaluate(cases, metrics, display_config=quiet, **options).test_results))
