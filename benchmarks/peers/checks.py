"""The five simple offline checks that each peer runs, and the replies to run them on."""

import json
import re
from pathlib import Path

CHECKS = {
    "short": lambda reply: all(len(bubble) <= 80 for bubble in reply.splitlines()),
    "catchphrase": lambda reply: any(phrase in reply for phrase in ("dude", "ngl", "笑死", "卧槽")),
    "no_final_stop": lambda reply: not reply.endswith((".", "。")),
    "not_empty": lambda reply: bool(reply.strip()),
    "no_disclaimer": lambda reply: not re.search(r"as an ai|作为ai", reply, re.IGNORECASE),
}


def read_replies(path):
    return [json.loads(line)["reply"] for line in Path(path).read_text("utf-8").splitlines()]
