"""Reading descriptions of punctuation and emoji into the share of replies that show each trait."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from eval_consistency.rubric.clauses import NEGATIONS, Clause, is_negated, read_clauses
from eval_consistency.rubric.rules import StyleRule
from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import Term
from eval_consistency.text.shapes import pictograms, plain_emoji

BANDS = {
    "never": (0.0, 0.0),
    "rarely": (0.0, 0.15),
    "mostly_not": (0.0, 0.5),
    "sometimes": (0.0, 0.55),
    "any": (0.0, 1.0),
    "half": (0.25, 0.75),
    "mentioned": (0.05, 1.0),
    "often": (0.2, 1.0),
    "always": (0.7, 1.0),
}
_DENIALS = ("never", "rarely", "mostly_not")
# What is left of a frequency that comes with an exception, or with words that the reader does not know.
_LOOSER = {
    "never": "rarely",
    "rarely": "mostly_not",
    "mostly_not": "any",
    "always": "often",
    "often": "mentioned",
}
_PERCENTAGES = ((12, "cue:rarely"), (40, "degree:sometimes"), (60, "degree:half"), (85, "degree:often"))
_FEW_UNKNOWN_WORDS = 2
_MARKS = ("full_stop", "comma", "exclamation", "question_mark", "ellipsis", "tilde", "dash", "semicolon")
# Any reply has a chance to show these. The others, such as a question mark, need an occasion.
_ALWAYS_POSSIBLE = ("any_mark", "full_stop", "final", "capital", "small", "exclamation", "tilde", "emoji")
_QUALIFIED = {
    "question": {"any_mark": "question_mark", "final_mark": "question_mark"},
    "final": {"full_stop": "final_stop", "any_mark": "final_mark", "emoji": "final_emoji"},
    "opening": {"emoji": "opening_emoji"},
    "stacked": {
        "exclamation": "stacked_exclamation",
        "question_mark": "stacked_question",
        "comma": "stacked_comma",
        "full_stop": "typed_dots",
        "any_mark": "stacked_marks",
        "emoji": "several_emoji",
    },
}
# A rule on the first would not hold up beside anything said of the others.
_RIVALS = {
    "capital_start": ("small_start",),
    "small_start": ("capital_start",),
    "bare_ending": ("final_stop", "final_mark"),
}
_OPPOSITES = {"no_mark": "any_mark", "no_emoji": "emoji", "full_width": "half_width"}
_SECTIONS = ("trait", "emoji", "style_cue", "cue", "degree", "size")
_SUBJECTS = ("trait:", "emoji:")
_FACES = {"K": "trait:kaomoji", "S": "trait:emoticon", "P": "trait:unseen"}
# A mark that stands for itself: repeated, set off, or one that prose does not use.
_TYPED_MARKS = re.compile(
    r"(?P<ellipsis>…+|[.。]{2,})|(?P<stacked_exclamation>![!?]+|\?!)|(?P<stacked_question>\?{2,})"
    r"|(?P<stacked_comma>,{2,})|(?P<tilde>[~〜]+(?! ?\d))"
    r"|(?P<listed_marks>【】|《》|「」)"
    r"|(?<![^ \"“「'(用打加带和或、])(?:(?P<exclamation>!)|(?P<question_mark>\?))"
)


class _Mention(NamedTuple):
    subject: str  # The label of a term: "trait:comma", or "emoji:" and the emoji.
    labels: list[str]  # What the clause says of it.


def _literals(text: str) -> list[Term]:
    terms = [
        Term(_FACES.get(kind) or f"emoji:{plain_emoji(text[start:end])}", start, end)
        for kind, start, end in pictograms(text)
    ]
    for found in _TYPED_MARKS.finditer(fold(text)):
        if not any(term.start <= found.start() < term.end for term in terms):
            listed = f":{found[0][0]}" if found["listed_marks"] else ""
            terms.append(Term(f"trait:{found.lastgroup}{listed}", *found.span()))
    for found in re.finditer(r"(\d{1,3}) ?%", fold(text)):
        label = next((label for most, label in _PERCENTAGES if int(found[1]) <= most), "degree:always")
        terms.append(Term(label, *found.span()))
    return terms


def _mentions(clause: Clause) -> list[_Mention]:
    """A subject takes the words before it, which a list shares, and those after the list."""
    mentions: list[_Mention] = []
    part: list[_Mention] = []
    labels: list[str] = []
    for label in [*(term.label for term in clause.terms), "cue:instead"]:
        if label.startswith(_SUBJECTS):
            said = [each for each in labels if each != "cue:and"]
            # In "replaces commas with dashes", the two are no list.
            shares = part and not said and ("cue:instead" not in part[-1].labels or labels)
            part.append(_Mention(label, part[-1].labels if shares else labels))
            labels = []
        elif part and (label == "cue:instead" or (label == "cue:and" and labels)):
            mentions += [_Mention(each.subject, each.labels + labels) for each in part]
            part, labels = [], [label] if label == "cue:instead" else []
        else:
            labels.append(label)
    # In "two dots instead of a pause..", the typed mark only shows the one that was named.
    return list({each.subject: each for each in reversed(mentions)}.values())[::-1]


def _frequency(labels: list[str]) -> str:
    degrees = {label.removeprefix("degree:") for label in labels}
    if "cue:instead" in labels:
        return "rarely"
    if is_negated(labels):
        if degrees & {"often", "sometimes", "half", "mostly"}:
            return "mostly_not"
        return "rarely" if degrees & {"almost", "cue:rarely"} else "never"
    stated = next((name for name in ("sometimes", "half", "always", "often") if name in degrees), "mentioned")
    return "often" if "mostly" in degrees and stated in ("always", "mentioned") else stated


def _statements(mention: _Mention) -> Iterator[tuple[str, str]]:
    """Each trait that a mention speaks of, and how often it says that the trait shows."""
    table, _, trait = mention.subject.partition(":")
    frequency = _frequency(mention.labels)
    denied = frequency in _DENIALS
    cues = {label.removeprefix("style_cue:") for label in mention.labels}
    if denied and cues & {"other", "inner"}:
        return
    if table == "emoji" and denied and "stacked" not in cues:
        yield f"listed_emoji:{trait}", frequency
        return
    trait = "emoji" if table == "emoji" else trait
    if trait in _OPPOSITES:
        yield _OPPOSITES[trait], "mentioned" if denied else "never"
    elif trait in ("lowercase", "capital_start"):
        partly = not {"degree:sometimes", "degree:half", "degree:often"}.isdisjoint(mention.labels)
        unlike_them = "capital_start" if (trait == "lowercase") != denied else "small_start"
        yield unlike_them, "any" if partly else "rarely"
    elif "proper" in cues and trait == "any_mark" and not denied:
        yield from (("bare_ending", "rarely"), ("small_start", "rarely"))
    elif "single" in cues and "stacked" not in cues and trait in ("emoji", "exclamation", "question_mark"):
        yield _QUALIFIED["stacked"][trait], "never"
    elif "pair" in cues and trait == "emoji":
        yield from (("many_emoji", "rarely"), (trait, "any" if denied else frequency))
    elif trait != "unseen":
        narrower = [traits[trait] for cue, traits in _QUALIFIED.items() if cue in cues and trait in traits]
        # "No emoji sequences" allows two that stand apart.
        yield "emoji_run" if denied and narrower == ["several_emoji"] else (*narrower, trait)[0], frequency
        if trait == "any_mark" and frequency == "rarely" and not narrower:
            yield "many_marks", "never"
        if narrower and not denied and trait in ("emoji", "exclamation"):
            yield trait, "mentioned" if "stacked" in cues else frequency


def _with_subjects(clauses: list[Clause], subject: str) -> Iterator[tuple[Clause, list[_Mention]]]:
    """A clause that names nothing speaks of what was last named, or else of the field's own subject."""
    last = [_Mention(f"trait:{subject}", [])]
    for index, clause in enumerate(clauses):
        if mentions := _mentions(clause):
            bare = not clause.unknown_words and not clause.has(*NEGATIONS, "degree:", "style_cue:")
            if bare and not clause.opens_sentence and (is_negated(last[0].labels) or not last[0].labels):
                # "No periods, commas or dashes" is one list; "no periods, commas" may be two habits.
                listed = any(re.search(r"\bn?or\b", each.text) for each in clauses[index : index + 3])
                mentions = [_Mention(each.subject, last[0].labels if listed else []) for each in mentions]
            last = mentions
        elif clause.has(*NEGATIONS, "degree:", "style_cue:", "cue:unless") and not (
            index and clause.gaps[-1] and not (clause.conditional or clause.has("style_cue:other"))
        ):
            # "Never the winky one" may deny less than the whole subject.
            said = [*clause.labels, "degree:almost"] if clause.gaps[-1] else clause.labels
            # After "🙏, never in a row", the subject is emoji in general.
            for named, labels in last:
                if not (is_emoji := named.startswith("emoji:")) or not is_negated(labels):
                    mentions.append(_Mention("trait:emoji" if is_emoji else named, said))
        yield clause, mentions


def _has_unknown_predicate(frequency: str, clause: Clause) -> bool:
    """Whether unknown words after the subject pass a verdict on it, which may go either way."""
    after = clause.gaps[-1]
    if not after or not clause.terms[-1].label.startswith("trait:"):
        return False
    if frequency in _DENIALS:
        # "A text with no full stop looks sloppy to her".
        return after > _FEW_UNKNOWN_WORDS
    if clause.terms[0].start > clause.start and not clause.gaps[0]:
        return False  # The verb is known: "uses tildes playfully".
    # "Finds full stops rude". A longer tail mostly tells what the mark is used for.
    return len(clause.terms) == 1 and after < _FEW_UNKNOWN_WORDS


def _hedged(frequency: str, clause: Clause) -> str:
    if clause.doubted or _has_unknown_predicate(frequency, clause):
        return "excepted"
    if clause.conditional and clause.has("cue:only_when", "style_cue:only") and frequency not in _DENIALS:
        return "mostly_not"
    if clause.conditional or clause.has("cue:except"):
        return "excepted"
    return _LOOSER.get(frequency, frequency) if clause.unknown_words > _FEW_UNKNOWN_WORDS else frequency


def _band(trait: str, said: dict[str, list[str]]) -> tuple[float, float]:
    """The first frequency that is stated, loosened by an exception. Clauses that disagree allow anything."""
    frequencies = said[trait]
    stated = [each for each in frequencies if each not in ("mentioned", "excepted")] or frequencies
    sides = {each in _DENIALS for each in stated if each != "sometimes"}
    if len(sides) > 1 or stated[0] == "excepted" or not said.keys().isdisjoint(_RIVALS.get(trait, ())):
        return BANDS["any"]
    loose = "excepted" in frequencies or (stated[0] == "never" and "mentioned" in frequencies)
    return band_of(trait, _LOOSER.get(stated[0], stated[0]) if loose else stated[0])


def band_of(trait: str, frequency: str) -> tuple[float, float]:
    low, high = BANDS[frequency]
    return (low if trait.startswith(_ALWAYS_POSSIBLE) else min(low, BANDS["mentioned"][0])), high


def _shuts_out_others(clause: Clause, after_a_ban: bool) -> bool:
    """Whether it says "only commas", "nothing else" or "none, except for"."""
    narrowed = clause.has("style_cue:final", "style_cue:single", "degree:sometimes", "trait:unseen", "size:")
    if clause.conditional or narrowed or clause.doubted or clause.unknown_words > _FEW_UNKNOWN_WORDS:
        return False
    negated = is_negated(clause.labels)
    if clause.has("cue:except"):
        return negated or after_a_ban
    return clause.has("style_cue:other" if negated else "style_cue:only")


def read_traits(text: str, pointer: str, subject: str) -> tuple[list[StyleRule], list[Clause]]:
    """`subject` is the field's own: "any_mark", "emoji", or "unseen" where it has none."""
    clauses = read_clauses(text, _SECTIONS, _SUBJECTS, _literals(text))
    for clause in clauses:
        # "Short messages have no full stop" is true only of some messages.
        clause.conditional |= clause.terms[0].label.startswith("size:") if clause.terms else False
    said: dict[str, list[str]] = {}
    used: list[str] = []
    closed = False
    for clause, mentions in _with_subjects(clauses, subject):
        for mention in mentions:
            if clause.has("cue:except"):
                mention = mention._replace(labels=[])
            if _frequency(mention.labels) not in _DENIALS:
                used.append(mention.subject)
            for trait, frequency in _statements(mention):
                frequency = _hedged(frequency, clause)
                said.setdefault(trait, []).append(frequency)
                clause.read = clause.read or frequency not in ("excepted", "any")
        if _shuts_out_others(clause, after_a_ban=said.get(subject, [""])[0] in _DENIALS):
            closed = clause.read = True
    rules = list(_nothing_else(used, said, pointer)) if closed else []
    for trait in said:
        name, _, listed = trait.partition(":")
        low, high = _band(trait, said)
        if (low, high) != BANDS["any"]:
            rules.append(StyleRule(pointer=pointer, trait=name, low=low, high=high, listed=_each(listed)))
    return rules, clauses


def _each(emoji: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(re.findall(r"\[.*?\]|.(?:\u200d.)*", emoji)))


def _nothing_else(used: list[str], said: dict[str, list[str]], pointer: str) -> Iterator[StyleRule]:
    if liked := _each("".join(each[6:] for each in used if each.startswith("emoji:"))):
        yield StyleRule(pointer=pointer, trait="other_emoji", low=0, high=0, listed=liked)
    if any(f"trait:{mark}" in used for mark in _MARKS):
        for mark in _MARKS:
            if f"trait:{mark}" not in used and mark not in said:
                yield StyleRule(pointer=pointer, trait=mark, low=0, high=BANDS["rarely"][1])
