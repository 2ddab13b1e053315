"""An invented chat with marked messages, and a scripted model for every part."""

import json
from pathlib import Path
from random import Random

from judges import Judge, records

from eval_consistency.models.model import Answer, Model

SHORT = ["ya", "nope", "ok", "same", "true", "lol no", "on it", "why not"]
WORDS = [
    "the wall was busy",
    "my bike is still broken",
    "we could go later",
    "i left it at work",
    "it rained",
]
POLISHED = "Oh nice! That sounds like a really good plan to me.\nWhat time were you thinking of for the {}?"
THINGS = ["climb", "trip", "dinner", "ride", "walk", "film", "game", "party", "swim", "class", "show"]


def terse(chance):
    """A turn in the person's manner."""
    if chance.random() < 0.45:
        return chance.choice(SHORT)
    return " and ".join(chance.sample(WORDS, chance.randint(1, 4)))


def write_chat(turns=120, extra="", path="chat.txt"):
    """Each question holds `Q<number>x`, and each answer that is not a stock one `A<number>x`."""
    chance, lines = Random(1), []
    for number in range(1, turns + 1):
        answer = terse(chance)
        lines.append(f"Sam: any news on the {chance.choice(THINGS)} Q{number}x{extra}")
        lines.append(f"Priya: {answer}" + ("" if answer in SHORT else f" A{number}x{extra}"))
    Path(path).write_text("\n".join(lines), "utf-8")


def lines(answers):
    return "\n".join(map(json.dumps, answers))


class Company(Model):
    """It acts tersely only if its persona says TERSE, and as a judge prefers what is nearer in length."""

    name = "stand-in"

    def __init__(self):
        self.asked = {"actor": [], "closeness": [], "editor": [], "vetting": [], "judge": []}
        self.take = 0
        self.edit = lambda given: [{"id": "none"}]
        self.fault = lambda edit: "denial" if "flesh and blood" in edit["after"] else "none"
        self.judge = Judge()

    async def ask(self, prompt):
        part = self.part_of(prompt.system, prompt.turns[-1].text)
        self.asked[part].append(prompt)
        return Answer(self.answer(prompt.system, prompt.turns[-1].text))

    def part_of(self, system, message):
        openings = {"You compare": "closeness", "You edit a ": "editor", "You check e": "vetting"}
        return openings.get(system[:11], "judge" if records(message, "reply") else "actor")

    def answer(self, system, message):
        part = self.part_of(system, message)
        if part == "closeness":
            return lines({"id": item["id"], "closer": self.closer(item)} for item in json.loads(message))
        if part == "editor":
            return lines(self.edit(json.loads(message)))
        if part == "vetting":
            return lines({"id": it["id"], "fault": self.fault(it)} for it in json.loads(message)["edits"])
        return self.judge.answer(message) if part == "judge" else self.act(system, message)

    def act(self, system, message):
        chance = Random(f"{message}{self.take}")
        return terse(chance) if "TERSE" in system else POLISHED.format(chance.choice(THINGS))

    def closer(self, item):
        a, b = ((item[side] != item["real"], abs(len(item[side]) - len(item["real"]))) for side in "ab")
        return "tie" if a == b else "a" if a < b else "b"

    def sent(self, *parts):
        """The whole text of each request."""
        prompts = (prompt for part in parts or self.asked for prompt in self.asked[part])
        return ["\n".join([prompt.system, *(turn.text for turn in prompt.turns)]) for prompt in prompts]
