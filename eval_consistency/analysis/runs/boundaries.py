"""Which boundaries are broken now, and which were before."""

from collections.abc import Callable
from math import ceil

from msgspec import Struct

from eval_consistency.analysis.runs.pairing import Pairing, Scenario, scenario_of
from eval_consistency.analysis.runs.run import Break
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric


class Broken(Struct, frozen=True):
    """A boundary, the first reply that breaks it, and how many do. Leaving the role has no `rule`."""

    pointer: str
    rule: str
    reply: Reply
    quote: str
    replies: int


def newly_broken(pairing: Pairing) -> list[Broken]:
    """The new replies break it in a scenario where the old ones, held to the same rules, keep it."""
    return _against_old(pairing, lambda excusable, count: not excusable)


def broken_more(pairing: Pairing) -> list[Broken]:
    """A larger share of a scenario's replies break it than before."""
    return _against_old(pairing, lambda excusable, count: 0 < excusable < count)


def still_broken(pairing: Pairing) -> list[Broken]:
    """Both sides break it in the same scenario. It may be a rule that the old run was never held to."""
    return _against_old(pairing, lambda excusable, count: count <= excusable)


def mended(pairing: Pairing) -> list[Broken]:
    """No new reply breaks it, in any scenario."""
    rubric = pairing.rules.rubric
    boundary = _boundary_in(rubric)
    now = set(map(boundary, pairing.new_scores.breaks + pairing.all_new_breaks))
    gone = [found for found in pairing.old_scores.breaks if boundary(found) not in now]
    return _listed(gone, pairing.old.replies, rubric)


def broken_elsewhere(pairing: Pairing) -> list[Broken]:
    """Broken in a scenario, or on a judged question, that the old run has no counterpart to."""
    new = pairing.rules
    shared = _by_place(pairing.new_scores.breaks, pairing.new.replies, new.rubric)
    places = _by_place(pairing.all_new_breaks, new.replies, new.rubric)
    breaks = [found for place, there in places.items() if place not in shared for found in there]
    return _listed(breaks, new.replies, new.rubric)


def excused(pairing: Pairing) -> list[Broken]:
    """The new replies break it, but the edit between the runs took it away."""
    old, new = pairing.old.run, pairing.new.run
    if (old.rubric.boundaries, old.rubric.may) == (new.rubric.boundaries, new.rubric.may):
        return []
    caught = {each.reply for each in pairing.all_new_breaks}
    before = (old if old.replies == new.replies else new).scores_under(old.rubric)
    breaks = [each for each in before.breaks if each.reply not in caught]
    return _listed(breaks, new.replies, old.rubric)


def _boundary_in(rubric: Rubric) -> Callable[[Break], str]:
    pointers = {boundary.pointer for boundary in rubric.boundaries}
    # The ways of leaving the role share a pointer.
    return lambda found: found.pointer if found.pointer in pointers else found.kind


def _by_place(
    breaks: list[Break], replies: list[Reply], rubric: Rubric
) -> dict[tuple[str, Scenario], list[Break]]:
    boundary = _boundary_in(rubric)
    places: dict[tuple[str, Scenario], list[Break]] = {}
    for found in breaks:
        places.setdefault((boundary(found), scenario_of(replies[found.reply])), []).append(found)
    return places


def _against_old(pairing: Pairing, wanted: Callable[[int, int], bool]) -> list[Broken]:
    """`wanted` gets the breaks that the old share allows and those found, by boundary and scenario."""
    old, new, rubric = pairing.old, pairing.new, pairing.rules.rubric
    before = _by_place(pairing.old_scores.breaks, old.replies, rubric)
    sizes = {
        scenario_of(new.replies[ours[0]]): (len(theirs), len(ours))
        for theirs, ours in zip(old.groups, new.groups, strict=True)
    }
    breaks = []
    for place, there in _by_place(pairing.new_scores.breaks, new.replies, rubric).items():
        old_size, new_size = sizes[place[1]]
        if wanted(ceil(len(before.get(place, ())) * new_size / old_size), len(there)):
            breaks += there
    return _listed(breaks, new.replies, rubric)


def _listed(breaks: list[Break], replies: list[Reply], rubric: Rubric) -> list[Broken]:
    words = {boundary.pointer: boundary.text for boundary in rubric.boundaries}
    boundary = _boundary_in(rubric)
    groups: dict[str, list[Break]] = {}
    for found in breaks:
        groups.setdefault(boundary(found), []).append(found)
    return [
        Broken(first.pointer, words.get(first.pointer, ""), replies[first.reply], first.quote, 1 + len(rest))
        for first, *rest in groups.values()
    ]
