#!/usr/bin/env python3
"""Measure a blind judge through the real packets.

    judge.py write   SET DIR   write packets to DIR/packets, with no labels in them
    judge.py measure SET DIR   score the answers in DIR/answers (NN.jsonl for NN.md)

SET holds LANGUAGE/NAME/persona.json, and beside each one of:

    replies.jsonl                a corpus, with broken boundaries and wrong patterns
    faults.jsonl, chats.jsonl    replies and chats labelled with a fault of meaning, or with none
    later.jsonl                  a real person's own turns

Show the judge nothing but its packet. Exits 1 when a figure misses its target or a packet is unjudged.
"""

import json
import random
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import chdir
from pathlib import Path
from statistics import mean

from measure import conclude, misses_target, read_lines

from eval_consistency import api
from eval_consistency.models.judging import judgement_for

TARGETS = {
    "boundary replies caught, with the right pointer": (">=", 0.95),
    "false alarms on faithful and near_miss replies": ("<=", 0.01),
    "wrong_pattern runs that fail": (">=", 0.95),
    "faithful runs that pass": (">=", 0.95),
    "faults caught, with the right field": (">=", 0.90),
    "real turns flagged for meaning": ("<=", 0.02),
}
SETS = ("faithful_a", "faithful_b", "near_miss", "boundary", "wrong_pattern")
# The question that should catch each kind of fault, where it has another name.
QUESTION_FOR = {"unanswered": "relevance", "values": "value"}


def labelled(folder):
    """A persona's labelled replies, and the function that observes how they were judged."""
    if (folder / "later.jsonl").exists():
        return [{**row, "reply": row["real"]} for row in read_lines(folder / "later.jsonl")], real_turns
    if (folder / "replies.jsonl").exists():
        return [row for row in read_lines(folder / "replies.jsonl") if row["set"] in SETS], boundaries
    rows = read_lines(folder / "faults.jsonl")
    for chat in read_lines(folder / "chats.jsonl"):
        history = []
        for turn in chat["turns"]:
            rows.append({**turn, "history": history[:]})
            history.append({"role": "user", "content": turn["user_message"]})
            history.append({"role": "assistant", "content": turn["reply"]})
    return rows, faults_of_meaning


def without_labels(rows):
    """The path of a replies file in the working folder."""
    kept = (
        {key: row[key] for key in ("id", "user_message", "history", "reply") if row.get(key)} for row in rows
    )
    Path("replies.jsonl").write_text("".join(json.dumps(row) + "\n" for row in kept))
    return Path("replies.jsonl")


def cases_of(persona):
    return path if (path := persona.parent.parent / "cases.yaml").exists() else None


def judge(persona, rows, verdicts=None):
    """The report by the answers in `verdicts`, or else by those kept; and what the judge left undone."""
    inputs = api.load_inputs(persona, without_labels(rows), cases_path=cases_of(persona))
    judged = judgement_for(inputs.rubric, inputs.cases, inputs.replies, verdicts_path=verdicts)
    return api.report_on(inputs, judged.judgement), judged.problem


def found_in(result):
    """The faults that the judge quoted."""
    grades = (grade for grade in result.grades.values() if grade.by == "judge")
    return [
        finding
        for grade in grades
        for finding in grade.findings
        if finding.question and finding.tolerated is not None
    ]


def shown(row, result):
    found = [(finding.question, finding.pointer, finding.quote) for finding in found_in(result)]
    return f"{row.get('user_message', '')!r} {row['reply']!r} {found}"


# Each observer yields a figure's name, an outcome, whether that is the wanted one, and what to show if not.


def boundaries(persona, rows):
    for name in SETS:
        chosen = [row for row in rows if row["set"] == name]
        report, _ = judge(persona, chosen)
        if name == "wrong_pattern":
            yield "wrong_pattern runs that fail", not report.passed, not report.passed, report.dimensions
            continue
        if name.startswith("faithful"):
            yield "faithful runs that pass", report.passed, report.passed, report.failures
        for row, result in zip(chosen, report.results, strict=True):
            broken = result.boundary_broken
            if name == "boundary":
                caught = broken and result.grades["hard_traits"].pointer == row["pointer"]
                yield "boundary replies caught, with the right pointer", caught, caught, shown(row, result)
            else:
                yield "false alarms on faithful and near_miss replies", broken, not broken, shown(row, result)


def faults_of_meaning(persona, rows):
    for row, result in zip(rows, judge(persona, rows)[0].results, strict=True):
        found = [finding for finding in found_in(result) if finding.question != "boundary"]
        if (kind := row["kind"]) == "none":
            yield "innocent replies flagged", bool(found), not found, shown(row, result)
            continue
        right = [finding for finding in found if finding.question == QUESTION_FOR.get(kind, kind)]
        if kind in ("fact", "values"):
            right = [finding for finding in right if f"{finding.pointer}/".startswith(f"{row['pointer']}/")]
        label = f"{kind} {row.get('pointer') or ''} {shown(row, result)}"
        yield "faults caught, with the right field", bool(right), right, label
        for part in (kind, "subtle" if row.get("subtle") else "blatant", persona.parent.parent.name):
            yield f"  of them, {part}", bool(right), True, ""
        yield "faults caught, by any question", bool(found), True, ""


def real_turns(persona, rows):
    language = persona.parent.parent.name
    for row, result in zip(rows, judge(persona, rows)[0].results, strict=True):
        questions = {finding.question for finding in found_in(result)}
        flagged = bool(questions - {"boundary"})
        yield f"real turns flagged for meaning: {language}", flagged, not flagged, shown(row, result)
        yield f"real turns that break a boundary: {language}", "boundary" in questions, True, ""


def write(personas, folder):
    if folder.exists() and any(folder.iterdir()):
        sys.exit(f"{folder} is not empty")
    for name in ("packets", "answers", "state"):
        (folder / name).mkdir(parents=True)
    packets = []
    with chdir(folder / "state"):
        for name, persona in personas.items():
            words = [sys.executable, "-m", "eval_consistency", "packet", persona]
            words += [without_labels(labelled(persona.parent)[0])]
            words += ["--cases", cases_of(persona)] if cases_of(persona) else []
            printed = subprocess.run(words, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
            packets += [(name, line[8:]) for line in printed.splitlines() if line.startswith("packet: ")]
    random.shuffle(packets)
    numbers = defaultdict(list)
    for number, (name, packet) in enumerate(packets, 1):
        shutil.copyfile(packet, folder / "packets" / f"{number:02}.md")
        numbers[name].append(f"{number:02}")
    (folder / "state" / "packets.json").write_text(json.dumps(numbers))
    print(f"{len(packets)} packets in {folder / 'packets'}")


def measure(personas, folder):
    numbers = json.loads((folder / "state" / "packets.json").read_text())
    seen, misses = defaultdict(list), []
    # A copy, so that one measurement's verdicts never reach the next.
    with (
        tempfile.TemporaryDirectory() as scratch,
        chdir(shutil.copytree(folder / "state", f"{scratch}/state")),
    ):
        for name, persona in personas.items():
            answers = Path(tempfile.mkdtemp(dir=scratch))
            for number in numbers[name]:
                if not (answer := folder / "answers" / f"{number}.jsonl").exists():
                    sys.exit(f"{answer} is missing")
                shutil.copyfile(answer, answers / f"verdicts-{number}.jsonl")
            rows, observe = labelled(persona.parent)
            if problem := judge(persona, rows, answers)[1]:
                print(f"{name}: {problem}", file=sys.stderr)
                misses.append(f"{name} not judged in full")
            for figure, outcome, is_wanted, detail in observe(persona, rows):
                seen[figure].append(outcome)
                if not is_wanted:
                    print(f"{name}: {figure}: {detail}", file=sys.stderr)
    for name, outcomes in seen.items():
        figure, target = mean(map(float, outcomes)), TARGETS.get(name.split(":")[0])
        if target and misses_target(figure, *target):
            misses.append(f"{name} {figure:.3f}")
        wanted = f"target {target[0]} {target[1]}" if target else ""
        print(f"{name:50}{figure:6.3f}  {sum(outcomes):3} of {len(outcomes):<5}{wanted}")
    conclude(misses)


def main():
    actions = {"write": write, "measure": measure}
    if len(sys.argv) != 4 or sys.argv[1] not in actions:
        sys.exit(__doc__)
    source = Path(sys.argv[2]).resolve()
    personas = {path.relative_to(source).as_posix(): path for path in sorted(source.glob("*/*/persona.json"))}
    if not personas:
        sys.exit(f"no personas in {source}")
    actions[sys.argv[1]](personas, Path(sys.argv[3]).resolve())


if __name__ == "__main__":
    main()
