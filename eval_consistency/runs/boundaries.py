"""Which boundaries are broken now, and which were before."""

from msgspec import Struct

from eval_consistency import scoring
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric
from eval_consistency.runs.pairing import Pairing, scored_by
from eval_consistency.runs.run import Break, Run, Scores


class Broken(Struct, frozen=True):
    """A boundary, the first reply that breaks it, and how many do. Leaving the role has no `rule`."""

    pointer: str
    rule: str
    reply: Reply
    quote: str
    replies: int


def newly_broken(pairing: Pairing) -> list[Broken]:
    """The new replies break it, and the old ones, held to the same rules, do not."""
    rubric = pairing.rules.rubric
    return _listed(
        pairing.new_scores.breaks, pairing.new.replies, rubric, apart_from=pairing.old_scores.breaks
    )


def still_broken(pairing: Pairing) -> list[Broken]:
    """Both sides break it. It may be a rule that the old run was never held to."""
    fresh = newly_broken(pairing)
    broken = _listed(pairing.new_scores.breaks, pairing.new.replies, pairing.rules.rubric, apart_from=[])
    return [each for each in broken if each not in fresh]


def mended(pairing: Pairing) -> list[Broken]:
    now = pairing.new_scores.breaks + pairing.rules.scores.breaks
    return _listed(pairing.old_scores.breaks, pairing.old.replies, pairing.rules.rubric, apart_from=now)


def broken_elsewhere(pairing: Pairing) -> list[Broken]:
    """Broken only in a scenario, or on a judged question, that the old run has no counterpart to."""
    new = pairing.rules
    return _listed(new.scores.breaks, new.replies, new.rubric, apart_from=pairing.new_scores.breaks)


def excused(old: Run, new: Run) -> list[Broken]:
    """The new replies break it, but the edit between the runs took it away."""
    if (old.rubric.boundaries, old.rubric.may) == (new.rubric.boundaries, new.rubric.may):
        return []
    caught = {each.reply for each in new.scores.breaks}
    if scored_by(old, old.rubric) and old.replies == new.replies:
        before = old.scores
    else:
        before = Scores.of(scoring.evaluate(old.rubric, new.cases, new.replies, new.judgement))
    breaks = [each for each in before.breaks if each.reply not in caught]
    return _listed(breaks, new.replies, old.rubric, apart_from=[])


def _listed(
    breaks: list[Break], replies: list[Reply], rubric: Rubric, apart_from: list[Break]
) -> list[Broken]:
    words = {boundary.pointer: boundary.text for boundary in rubric.boundaries}

    def boundary(found: Break) -> str:
        # The ways of leaving the role share a pointer.
        return found.pointer if found.pointer in words else found.kind

    known = set(map(boundary, apart_from))
    groups: dict[str, list[Break]] = {}
    for found in breaks:
        if boundary(found) not in known:
            groups.setdefault(boundary(found), []).append(found)
    return [
        Broken(first.pointer, words.get(first.pointer, ""), replies[first.reply], first.quote, 1 + len(rest))
        for first, *rest in groups.values()
    ]
