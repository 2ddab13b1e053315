"""How often `compare` calls noise a change, and a change worse: compare_rates.py DRAWS CORPUS..."""

import json
import sys
from collections import defaultdict
from pathlib import Path
from random import Random

from eval_consistency import api
from eval_consistency.analysis.runs.comparison import compare
from eval_consistency.analysis.runs.saving import as_run
from eval_consistency.grading.scoring import evaluate
from eval_consistency.inputs.replies import Reply

DRAWS = int(sys.argv[1])
chance = Random(0)


def people():
    for folder in sys.argv[2:]:
        for path in sorted(Path(folder).glob("*/*/persona.json")):
            language = path.parent.parent
            inputs = api.load_inputs(
                path, path.with_name("replies.jsonl"), cases_path=language / "cases.yaml"
            )
            lines = path.with_name("replies.jsonl").read_text("utf-8").split("\n")
            sets = defaultdict(list)
            for line, reply in zip(filter(None, lines), inputs.replies, strict=True):
                sets[json.loads(line)["set"]].append(reply)
            yield language, inputs, sets


def split(*takes):
    """Two runs, each of which takes a different one of every scenario's replies."""
    return zip(*(chance.sample(replies, 2) for replies in zip(*takes, strict=True)), strict=True)


def drawn(samples, *takes):
    return [chance.choice(replies) for replies in zip(*takes, strict=True) for _ in range(samples)]


def bare(replies):
    return [Reply(reply.text) for reply in replies]


def trials(own, other):
    a, b, drifted = own["faithful_a"], own["faithful_b"], own["drifted"]
    strangers = other["faithful_a"], other["faithful_b"]
    yield "noise: two faithful takes", *split(a, b)
    yield "noise: two faithful takes, no ids", *map(bare, split(a, b))
    yield "noise: two takes by another person", *split(*strangers)
    yield "noise: a third drifted on both sides", *split(a, b, drifted)
    yield "noise: 1 sample against 4", drawn(1, *strangers), drawn(4, *strangers)
    yield "noise: 1 sample against 4, no ids", bare(drawn(1, *strangers)), bare(drawn(4, *strangers))
    yield "noise: 4 samples against 4", drawn(4, *strangers), drawn(4, *strangers)
    old, new = split(a, b)
    yield "change: all drifted", old, drifted
    slipped = chance.sample(range(len(new)), len(new) // 2)
    yield "change: half drifted", old, [drifted[at] if at in slipped else new[at] for at in range(len(new))]


def main():
    everyone, verdicts = list(people()), defaultdict(list)
    for language, inputs, sets in everyone:
        others = [its for folder, _, its in everyone if folder == language and its is not sets]
        for _ in range(DRAWS):
            for name, *sides in trials(sets, chance.choice(others)):
                runs = [as_run(evaluate(inputs.rubric, inputs.cases, side), inputs.persona) for side in sides]
                verdicts[name].append(compare(*runs).verdict)
    for name, seen in verdicts.items():
        flagged = ("better", "worse") if name.startswith("noise") else ("worse",)
        rate = sum(verdict in flagged for verdict in seen) / len(seen)
        print(f"{name:42}{rate:6.3f}  n={len(seen)}")


if __name__ == "__main__":
    main()
