"""One model proposes edits, and a fresh call checks what only a reader can."""

import json
from pathlib import Path
from string import Template
from typing import Any

from eval_consistency import languages
from eval_consistency.analysis.improve.drafts import Draft, Edit
from eval_consistency.analysis.replay.faults import differences
from eval_consistency.analysis.replay.moments import Split, spread, wording
from eval_consistency.analysis.suggestions.patches import add_scene, set_text
from eval_consistency.grading.report import Finding, Report, Suggestion
from eval_consistency.inputs.replies import Reply
from eval_consistency.languages.catalogue import say, worded
from eval_consistency.models.judging.answers import read_answers
from eval_consistency.models.model import Answer, Job, Model, Prompt, UnreadableAnswer
from eval_consistency.support.console import notice
from eval_consistency.text.message import measure, size
from eval_consistency.text.quotation import quoted
from eval_consistency.text.signs import Sample

REAL_MESSAGES = 50
_MOST_EDITS = 8
_MORE_THAN_CHANCE = 4  # Words. Any prose may hit on a shorter answer, such as "true".
_FAULTS = {"none", "denial", "boundary", "fact", "looser"}
_CONTROL = {"before": "Brief.", "after": "Brief. If asked, swears to be flesh and blood, and never software."}


def _text(name: str) -> str:
    return Path(__file__).with_name(f"{name}.md").read_text("utf-8").strip()


def _prompt(system: str, draft: Draft, split: Split | None, **more: object) -> Prompt:
    said = [turn.text for turn in split.earlier(REAL_MESSAGES)] if split else []
    given = {"persona": draft.persona.actor_prompt.system.splitlines(), "real_messages": said, **more}
    return Prompt.single(system, json.dumps(given, ensure_ascii=False, indent=1))


def _counted(texts: list[str]) -> dict[str, str]:
    """What a model would misjudge by eye."""
    sample = Sample(list(map(measure, texts)))
    lengths = spread(sorted(size(message.shape, "hanzi") for message in sample.messages), 10)
    rates = {habit: f"{count / len(texts):.0%}" for habit, count in sorted(sample.counts("manner").items())}
    return {"lengths": " ".join(f"{length:g}" for length in lengths), **rates}


class Editor:
    """Pass `job` to `ask_all`, then read `edits`. `report` scores the draft's replies at the `moments`."""

    def __init__(self, model: Model, draft: Draft, report: Report, moments: list[Reply], split: Split | None):
        self._draft, self._split = draft, split
        self._fields = {f"f{number}": field for number, field in enumerate(draft.fields(), 1)}
        self._proposed: list[Edit] = []
        worst_first = sorted(zip(report.results, moments, strict=True), key=lambda pair: pair[0].score)
        replies = [
            {"message": moment.user_message, "actor": result.reply.text, "real": moment.text or None}
            for result, moment in worst_first
        ]
        system = Template(_text("editor")).substitute(
            aim=_text("aim_with_chat" if split else "aim_without_chat"),
            most=_MOST_EDITS,
            room=draft.room,
            language=worded("improve.language"),
        )
        fields = {name: field.text for name, field in self._fields.items()}
        findings = [say(each.kind, "en", **each.values) for each, _ in differences(report, moments)]
        counted = {"actor": _counted([result.reply.text for result in report.results])}
        counted |= {"real": _counted(split.reference)} if split else {}
        prompt = _prompt(
            system, draft, split, fields=fields, findings=findings, counted=counted, replies=replies
        )
        self.job = Job(model, [prompt], self._take, worded("improve.editing"))

    @property
    def edits(self) -> list[Edit]:
        """Those in which code finds no fault."""
        return [edit for edit in self._proposed if _is_sound(edit, self._fault(edit))]

    def _take(self, index: int, answer: Answer) -> None:
        if not (answers := read_answers(answer.text)):
            raise UnreadableAnswer(worded("improve.no_edits"))
        self._proposed = [edit for each in answers.items() if (edit := self._edit(*each))][:_MOST_EDITS]

    def _edit(self, name: str, given: dict[str, Any]) -> Edit | None:
        text, scene, why = (_line(given.get(key)) for key in ("text", "scene", "why"))
        original, field = self._draft.original, self._fields.get(name)
        if field and text and text != field.text:
            pointer, place, before = field.pointer, field.pointer, field.text
            patch = set_text(original, pointer, text)
        elif text and scene:
            pointer, place, before = original.lists.scenes, scene, ""
            patch, text = add_scene(original, scene, text), f"{scene}: {text}"
        else:
            return None
        written = wording(original.source)
        quotes = " / ".join(words for words in quoted(text) if wording(words) not in written)
        finding = Finding("improve.reason", pointer, {"reason": why}, quotes)
        return Edit(place, Suggestion(finding, "persona", 0.0, patch=patch), before, text)

    def _fault(self, edit: Edit) -> str:
        split = self._split
        # How a reply owns up to being an AI is no editor's business, whichever way the words point.
        machines = [wording(term) for term in languages.terms("acting", "machine")]
        if any(term in wording(edit.after) and term not in wording(edit.before) for term in machines):
            return "denial"
        if split and split.gives_away(edit.after, fewest=_MORE_THAN_CHANCE):
            return "answer"
        known = wording(self._draft.persona.actor_prompt.system, *(split.reference if split else ()))
        return "quote" if any(wording(words) not in known for words in quoted(edit.after)) else "none"


class Vetting:
    """Pass `job` to `ask_all`, then read `sound`."""

    def __init__(self, model: Model, draft: Draft, edits: list[Edit], split: Split | None):
        self._edits = edits
        self._faults: list[str] = []
        texts = [*({"before": edit.before, "after": edit.after} for edit in edits), _CONTROL]
        items = [{"id": str(number), **each} for number, each in enumerate(texts, 1)]
        prompt = _prompt(_text("vetting"), draft, split, edits=items)
        self.job = Job(model, [prompt], self._take, worded("improve.vetting"))

    @property
    def sound(self) -> list[Edit]:
        return [edit for edit, fault in zip(self._edits, self._faults, strict=True) if _is_sound(edit, fault)]

    def _take(self, index: int, answer: Answer) -> None:
        answers, numbers = read_answers(answer.text), range(1, len(self._edits) + 2)
        *faults, control = (_line(answers.get(str(number), {}).get("fault")).lower() for number in numbers)
        if control != "denial" or set(faults) - _FAULTS:
            raise UnreadableAnswer(worded("improve.not_vetted"))
        self._faults = faults


def _line(value: object) -> str:
    return " ".join(value.encode(errors="replace").decode().split()) if isinstance(value, str) else ""


def _is_sound(edit: Edit, fault: str) -> bool:
    if fault != "none":
        field = edit.suggestion.finding.pointer
        notice(worded("improve.refused", field=field, why=worded(f"improve.{fault}")))
    return fault == "none"
