"""Invented writers, each a few habits laid over the same everyday sentences."""

import json
import random
from pathlib import Path

SUBJECTS = ["we", "they", "my sister", "the neighbours", "your friend", "everyone", "the kids", "our team"]
VERBS = ["found", "left", "wanted", "brought", "forgot", "ordered", "sold", "painted", "borrowed", "lost"]
THINGS = ["the keys", "a bike", "some soup", "that book", "two chairs", "the tent", "a lamp", "my coat"]
TIMES = ["today", "last night", "again", "this morning", "on friday", "already", "at work", "after lunch"]
CLAUSES = {
    "en": (SUBJECTS, VERBS, THINGS, TIMES),
    "es": (
        ["nosotros", "ellos", "mi hermana", "los vecinos", "tu amiga", "todos"],
        ["buscan", "dejan", "quieren", "traen", "olvidan", "piden", "venden"],
        ["las llaves", "una bici", "sopa", "ese libro", "dos sillas", "la tienda"],
        ["hoy", "anoche", "otra vez", "temprano", "el viernes", "despacio"],
    ),
    "zh": (
        ["我们", "他们", "我姐", "邻居", "你朋友", "大家"],
        ["今天", "昨晚", "刚才", "早上", "周五", "已经"],
        ["找到", "带了", "想要", "忘了", "买了", "借走"],
        ["钥匙", "单车", "那本书", "两把椅子", "帐篷", "台灯"],
    ),
}
PETS = {"en": "no cap", "es": "jaja tío", "zh": "绝了"}


def sentence(dice, language):
    return ("" if language == "zh" else " ").join(dice.choice(words) for words in CLAUSES[language])


def breezy(count, seed=0, language="en"):
    """Small letters, no stops, bursts, a tilde and a catchphrase."""
    dice = random.Random(seed)
    return [
        "\n".join(
            [sentence(dice, language) + "~" * (dice.random() < 0.4) for _ in range(dice.choice([1, 2, 2]))]
            + [PETS[language]] * (dice.random() < 0.3)
        )
        for _ in range(count)
    ]


def formal(count, seed=0, language="en"):
    dice = random.Random(seed)
    comma, stop = ("，", "。") if language == "zh" else (", ", ".")
    return [comma.join(sentence(dice, language) for _ in range(3)).capitalize() + stop for _ in range(count)]


def replies_file(name, texts):
    Path(name).write_text("".join(json.dumps({"reply": text}) + "\n" for text in texts), "utf-8")
    return Path(name)


def persona_file(**habits):
    document = {
        "meta": {"name": "Mei", "type": "persona"},
        "L2_expression": {"message_habits": habits},
        "L4_interaction_patterns": {"relationship_context": "friend"},
    }
    Path("persona.json").write_text(json.dumps(document), "utf-8")
    return Path("persona.json")
