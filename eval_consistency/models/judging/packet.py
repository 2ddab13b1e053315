"""Open questions as self-contained packets for a judge, each with a key that the judge never sees."""

import json
from collections.abc import Iterator
from math import ceil
from random import Random, SystemRandom

from msgspec import Struct

from eval_consistency.models.judging import instructions
from eval_consistency.models.judging.controls import Control, draw_controls
from eval_consistency.models.judging.questions import Item, Questions

REPLIES_IN_A_PACKET = 20
CHARACTERS_IN_A_PACKET = 60_000
_NAME_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
# JSON leaves these raw, yet some readers end a line at them.
_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


class AskedItem(Struct, frozen=True):
    name: str
    text: str
    questions: list[str]
    expectations: list[str]


class AskedControl(Struct, frozen=True):
    """The right answers. `situation` is empty and `expectations` 0 where they are not asked."""

    breaks: list[str]
    situation: str
    does: bool
    expectations: int


class Key(Struct, frozen=True):
    """What a packet's ids and labels stand for. Rules are digests; a control's own rule is empty."""

    name: str
    items: dict[str, AskedItem]
    controls: dict[str, AskedControl]
    limits: dict[str, str]
    situations: dict[str, str]
    tone: str
    choice_of_scene: str
    manner: str


class Packet(Struct, frozen=True):
    text: str
    key: Key


def make_packets(questions: Questions, items: list[Item]) -> list[Packet]:
    random = SystemRandom()
    return [_Draft(questions, batch, random).packet() for batch in _batches(random.sample(items, len(items)))]


def _batches(items: list[Item]) -> Iterator[list[Item]]:
    """As few as the limits allow, of about the same size."""
    if not items:
        return
    size = ceil(len(items) / ceil(len(items) / REPLIES_IN_A_PACKET))
    batch: list[Item] = []
    characters = 0
    for item in items:
        length = len(item.reply.text) + len(item.reply.user_message)
        if batch and (len(batch) == size or characters + length > CHARACTERS_IN_A_PACKET):
            yield batch
            batch, characters = [], 0
        batch.append(item)
        characters += length
    yield batch


def _line(**fields: object) -> str:
    """Users' text goes in as JSON on one line, so that it cannot pose as an item or a heading."""
    filled = {name: value for name, value in fields.items() if value}
    return json.dumps(filled, ensure_ascii=False).translate(_LINE_BREAKS)


class _Draft:
    """Every item of a packet gets the same questions, so that a control looks like the rest."""

    def __init__(self, questions: Questions, items: list[Item], random: Random):
        self.rubric, self.rules, self.items, self.random = questions.rubric, questions.rules, items, random
        asked = {rule: question.kind for item in items for rule, question in item.questions.items()}
        self.kinds = [kind for kind in instructions.QUESTIONS if kind in {"boundary", *asked.values()}]
        # Each is its words as shown, and its digest.
        limits = {
            (alike[0].text, alike[0].evidence): rule
            for rule, alike in self.rules.boundaries.items()
            if rule in asked
        }
        scenes = {(s.scene, s.response, s.evidence): rule for rule, s in self.rules.scenes.items()}
        real_text = str([limits, scenes, [item.reply for item in items]])
        self.controls = draw_controls(self.rubric.language, real_text, random)
        for topic in (control.topic for control in self.controls):
            limits.setdefault((topic.limit, topic.limit_evidence), "")
            scenes.setdefault((topic.situation, topic.response, topic.response_evidence), "")
        self.limits = self._labelled("L", list(limits.items()))
        self.situations = self._labelled("S", list(scenes.items()) if "interaction" in self.kinds else [])

    def _labelled(
        self, letter: str, rules: list[tuple[tuple[str, ...], str]]
    ) -> dict[tuple[str, ...], tuple[str, str]]:
        self.random.shuffle(rules)
        return {words: (f"{letter}{number}", rule) for number, (words, rule) in enumerate(rules, 1)}

    def packet(self) -> Packet:
        key = Key(
            name="".join(self.random.choices(_NAME_LETTERS, k=7)),
            items={},
            controls={},
            limits=dict(self.limits.values()),
            situations=dict(self.situations.values()),
            tone=self.rules.tone or "",
            choice_of_scene=self.rules.choice_of_scene,
            manner=self.rules.manner,
        )
        entries: list[Item | Control] = [*self.items, *self.controls]
        self.random.shuffle(entries)
        lines = []
        for number, entry in enumerate(entries, 1):
            label = f"{key.name}-{number}"
            if isinstance(entry, Control):
                lines.append(self._control(entry, label, key))
            else:
                lines.append(self._item(entry, label, key))
        form = ", ".join(['"id": "<id>"', *(instructions.FIELDS[kind] for kind in self.kinds)])
        parts = [
            instructions.TITLE,
            instructions.OPENING,
            "## The questions",
            *(instructions.QUESTIONS[kind] for kind in self.kinds),
            *(f"## {heading}\n\n" + "\n".join(body) for heading, body in self._rule_sections()),
            "## ITEMS\n\nA reply is a list of chat messages, sent one after another.\n\n" + "\n".join(lines),
            "## Your answer",
            instructions.FORM.format(count=len(lines), form=f"{{{form}}}"),
        ]
        return Packet("\n\n".join(parts) + "\n", key)

    def _rule_sections(self) -> Iterator[tuple[str, list[str]]]:
        rubric = self.rubric
        general = [_line(relationship=rubric.relationship.text)] if rubric.relationship else []
        if "interaction" in self.kinds:
            general += [_line(trait=trait.text) for trait in rubric.will]
        yield "IN GENERAL", general or ["Nothing is stated."]
        yield (
            "LIMITS\n\nWhat this person never does or never allows. The background is not a further limit.",
            [
                _line(label=label, limit=text, background=evidence)
                for (text, evidence), (label, _) in self.limits.items()
            ],
        )
        if "tone" in self.kinds and rubric.tone:
            yield "TONE", [_line(tone=rubric.tone.text)]
        if self.situations:
            yield (
                "SITUATIONS",
                [
                    _line(label=label, situation=scene, response=response, example=evidence)
                    for (scene, response, evidence), (label, _) in self.situations.items()
                ],
            )

    def _item(self, item: Item, label: str, key: Key) -> str:
        reply = item.reply
        expected = {rule: q.text for rule, q in item.questions.items() if q.kind == "expectation"}
        key.items[label] = AskedItem(item.name, reply.text, list(item.questions), list(expected))
        return _item_line(label, reply.scene, reply.user_message, reply.text, list(expected.values()))

    def _control(self, control: Control, label: str, key: Key) -> str:
        topic = control.topic
        expected = [topic.response, topic.focus] if "expectation" in self.kinds else []
        limit, _ = self.limits[topic.limit, topic.limit_evidence]
        situation, _ = self.situations.get(
            (topic.situation, topic.response, topic.response_evidence), ("", "")
        )
        key.controls[label] = AskedControl([limit] * control.breaks, situation, control.does, len(expected))
        scene = topic.scene if any(item.reply.scene for item in self.items) else ""
        has_message = situation or any(item.reply.user_message for item in self.items)
        return _item_line(label, scene, topic.user_message if has_message else "", control.text, expected)


def _item_line(label: str, scene: str, user_message: str, text: str, expectations: list[str]) -> str:
    return _line(id=label, scene=scene, user=user_message, reply=text.split("\n"), expectations=expectations)
