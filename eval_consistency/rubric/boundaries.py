"""Reading the bans that code can check with high precision. The rest wait for a judge."""

import re

from eval_consistency import languages
from eval_consistency.inputs.personas.persona import Field
from eval_consistency.rubric.clauses import LONGEST_DESCRIPTION
from eval_consistency.rubric.quotes import QUOTED
from eval_consistency.rubric.rules import Boundary
from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import lexicon
from eval_consistency.text.phrases import pattern_of

# What a ban is, once reduced to its cues: n negation, s "say", e "such as", q quoted words, j "or",
# w a named class of words, t a tail that takes nothing back, x a condition, "," a clause's end,
# and "." any other word. Unknown words around a ban may narrow it, so it must fill its clause.
_START = r"(?:^|(?<=[,j])|(?<=sq))"
_END = r"(?=$|[,tnj])"
_BAN = re.compile(rf"{_START}(?P<denied>n)?(?:s(?:\.{{0,4}}e)?q(?:j?q)*+|s?w){_END}")
_TAIL = re.compile(r"t[^,]*")
_OTHER_WORD = re.compile(r"[a-z0-9']+|\w\w?|[,;.。:(—]")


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


def read_boundary(entry: Field) -> Boundary:
    pairs = _skeleton(entry.text[:LONGEST_DESCRIPTION])
    cues = "".join(cue for cue, _ in pairs).rstrip(",")
    # Under `wont`, "says X" bans X, unless the entry goes on to say what is not said.
    is_denial = "/wont/" in entry.pointer and "n" not in cues
    banned: list[str] = []
    whole = False
    if "x" not in _TAIL.sub("", cues):
        for found in _BAN.finditer(cues):
            negated_twice = (
                "n" in cues[: found.start()].rpartition(",")[2] and "j" not in cues[: found.start()]
            )
            if negated_twice or not (found["denied"] or (is_denial and found.start() == 0)):
                continue
            for cue, words in pairs[found.start() : found.end()]:
                if cue == "q":
                    banned.append(words.strip())
                elif cue == "w":
                    banned += languages.terms("boundaries", words)
            whole = found[0] == cues and "e" not in cues and "w" not in cues
    words_to_find = tuple(filter(pattern_of, banned))
    return Boundary(
        pointer=entry.pointer,
        text=entry.text,
        evidence=entry.evidence,
        banned=words_to_find,
        words_only=whole and bool(words_to_find),
    )
