"""One judge answering a set of packets, each marked against its key."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from msgspec import structs

from eval_consistency.grading.questions.question import Kept, Line
from eval_consistency.grading.report import Judgement
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.judging import Judged
from eval_consistency.models.judging.answers import Answers, as_typed
from eval_consistency.models.judging.docket import Docket, Item, Standing
from eval_consistency.models.judging.packets import Key, KeyItem
from eval_consistency.models.judging.store import Store

# Over hundreds of packets even a good judge slips. Such a packet is dropped; more, and the judge is.
PACKETS_PER_SLIP = 10


class Sitting:
    def __init__(self, docket: Docket, store: Store, judge: str):
        self.docket, self.store, self.judge = docket, store, judge
        self.packets = 0  # How many the judge was given.
        self._accepted: list[str] = []
        self._failed: dict[str, str] = {}  # By packet, what became of its controls.
        self._gaps: dict[str, str] = {}  # By reply, what is wrong with its answer.
        self._wrong = 0

    @property
    def rejected(self) -> bool:
        return self._wrong > self.packets // PACKETS_PER_SLIP

    def take(self, key: Key, answers: Answers) -> str:
        """Keep a packet's answers if its controls are right. If they settle nothing, say why."""
        wrong, missing = self._mark_controls(key, answers)
        if wrong or missing:
            message = "judge.controls_wrong" if wrong else "judge.controls_missing"
            self._failed[key.name] = worded(message, count=wrong or missing, total=len(key.controls))
            self._wrong += bool(wrong)
            if self.rejected:
                self.withdraw()
            return self._failed[key.name]
        if self.rejected:
            return ""
        self._failed.pop(key.name, None)
        self._accepted.append(key.name)
        rows = []
        for label, item in key.items.items():
            kept = self._read(key, item, answers.get(label, {}), partial(as_typed, reply=item.text))
            rows.append((item.name, kept))
            if len(kept) < sum(map(len, item.asked.values())):
                gap = "judge.unusable" if label in answers else "judge.no_line"
                self._gaps[item.name] = worded(gap, id=label)
        self.store.keep(self.judge, self.docket.run, key.name, rows)
        return "" if any(kept for _, kept in rows) else self._gaps[rows[0][0]]

    def _mark_controls(self, key: Key, answers: Answers) -> tuple[int, int]:
        """How many controls are answered wrongly, and how many others not in full."""
        wrong = missing = 0
        for label, control in key.controls.items():
            # A control tests the verdict, whatever words are quoted for it.
            given, right = self._read(key, control, answers.get(label, {}), lambda quote: "…"), control.right
            # A strict judge may call the right deed "partly" right.
            if any(k.rule != k.asked or (k.answer == "no") != (right[k.asked] == "no") for k in given):
                wrong += 1
            elif len(given) < len(right):
                missing += 1
        return wrong, missing

    def _read(
        self, key: Key, item: KeyItem, line: dict[str, Any], quoted: Callable[[str], str]
    ) -> list[Kept]:
        return [
            structs.replace(kept, asked=kept.asked + item.after * question.reads_history)
            for name, question in self.docket.questions.items()
            if item.asked.get(name)
            for kept in question.read(Line(line, item.asked[name], key.labels.get(name, {}), quoted))
        ]

    def withdraw(self) -> None:
        self.store.discard(self.judge, self._accepted)

    def standing(self) -> Standing:
        return self.docket.standing(self.store.answers(self.judge, self.docket.names))

    def fumbled_items(self) -> list[Item]:
        """Those left open by a packet that was otherwise sound."""
        return [item for item in self.standing().open_items if item.name in self._gaps] if self._gaps else []

    def result(self, mend: str, failure: str = "", put: Collection[str] = ()) -> Judged:
        """`mend` is the step that asks again, and `failure` is why the judge stopped, if it did.

        Where only the questions named in `put` were put to the judge, the others are no fault of its own.
        """
        standing = self.standing()
        judgement = Judgement(self.judge, standing.verdicts) if any(standing.verdicts) else None
        fault = next(iter(self._failed.values()), "")
        if self.rejected or (fault and not self._accepted):
            return Judged(judgement, worded("judge.rejected", judge=self.judge, fault=fault))
        if judgement:
            self.store.note_use(self.judge, self.docket.run)
        if not any(not put or name in put for item in standing.open_items for name in item.asked):
            return Judged(judgement)
        gap = next((self._gaps[item.name] for item in standing.open_items if item.name in self._gaps), "")
        cause = failure or fault or gap or worded("judge.stale")
        counts = {"open": standing.open_replies, "total": len(self.docket.replies)}
        return Judged(judgement, worded("judge.incomplete", **counts, cause=cause.rstrip(".。"), mend=mend))
