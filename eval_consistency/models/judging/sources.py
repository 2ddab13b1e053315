"""The three places that verdicts come from: those kept, a judge's files, and a model."""

from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from eval_consistency.grading.report import Judgement
from eval_consistency.inputs.files import read_text
from eval_consistency.languages.catalogue import say
from eval_consistency.models.judging.outcome import Outcome
from eval_consistency.models.judging.questions import Questions, Standing
from eval_consistency.models.judging.store import Store, open_store
from eval_consistency.support.console import notice
from eval_consistency.support.errors import InputError

if TYPE_CHECKING:
    from eval_consistency.models import Model
    from eval_consistency.models.judging.answers import Answer

_VERDICTS_BYTES = 32 << 20


def from_kept(questions: Questions, lang: str) -> Outcome:
    with open_store("read") as store:
        standings = _standings(questions, store)
    if not standings:
        return Outcome()
    judge = _best_covering(standings, questions.names)
    standing = standings[judge]
    message = "judge.reused_in_part" if standing.open_replies else "judge.reused"
    notice(say(message, lang, judge=judge, open=standing.open_replies, total=len(questions.names)))
    return Outcome(Judgement(judge, standing.verdicts))


def _standings(questions: Questions, store: Store) -> dict[str, Standing]:
    """The judges of any of these replies, from the latest back to one who left nothing open."""
    standings = {}
    for judge in store.judges(questions.run):
        kept = store.answers(judge, questions.names)
        if kept and any((standing := questions.standing(kept)).verdicts):
            standings[judge] = standing
            if not standing.open_replies:
                break
    return standings


def _best_covering(standings: dict[str, Standing], names: list[str]) -> str:
    """The first of those who answered most. Silence never displaces a break that another judge found."""
    breaks = {
        (name, verdict.rule)
        for standing in standings.values()
        if len(standings) > 1
        for name, verdicts in zip(names, standing.verdicts, strict=True)
        for verdict in verdicts
        if verdict.question == "boundary" and verdict.answer == "no"
    }

    def gaps(judge: str) -> tuple[int, int]:
        left = [(item.name, rule) for item in standings[judge].open_items for rule in item.questions]
        return len(breaks.intersection(left)), len(left)

    return min(standings, key=gaps)


def from_files(questions: Questions, path: Path, save: bool) -> Outcome:
    from eval_consistency.models.judging.packet import Key
    from eval_consistency.models.judging.sitting import Sitting

    mend = "Run `persona-eval packet` again: it asks only what is left."
    answers = _answers_in(path)
    if not answers:
        form = "Each should be a line of JSON with an item's id, as the packet's last section shows."
        return Outcome(None, f"not judged: {path} holds no readable answer. {form}")
    with open_store("write" if save else "scratch") as store:
        # An id that the judge miscopied belongs to no packet, and its item stays unanswered.
        found = [row for row in map(store.key, answers) if row]
        judges = sorted({judge for judge, _ in found})
        if not judges:
            message = "answers no packet that was written from this folder"
            raise InputError(f"{message}. Run this in the folder where you ran `persona-eval packet`", path)
        if len(judges) > 1:
            raise InputError(f"mixes the judges {', '.join(judges)}. Give one judge's answers", path)
        sitting = Sitting(questions, store, judges[0])
        sitting.packets = len(found)
        for _, stored in found:
            key = msgspec.json.decode(stored, type=Key)
            sitting.take(key, answers[key.name])
        return sitting.outcome(mend)


def _answers_in(path: Path) -> dict[str, dict[str, "Answer"]]:
    from eval_consistency.models.judging.answers import read_answers
    from eval_consistency.models.judging.instructions import TITLE

    files = sorted(path.glob("verdicts*")) if path.is_dir() else [path]
    if not files:
        raise InputError("holds no file named verdicts*. Save the judge's answers there first", path)
    answers: dict[str, dict[str, Answer]] = {}
    for file in files:
        text = read_text(file, _VERDICTS_BYTES)
        if text.startswith(TITLE) and "\n## ITEMS\n" in text:
            raise InputError("is the packet itself. Give --verdicts the file with the judge's answers", file)
        for packet, lines in read_answers(text).items():
            answers.setdefault(packet, {}).update(lines)
    return answers


def from_model(questions: Questions, model: "Model | str", save: bool, lang: str) -> Outcome:
    from eval_consistency.models import open_model
    from eval_consistency.models.judging.hearing import Hearing

    if isinstance(model, str):
        model = open_model(model)
    if questions.ignores_expectations:
        notice(say("judge.not_own_cases", lang, name=questions.rubric.persona))
    with open_store("write" if save else "scratch") as store:
        return Hearing(questions, store, model, lang).outcome()
