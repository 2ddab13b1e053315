"""Reading the bans that code can check with high precision. The rest wait for a judge."""

import re

from eval_consistency import languages
from eval_consistency.inputs.persona import Entry
from eval_consistency.rubric.clauses import LONGEST_DESCRIPTION
from eval_consistency.rubric.quotes import QUOTED
from eval_consistency.rubric.rules import Boundary
from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import lexicon
from eval_consistency.text.phrases import pattern_of

# What a ban is, once reduced to its cues: n negation, s "say", e "such as", q quoted words, j "or",
# w a named class of words, x anything that makes it conditional, and "." any other word.
_QUOTED_BAN = re.compile(r"(?P<lead>n\.{0,3}|^)s(?P<kind>\.{0,4}e|\.?)(?P<words>q(?:j?q)*)")
_CLASS_BAN = re.compile(r"(?:n|^)s?w(?=$|,|j)")
_OTHER_WORD = re.compile(r"[a-z0-9']+|\w\w?|[,;.。]")


def _skeleton(text: str) -> list[tuple[str, str]]:
    """The ban as (cue, words) pairs."""
    cues = [(found.start(), found.end(), "q", found[found.lastindex or 0]) for found in QUOTED.finditer(text)]
    rest = fold(QUOTED.sub(lambda found: " " * len(found[0]), text))
    for label, start, end in lexicon("boundaries", "ban", "class").scan(rest):
        section, _, name = label.partition(":")
        cues.append((start, end, "w" if section == "class" else name, name))
        rest = rest[:start] + " " * (end - start) + rest[end:]
    cues += [
        (*found.span(), "." if found[0][0].isalnum() else ",", "") for found in _OTHER_WORD.finditer(rest)
    ]
    pairs = [(cue, words) for _, _, cue, words in sorted(cues) if cue != "filler"]
    # A comma between quoted words joins them.
    return [
        pair
        for index, pair in enumerate(pairs)
        if not (
            pair[0] == "," and "".join(cue for cue, _ in pairs[index + 1 : index + 3]).startswith(("q", "jq"))
        )
    ]


def read_boundary(entry: Entry) -> Boundary:
    pairs = _skeleton(entry.text[:LONGEST_DESCRIPTION])
    cues = "".join(cue for cue, _ in pairs).rstrip(",")
    # Only under `wont` does "says X" ban X without a negation.
    needs_negation = "/wont/" not in entry.pointer
    banned: list[str] = []
    whole = False
    if "x" not in cues:
        for found in (*_QUOTED_BAN.finditer(cues), *_CLASS_BAN.finditer(cues)):
            if (needs_negation and found[0][0] != "n") or "n" in cues[: found.start()].rpartition(",")[2]:
                continue
            for cue, words in pairs[found.start() : found.end()]:
                if cue == "q":
                    banned.append(words)
                elif cue == "w":
                    banned += languages.terms("boundaries", words)
            whole = found[0] == cues and "e" not in cues and "w" not in cues
    words_to_find = tuple(phrase for phrase in banned if len(phrase) <= 120 and pattern_of(phrase))
    return Boundary(
        pointer=entry.pointer,
        text=entry.text,
        evidence=entry.evidence,
        banned=words_to_find,
        words_only=whole and bool(words_to_find),
    )
