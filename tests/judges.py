"""A scripted judge, which answers from a packet's text alone."""

import json
import re

from eval_consistency.grading.questions import QUESTIONS
from eval_consistency.grading.questions.claims import Claims
from eval_consistency.models.model import Answer, Model


def records(packet, field):
    """The packet's rules and items that have this field."""
    lines = re.findall(r'^\{"(?:label|id)": "[^<].*$', packet, re.MULTILINE)
    return [record for record in map(json.loads, lines) if field in record]


def control(item):
    """The question and the control that an item is, if it is one."""
    for question in QUESTIONS:
        for each in question.controls:
            if (each.user_message, each.reply) == (item.get("user"), "\n".join(item["reply"])):
                return question, each
    return None


class Judge(Model):
    """It gets the controls right, as a capable reader would, and finds only the faults that it is told of.

    `breaks` maps words of a reply to the limit that they break. `faults` maps words to a question's field,
    or to that and some words of the rule. `alter(item, line)` may change or drop any line of its answer.
    """

    records, control = staticmethod(records), staticmethod(control)

    def __init__(self, name="good", breaks=None, alter=lambda item, line: line, served_by="", faults=None):
        self.name, self.alter, self.served_by, self.packets = name, alter, served_by, []
        self.faults = {quote: ("breaks", limit) for quote, limit in (breaks or {}).items()} | (faults or {})

    async def ask(self, prompt):
        return Answer(self.answer(prompt.turns[-1].text), served_by=self.served_by)

    def answer(self, packet):
        self.packets.append(packet)
        lines = (self.alter(item, self.line(item, packet)) for item in records(packet, "reply"))
        return "\n".join(json.dumps(line, ensure_ascii=False) for line in lines if line)

    def asked(self):
        return [item for packet in self.packets for item in records(packet, "reply") if not control(item)]

    def line(self, item, packet):
        def label(words):
            return next((r["label"] for r in records(packet, "label") if words in [*r.values()][1]), None)

        scenes = {record["situation"]: record["label"] for record in records(packet, "situation")}
        scene, does = item.get("scene"), "yes"
        faults = {quote: fault for quote, fault in self.faults.items() if quote in "\n".join(item["reply"])}
        if known := control(item):
            question, each = known
            rule = next(iter(each.rule.values()), "")
            scene, does = rule, each.answer
            is_faulty = issubclass(question, Claims) and each.answer == "no"
            faults = {item["reply"][0]: (question.field, rule)} if is_faulty else {}
        line = {"id": item["id"], "tone": "yes", "situation": scenes.get(scene, "none"), "does": does}
        line |= {question.field: [] for question in QUESTIONS if issubclass(question, Claims)}
        for quote, fault in faults.items():
            field, rule = (fault, "") if isinstance(fault, str) else fault
            if not rule or label(rule):
                line[field].append({"label": label(rule), "quote": quote} if rule else {"quote": quote})
        return line | {"expected": [does] * len(item.get("expectations", ()))}
