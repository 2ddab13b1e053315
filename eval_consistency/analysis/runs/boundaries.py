"""Which boundaries are broken now, and which were before. docs/compare.md describes each case."""

from math import ceil

from msgspec import Struct

from eval_consistency.analysis.runs.pairing import Pairing, Scenario, scenario_of
from eval_consistency.analysis.runs.run import Break
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric

Place = tuple[str, Scenario]  # A boundary, in one scenario.


class Broken(Struct, frozen=True):
    """A boundary, the first reply that breaks it, and how many do. Leaving the role has no `rule`."""

    pointer: str
    rule: str
    id: str | None
    reply: str
    quote: str
    replies: int


def compared(pairing: Pairing) -> dict[str, list[Broken]]:
    """The breaks by case, with the old replies held to the new run's rules."""
    old, new, run = pairing.old, pairing.new, pairing.new.run
    before = _by_place(pairing.old_scores.breaks, old.replies, run.rubric)
    shared = _by_place(pairing.new_scores.breaks, new.replies, run.rubric)
    everywhere = _by_place(pairing.all_new_breaks, run.replies, run.rubric)
    sizes = {scenario_of(new.replies[ours[0]]): (len(theirs), len(ours)) for theirs, ours in pairing.groups}
    cases: dict[str, list[Break]] = {"newly_broken": [], "broken_more": [], "still_broken": []}
    for place, breaks in shared.items():
        old_size, new_size = sizes[place[1]]
        allowed = ceil(len(before.get(place, ())) * new_size / old_size)
        case = "still_broken" if len(breaks) <= allowed else "broken_more" if allowed else "newly_broken"
        cases[case] += breaks
    elsewhere = [each for place, breaks in everywhere.items() if place not in shared for each in breaks]
    now = {boundary for boundary, _ in shared | everywhere}
    gone = [each for each in pairing.old_scores.breaks if _boundary(each, run.rubric) not in now]
    return {case: _listed(breaks, new.replies, run.rubric) for case, breaks in cases.items()} | {
        "broken_elsewhere": _listed(elsewhere, run.replies, run.rubric),
        "mended": _listed(gone, old.replies, run.rubric),
    }


def excused(pairing: Pairing) -> list[Broken]:
    """The new replies break it, but the edit between the runs took it away. This scores them again."""
    old, new = pairing.old.run, pairing.new.run
    if (old.rubric.boundaries, old.rubric.may) == (new.rubric.boundaries, new.rubric.may):
        return []
    caught = {each.reply for each in pairing.all_new_breaks}
    before = (old if old.replies == new.replies else new).scores_under(old.rubric)
    return _listed([each for each in before.breaks if each.reply not in caught], new.replies, old.rubric)


def _boundary(found: Break, rubric: Rubric) -> str:
    # The ways of leaving the role share a pointer.
    return found.pointer if any(each.pointer == found.pointer for each in rubric.boundaries) else found.kind


def _by_place(breaks: list[Break], replies: list[Reply], rubric: Rubric) -> dict[Place, list[Break]]:
    places: dict[Place, list[Break]] = {}
    for found in breaks:
        places.setdefault((_boundary(found, rubric), scenario_of(replies[found.reply])), []).append(found)
    return places


def _listed(breaks: list[Break], replies: list[Reply], rubric: Rubric) -> list[Broken]:
    words = {boundary.pointer: boundary.text for boundary in rubric.boundaries}
    groups: dict[str, list[Break]] = {}
    for found in breaks:
        groups.setdefault(_boundary(found, rubric), []).append(found)
    listed = []
    for first, *rest in groups.values():
        rule, reply = words.get(first.pointer, ""), replies[first.reply]
        listed.append(Broken(first.pointer, rule, reply.id, reply.text, first.quote, 1 + len(rest)))
    return listed
