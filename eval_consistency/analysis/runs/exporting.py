"""A run that may be committed: it holds nothing of a chat with the real person."""

import re
from random import Random

from msgspec import structs

from eval_consistency.analysis.runs.run import Run, Scores
from eval_consistency.grading.reference.learning import for_export
from eval_consistency.grading.scoring import evaluate
from eval_consistency.inputs.replies import Reply
from eval_consistency.support.digest import digest
from eval_consistency.text.folding import fold
from eval_consistency.text.words import is_unspaced, listed

_WORD = re.compile(r"[\u2e80-\u9fff](?<=\w)|[^\W\u2e80-\u9fff]+(?:['’][a-z]+)?")


def exported(run: Run) -> Run:
    if not (voice := run.rubric.voice) or run.summary.veiled:
        return run
    run = structs.replace(run, rubric=for_export(run.rubric), suggestions=[])
    return run if run.summary.kind == "scenarios" else _veiled(run, voice.turns)


def _veiled(run: Run, turns: int) -> Run:
    """A replay's messages become numbers. Its replies echo the chat, so they keep only their form.

    The count of the reference's `turns` tells one chat's numbers from another's.
    """
    kept = {fold(word) for rule in run.rubric.phrases for word in _WORD.findall(rule.phrase)}
    common = sorted(filter(str.isalpha, listed("common") - kept))
    fillers = {wide: [word for word in common if is_unspaced(word) == wide] for wide in (True, False)}
    chance = Random(digest(run.replies))

    def veil(found: re.Match[str]) -> str:
        if fold(found[0]) in kept or found[0] in ("i", "I"):
            return found[0]
        filler = chance.choice(fillers[is_unspaced(found[0])])
        return filler.capitalize() if found[0][0].isupper() else filler

    replies = [
        Reply(_WORD.sub(veil, each.text), each.id, f"#{each.id}/{turns}", recites=each.recites)
        for each in run.replies
    ]
    scores = Scores.of(evaluate(run.rubric, run.cases, replies))
    summary = structs.replace(run.summary, veiled=True)
    return structs.replace(run, summary=summary, replies=replies, scores=scores)
