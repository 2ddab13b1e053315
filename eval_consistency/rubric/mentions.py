"""Which marks and emoji a description mentions, and how often it says each is used."""

import re
from collections.abc import Iterator

from msgspec import Struct

from eval_consistency.rubric.clauses import NEGATIONS, Clause, negation, read_clauses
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
_DEGREES = ("half", "sometimes", "always", "often")
DENIALS = ("never", "rarely")
# A clause with more words than this that we do not know may well mean something else.
_PLAIN_CLAUSE = 3


class Mention(Struct):
    subject: str  # A key of the vocabulary's `trait` table, or "listed_emoji".
    frequency: str | None  # One of DENIALS or _DEGREES, or "allowed"; None where the words give none.
    cues: set[str]
    emoji: tuple[str, ...] = ()
    conditional: bool = False
    plain: bool = False  # Named and qualified in a short clause, so that the reading is beyond doubt.
    implied: bool = False  # The clause named no subject.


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
    cues = [term.label.partition(":")[2] for term in terms if term.label.startswith(("cue:", "degree:"))]
    degree = next((degree for degree in _DEGREES if degree in cues), None)
    match negation(terms):
        case None:
            return degree or ("often" if "mostly" in cues else None)
        case False:
            # "Never without" is always; "not averse to" only says that they are used.
            return (
                "always"
                if "omits" in cues or cues.count("not") + cues.count("rarely") > 1
                else degree or "often"
            )
    if "not" in cues and degree and cues.index("not") < cues.index(degree):
        return "sometimes" if degree == "always" else "rarely"  # "Not always", "not a big fan".
    if "omits" in cues and degree in ("sometimes", "half"):
        return "allowed"
    return "rarely" if "mostly" in cues or "rarely" in cues or degree in ("often", "sometimes") else "never"


def _cues(terms: list[Term]) -> set[str]:
    return {term.label.partition(":")[2] for term in terms if term.label.startswith("style_cue:")}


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
        if negation(before) is None:
            frequency = _frequency(before + after if negation(after) is None else after)
        elif negation(before) and after and after[0].label == "cue:then":
            frequency = "always"  # 不带表情就不会说话: without one, nothing.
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
    denied = frequency in DENIALS
    if "proper" in cues or (denied and cues & {"other", "final", "opening"}):
        return [Mention(subject, frequency, cues, conditional=conditional, implied=True)]
    if conditional:
        return [Mention(m.subject, frequency, set(), m.emoji, conditional=True) for m in earlier if frequency]
    if cues - {"other"}:
        about = earlier or [Mention(subject, None, set())]
        return [Mention(m.subject, frequency, cues, m.emoji, implied=True) for m in about]
    # "Only 😂; most messages have none" is about emoji as a whole.
    if frequency and all(mention.emoji and mention.cues for mention in earlier):
        return [Mention(subject, frequency, cues, implied=True)]
    if frequency and all(mention.conditional for mention in earlier):
        return [Mention(m.subject, frequency, cues, implied=True) for m in earlier]  # "Otherwise never".
    for mention in earlier:
        mention.frequency = mention.frequency or frequency
    return []


def _is_plain(clause: Clause) -> bool:
    negations = sum(term.label in NEGATIONS for term in clause.terms)
    return clause.unknown_words <= _PLAIN_CLAUSE and negations <= 1 and not clause.conditional


def read_mentions(text: str, subject: str) -> list[Mention]:
    """`subject` is what the field is about, for descriptions such as "Never" and "一丝不苟"."""
    vocabulary = lexicon("habits", "trait", "emoji", "style_cue", "degree", "cue")
    mentions: list[Mention] = []
    earlier: list[Mention] = []
    for clause in read_clauses(text, vocabulary, _literals, _SUBJECTS):
        for terms, opener in _parts(clause):
            named = _named(terms, clause.conditional)
            found = named or ([] if opener else _unnamed(terms, earlier, subject, clause.conditional))
            for mention in found:
                mention.plain = _is_plain(clause) and mention.frequency is not None
                if clause.has("cue:only_when"):
                    mention.cues.add("only_when")
                # In 拿一串句号当省略号, the mark stands in for itself.
                if opener == "cue:instead" and all(mention.subject != m.subject for m in earlier):
                    mention.frequency = "rarely"
                elif opener == "cue:except":
                    mention.cues.add("except")
            mentions += found
            listing = all(term.label.startswith((*_SUBJECTS, "cue:and")) for term in terms)
            if (
                named
                and earlier
                and listing
                and not (opener or clause.opens_sentence or clause.unknown_words)
            ):
                for mention in named:  # "No periods, commas or question marks".
                    mention.frequency, mention.plain = earlier[-1].frequency, earlier[-1].plain
                earlier = earlier + named
            elif named and not (opener and earlier):
                earlier = named
        if clause.has("cue:unless"):
            for mention in earlier:
                mention.frequency = "rarely" if mention.frequency == "never" else mention.frequency
    return mentions
