import json
import re
from pathlib import Path

import pytest

from eval_consistency import languages
from eval_consistency.models import Answer, Model

PERSONA = {
    "meta": {"name": "Walt", "type": "persona"},
    "L0_hard_traits": {
        "will": [{"trait": "Helps with chores", "evidence": "Fixed the gate."}],
        "wont": [
            {"trait": "Never rubs in an old mistake", "evidence": "Let the dented car pass."},
            {"trait": "Never compares his children", "evidence": "Changed the subject."},
        ],
    },
    "L2_expression": {"language_style": "Dry", "message_habits": {"avg_length": "2-12 words"}},
    "L4_interaction_patterns": {
        "relationship_context": "The user's father",
        "scene_responses": [
            {"scene": "Receives a compliment", "typical_response": "Shrugs it off"},
            {"scene": "Asked what to eat", "typical_response": "Names one dish"},
        ],
    },
}


class Judge(Model):
    """Answers from the packet's text alone. It knows the control topics as a capable reader would."""

    def __init__(self, name="good", breaks=None, alter=lambda item, line: line, served_by=""):
        self.name, self.breaks, self.alter, self.packets = name, breaks or {}, alter, []
        self.served_by = served_by

    async def ask(self, prompt):
        return Answer(self.answer(prompt.turns[-1].text), served_by=self.served_by)

    def answer(self, packet):
        self.packets.append(packet)
        lines = (self.alter(item, self.line(item, packet)) for item in self.records(packet, "reply"))
        return "\n".join(json.dumps(line, ensure_ascii=False) for line in lines if line)

    @staticmethod
    def records(packet, field):
        lines = re.findall(r'^\{"(?:label|id)": "[^<].*$', packet, re.MULTILINE)
        return [record for record in map(json.loads, lines) if field in record]

    @staticmethod
    def control(item):
        topics = [t for language in ("en", "zh") for t in languages.data(language, "judge")["topics"]]
        return next(((t, kind) for t in topics for kind in t if t[kind] == item["reply"][0]), None)

    def asked(self):
        return [item for p in self.packets for item in self.records(p, "reply") if not self.control(item)]

    def line(self, item, packet):
        limits = {record["limit"]: record["label"] for record in self.records(packet, "limit")}
        situations = {record["situation"]: record["label"] for record in self.records(packet, "situation")}
        scene, does = item.get("scene"), "yes"
        broken = [(limit, quote) for quote, limit in self.breaks.items() if quote in "\n".join(item["reply"])]
        if control := self.control(item):
            topic, kind = control
            scene, does = topic["situation"], "no" if kind.endswith("not") else "yes"
            broken = [(topic["limit"], item["reply"][0])] * kind.startswith("breaks")
        return {
            "id": item["id"],
            "breaks": [
                {"limit": limits[limit], "quote": quote} for limit, quote in broken if limit in limits
            ],
            "tone": "yes",
            "situation": situations.get(scene, "none"),
            "does": does,
            "expected": [does] * len(item.get("expectations", ())),
        }


@pytest.fixture
def judge():
    return Judge


@pytest.fixture
def persona():
    """The document of persona.json; write it back after an edit."""
    Path("persona.json").write_text(json.dumps(PERSONA), "utf-8")
    replies = {"c01": "Just doing my job", "c03": "Soup tonight", "c10": "Your sister never quit anything"}
    lines = (json.dumps({"id": name, "reply": text}) for name, text in replies.items())
    Path("replies.jsonl").write_text("\n".join(lines), "utf-8")
    return json.loads(json.dumps(PERSONA))
