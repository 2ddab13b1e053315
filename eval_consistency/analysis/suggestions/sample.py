"""A large run needs no more than a sample to show which words it uses."""

from eval_consistency.grading.report import Report

MOST_REPLIES_NAMED = 200
_SAMPLE = 300


def sample(report: Report) -> list[int]:
    """Indexes of replies, spread evenly, and the same replies whatever their order."""
    results = report.results
    if len(results) <= _SAMPLE:
        return list(range(len(results)))
    texts = [result.reply.text for result in results]
    ordered = sorted(range(len(texts)), key=texts.__getitem__)
    return sorted(ordered[len(texts) * step // _SAMPLE] for step in range(_SAMPLE))
