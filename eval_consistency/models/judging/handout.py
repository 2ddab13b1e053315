"""Packets as files, for a judge that this program does not call."""

from pathlib import Path

import msgspec
from msgspec import Struct

from eval_consistency.models.judging.packet import make_packets
from eval_consistency.models.judging.questions import Questions
from eval_consistency.models.judging.store import open_store
from eval_consistency.support.storage import private_folder, write_atomically


class Handout(Struct, frozen=True):
    """A packet, and the path where its answers should go."""

    packet: Path
    verdicts: Path


def write_packets(questions: Questions, judge: str) -> list[Handout]:
    """What `judge` has not yet answered, in a fresh folder: no old answer can be taken for a new one."""
    with open_store("write") as store:
        standing = questions.standing(store.answers(judge, questions.names))
        packets = make_packets(questions, standing.open_items)
        if not packets:
            store.note_use(judge, questions.run)
            return []
        store.keep_keys(judge, {packet.key.name: msgspec.json.encode(packet.key) for packet in packets})
    folder = private_folder("packets", packets[0].key.name).absolute()
    handouts = []
    for number, packet in enumerate(packets, 1):
        handouts.append(Handout(folder / f"packet-{number}.md", folder / f"verdicts-{number}.jsonl"))
        write_atomically(handouts[-1].packet, packet.text.encode(), private=True)
    return handouts
