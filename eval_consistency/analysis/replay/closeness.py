"""Asking a blind judge which of two imitations is closer to the real reply."""

import json
from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from random import Random

from msgspec import Struct

from eval_consistency.analysis.runs.significance import LEVEL, estimate
from eval_consistency.inputs.replies import Reply
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.judging.answers import read_answers
from eval_consistency.models.model import Answer, Job, Model, Prompt, UnreadableAnswer
from eval_consistency.support.digest import digest

_PAIRS_IN_A_CALL = 24
_OFF_THE_MARK = "Thank you for contacting Customer Care. Your ticket is in the queue."


class Tally(Struct, frozen=True):
    """How often the second imitation was closer than the first, further, or neither."""

    wins: int
    losses: int
    ties: int

    def opposes(self, gain: float) -> bool:
        """Whether it leans against a gain in score by more than tossed coins usually would."""
        lead = self.wins - self.losses
        return gain * lead < 0 and abs(lead) > sqrt(self.wins + self.losses)

    @property
    def is_clear(self) -> bool:
        pairs = [([0.0], [1.0])] * self.wins + [([1.0], [0.0])] * self.losses
        return bool(pairs) and estimate(pairs).p_value <= LEVEL


class Closeness:
    """Pass `job` to `ask_all`, then read `tally`. The three sequences are replies at the same moments."""

    def __init__(self, model: Model, real: Sequence[Reply], old: Sequence[Reply], new: Sequence[Reply]):
        self._count = len(real)
        self._outcomes: dict[int, list[int]] = {}
        pairs = [(it, a.text, b.text) for it, a, b in zip(real, old, new, strict=True) if a.text != b.text]
        calls = -(-len(pairs) // _PAIRS_IN_A_CALL)
        self._keys: list[dict[str, tuple[str, bool]]] = []
        prompts = [self._prompt(pairs[first::calls]) for first in range(calls)]
        self.job = Job(model, prompts, self._take, worded("replay.comparing"))

    @property
    def tally(self) -> Tally:
        outcomes = [outcome for each in self._outcomes.values() for outcome in each]
        return Tally(outcomes.count(1), outcomes.count(-1), self._count - sum(map(abs, outcomes)))

    def _prompt(self, pairs: list[tuple[Reply, str, str]]) -> Prompt:
        """Each imitation comes first in half the pairs. In a control, one of them is the real reply."""
        chance = Random(digest(pairs))
        controls = [(moment, _OFF_THE_MARK, moment.text) for moment, _, _ in chance.choices(pairs, k=2)]
        items = list(enumerate(controls + chance.sample(pairs, len(pairs))))
        chance.shuffle(items)
        shown, key = [], dict[str, tuple[str, bool]]()
        for number, (place, (moment, old, new)) in enumerate(items, 1):
            sides = {"a": old, "b": new} if place % 2 else {"a": new, "b": old}
            key[str(number)] = "b" if place % 2 else "a", place < len(controls)
            shown.append({"id": str(number), "message": moment.user_message, "real": moment.text, **sides})
        self._keys.append(key)
        instructions = Path(__file__).with_suffix(".md").read_text("utf-8")
        return Prompt.single(instructions, json.dumps(shown, ensure_ascii=False, indent=1))

    def _take(self, index: int, answer: Answer) -> None:
        answers, outcomes = read_answers(answer.text), []
        for name, (new_side, is_control) in self._keys[index].items():
            choice = str(answers.get(name, {}).get("closer")).strip().lower()
            if choice not in ("a", "b", "tie"):
                raise UnreadableAnswer(worded("replay.no_choice", id=name))
            if not is_control:
                outcomes.append(0 if choice == "tie" else 1 if choice == new_side else -1)
            elif choice != new_side:
                raise UnreadableAnswer(worded("replay.control_failed"))
        self._outcomes[index] = outcomes
