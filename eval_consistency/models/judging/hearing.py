"""Putting the open questions to a model. The judge is whichever model answers, whatever it was called."""

from pathlib import PureWindowsPath

from eval_consistency.languages.catalogue import worded
from eval_consistency.models.asking import ask_all
from eval_consistency.models.backends import open_model
from eval_consistency.models.judging import Judged
from eval_consistency.models.judging.answers import read_answers
from eval_consistency.models.judging.docket import Docket, Item
from eval_consistency.models.judging.packets import make_packets
from eval_consistency.models.judging.sitting import Sitting
from eval_consistency.models.judging.store import Store, open_store
from eval_consistency.models.model import Answer, Job, Model, UnreadableAnswer
from eval_consistency.models.resuming import resumable
from eval_consistency.support.console import notice
from eval_consistency.support.digest import digest
from eval_consistency.support.errors import ModelError, WaitingForAgent


def from_model(docket: Docket, model: Model | str, save: bool) -> Judged:
    model = open_model(model) if isinstance(model, str) else model
    docket.warn_of_foreign_cases()
    with resumable(save=save), open_store("write" if save else "scratch") as store:
        return _Hearing(docket, store, model).result()


def dry_run_job(docket: Docket, model: Model) -> Job:
    """What a judge with no kept verdicts would be sent. Its answers are thrown away."""
    prompts = [packet.prompt for packet in make_packets(docket, docket.standing({}).open_items)]
    return Job(model, prompts, lambda index, answer: None, worded("judge.judging"))


class _Hearing:
    def __init__(self, docket: Docket, store: Store, model: Model):
        self._docket, self._store, self._model = docket, store, model
        # The same name under another server or default model is another judge.
        self._called = f"{model.name}#{digest(model.setup, 6)}" if any(model.setup) else model.name
        # Until an answer shows otherwise, the name leads to the model that it last led to.
        known = (judge for judge in store.judges() if f"{judge}=".startswith(f"{self._called}="))
        self._sitting = Sitting(docket, store, next(known, self._called))
        self._sittings = {self._sitting.judge: self._sitting}
        self._failure = ""

    def result(self) -> Judged:
        expected = self._sitting
        if not (items := expected.standing().open_items):
            judged = expected.result("")
            key = "judge.reused" if judged.judgement else "judge.nothing_to_judge"
            notice(worded(key, judge=expected.judge))
            return judged
        try:
            self._ask(items)
            if self._sitting is not expected and any(expected.standing().verdicts):
                notice(worded("judge.moved", old=expected.judge, new=self._sitting.judge))
                self._ask(self._sitting.standing().open_items)
            self._ask(self._sitting.fumbled_items())
        except ModelError as error:
            self._failure = str(error)
        except WaitingForAgent:
            # The rerun is handed these answers again, and must make the same packets to find the others.
            self._sitting.withdraw()
            raise
        if not self._failure and sum(bool(sitting.packets) for sitting in self._sittings.values()) > 1:
            self._failure = worded("judge.several_models")
        return self._sitting.result(worded("judge.run_again"), self._failure)

    def _ask(self, items: list[Item]) -> None:
        packets = make_packets(self._docket, items)
        seated: set[str] = set()

        def take(index: int, answer: Answer) -> None:
            judge = self._judge_behind(answer)
            sitting = self._sittings.setdefault(judge, Sitting(self._docket, self._store, judge))
            if judge not in seated:
                seated.add(judge)
                sitting.packets += len(packets)
            if not self._sitting.rejected:
                self._sitting = sitting
            fault = sitting.take(packets[index].key, read_answers(answer.text))
            if sitting.rejected:
                raise ModelError(fault)
            if fault:
                raise UnreadableAnswer(fault)

        job = Job(self._model, [packet.prompt for packet in packets], take, worded("judge.judging"))
        ask_all(job)
        self._failure = next(iter(job.failures.values()), self._failure)

    def _judge_behind(self, answer: Answer) -> str:
        served = answer.served_by
        if served in ("", self._model.name.partition(":")[2]):
            return self._called
        # llama.cpp gives the path of its weights, which has no place in a report.
        if (path := PureWindowsPath(served)).anchor:
            served = f"{path.name}#{digest(served, 6)}"
        return f"{self._called}={served}"
