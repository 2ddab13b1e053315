"""The three places that verdicts come from: those kept, a judge's files, and a model."""

from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from eval_consistency.console import notice
from eval_consistency.digest import digest
from eval_consistency.errors import InputError, ModelError
from eval_consistency.inputs.files import read_text
from eval_consistency.judge.outcome import Outcome
from eval_consistency.judge.questions import Questions
from eval_consistency.judge.store import open_store
from eval_consistency.languages.catalogue import say
from eval_consistency.report import Judgement

if TYPE_CHECKING:
    from eval_consistency.judge.answers import Answer
    from eval_consistency.models import Model

_VERDICTS_BYTES = 32 << 20
_SYSTEM = "You are a careful, impartial judge. Answer the closed questions exactly in the form asked for."


def from_kept(questions: Questions, lang: str) -> Outcome:
    with open_store("read") as store:
        for judge in store.judges(questions.run):
            kept = store.answers(judge, questions.names)
            if kept and any((standing := questions.standing(kept)).verdicts):
                message = "judge.reused_in_part" if standing.open_replies else "judge.reused"
                notice(
                    say(message, lang, judge=judge, open=standing.open_replies, total=len(questions.names))
                )
                return Outcome(Judgement(judge, standing.verdicts))
    return Outcome()


def from_files(questions: Questions, path: Path, save: bool) -> Outcome:
    from eval_consistency.judge.packet import Key
    from eval_consistency.judge.sitting import Sitting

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
        sitting = Sitting(questions, store, judges[0], len(found))
        for _, stored in found:
            key = msgspec.json.decode(stored, type=Key)
            sitting.take(key, answers[key.name])
        return sitting.outcome(mend)


def _answers_in(path: Path) -> dict[str, dict[str, "Answer"]]:
    from eval_consistency.judge.answers import read_answers
    from eval_consistency.judge.instructions import TITLE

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
    from eval_consistency import models
    from eval_consistency.judge.answers import read_answers
    from eval_consistency.judge.packet import make_packets
    from eval_consistency.judge.sitting import Sitting

    if isinstance(model, str):
        model = models.open_model(model)
    if questions.ignores_expectations:
        notice(say("judge.not_own_cases", lang, name=questions.rubric.persona))
    # The same name under another server or default model is another judge.
    judge = f"{model.name}#{digest(model.setup, 6)}" if any(model.setup) else model.name
    with open_store("write" if save else "scratch") as store:
        open_items = questions.standing(store.answers(judge, questions.names)).open_items
        packets = make_packets(questions, open_items)
        sitting = Sitting(questions, store, judge, len(packets))

        def take(index: int, text: str) -> None:
            key = packets[index].key
            if not sitting.take(key, read_answers(text).get(key.name, {})):
                raise models.UnreadableAnswer("control items are unanswered")
            if sitting.rejected:
                raise ModelError("rejected")

        try:
            prompts = [models.Prompt(_SYSTEM, packet.text) for packet in packets]
            failure = next(iter(models.ask_all(model, prompts, take, label="Judging").values()), "")
        except ModelError as error:
            failure = str(error)
        mend = "Run the command again: it asks only what is left."
        outcome = sitting.outcome(mend, failure and f"Cause: {failure}")
    if not packets:
        notice(say("judge.reused" if outcome.judgement else "judge.nothing_to_judge", lang, judge=judge))
    return outcome
