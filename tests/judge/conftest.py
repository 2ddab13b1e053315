import json
from pathlib import Path

import pytest
from judges import Judge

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
