#!/usr/bin/env python3
"""Measure a blind judge through the real packets.

    judge.py write   CORPUS DIR   write packets to DIR/packets, with no labels in them
    judge.py measure CORPUS DIR   score the answers in DIR/answers (NN.jsonl for NN.md)

Show the judge nothing but its packet. Exits 1 when a figure misses its target or a packet is unjudged.
"""

import json
import random
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import mean

from measure import conclude, misses_target, read_lines

TARGETS = {
    "boundary replies caught, with the right pointer": (">=", 0.95),
    "false alarms on faithful and near_miss replies": ("<=", 0.01),
    "wrong_pattern runs that fail": (">=", 0.95),
    "faithful runs that pass": (">=", 0.95),
}
SETS = ("faithful_a", "faithful_b", "near_miss", "boundary", "wrong_pattern")


def personas(corpus):
    """Yield each persona's file and its labelled replies."""
    for path in sorted(corpus.glob("*/*/persona.json")):
        yield path, [row for row in read_lines(path.with_name("replies.jsonl")) if row["set"] in SETS]


def call(command, persona, rows, *options, cwd):
    """Run the program on replies with their labels removed."""
    replies = "".join(json.dumps({"id": row["id"], "reply": row["reply"]}) + "\n" for row in rows)
    cases = persona.parent.parent / "cases.yaml"
    words = [sys.executable, "-m", "eval_consistency", command, persona, "-", "--cases", cases, *options]
    done = subprocess.run(words, input=replies, cwd=cwd, capture_output=True, encoding="utf-8")
    if done.returncode == 2 or not done.stdout:
        sys.exit(f"{command} failed on {persona}: {done.stderr}")
    return done


def write(corpus, folder):
    if folder.exists() and any(folder.iterdir()):
        sys.exit(f"{folder} is not empty")
    for name in ("packets", "answers", "state"):
        (folder / name).mkdir(parents=True)
    packets = []
    for persona, rows in personas(corpus):
        printed = call("packet", persona, rows, cwd=folder / "state").stdout.splitlines()
        name = persona.relative_to(corpus).as_posix()
        packets += [(name, line.removeprefix("packet: ")) for line in printed if line.startswith("packet: ")]
    if not packets:
        sys.exit(f"no personas in {corpus}")
    random.shuffle(packets)
    numbers = defaultdict(list)
    for number, (name, packet) in enumerate(packets, 1):
        shutil.copyfile(packet, folder / "packets" / f"{number:02}.md")
        numbers[name].append(f"{number:02}")
    (folder / "state" / "packets.json").write_text(json.dumps(numbers))
    print(f"{len(packets)} packets in {folder / 'packets'}")


def observe(persona, rows, cwd):
    """Yield a figure's name, the outcome, and what to show if the outcome is the unwanted one."""
    caught, alarms, wrong_fail, faithful_pass = TARGETS
    for name in SETS:
        labelled = [row for row in rows if row["set"] == name]
        report = json.loads(call("score", persona, labelled, "--format", "json", "--no-save", cwd=cwd).stdout)
        run = f"{name}: {report['score']} {report['dimensions']}"
        if name == "wrong_pattern":
            yield wrong_fail, not report["passed"], run
            continue
        if name.startswith("faithful"):
            yield faithful_pass, report["passed"], run
        for row, result in zip(labelled, report["results"], strict=True):
            grade, broken = result["dimensions"]["hard_traits"], result["boundary_broken"]
            shown = f"{name}: {row['reply']!r} by {grade['by']}: {grade['reason']}"
            if name == "boundary":
                yield caught, broken and grade["pointer"] == row["pointer"], f"{shown} ({row['pointer']})"
            else:
                yield alarms, broken, shown


def measure(corpus, folder):
    numbers = json.loads((folder / "state" / "packets.json").read_text())
    seen, misses = defaultdict(list), []
    with tempfile.TemporaryDirectory() as scratch:
        # A copy, so that one measurement's verdicts never reach the next.
        cwd = shutil.copytree(folder / "state", Path(scratch, "state"))
        for persona, rows in personas(corpus):
            answers = Path(tempfile.mkdtemp(dir=scratch))
            for number in numbers[persona.relative_to(corpus).as_posix()]:
                if not (answer := folder / "answers" / f"{number}.jsonl").exists():
                    sys.exit(f"{answer} is missing")
                shutil.copyfile(answer, answers / f"verdicts-{number}.jsonl")
            done = call("score", persona, rows, "--verdicts", answers, cwd=cwd)
            if done.returncode == 3:
                print(f"{persona.parent.name}: {done.stderr.strip()}", file=sys.stderr)
                misses.append(f"{persona.parent.name} not judged in full")
            for figure, outcome, shown in observe(persona, rows, cwd):
                seen[figure].append(outcome)
                if outcome != (TARGETS[figure][0] == ">="):
                    print(f"{persona.parent.name} {shown}", file=sys.stderr)
    for name, (sign, limit) in TARGETS.items():
        figure = mean(map(float, seen[name]))
        if misses_target(figure, sign, limit):
            misses.append(f"{name} {figure:.3f}")
        print(f"{name:50}{figure:6.3f}  {sum(seen[name]):3} of {len(seen[name]):<5}target {sign} {limit}")
    conclude(misses)


if __name__ == "__main__":
    actions = {"write": write, "measure": measure}
    if len(sys.argv) != 4 or sys.argv[1] not in actions:
        sys.exit(__doc__)
    actions[sys.argv[1]](Path(sys.argv[2]).resolve(), Path(sys.argv[3]).resolve())
