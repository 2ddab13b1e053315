"""A scripted subagent, which knows nothing but the brief that it is given."""

import json
import os
import re
from pathlib import Path

from judges import Judge, records


def briefs_in(output):
    return [Path(path) for path in re.findall(r"^brief: (.+)$", output, re.MULTILINE)]


def answer_file(brief):
    return Path(re.findall(r"^Write it in UTF-8 to this file: (.+)$", brief.read_text("utf-8"), re.M)[-1])


def messages_in(brief):
    found = re.findall(r"^## Message (\S+)\n\n(`{3,})text\n(.*?)\n\2$", brief.read_text("utf-8"), re.M | re.S)
    return {name: text for name, _, text in found}


def answer_to(brief, respond):
    """`respond(message)` for each message of the brief, in the form that it asks for."""
    replies = {name: respond(text) for name, text in messages_in(brief).items()}
    lines = [json.dumps({"id": name, "reply": reply}) for name, reply in replies.items()]
    return "\n".join(lines if answer_file(brief).suffix == ".jsonl" else replies.values())


def answer(brief, respond):
    answer_file(brief).write_text(answer_to(brief, respond), "utf-8")


def any_part(message):
    """A sound answer as judge, reader or actor, whichever the message calls for."""
    if records(message, "reply"):
        return Judge().answer(message)
    if '"passages"' in message:
        return '{"rules": []}'
    return f"dude\nok but why {os.urandom(2).hex()}"
