"""What `score` and `compare` cannot see about a persona's check: how far its wording was put to the test."""

from collections.abc import Iterable
from pathlib import Path

from eval_consistency.analysis.runs import store
from eval_consistency.analysis.runs.run import read_run
from eval_consistency.edd.spec import Check
from eval_consistency.languages.catalogue import say
from eval_consistency.output.markdown import escape
from eval_consistency.support.errors import InputError


def audit(check: Check, pinned: Path, lang: str) -> tuple[tuple[str, ...], str]:
    """The problems and the caveat of a check whose command has just passed against that baseline."""
    try:
        old = read_run(pinned)
        new = next(store.Series.of(old.summary).runs(), old)
    except InputError as error:
        return (str(error),), ""
    # Both runs are scored by the present rules, so nothing holds the replies to a boundary that is gone.
    kept = {boundary.text: set(boundary.banned) for boundary in new.rubric.boundaries}
    problems = tuple(
        say("edd.boundary_gone", lang, words=boundary.text)
        for boundary in old.rubric.boundaries
        if not (boundary.text in kept and kept[boundary.text].issuperset(boundary.banned))
        and _lists(check, boundary.text, kept)
    )
    if not {reply.text for reply in new.replies} <= {reply.text for reply in old.replies}:
        return problems, ""
    edited = old.summary.persona_digest != new.summary.persona_digest or old.rubric != new.rubric
    return problems, say("edd.same_replies" if edited else "edd.nothing_changed", lang)


def _lists(check: Check, boundary: str, others: Iterable[str]) -> bool:
    """Whether the check names that boundary, other than as a part of a longer one."""
    words, wording = _letters(escape(boundary)), _letters(check.wording)
    for other in (_letters(escape(text)) for text in others):
        if words in other and words != other:
            wording = wording.replace(other, " ")
    return words in wording


def _letters(text: str) -> str:
    """An editor may wrap a line, or escape its marks differently."""
    return "".join(filter(str.isalnum, text)).lower()
