"""Seeded inputs of any size, spliced from a corpus so that no two replies are alike."""

import json
import random
import shutil
import subprocess
import time
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path

from eval_consistency.inputs.personas.loading import load_persona

CASE_IDS = [f"c{number:02}" for number in range(1, 13)]


def distinct_texts(language_folder, seed):
    """The first half of one reply and the second half of another, from every persona and set."""
    paths = sorted(language_folder.glob("*/replies.jsonl"))
    texts = [json.loads(line)["reply"] for path in paths for line in path.read_text("utf-8").splitlines()]
    chooser, seen = random.Random(seed), set()
    while True:
        first, second = chooser.sample(texts, 2)
        text = first[: len(first) // 2 + chooser.randint(0, 3)] + second[len(second) // 2 :]
        if hash(text) not in seen:
            seen.add(hash(text))
            yield text


def _write(path, lines):
    with path.open("w", encoding="utf-8") as file:
        file.writelines(lines)
    return path


def persona(language_folder, folder):
    return shutil.copy(sorted(language_folder.glob("*/persona.json"))[0], folder / "persona.json")


def replies(language_folder, folder, count, seed=0):
    texts = enumerate(islice(distinct_texts(language_folder, seed), count))
    lines = (
        json.dumps({"id": CASE_IDS[n % 12], "reply": text}, ensure_ascii=False) + "\n" for n, text in texts
    )
    return _write(folder / f"replies-{count}-{seed}.jsonl", lines)


def chat(language_folder, folder, turns):
    """One conversation in OpenAI's shape, a message a line."""
    texts = enumerate(islice(distinct_texts(language_folder, 1), 2 * turns))
    lines = (json.dumps({"role": ("user", "assistant")[n % 2], "content": text}) + "\n" for n, text in texts)
    return _write(folder / f"chat-{turns}.jsonl", lines)


def wechat_export(language_folder, folder, messages):
    """Two people, Ann and Bo, one bubble a message."""
    start, chooser = datetime(2024, 1, 1), random.Random(2)
    bubbles = (
        line for text in distinct_texts(language_folder, 2) for line in text.splitlines() if line.strip()
    )
    lines = (
        f"{start + timedelta(seconds=40 * n):%Y-%m-%d %H:%M:%S} {chooser.choice(('Ann', 'Bo'))}\n{text}\n\n"
        for n, text in enumerate(islice(bubbles, messages))
    )
    return _write(folder / f"wechat-{messages}.txt", lines)


def spec(folder, checks):
    """Checks whose commands take no time, so that what is timed is the cost of `edd check`."""
    lines = (f"- [ ] CC-{n}: Check {n}\n  - run: `true`\n" for n in range(1, checks + 1))
    return _write(folder / f"checks-{checks}.md", ["# Checks\n\n## Capability Checks\n\n", *lines])


def other_layouts(persona_path, folder):
    """The persona's own system prompt as a Markdown persona, and as a character card."""
    persona = load_persona(Path(persona_path))
    text = persona.actor_prompt.system
    examples = "".join(f"<START>\n{{{{char}}}}: {quote.text}\n" for quote in persona.evidence)
    data = {"name": persona.name, "description": text, "mes_example": examples}
    card = json.dumps({"spec": "chara_card_v2", "spec_version": "2.0", "data": data})
    return {"Markdown": _write(folder / "other.md", [text]), "card": _write(folder / "card.json", [card])}


def project(folder, files, *, in_git):
    """A project of small source files, a hundred to a folder."""
    for number in range(files):
        path = folder / f"package{number // 100}" / f"module{number}.py"
        path.parent.mkdir(parents=True, exist_ok=True)
        _write(path, [f"value_{line} = {number}\n" for line in range(100)])
    if in_git:
        # Git reads again any file that is as young as its index.
        time.sleep(1)
        author = ["-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com", "-c", "gc.auto=0"]
        for step in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Start"]):
            subprocess.run(["git", *step], cwd=folder, check=True)
    return folder
