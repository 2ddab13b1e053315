import json
from pathlib import Path
from random import Random

import pytest

from eval_consistency import api
from eval_consistency.analysis.runs import store
from eval_consistency.analysis.runs.saving import save

THINGS = ("soup", "rice", "tea", "rain", "bus", "cat", "map", "boots", "lamp", "jam", "keys", "fog")
TAILS = (
    *("again for me", "sounds fine", "can wait", "is next", "by noon", "went missing"),
    *("was cheap", "looks odd", "on friday", "came late", "with milk", "all day"),
)


class Desk:
    """A persona who writes a few words with no full stop and never says "darn", and replies to score."""

    def __init__(self):
        # No two replies share a frame, which would cost them points.
        self.short = [f"{thing} {TAILS[at]}" for at, thing in enumerate(THINGS)]
        self.also_short = [f"{thing} {TAILS[at - 5]}" for at, thing in enumerate(THINGS)]
        self.long = [
            f"{thing} is {' and '.join(Random(at).sample(TAILS + THINGS, 20))}."
            for at, thing in enumerate(THINGS)
        ]
        self.write_persona()

    def write_persona(
        self, path="persona.json", name="Ash", length="2 to 6 words", wont=('Never says "darn"',)
    ):
        persona = {
            "meta": {"name": name, "type": "persona"},
            "L0_hard_traits": {"wont": [{"trait": trait, "evidence": "Seen often."} for trait in wont]},
            "L2_expression": {
                "message_habits": {"avg_length": length, "punctuation": "Never uses full stops"}
            },
            "L4_interaction_patterns": {"relationship_context": "friend"},
        }
        Path(path).parent.mkdir(exist_ok=True)
        Path(path).write_text(json.dumps(persona), "utf-8")

    def inputs(self, texts, persona="persona.json", ids=None):
        ids = ids or [f"c{at % 12 + 1:02}" for at in range(len(texts))]
        rows = ({"id": name, "reply": text} for name, text in zip(ids, texts, strict=True))
        Path("replies.jsonl").write_text("\n".join(map(json.dumps, rows)), "utf-8")
        return api.load_inputs(Path(persona), Path("replies.jsonl"))

    def score(self, texts, persona="persona.json", ids=None, judge=None):
        """Save a run, and give its id. `judge` makes a Judgement of the inputs."""
        inputs = self.inputs(texts, persona, ids)
        self.report = api.report_on(inputs, judge and judge(inputs))
        self.report = save(self.report, inputs.persona, Path("replies.jsonl"))
        return self.report.id

    def files(self):
        return sorted(store.RUNS.glob("*/*.json"))


@pytest.fixture
def desk(own_folder):
    return Desk()


@pytest.fixture
def compared(cli):
    return lambda *args: json.loads(cli("compare", *args, "--format", "json").stdout)


@pytest.fixture
def listed(cli):
    return lambda *args: json.loads(cli("history", *args, "--format", "json").stdout)["runs"]
