"""Reading `punctuation`, `emoji_usage` and `language_style` into the share of replies with each trait."""

from collections.abc import Iterator

from eval_consistency.rubric.mentions import DENIALS, DOTS, Mention, read_mentions
from eval_consistency.rubric.rules import StyleRule

BANDS = {
    "never": (0.0, 0.0),
    "rarely": (0.0, 0.15),
    "sometimes": (0.05, 0.55),
    "not_mostly": (0.0, 0.55),
    "half": (0.3, 0.75),
    "often": (0.35, 1.0),
    "always": (0.8, 1.0),
    "allowed": (0.0, 1.0),
    "all": (0.25, 1.0),
    None: (0.25, 1.0),
}
MARKS = (
    "full_stop",
    "comma",
    "exclamation",
    "question_mark",
    "ellipsis",
    "tilde",
    "dash",
    "semicolon",
    "colon",
)
# Only some replies give these a chance, however fond of them the person is.
_CHANCE = {
    "question_mark": 0.15,
    "stacked_question": 0.2,
    "colon": 0.2,
    "slash": 0.4,
    "listed_marks": 0.3,
    "space_after_mark": 0.4,
    "list_comma": 0.15,
    "quotation_marks": 0.15,
    "apostrophe": 0.3,
    "semicolon": 0.4,
    "space_pause": 0.3,
    "space_before_mark": 0.4,
    "comma": 0.6,
    "stacked_exclamation": 0.6,
    "stretched": 0.3,
    "shouting": 0.5,
    "inner_emoji": 0.5,
    "several_emoji": 0.7,
    "repeated_emoji": 0.6,
}
_STACKED = {
    "exclamation": "stacked_exclamation",
    "question_mark": "stacked_question",
    "comma": "stacked_comma",
    "full_stop": "typed_dots",
    "tilde": "stacked_tilde",
    "any_mark": "stacked_marks",
}
_EMOJI = ("emoji", "listed_emoji", "unicode_emoji", "wechat_emoji")
# Subjects that say which traits are absent.
_OPPOSITES = {
    "no_mark": ("any_mark",),
    "no_pause": ("any_mark", "space_pause"),
    "no_ending": ("final_mark",),
    "no_emoji": ("emoji",),
    "full_width": ("half_width",),
}
_PROPER = ("bare_ending", "small_start", "stacked_exclamation", "stacked_question", "space_pause")
_RUNS = {"stacked", "triple", "repeated"}
_PAUSES = ("any_mark", "space_pause", "list_comma")
# The weight of a reading that may be mistaken; the quotes can overrule it.
UNSURE = 0.8

Statement = tuple[str, str | None]


def _about_emoji(mention: Mention) -> Iterator[Statement]:
    cues, frequency, denied = mention.cues, mention.frequency, mention.frequency in DENIALS
    if "single" in cues:
        yield "several_emoji", "never"
    elif "pair" in cues:
        yield "many_emoji", "rarely"
    elif "triple" in cues:
        yield "many_emoji", frequency
    elif "repeated" in cues:
        yield "repeated_emoji", frequency
    elif "stacked" in cues:
        # "No emoji sequences" allows two that stand apart.
        yield ("emoji_run" if denied else "several_emoji"), frequency
    for place in sorted(cues & {"final", "opening", "inner"}):
        if denied or place != "final":
            yield f"{place}_emoji", frequency
        elif "opening" not in cues:
            yield "inner_emoji", "never" if "only" in cues else "not_mostly"
    # "Never at the end" and "one at most" do not say how often emoji appear at all.
    qualified = cues & {"single", "pair", "final", "opening", "inner", *_RUNS}
    if not (qualified and denied) and not (cues & {"single", "pair"} and frequency is None):
        yield mention.subject, frequency


def _about_mark(mention: Mention) -> Iterator[Statement]:
    subject, cues, frequency = mention.subject, mention.cues, mention.frequency
    denied = frequency in DENIALS
    if "proper" in cues and not (denied or cues & _RUNS):
        yield from ((trait, "rarely") for trait in _PROPER)
    if subject in ("exclamation", "question_mark", "tilde") and "single" in cues:
        yield _STACKED[subject], "never"
        if subject == "exclamation" and frequency in (None, *DENIALS):
            yield "several_exclamation", "rarely"
        if denied or frequency is None:
            return
    elif subject in _STACKED and cues & _RUNS:
        yield _STACKED[subject], frequency
        if denied or subject in ("comma", "full_stop", "any_mark"):
            return
    if "question" in cues and subject in ("any_mark", "final_mark"):
        subject = "question_mark"
    elif "final" in cues and subject in ("full_stop", "any_mark"):
        subject = "final_stop" if subject == "full_stop" else "final_mark"
    if subject == "any_mark" and frequency == "rarely":
        yield "many_marks", "never"
    if subject == "final_stop" and frequency == "always":
        yield "bare_ending", "rarely"
    if not ("proper" in cues and subject == "any_mark"):
        yield subject, frequency


def _statements(mention: Mention) -> Iterator[Statement]:
    """What a mention says, as traits and how often each shows."""
    denied = mention.frequency in DENIALS
    if mention.subject == "full_width" and denied:
        yield "half_width", None
    elif mention.subject in _OPPOSITES:
        if not denied:
            yield from ((trait, "never") for trait in _OPPOSITES[mention.subject])
    elif mention.subject == "lowercase":
        yield (
            ("small_start" if denied else "capital_start"),
            "never" if mention.frequency == "always" else "rarely",
        )
    elif mention.subject == "capital_start" and not denied:
        if mention.cues & {"proper", "opening"} or mention.frequency == "always":
            yield "small_start", "rarely"
    elif mention.subject in _EMOJI:
        yield from _about_emoji(mention)
    elif mention.subject not in ("unseen", "line_break"):
        yield from _about_mark(mention)


class _Habits:
    """What one field says so far. Its first word on a trait stands; a mood or an exception only widens it."""

    def __init__(self) -> None:
        self.bands: dict[str, tuple[float, float]] = {}
        self.liked: list[str] = []
        self.shunned: list[str] = []
        self.marks: list[str] = []
        self.used: set[str] = set()
        self.plain: set[str] = set()

    def state(self, trait: str, frequency: str | None) -> None:
        low, high = BANDS[frequency]
        self.bands.setdefault(trait, (round(low * _CHANCE.get(trait, 1), 2), high))
        if frequency not in DENIALS:
            self.used.add(trait)

    def widen(self, trait: str, frequency: str | None, *, only_then: bool) -> None:
        if frequency in DENIALS:
            low, high = self.bands.get(trait, BANDS["allowed"])
            self.bands[trait] = (min(low, 0.5), high)
        else:
            low, high = self.bands.get(trait, (0.0, 0.0) if only_then else (0.03, 1.0))
            self.bands[trait] = (low, max(high, 0.35))
            self.used.add(trait)

    def add(self, mention: Mention) -> None:
        denied = mention.frequency in DENIALS
        if mention.subject == "listed_marks":
            self.marks.extend(mention.emoji)
        else:
            (self.shunned if denied else self.liked).extend(mention.emoji)
        for trait, frequency in _statements(mention):
            if trait == "listed_emoji" and denied:
                continue
            trait = "emoji" if trait == "listed_emoji" else trait
            if mention.conditional or "except" in mention.cues:
                self.widen(trait, frequency, only_then="only_when" in mention.cues)
                continue
            if mention.plain and trait not in self.bands:
                self.plain.add(trait)
            self.state(trait, frequency)


def _close_the_list(habits: _Habits, frequency: str) -> None:
    """ "Only commas", or "no marks but ?": every mark that is not named."""
    named = habits.used | {mark for mark, run in _STACKED.items() if run in habits.used and run not in DOTS}
    if named.intersection(DOTS):
        named.add("ellipsis")
    if named & {"final_stop", "final_mark"}:
        named.add("full_stop")
    for mark in MARKS:
        if mark not in named:
            habits.state(mark, frequency)
            if "any_mark" in habits.plain:
                habits.plain.add(mark)
    habits.bands.pop("any_mark", None)


def _soften_a_total_ban(habits: _Habits, mentions: list[Mention]) -> None:
    """Short of a plain reading, marks are only rare, or, beside narrower bans, left open."""
    bans = [m for m in mentions if m.subject == "any_mark" and m.frequency == "never"]
    if bans and habits.bands.get("any_mark") == BANDS["never"] and not any(m.plain for m in bans):
        del habits.bands["any_mark"]
        if habits.used or habits.bands.keys().isdisjoint(MARKS):
            habits.state("any_mark", "rarely")


def read_style(text: str, pointer: str, subject: str) -> list[StyleRule]:
    """`subject` is the field's own: "any_mark", "emoji", or "unseen" where it has none."""
    mentions = read_mentions(text, subject)
    habits = _Habits()
    only: set[str] = set()
    # A stated frequency outranks a passing mention, and both come before any mood.
    for mention in sorted(
        mentions, key=lambda m: (m.conditional or "except" in m.cues, m.frequency is None, m.implied)
    ):
        excludes_others = "other" in mention.cues and mention.frequency in DENIALS
        narrowed = mention.cues & {"final", "single"} or (mention.conditional and not mention.emoji)
        if excludes_others or ("only" in mention.cues and not narrowed):
            only.add("emoji" if mention.subject in (*_EMOJI, "kaomoji", "emoticon") else mention.subject)
        if not (excludes_others and mention.subject in ("emoji", "any_mark")):
            habits.add(mention)

    if "capital_start" in habits.bands and "small_start" in habits.bands:
        del habits.bands["small_start"]  # "Lowercase, but properly punctuated".
    if not habits.bands and any(m.subject == "line_break" and m.frequency not in DENIALS for m in mentions):
        habits.state("any_mark", "rarely")  # "Hits enter for a pause".
    _soften_a_total_ban(habits, mentions)
    if not habits.used:
        only &= {"emoji"}  # "No tildes or other cute marks" names none to keep.
    marks_high = habits.bands.get("any_mark", BANDS["allowed"])[1]
    if habits.used & {"ellipsis", *DOTS}:
        habits.bands.pop("many_marks", None)  # "Dots in place of every other mark".
    if subject == "emoji":
        # "Uses 😭 as punctuation" is a figure of speech.
        habits.bands.pop("any_mark", None)
        habits.bands.pop("many_marks", None)
    elif marks_high <= BANDS["rarely"][1] or only.intersection((*MARKS, *DOTS, *_STACKED.values(), *_PAUSES)):
        _close_the_list(habits, "rarely" if 0 < marks_high < 1 else "never")
    if habits.used & {"kaomoji", "emoticon"} and "emoji" not in habits.used and subject == "emoji":
        habits.state("emoji", "rarely")
    if habits.bands.get("emoji") == BANDS["never"]:
        # In 不用emoji，只用[捂脸] and "no emoji, only 👍", the ban is on the others.
        codes = bool(habits.liked) and all(emoji.startswith("[") for emoji in habits.liked)
        if codes:
            habits.state("unicode_emoji", "never")
        if codes or (habits.liked and "emoji" in only) or habits.used & {"unicode_emoji", "wechat_emoji"}:
            del habits.bands["emoji"]
    if not habits.bands and subject == "emoji" and any(m.subject == "unseen" for m in mentions):
        habits.state("emoji", "rarely")  # "Sends stickers", "types lol instead".

    rules = [
        StyleRule(
            pointer=pointer,
            trait=trait,
            low=low,
            high=high,
            weight=1 if trait in habits.plain else UNSURE,
            listed=tuple(dict.fromkeys(habits.marks)) if trait == "listed_marks" else (),
        )
        for trait, (low, high) in habits.bands.items()
    ]
    # With a kind that we cannot list, such as "animals", any emoji may be one of the usual ones.
    unlisted = any(
        m.subject == "listed_emoji" and not m.emoji and m.frequency not in DENIALS for m in mentions
    )
    if (liked := tuple(dict.fromkeys(habits.liked))) and not unlisted:
        exclusive = "emoji" in only or habits.bands.get("emoji", BANDS["allowed"])[1] <= 0.35
        trait, high = ("other_emoji", 0.0) if exclusive else ("only_other_emoji", 0.4)
        rules.append(StyleRule(pointer=pointer, trait=trait, low=0, high=high, listed=liked, weight=UNSURE))
    if shunned := tuple(emoji for emoji in dict.fromkeys(habits.shunned) if emoji not in habits.liked):
        rules.append(
            StyleRule(pointer=pointer, trait="listed_emoji", low=0, high=0, listed=shunned, weight=UNSURE)
        )
    return rules
