"""Putting the open questions to a model. The judge is whichever model answers, whatever it was called."""

from pathlib import PureWindowsPath

from eval_consistency.languages.catalogue import say
from eval_consistency.models import Answer, Model, Prompt, UnreadableAnswer, ask_all
from eval_consistency.models.judging.answers import read_answers
from eval_consistency.models.judging.outcome import Outcome
from eval_consistency.models.judging.packet import make_packets
from eval_consistency.models.judging.questions import Item, Questions
from eval_consistency.models.judging.sitting import Sitting
from eval_consistency.models.judging.store import Store
from eval_consistency.support.console import notice
from eval_consistency.support.digest import digest
from eval_consistency.support.errors import ModelError

_SYSTEM = "You are a careful, impartial judge. Answer the closed questions exactly in the form asked for."
_MEND = "Run the command again: it asks only what is left."


class Hearing:
    def __init__(self, questions: Questions, store: Store, model: Model, lang: str):
        self._questions, self._store, self._model, self._lang = questions, store, model, lang
        # The same name under another server or default model is another judge.
        self._called = f"{model.name}#{digest(model.setup, 6)}" if any(model.setup) else model.name
        # Until an answer shows otherwise, the name leads to the model that it last led to.
        known = (judge for judge in store.judges() if f"{judge}=".startswith(f"{self._called}="))
        self._sitting = Sitting(questions, store, next(known, self._called))
        self._sittings = {self._sitting.judge: self._sitting}
        self._failure = ""
        self._stopped = False

    def outcome(self) -> Outcome:
        expected = self._sitting
        if not (items := expected.open_items()):
            outcome = expected.outcome(_MEND)
            message = "judge.reused" if outcome.judgement else "judge.nothing_to_judge"
            notice(say(message, self._lang, judge=expected.judge))
            return outcome
        self._ask(items)
        asked_again = caught_up = False
        while not self._stopped:
            if not caught_up and (displaced := self._displaced()):
                caught_up, items = True, self._sitting.open_items()
                notice(say("judge.moved", self._lang, old=displaced, new=self._sitting.judge))
            elif not asked_again and (items := self._sitting.fumbled_items()):
                asked_again = True
            else:
                break
            self._ask(items)
        if not self._failure and sum(bool(sitting.packets) for sitting in self._sittings.values()) > 1:
            self._failure = "several models answered to this name, and judges are never mixed"
        return self._sitting.outcome(_MEND, self._failure and f"Cause: {self._failure}")

    def _displaced(self) -> str:
        """Another judge whose verdicts on these replies were being counted on, if there is one."""
        others = (judge for judge in self._sittings if judge != self._sitting.judge)
        return next((judge for judge in others if self._store.answers(judge, self._questions.names)), "")

    def _ask(self, items: list[Item]) -> None:
        packets = make_packets(self._questions, items)
        seated: set[str] = set()

        def take(index: int, answer: Answer) -> None:
            judge = self._judge_behind(answer)
            sitting = self._sittings.setdefault(judge, Sitting(self._questions, self._store, judge))
            if judge not in seated:
                seated.add(judge)
                sitting.packets += len(packets)
            if not self._sitting.rejected:
                self._sitting = sitting
            key = packets[index].key
            if not sitting.take(key, read_answers(answer.text).get(key.name, {})):
                raise UnreadableAnswer("control items are unanswered")
            if sitting.rejected:
                raise ModelError("rejected")

        try:
            prompts = [Prompt.single(_SYSTEM, packet.text) for packet in packets]
            failures = ask_all(self._model, prompts, take, label="Judging")
            self._failure = next(iter(failures.values()), self._failure)
        except ModelError as error:
            self._failure, self._stopped = str(error), True

    def _judge_behind(self, answer: Answer) -> str:
        served = answer.served_by
        if served in ("", self._model.name.partition(":")[2]):
            return self._called
        # llama.cpp gives the path of its weights, which has no place in a report.
        if (path := PureWindowsPath(served)).anchor:
            served = f"{path.name}#{digest(served, 6)}"
        return f"{self._called}={served}"
