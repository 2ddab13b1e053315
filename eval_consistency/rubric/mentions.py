"""Which marks and emoji a description mentions, and how often it says each is used."""

import re
from collections.abc import Iterator

from msgspec import Struct

from eval_consistency.rubric.amounts import shares
from eval_consistency.rubric.clauses import EXAMPLE, NEGATIONS, Clause, negation, parts, read_clauses
from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import Lexicon, Term, lexicon
from eval_consistency.text.shapes import pictograms, plain_emoji, shape_of

# A mark that stands for itself: repeated, set off, or one that prose does not use.
_TYPED_MARKS = re.compile(
    r"(?P<typed_dots>。{2,})|(?P<ellipsis>…+|\.{2,})|(?P<stacked_exclamation>!{2,}|\?!|!\?)|(?P<stacked_question>\?{2,})"
    r"|(?P<stacked_comma>,{2,})|(?P<tilde>[~〜]+(?! ?\d))"
    r"|(?:(?<![^ \"“「'(:用打加带和或、是个靠])(?:(?P<exclamation>!)|(?P<question_mark>\?)))"
    r"|(?<=[\"“「'(])(?:(?P<full_stop>[.。])|(?P<comma>,)|(?P<semicolon>;)|(?P<dash>—+))(?=[\"”」')])"
)
# Marks that no trait covers. An empty pair of brackets is the mark; a full one is an example.
_OTHER_MARKS = re.compile(r"[¿¡·•→]|->|[【《「『〈](?=[】》」』〉])|(?<!\S)(?:[&+]|/s)(?!\S)")
_FACES = {"K": "trait:kaomoji", "S": "trait:emoticon", "P": "trait:unseen"}
_SUBJECTS = ("trait:", "emoji:", "mark:")
_DEGREES = ("half", "sometimes", "always", "often", "all")
# The word for a share of up to so much.
_SHARES = {0.15: "cue:rarely", 0.4: "degree:sometimes", 0.6: "degree:half", 0.85: "degree:often"}
_SPACING = ("trait:space_before_mark", "trait:space_after_mark")
DENIALS = ("never", "rarely")
DOTS = ("typed_dots", "two_dots")
_SMILEYS = (*"🙂😊😀😃😄☺", "[微笑]")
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


def _vocabulary() -> Lexicon:
    return lexicon("habits", "trait", "emoji", "mark", "style_cue", "degree", "cue")


def _names_a_trait(words: str) -> bool:
    return any(
        term.start == 0 and term.end >= len(words) - 1
        for term in _vocabulary().scan(words)
        if term.label.startswith("trait:")
    )


def _literals(text: str) -> list[Term]:
    terms = [
        Term(_FACES.get(kind) or f"emoji:{plain_emoji(text[start:end])}", start, end)
        for kind, start, end in pictograms(text)
    ]
    terms += [
        Term(f"mark:{found[0]}", *found.span())
        for found in _OTHER_MARKS.finditer(text)
        if not any(term.start <= found.start() < term.end for term in terms)
    ]
    for share, start, end in shares(text):
        terms.append(
            Term(next((_SHARES[most] for most in _SHARES if share <= most), "degree:always"), start, end)
        )
    folded = fold(text)
    for pattern in (_TYPED_MARKS, EXAMPLE):
        for found in pattern.finditer(folded):
            if pattern is EXAMPLE and _names_a_trait(found[0][1:-1]):
                continue
            if not any(term.start < found.end() and found.start() < term.end for term in terms):
                terms.append(
                    Term(f"trait:{found.lastgroup}" if found.lastgroup else "example:", *found.span())
                )
    return terms


def _frequency(terms: list[Term]) -> str | None:
    labels = (term.label.replace("then_", "") for term in terms if term.label.startswith(("cue:", "degree:")))
    cues = [label.partition(":")[2] for label in labels]
    degree = next((degree for degree in _DEGREES if degree in cues), None)
    match negation(terms):
        case None:
            return degree or ("often" if "mostly" in cues or "prefers" in cues else None)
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
    if section == "mark":
        return Mention("listed_marks", frequency, cues, (name,), conditional)
    return Mention(name, frequency, cues, conditional=conditional)


def _adds_nothing(term: Term, subjects: list[Term]) -> bool:
    """The last word of "the skull emoji", or the marks of "no space after commas"."""
    names_kind = subjects[-1].label.startswith(("emoji:", "trait:listed_emoji"))
    is_noun = names_kind and term.label == "trait:emoji" and term.start - subjects[-1].end <= 1
    # In 半角符号, too, the noun only completes the name.
    is_noun |= term.label == "trait:any_mark" and term.start - subjects[-1].end <= 1
    return is_noun or subjects[-1].label in _SPACING


def _missed(before: list[Term], after: list[Term]) -> bool:
    """不带表情就不会说话, "thinks a text without one is rude": it is the absence that is shunned."""
    is_opinion = any(term.label == "cue:opinion" for term in before)
    return bool(after) and (
        after[0].label.startswith("cue:then") or (is_opinion and after[0].label == "cue:averse")
    )


def _named(terms: list[Term], conditional: bool) -> list[Mention]:
    """Each subject takes the words before it, back to the last subject; a list shares the words around it."""
    lists: list[tuple[list[Term], list[Term]]] = []
    words: list[Term] = []
    for term in terms:
        if not term.label.startswith(_SUBJECTS):
            words.append(term)
            continue
        # In "drops stops and most apostrophes", the verb still holds.
        continues = [word.label for word in words] == ["cue:and", "degree:mostly"]
        if not lists or (_frequency(words) and not continues):
            lists.append(([], []))
        lists[-1][0].extend(words)
        if not lists[-1][1] or not _adds_nothing(term, lists[-1][1]):
            lists[-1][1].append(term)
        words = []
    mentions = []
    for index, (before, subjects) in enumerate(lists):
        after = words if index == len(lists) - 1 else []
        if any(term.label in (_FACES["K"], _FACES["S"]) for term in subjects) and not any(
            t.label == "cue:and" for t in before
        ):
            # In 表情只用颜文字, the word for emoji is the topic.
            subjects = [term for term in subjects if term.label != "trait:emoji"]
        frequency = _frequency(before)
        if frequency == "often":
            # In 爱用引号阴阳怪气, the judgement is of the habit, not against it.
            after = [term for term in after if term.label != "cue:averse"]
        if negation(before) is None:
            frequency = _frequency(before + after if negation(after) is None else after)
        elif negation(before) and _missed(before, after):
            frequency = "always"
        mentions += [_mention(term, frequency, _cues(before + after), conditional) for term in subjects]
    return mentions


def _unnamed(terms: list[Term], earlier: list[Mention], subject: str, conditional: bool) -> list[Mention]:
    """A clause without a subject speaks of the last one named, or of the field's own."""
    frequency, cues = _frequency(terms), _cues(terms)
    denied = frequency in DENIALS
    if earlier and any(term.label == "example:" for term in terms):
        return []  # 不说「太荒谬了」 is about those words.
    if "question" in cues:
        says_something = denied or (frequency and not earlier)
        return [Mention("question_mark", frequency, set(), implied=True)] if says_something else []
    if "proper" in cues or (denied and cues & {"other", "final", "opening"}):
        return [Mention(subject, frequency, cues, conditional=conditional, implied=True)]
    # 偶尔才用 has the shape of a condition, but only says how often.
    if conditional and (earlier or frequency not in ("sometimes", "rarely")):
        return [Mention(m.subject, frequency, set(), m.emoji, conditional=True) for m in earlier if frequency]
    if cues - {"other"} and not (denied and cues == {"only"}):
        about = earlier or [Mention(subject, None, set())]
        return [Mention(m.subject, frequency, cues, m.emoji, implied=True) for m in about]
    # "Only 😂; most messages have none" is about emoji as a whole.
    if frequency and all(mention.emoji and mention.cues for mention in earlier):
        return [Mention(subject, frequency, cues, implied=True)]
    if frequency and all(mention.conditional for mention in earlier):
        return [Mention(m.subject, frequency, cues, implied=True) for m in earlier]  # "Otherwise never".
    for mention in earlier:
        # After "only kaomoji" or "proper punctuation", a denial is of something else.
        if not (denied and mention.cues & {"only", "proper"}):
            mention.frequency = mention.frequency or frequency
    return []


def _is_plain(clause: Clause) -> bool:
    negations = sum(term.label in NEGATIONS for term in clause.terms)
    return clause.unknown_words <= _PLAIN_CLAUSE and negations <= 1 and not clause.conditional


def _only_lists(clause: Clause) -> bool:
    """The second half of "no periods, commas or question marks"."""
    listing = all(term.label.startswith((*_SUBJECTS, "cue:and")) for term in clause.terms)
    return listing and not (clause.opens_sentence or clause.unknown_words)


def _with_headings(clauses: Iterator[Clause]) -> list[Clause]:
    """ "Never uses: commas" is one clause."""
    joined: list[Clause] = []
    for clause in clauses:
        heads = joined and all(term.label in ("cue:not", "cue:averse") for term in joined[-1].terms)
        if heads and clause.after_colon and _only_lists(clause):
            joined[-1].terms += clause.terms
        else:
            joined.append(clause)
    return joined


def _strays(clause: Clause, subject: str, mentions: list[Mention]) -> bool:
    """Whether a clause that names nothing denies something else: "commas, and never a fragment"."""
    if not (mentions and clause.unknown_words and clause.has("cue:not")) or _cues(clause.terms) - {"limit"}:
        return False
    nothing_named = subject == "any_mark" and all(m.implied and (m.frequency or m.cues) for m in mentions)
    shown_in_use = any(m.emoji or m.subject in ("kaomoji", "emoticon") for m in mentions)
    return nothing_named or clause.terms[0].label == "cue:and" or (clause.has_object and shown_in_use)


def _qualify(found: list[Mention], clause: Clause, opener: str, earlier: list[Mention]) -> None:
    """What the clause as a whole says of each of its mentions."""
    plain, labels = _is_plain(clause), {term.label for term in clause.terms}
    # In 拿一串句号当省略号, the mark stands in for itself.
    kept = {mention.subject for mention in earlier}
    if kept.intersection(DOTS):
        kept.update(DOTS, ["ellipsis"])
    for mention in found:
        mention.plain = plain and mention.frequency is not None
        mention.conditional &= "question" not in mention.cues  # "If it is a question".
        if "cue:only_when" in labels or (clause.conditional and "only" in mention.cues):
            mention.cues.add("only_when")
        if "cue:opinion" in labels and not mention.implied:
            mention.cues.add("opinion")
        if "cue:past" in labels:
            # "Used to love ellipses" names a subject; what follows says how things stand.
            mention.frequency, mention.cues = None, {"past"}
        elif opener == "cue:except":
            mention.cues.add("except")
        elif opener == "cue:instead" and mention.subject not in kept:
            mention.frequency = "rarely"


def _settled(mentions: list[Mention], subject: str) -> list[Mention]:
    """What only the whole description can show."""
    mentions = [m for m in mentions if m.frequency or "past" not in m.cues]
    if subject != "emoji":
        # "Animals" and "food" are kinds of emoji only where the field is about emoji.
        mentions = [m for m in mentions if m.emoji or m.subject != "listed_emoji"]
    if subject == "any_mark" and any(not m.implied and m.subject != "unseen" for m in mentions):
        # Beside named marks, "everything sounds yelled" is no statement about punctuation as a whole.
        mentions = [m for m in mentions if not (m.implied and m.subject == subject) or m.plain or m.cues]
    anything_goes = any(m.subject == subject and m.frequency in ("all", "always") for m in mentions)
    # Beside typed faces, or beside "no emoji", a smiley is a typed one.
    typed_faces = any(
        m.subject == ("emoji" if m.frequency == "never" else "emoticon") and m.frequency != "rarely"
        for m in mentions
    )
    for mention in mentions:
        if anything_goes and "except" in mention.cues and not mention.conditional:
            mention.frequency, mention.cues = ("all" if mention.subject == subject else "never"), set()
        if mention.frequency is None and mention.cues == {"opinion"}:
            mention.frequency = "rarely"  # An opinion of a mark is given to explain its absence.
        if mention.subject == "smiley":
            mention.subject = "emoticon" if typed_faces else "listed_emoji"
            mention.emoji = () if typed_faces else _SMILEYS
    return mentions


def read_mentions(text: str, subject: str) -> list[Mention]:
    """`subject` is what the field is about, for descriptions such as "Never" and "一丝不苟"."""
    mentions: list[Mention] = []
    earlier: list[Mention] = []
    for clause in _with_headings(read_clauses(text, _vocabulary(), _literals, _SUBJECTS)):
        for terms, opener in parts(clause, _SUBJECTS):
            named = _named(terms, clause.conditional)
            found = named or (
                []
                if opener or _strays(clause, subject, mentions)
                else _unnamed(terms, earlier, subject, clause.conditional)
            )
            _qualify(found, clause, opener, earlier)
            mentions += found
            if named and earlier and _only_lists(clause):
                for mention in named:
                    mention.frequency, mention.plain = earlier[-1].frequency, earlier[-1].plain
                earlier = earlier + named
            elif named and not opener:
                earlier = named
            elif not earlier:
                earlier = [mention for mention in found if "final" in mention.cues]
        if clause.has("cue:unless"):
            for mention in earlier:
                mention.frequency = "rarely" if mention.frequency == "never" else mention.frequency
    return _settled(mentions, subject)
