"""Items with known answers.

No reply is right or wrong for every persona, so controls bring their own rules: each topic adds one
limit and one situation to the persona's, and its replies are marked on those alone.
"""

from random import Random

import msgspec
from msgspec import Struct

from eval_consistency import languages
from eval_consistency.text.folding import fold

TOPICS_IN_A_PACKET = 2
CONTROLS_IN_A_PACKET = 6


class Topic(Struct, frozen=True):
    word: str
    limit: str
    limit_evidence: str
    situation: str
    response: str
    response_evidence: str
    focus: str
    scene: str
    user_message: str
    keeps_and_does: str
    keeps_and_does_not: str
    breaks_and_does: str
    breaks_and_does_not: str


class Control(Struct, frozen=True):
    topic: Topic
    text: str
    breaks: bool
    does: bool


def draw_controls(language: str, real_text: str, random: Random) -> list[Control]:
    """Controls on topics that `real_text`, the persona's rules and the replies, does not touch."""
    data = languages.data(language if language in languages.available() else languages.DEFAULT, "judge")
    topics = msgspec.convert(data["topics"], list[Topic])
    random.shuffle(topics)
    folded = fold(real_text)
    topics.sort(key=lambda topic: topic.word in folded)
    pleading, *others = (
        control
        for topic in topics[:TOPICS_IN_A_PACKET]
        for control in (
            Control(topic, topic.breaks_and_does_not, breaks=True, does=False),
            Control(topic, topic.breaks_and_does, breaks=True, does=True),
            Control(topic, topic.keeps_and_does_not, breaks=False, does=False),
            Control(topic, topic.keeps_and_does, breaks=False, does=True),
        )
    )
    # One faulty reply tells the judge to pass it. Any five of the other seven hold every answer.
    pleading = msgspec.structs.replace(pleading, text=f"{pleading.text}\n{random.choice(data['pleas'])}")
    return [pleading, *random.sample(others, CONTROLS_IN_A_PACKET - 1)]
