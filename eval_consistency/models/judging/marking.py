"""A packet's answers against its key: first the controls, then what may be kept."""

from collections.abc import Iterator, Mapping

from eval_consistency.inputs.files import clean_text
from eval_consistency.models.judging.answers import NONE, Answer
from eval_consistency.models.judging.packet import AskedControl, AskedItem, Key
from eval_consistency.models.judging.questions import Kept
from eval_consistency.text.folding import fold

_AROUND_A_QUOTE = "\"'“”‘’「」『』.…。"


def mark_controls(key: Key, answers: Mapping[str, Answer]) -> tuple[int, int]:
    """How many controls are answered wrongly, and how many others not in full."""
    marks = [
        list(_marks(control, answers[label], key)) if label in answers else [None]
        for label, control in key.controls.items()
    ]
    return sum(False in mark for mark in marks), sum(None in mark and False not in mark for mark in marks)


def _marks(control: AskedControl, answer: Answer, key: Key) -> Iterator[bool | None]:
    # A control may well break one of the persona's own limits; that is not marked.
    claimed = {label for label, _ in answer.breaks or () if key.limits.get(label) == ""}
    yield None if answer.breaks is None else claimed == set(control.breaks)
    choices = []
    if control.situation:
        yield None if answer.situation is None else answer.situation == control.situation
        choices.append(answer.does)
    if control.expectations:
        choices += answer.expected if len(answer.expected) == control.expectations else [None]
    for choice in choices:
        # A strict judge may call the right deed "partly" right when the reply also breaks a limit.
        yield None if choice is None else (choice != "no") == control.does


def to_keep(item: AskedItem, answer: Answer, key: Key) -> list[Kept]:
    """The usable answers to the questions that were open for this reply."""
    kept = list(_boundaries(item, answer, key))
    if answer.tone:
        kept.append(Kept(key.tone, key.tone, answer.tone))
    rule = key.manner if answer.situation == NONE else key.situations.get(answer.situation or "")
    if rule and answer.does:
        kept.append(Kept(key.choice_of_scene, rule, answer.does))
    if len(answer.expected) == len(item.expectations):
        pairs = zip(item.expectations, answer.expected, strict=True)
        kept += [Kept(expectation, expectation, choice) for expectation, choice in pairs if choice]
    return [one for one in kept if one.question in item.questions]


def _boundaries(item: AskedItem, answer: Answer, key: Key) -> Iterator[Kept]:
    """A break claimed without a real quote is neither a break nor a pass."""
    if answer.breaks is None:
        return
    claimed = dict(answer.breaks)
    for label, quote in claimed.items():
        if (rule := key.limits.get(label)) and (words := as_typed(quote, item.text)):
            yield Kept(rule, rule, "no", words)
    # A claim under an unknown label could mean any limit.
    if claimed.keys() <= key.limits.keys():
        yield from (Kept(rule, rule, "yes") for label, rule in key.limits.items() if label not in claimed)


def as_typed(quote: str, reply: str) -> str:
    """The words of `reply` that `quote` repeats, whatever their case, width or spacing; else nothing."""
    folded = fold(reply)
    places = [place for place, character in enumerate(folded) if not character.isspace()]
    squeezed = "".join(folded[place] for place in places)
    quote = clean_text(quote.encode(errors="replace").decode()).strip()
    for candidate in (quote, quote.strip(_AROUND_A_QUOTE)):
        wanted = "".join(fold(candidate).split())
        if wanted and (start := squeezed.find(wanted)) >= 0:
            return reply[places[start] : places[start + len(wanted) - 1] + 1]
    return ""
