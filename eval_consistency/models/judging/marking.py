"""A packet's key, which the judge never sees, and its answers marked against that key."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct, structs

from eval_consistency.grading.questions.question import NONE, Kept, Line, Question
from eval_consistency.grading.report import Choice
from eval_consistency.models.judging.answers import Answers, as_typed


class KeyItem(Struct, frozen=True):
    """A reply, and the rules that it was asked about, by question. Only a control has `right` answers."""

    asked: dict[str, list[str]]
    name: str = ""
    after: str = ""
    text: str = ""
    right: dict[str, Choice] = {}


class Key(Struct, frozen=True):
    name: str
    items: dict[str, KeyItem]
    controls: dict[str, KeyItem]
    labels: dict[str, dict[str, str]]  # By question, the rule that each label stands for.


def decode_key(stored: bytes) -> Key:
    old = msgspec.json.decode(stored)
    if "labels" in old:
        return msgspec.convert(old, Key)
    # Release 0.1.0 had four questions, and no name for a control's own rule.
    limits, scenes = (
        {label: rule or label for label, rule in old[at].items()} for at in ("limits", "situations")
    )
    key = Key(old["name"], {}, {}, {"boundary": limits, "interaction": scenes | {NONE: old["manner"]}})
    for label, item in old["items"].items():
        rules = {"boundary": limits.values(), "tone": [old["tone"]], "interaction": [old["choice_of_scene"]]}
        asked = {name: [rule for rule in rules[name] if rule in item["questions"]] for name in rules}
        key.items[label] = KeyItem(
            asked | {"expectation": item["expectations"]}, item["name"], "", item["text"]
        )
    for label, control in old["controls"].items():
        own_limits = [rule for rule in limits if not old["limits"][rule]]
        scene, expected = (
            [control["situation"]] * bool(control["situation"]),
            list("ab"[: control["expectations"]]),
        )
        right: dict[str, Choice] = {rule: "no" if rule in control["breaks"] else "yes" for rule in own_limits}
        right |= dict.fromkeys(scene + expected, "yes" if control["does"] else "no")
        asked = {"boundary": own_limits, "interaction": scene, "expectation": expected}
        key.controls[label] = KeyItem(asked, right=right)
    return key


class Marking:
    def __init__(self, key: Key, questions: Mapping[str, Question], answers: Answers):
        self._key, self._questions, self._answers = key, questions, answers

    def controls(self) -> tuple[int, int]:
        """How many controls are answered wrongly, and how many others not in full."""
        wrong = missing = 0
        for label, control in self._key.controls.items():
            # A control tests the verdict, whatever words are quoted for it.
            given = self._read(label, control, lambda quote: "…")
            # A strict judge may call the right deed "partly" right.
            if any(
                k.rule != k.asked or (k.answer == "no") != (control.right[k.asked] == "no") for k in given
            ):
                wrong += 1
            elif len(given) < len(control.right):
                missing += 1
        return wrong, missing

    def usable(self, label: str) -> list[Kept]:
        item = self._key.items[label]
        return self._read(label, item, partial(as_typed, reply=item.text))

    def _read(self, label: str, item: KeyItem, quoted: Callable[[str], str]) -> list[Kept]:
        fields: dict[str, Any] = self._answers.get(label, {})
        return [
            structs.replace(kept, asked=kept.asked + item.after * question.reads_history)
            for name, question in self._questions.items()
            if item.asked.get(name)
            for kept in question.read(Line(fields, item.asked[name], self._key.labels.get(name, {}), quoted))
        ]
