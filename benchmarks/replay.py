"""Does `replay` tell the person, their persona and a stranger's apart, and does `improve` close the gap?

python benchmarks/replay.py FOLDER [--judge MODEL]

FOLDER has a folder for each person, holding what these commands wrote. Any of the files may be missing.

    persona-eval replay PERSONA CHAT -o right.json
    persona-eval replay PERSONA CHAT --no-judge -o again.json      (straight after, in the same folder)
    persona-eval replay SOMEBODY-ELSE CHAT -o wrong.json
    persona-eval improve PERSONA CHAT -o improve.json

With --judge, that model also says whether the right or the wrong persona is closer to each real reply.
"""

import argparse
import json
import sys
from pathlib import Path

from msgspec.structs import asdict

from eval_consistency.analysis.replay.closeness import Closeness
from eval_consistency.inputs.replies import Reply
from eval_consistency.models.asking import ask_all
from eval_consistency.models.backends import open_model
from eval_consistency.support.errors import WaitingForAgent


def results(folder, name):
    return {path.parent.name: json.loads(path.read_bytes()) for path in sorted(folder.glob(f"*/{name}.json"))}


def count(label, truths):
    truths = list(truths)
    print(f"{label}: {sum(truths)} of {len(truths)}")


def tally(closer):
    return "{wins}:{losses}:{ties}".format(**closer) if closer else "-"


def pooled(label, tallies):
    total = {key: sum(each[key] for each in tallies if each) for key in ("wins", "losses", "ties")}
    share = total["wins"] / max(total["wins"] + total["losses"], 1)
    print(f"{label}: {tally(total)} (wins:losses:ties), {share:.0%} of decided pairs")


def show_replays(right, wrong, again):
    print("person, real, played, no persona, lift, judge, second take, its change, wrong persona, its lift")
    for name, data in right.items():
        second, other = again.get(name, {}), wrong.get(name, {})
        figures = [*map(data.get, ("real", "played", "no_persona", "lift")), tally(data["closer"])]
        change = second.get("change") or {}
        print(
            name,
            *figures,
            second.get("played"),
            change.get("verdict"),
            other.get("played"),
            other.get("lift"),
        )
    count(
        "The person outscores both",
        (it["real"] > max(it["played"], it["no_persona"]) for it in right.values()),
    )
    count("The right persona is called better", (it["lift"] == "better" for it in right.values()))
    count("The wrong persona is called better", (it["lift"] == "better" for it in wrong.values()))
    count(
        "A second take is called a change",
        (it["change"]["verdict"] != "within_noise" for it in again.values()),
    )
    pooled("The right persona against none", [it["closer"] for it in right.values()])
    pooled("The wrong persona against none", [it["closer"] for it in wrong.values()])


def right_against_wrong(right, wrong, model):
    hearings = {}
    for name in sorted(right.keys() & wrong.keys()):
        others = {each["id"]: each["played"] for each in wrong[name]["exchanges"]}
        shared = [each for each in right[name]["exchanges"] if each["id"] in others]
        real = [Reply(each["real"], each["id"], each["user_message"]) for each in shared]
        old, new = [Reply(others[each["id"]]) for each in shared], [Reply(each["played"]) for each in shared]
        hearings[name] = Closeness(model, real, old, new)
        hearings[name].job.for_good = True
    ask_all(*(hearing.job for hearing in hearings.values()))
    tallies = {name: asdict(each.tally) for name, each in hearings.items() if not each.job.failures}
    print(*(f"{name} {tally(each)}" for name, each in tallies.items()), sep=", ")
    pooled("The right persona against the wrong one", tallies.values())


def show_improvements(improved):
    print("person, replies, before, after, real, verdict, judge")
    for name, data in improved.items():
        figures = map(data.get, ("before", "after", "real", "verdict"))
        print(name, len(data.get("exchanges", ())), *figures, tally(data["closer"]))
    # Where no edit was kept, the last set is not played: such a person is listed, but cannot be pooled.
    played = [data for data in improved.values() if data["after"] is not None]
    count("An edit was kept", (data in played for data in improved.values()))
    pooled("The improved persona against the old", [data["closer"] for data in played])
    gain, gap = (
        sum((it[key] - it["before"]) * len(it["exchanges"]) for it in played) for key in ("after", "real")
    )
    print(f"Share of the gap to the person that was closed: {gain / gap:.0%}" if gap else "")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--judge")
    options = parser.parse_args()
    right, wrong, again, improved = (
        results(options.folder, it) for it in ("right", "wrong", "again", "improve")
    )
    show_replays(right, wrong, again)
    show_improvements(improved)
    if options.judge:
        try:
            right_against_wrong(right, wrong, open_model(options.judge))
        except WaitingForAgent as waiting:
            print(*(f"brief: {brief}" for brief in waiting.briefs), sep="\n")
            sys.exit(waiting.exit_status)


if __name__ == "__main__":
    main()
