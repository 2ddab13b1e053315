"""Small personas and replies files, written for one test."""

import json
from pathlib import Path

from eval_consistency.support import bundled

HABITS = "/L2_expression/message_habits"
EXAMPLES = sorted(folder for folder in bundled.EXAMPLES.iterdir() if folder.is_dir())


def write_persona(*, wont=(), quotes=(), extra=None, path="persona.json", **habits):
    document = {
        "meta": {"name": "Sam", "type": "persona"},
        "L0_hard_traits": {
            "will": [{"trait": "speaks plainly", "evidence": f'"{quote}"'} for quote in quotes],
            "wont": [{"trait": rule, "evidence": "Seen for years."} for rule in wont],
        },
        "L2_expression": {"message_habits": habits},
        "L4_interaction_patterns": {"relationship_context": "friend"},
        **(extra or {}),
    }
    Path(path).write_text(json.dumps(document, ensure_ascii=False, indent=2) + "\n", encoding="utf-8")
    return Path(path)


def write_replies(replies, path="replies.jsonl"):
    records = [reply if isinstance(reply, dict) else {"reply": reply} for reply in replies]
    Path(path).write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return Path(path)


def read_replies(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
