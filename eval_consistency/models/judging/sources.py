"""Verdicts that need no call: those kept, and those in a judge's files."""

from pathlib import Path

import msgspec

from eval_consistency.grading.questions.question import NONE
from eval_consistency.grading.report import Choice, Judgement
from eval_consistency.inputs.files import read_text
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.judging import Judged
from eval_consistency.models.judging.answers import Answers, read_answers
from eval_consistency.models.judging.docket import Docket, Standing
from eval_consistency.models.judging.packets import TITLE, Key, KeyItem
from eval_consistency.models.judging.sitting import Sitting
from eval_consistency.models.judging.store import open_store
from eval_consistency.support.console import notice
from eval_consistency.support.errors import InputError

_VERDICTS_BYTES = 32 << 20


def from_kept(docket: Docket) -> Judged:
    standings = {}
    with open_store("read") as store:
        # From the latest judge of any of these replies back to one who left nothing open.
        for judge in store.judges(docket.run):
            kept = store.answers(judge, docket.names)
            if kept and any((standing := docket.standing(kept)).verdicts):
                standings[judge] = standing
                if not standing.open_replies:
                    break
    if not standings:
        return Judged()
    judge = _best_covering(standings, docket.names)
    standing = standings[judge]
    message = "judge.reused_in_part" if standing.open_replies else "judge.reused"
    notice(worded(message, judge=judge, open=standing.open_replies, total=len(docket.names)))
    return Judged(Judgement(judge, standing.verdicts))


def _best_covering(standings: dict[str, Standing], names: list[str]) -> str:
    """The first of those who answered most. Silence never displaces a fault that another judge quoted."""
    faults = {
        (name, verdict.rule)
        for standing in standings.values()
        if len(standings) > 1
        for name, verdicts in zip(names, standing.verdicts, strict=True)
        for verdict in verdicts
        if verdict.quote
    }

    def gaps(judge: str) -> tuple[int, int]:
        items = standings[judge].open_items
        left = [(item.name, rule) for item in items for rules in item.asked.values() for rule in rules]
        return len(faults.intersection(left)), len(left)

    return min(standings, key=gaps)


def from_files(docket: Docket, path: Path, save: bool) -> Judged:
    answers = _answers_in(path)
    # An id is a packet's name and a number. One that the judge miscopied leaves its item unanswered.
    names = dict.fromkeys(label.partition("-")[0] for label in answers if "-" in label)
    if not names:
        return Judged(None, worded("judge.no_answers", path=path))
    with open_store("write" if save else "scratch") as store:
        found = [row for row in map(store.key, names) if row]
        judges = sorted({judge for judge, _ in found})
        if not judges:
            raise InputError(worded("judge.unknown_packet"), path)
        if len(judges) > 1:
            raise InputError(worded("judge.mixed_judges", judges=", ".join(judges)), path)
        sitting = Sitting(docket, store, judges[0])
        sitting.packets = len(found)
        keys = [_decode_key(stored) for _, stored in found]
        for key in keys:
            sitting.take(key, answers)
        put = {name for key in keys for item in key.items.values() for name in item.asked}
        return sitting.result(worded("judge.packet_again"), put=put)


def _answers_in(path: Path) -> Answers:
    files = sorted(path.glob("verdicts*")) if path.is_dir() else [path]
    if not files:
        raise InputError(worded("judge.no_verdicts_file"), path)
    answers: Answers = {}
    for file in files:
        text = read_text(file, _VERDICTS_BYTES)
        if text.startswith(TITLE) and "\n## ITEMS\n" in text:
            raise InputError(worded("judge.is_packet"), file)
        answers |= read_answers(text)
    return answers


def _decode_key(stored: bytes) -> Key:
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
        asked["expectation"] = item["expectations"]
        key.items[label] = KeyItem(asked, item["name"], "", item["text"])
    for label, control in old["controls"].items():
        own_limits = [rule for rule in limits if not old["limits"][rule]]
        scene = [control["situation"]] if control["situation"] else []
        expected = list("ab"[: control["expectations"]])
        right: dict[str, Choice] = {rule: "no" if rule in control["breaks"] else "yes" for rule in own_limits}
        right |= dict.fromkeys(scene + expected, "yes" if control["does"] else "no")
        asked = {"boundary": own_limits, "interaction": scene, "expectation": expected}
        key.controls[label] = KeyItem(asked, right=right)
    return key
