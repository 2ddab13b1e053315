"""Which marks and emoji a description mentions, and how often it says each is used."""

import re
from collections.abc import Iterator

from msgspec import Struct

from eval_consistency.rubric.clauses import Clause, clauses, read_terms
from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import Term, lexicon
from eval_consistency.text.shapes import pictograms, plain_emoji, shape_of

# A mark that stands for itself: repeated, set off, or one that prose does not use.
_TYPED_MARKS = re.compile(
    r"(?P<ellipsis>…+|\.{2,}|。{2,})|(?P<stacked_exclamation>!{2,}|\?!|!\?)|(?P<stacked_question>\?{2,})"
    r"|(?P<stacked_comma>,{2,})|(?P<tilde>[~〜]+(?! ?\d))"
    r"|(?:(?<![^ \"“「'(用打加带和或、])(?:(?P<exclamation>!)|(?P<question_mark>\?)))"
    r"|(?<=[\"“「'(])(?:(?P<full_stop>[.。])|(?P<comma>,)|(?P<semicolon>;)|(?P<dash>—+))(?=[\"”」')])"
)
# An example in quotation marks describes nothing.
_EXAMPLE = re.compile(r"[\"“「][^\"“”「」]{0,80}[\"”」]")
_FACES = {"K": "trait:kaomoji", "S": "trait:emoticon", "P": "trait:unseen"}
_SUBJECTS = ("trait:", "emoji:")
_DEGREES = ("rarely", "half", "sometimes", "always", "often")


class Mention(Struct):
    subject: str  # A key of the vocabulary's `trait` table, or "listed_emoji".
    frequency: str | None  # "never", "allowed" or one of _DEGREES; None where the words give none.
    cues: set[str]
    emoji: tuple[str, ...] = ()
    conditional: bool = False


def _literals(text: str) -> list[Term]:
    terms = [
        Term(_FACES.get(kind) or f"emoji:{plain_emoji(text[start:end])}", start, end)
        for kind, start, end in pictograms(text)
    ]
    folded = fold(text)
    for pattern in (_TYPED_MARKS, _EXAMPLE):
        for found in pattern.finditer(folded):
            if not any(term.start < found.end() and found.start() < term.end for term in terms):
                terms.append(
                    Term(f"trait:{found.lastgroup}" if found.lastgroup else "example:", *found.span())
                )
    return terms


def _frequency(terms: list[Term]) -> str | None:
    cues = [term.label.partition(":")[2] for term in terms if term.label.startswith("cue:")]
    degree = next((degree for degree in _DEGREES if degree in cues), None)
    denied, omitted = "not" in cues or "rarely" in cues, "omits" in cues
    if denied and omitted:
        return "always"  # "Never without", "rarely skips".
    if "not" in cues and degree and degree != "rarely" and cues.index("not") < cues.index(degree):
        return "sometimes" if degree == "always" else "rarely"  # "Not always", "not a big fan".
    if omitted and degree in ("sometimes", "half"):
        return "allowed"
    if "not" in cues or omitted:
        return "rarely" if "mostly" in cues or degree in ("often", "rarely", "sometimes") else "never"
    return degree or ("often" if "mostly" in cues else None)


def _cues(terms: list[Term]) -> set[str]:
    return {term.label.partition(":")[2] for term in terms if term.label.startswith(("style_cue:", "cue:o"))}


def _mention(term: Term, frequency: str | None, cues: set[str], conditional: bool) -> Mention:
    section, _, name = term.label.partition(":")
    if section == "emoji":
        return Mention("listed_emoji", frequency, cues, shape_of(name)[1], conditional)
    return Mention(name, frequency, cues, conditional=conditional)


def _named(terms: list[Term], conditional: bool) -> list[Mention]:
    """Each subject takes the words before it, back to the last subject; a list shares the words around it."""
    lists: list[tuple[list[Term], list[Term]]] = []
    words: list[Term] = []
    for term in terms:
        if not term.label.startswith(_SUBJECTS):
            words.append(term)
            continue
        if not lists or _frequency(words):
            lists.append(([], []))
        lists[-1][0].extend(words)
        lists[-1][1].append(term)
        words = []
    mentions = []
    for index, (before, subjects) in enumerate(lists):
        after = words if index == len(lists) - 1 else []
        frequency = _frequency(before)
        if frequency not in ("never", "rarely"):
            frequency = (
                _frequency(after) if _frequency(after) in ("never", "rarely") else _frequency(before + after)
            )
        mentions += [_mention(term, frequency, _cues(before + after), conditional) for term in subjects]
    return mentions


def _parts(clause: Clause) -> Iterator[tuple[list[Term], str]]:
    """The clause cut at "instead of" and "except", each part with the cue that opened it."""
    part: list[Term] = []
    opener = ""
    for term in clause.terms:
        if term.label in ("cue:instead", "cue:except"):
            yield part, opener
            part, opener = [], term.label
        else:
            part.append(term)
    yield part, opener


def _unnamed(terms: list[Term], earlier: list[Mention], subject: str, conditional: bool) -> list[Mention]:
    """A clause without a subject speaks of the last one named, or of the field's own."""
    frequency, cues = _frequency(terms), _cues(terms)
    if "other" in cues and frequency in ("never", "rarely"):
        return [Mention(subject, frequency, cues)]
    if "proper" in cues or (cues & {"final", "opening"} and frequency in ("never", "rarely")):
        return [Mention(subject, frequency, cues, conditional=conditional)]
    if conditional:
        return [Mention(m.subject, frequency, set(), m.emoji, True) for m in earlier if frequency]
    if cues - {"other", "omits"}:
        about = earlier or [Mention(subject, None, set())]
        return [Mention(m.subject, frequency, cues, m.emoji) for m in about]
    if frequency and not earlier:
        return [Mention(subject, frequency, cues)]
    for mention in earlier:
        mention.frequency = mention.frequency or frequency
    return []


def read_mentions(text: str, subject: str) -> list[Mention]:
    """`subject` is what the field is about, for descriptions such as "Never" and "一丝不苟"."""
    vocabulary = lexicon("habits", "trait", "emoji", "style_cue", "cue")
    mentions: list[Mention] = []
    earlier: list[Mention] = []
    for clause in clauses(read_terms(text, vocabulary, _literals), _SUBJECTS):
        for terms, opener in _parts(clause):
            named = _named(terms, clause.conditional)
            if not named:
                if not opener:
                    mentions += _unnamed(terms, earlier, subject, clause.conditional)
                continue
            bare = all(term.label.startswith(_SUBJECTS) for term in terms)
            for mention in named:
                if opener == "cue:instead":
                    mention.frequency = "rarely"
                elif opener == "cue:except":
                    mention.cues.add("except")
                elif (
                    bare
                    and earlier
                    and not clause.opens_sentence
                    and earlier[-1].frequency in ("never", "rarely")
                ):
                    mention.frequency = earlier[-1].frequency  # "No periods, commas or question marks".
            if bare and not opener and not clause.opens_sentence:
                earlier = [m for m in earlier if m.frequency is None] + named
            elif not opener or not earlier:
                earlier = named
            mentions += named
        if clause.has("cue:unless"):
            for mention in earlier:
                mention.frequency = "rarely" if mention.frequency == "never" else mention.frequency
    return mentions
