"""Seeded inputs of any size, spliced from a corpus so that no two replies are alike."""

import json
import random
import shutil
from datetime import datetime, timedelta
from itertools import islice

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
