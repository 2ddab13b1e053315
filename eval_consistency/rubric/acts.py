"""What a reply can do, how those acts relate, and reading them from a description or a message."""

from collections import defaultdict
from collections.abc import Iterator

from eval_consistency.text.cues import NOT, RESUME, Hit, find_all_cues, find_cues, spelt_out
from eval_consistency.text.message import Message, measure

# Acts that go together: a reply that does one is likely to be following a description of another.
_KIN = (
    "asks asks_details asks_why asks_example asks_back checks_on",
    "checks_on listens sympathises",
    "listens calms asks_example wants_to_talk",
    "apologises listens calms",
    "deflects praises",
    "deflects cringes suspects",
    "thanks shows_love praises",
    "boasts demands_treat teases",
    "shows_hurt demands_treat",
    "forgives takes_over",
    "forgives welcomes",
    "forgives waives",
    "scolds presses asks_why",
    "scolds shows_hurt",
    "picks urges_on",
    "weighs cautions advises",
    "weighs asks_details",
    "cautions worries",
    "leaves_choice supports",
    "urges_on supports",
    "sympathises takes_side supports",
    "sympathises urges_rest offers_help",
    "offers_help invites wants_to_talk",
    "offers_help takes_over",
    "congratulates cheers celebrates praises",
    "congratulates understates",
    "celebrates invites",
    "agrees waives offers_help",
    "agrees sets_terms",
    "refuses refers",
    "welcomes shows_love cheers",
    "reframes supports shares_own",
    "dismisses withdraws changes_subject evades",
    "dismisses teases",
    "denies attacks",
    "denies asks_example",
    "puzzled asks",
    "reports shares_own",
)
# Acts that exclude each other.
_OPPOSED = (
    ("boasts", "deflects cringes suspects praises"),
    ("shows_love", "cringes suspects"),
    ("thanks shows_love welcomes", "dismisses"),
    ("forgives welcomes", "scolds shows_hurt presses asks_why"),
    ("forgives takes_over", "demands_treat presses"),
    ("picks urges_on cautions", "leaves_choice"),
    ("urges_on", "cautions worries"),
    ("picks urges_on", "weighs"),
    ("agrees waives", "refuses refers asks_why"),
    ("waives", "sets_terms"),
    ("apologises", "denies attacks dismisses withdraws"),
    ("calms listens", "attacks withdraws dismisses"),
    ("wants_to_talk asks_example", "withdraws changes_subject"),
    ("sympathises takes_side supports", "dismisses scolds changes_subject"),
    ("congratulates cheers celebrates praises", "dismisses changes_subject"),
    ("cheers celebrates", "understates"),
    ("reports", "evades"),
)


def _related(pairs: list[tuple[str, str]]) -> dict[str, frozenset[str]]:
    related: defaultdict[str, set[str]] = defaultdict(set)
    for left, right in pairs + [(right, left) for left, right in pairs]:
        for act in left.split():
            related[act] |= set(right.split()) - {act}
    return {act: frozenset(others) for act, others in related.items()}


KIN = _related([(group, group) for group in _KIN])
OPPOSED = _related(list(_OPPOSED))
ACTS = tuple(sorted(KIN))

# How far a "not" reaches, in words or, in a script without spaces, in characters.
_REACH_IN_PROSE, _REACH_IN_REPLY = 3, 1


def _reaches(text: str, start: int, end: int, reach: int) -> bool:
    gap = text[start:end]
    if ">" in gap:
        return False
    if text[end] == " " and gap[-1:] in ("", " "):
        # What is left of a stem's word does not count.
        return len(gap.split()) - gap[:1].isalpha() <= reach
    return len(gap) <= reach and " " not in gap


def _denies(text: str, hit: Hit) -> bool:
    start, end, cues = hit
    # Between two like characters, as in 好不好, it makes a question.
    return NOT in cues and not (text[start - 1] == text[end] != " ")


def _read(message: Message, text: str) -> Iterator[tuple[Hit, bool]]:
    """Each term of a description, and whether it is denied."""
    denied_at, just_denied = None, False
    for hit in find_all_cues(message, text, ("cue", "described")):
        start, end, cues = hit
        # The 还 of 不还嘴 resumes nothing.
        resumes = RESUME in cues and not (just_denied and start == denied_at and len(cues) > 1)
        denied = denied_at is not None and not resumes and _reaches(text, denied_at, start, _REACH_IN_PROSE)
        yield hit, denied
        just_denied = _denies(text, hit)
        denied_at = end if just_denied or denied else None


def described(prose: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The acts that a description says the person does, and those that it says they do not."""
    message = measure(prose)
    does: dict[str, None] = {}
    avoids: dict[str, None] = {}
    for (_, _, cues), denied in _read(message, spelt_out(message)):
        (avoids if denied else does).update((cue.name, None) for cue in cues if cue.table == "described")
    return tuple(does), tuple(act for act in avoids if act not in does)


def affirmed(message: Message) -> str:
    """A description spelt out, with blanks for what it says the person does not do."""
    text = spelt_out(message)
    kept = list(text)
    for (start, end, cues), denied in _read(message, text):
        if denied or NOT in cues:
            kept[start:end] = " " * (end - start)
    return "".join(kept)


def shown(message: Message, text: str) -> dict[str, str]:
    """The acts in a reply, each with the first words that show it. `text` is it spelt out."""
    found: dict[str, str] = {}
    denied_at = 0
    for hit in find_cues(message, text, ("cue", "shown")):
        start, end, cues = hit
        if not (0 < denied_at <= start and _reaches(text, denied_at, start, _REACH_IN_REPLY)):
            for table, name in cues:
                if table == "shown" and name not in found:
                    found[name] = text[start:end]
        denied_at = end if cues[0] == NOT and _denies(text, hit) else 0
    return found
