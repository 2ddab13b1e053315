"""A scripted subagent, which knows nothing but the brief that it is given."""

import json
import re
from pathlib import Path


def briefs_in(output):
    return [Path(path) for path in re.findall(r"^brief: (.+)$", output, re.MULTILINE)]


def answer_file(brief):
    return Path(re.findall(r"^Write it in UTF-8 to this file: (.+)$", brief.read_text("utf-8"), re.M)[-1])


def messages_in(brief):
    found = re.findall(r"^## Message (\S+)\n\n(`{3,})text\n(.*?)\n\2$", brief.read_text("utf-8"), re.M | re.S)
    return {name: text for name, _, text in found}


def answer(brief, respond):
    """Write `respond(message)` for each message of the brief, in the form that it asks for."""
    path, replies = answer_file(brief), {name: respond(text) for name, text in messages_in(brief).items()}
    lines = [json.dumps({"id": name, "reply": reply}) for name, reply in replies.items()]
    path.write_text("\n".join(lines if path.suffix == ".jsonl" else replies.values()), "utf-8")
