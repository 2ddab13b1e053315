"""One judge answering a set of packets."""

from collections.abc import Mapping

from eval_consistency.grading.report import Judgement
from eval_consistency.models.judging.answers import Answer
from eval_consistency.models.judging.marking import mark_controls, to_keep
from eval_consistency.models.judging.outcome import Outcome
from eval_consistency.models.judging.packet import Key
from eval_consistency.models.judging.questions import Item, Questions
from eval_consistency.models.judging.store import Store

# Over hundreds of packets even a good judge slips. Such a packet is dropped; more, and the judge is.
PACKETS_PER_SLIP = 10
_UNUSABLE = "leaves a question out, is not one of the choices, or quotes words that are not in the reply"
_STALE = "A packet has no answers here, or a reply or rule has changed since it was written"


class Sitting:
    def __init__(self, questions: Questions, store: Store, judge: str):
        self.questions, self.store, self.judge = questions, store, judge
        self.packets = 0  # How many the judge was given.
        self._accepted: list[str] = []
        self._failed: dict[str, str] = {}
        self._gaps: dict[str, str] = {}
        self._wrong = 0

    @property
    def rejected(self) -> bool:
        return self._wrong > self.packets // PACKETS_PER_SLIP

    def take(self, key: Key, answers: Mapping[str, Answer]) -> bool:
        """Keep a packet's answers if its controls are right. False if controls are only missing."""
        wrong, missing = mark_controls(key, answers)
        if wrong or missing:
            fault = f"got {wrong}" if wrong else f"gave no readable answer to {missing}"
            self._failed[key.name] = f"{fault} of {len(key.controls)} control items{' wrong' * bool(wrong)}"
            self._wrong += bool(wrong)
            if self.rejected:
                self.store.discard(self._accepted)
            return bool(wrong)
        if not self.rejected:
            self._failed.pop(key.name, None)
            self._accepted.append(key.name)
            kept = {}
            for label, item in key.items.items():
                if label not in answers:
                    self._gaps[item.name] = f"There is no line of valid JSON for item {label}"
                    continue
                kept[item.name] = to_keep(item, answers[label], key)
                if len(kept[item.name]) < len(item.questions):
                    self._gaps[item.name] = f"The answer to item {label} {_UNUSABLE}"
            self.store.keep(self.judge, self.questions.run, key.name, kept)
        return True

    def open_items(self) -> list[Item]:
        return self.questions.standing(self.store.answers(self.judge, self.questions.names)).open_items

    def fumbled_items(self) -> list[Item]:
        """Those left open by a packet that was otherwise sound."""
        return [item for item in self.open_items() if item.name in self._gaps] if self._gaps else []

    def outcome(self, mend: str, failure: str = "") -> Outcome:
        """`mend` is the step that asks again; `failure` is why the judge stopped, if it did."""
        questions = self.questions
        standing = questions.standing(self.store.answers(self.judge, questions.names))
        judgement = Judgement(self.judge, standing.verdicts) if any(standing.verdicts) else None
        fault = next(iter(self._failed.values()), "")
        if self.rejected or (fault and not self._accepted):
            return Outcome(
                judgement,
                f'the judge "{self.judge}" is rejected: it {fault} (questions with known answers), so '
                "none of these answers count. Use a stronger model as the judge.",
            )
        if judgement:
            self.store.note_use(self.judge, questions.run)
        if not standing.open_replies:
            return Outcome(judgement)
        gap = next((self._gaps[item.name] for item in standing.open_items if item.name in self._gaps), "")
        cause = failure or (f"In one packet the judge {fault}" if fault else gap or _STALE)
        count = f"{standing.open_replies:,} of {len(questions.replies):,}"
        return Outcome(judgement, f"not judged in full: {count} replies. {cause.rstrip('.')}. {mend}")
