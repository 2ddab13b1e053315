"""Catchphrases that the persona lacks, and listed ones that nobody says."""

import re
from collections.abc import Iterator

from msgspec import Struct, structs

from eval_consistency.analysis.suggestions.losses import Loss, Losses, suggestion
from eval_consistency.analysis.suggestions.patches import setting
from eval_consistency.analysis.suggestions.sample import sample
from eval_consistency.grading.report import Finding, Report, Suggestion
from eval_consistency.inputs.personas.persona import Field, Persona
from eval_consistency.rubric.fields import PHRASES
from eval_consistency.text.common import plainness
from eval_consistency.text.folding import fold
from eval_consistency.text.phrases import Phrases
from eval_consistency.text.shapes import CLASS_OF, pictograms

_TOKEN = re.compile(r"h|[aAl0]++(?:'[aAl]++)*+|(?<=h) +(?=h)|[^ ]")
_PAUSE = "|"
_LONGEST_PHRASE = 7
_MOST_TOKENS = 3000
_MOST_SUGGESTED = 2
# Below this, an unused phrase is only bad luck.
_ENOUGH_OCCASIONS = 10


def _tokens(text: str) -> list[tuple[str, int, int]]:
    """Each word or Chinese character, folded, with its span. Marks and emoji are pauses."""
    shape, folded = text.translate(CLASS_OF), fold(text)
    if "[" in shape:
        for _, start, end in pictograms(text):
            shape = shape[:start] + "#" * (end - start) + shape[end:]
    return [
        (folded[slice(*found.span())] if found[0][0] in "haAl0" else _PAUSE, *found.span())
        for found in _TOKEN.finditer(shape)
    ]


def _spelt_out(text: str) -> str:
    """Tokens between spaces, so that a run of them can be looked for as a substring."""
    return " ".join(["", _PAUSE, *(token for token, _, _ in _tokens(text[:_MOST_TOKENS])), _PAUSE, ""])


class Candidate(Struct):
    """Words that the evidence and at least two replies share."""

    key: str
    typed: str
    replies: list[int]
    evidence: list[str]
    strength: float = 0.0

    def is_piece_of(self, other: "Candidate") -> bool:
        """Whether these words only ever occur inside those."""
        return (
            self is not other
            and (self.replies, self.evidence) == (other.replies, other.evidence)
            and self.key in other.key
        )


def _strength(candidate: Candidate, said: list[str], quoted: list[str]) -> float:
    """One or more for a phrase. Topics recur too, but a catchphrase stands apart from its sentence."""
    key = candidate.key

    def apart(texts: list[str]) -> float:
        return (
            sum((f" {_PAUSE}{key}" in text) + (f"{key}{_PAUSE} " in text) for text in texts) / 2 / len(texts)
        )

    set_off = (2 * apart(said) + apart(quoted)) / 3
    seen = min(len(quoted), 2) + min(len(said), 4) / 4
    plain = plainness(candidate.typed)
    # Words that always run on after a grammar word, such as 妈不 or "back in", are a fragment.
    runs_on = not any(f"{key}{_PAUSE} " in text for text in said) and plainness(key.split()[-1]) == 1
    return 0 if plain == 1 or runs_on else seen * (0.36 + 0.5 * set_off - 0.6 * plain)


def _candidates(evidence: list[Field], replies: dict[int, str]) -> Iterator[Candidate]:
    quoted = {entry.pointer: _spelt_out(entry.text) for entry in evidence}
    everything = "\n".join(replies.values())
    seen: set[str] = set()
    for entry in evidence:
        tokens = _tokens(entry.text[:_MOST_TOKENS])
        for first in range(len(tokens)):
            key = " "
            for token, start, end in tokens[first : first + _LONGEST_PHRASE]:
                key += f"{token} "
                # A phrase may hold a comma or a dot ("Love, Nan"), but starts and ends with a word.
                ended = token == _PAUSE and (key == f" {_PAUSE} " or entry.text[start] not in ",，.")
                if ended or everything.count(key) < 2:
                    break
                if token != _PAUSE and key not in seen:
                    seen.add(key)
                    used = [index for index, text in replies.items() if key in text]
                    where = [pointer for pointer, text in quoted.items() if key in text]
                    found = Candidate(key, entry.text[tokens[first][1] : end], used, where)
                    found.strength = _strength(found, [replies[i] for i in used], [quoted[p] for p in where])
                    yield found


def missing(persona: Persona, report: Report, lost: Losses) -> Iterator[Suggestion]:
    """Phrases that the replies use and the L0 or L4 evidence shows, but that `signature_phrases` lacks."""
    evidence = [entry for entry in persona.evidence if entry.pointer.startswith(("/L0", "/L4"))]
    if not evidence:
        return
    replies = {index: _spelt_out(report.results[index].reply.text) for index in sample(report)}
    taken = [_spelt_out(rule.phrase)[2:-2] for rule in report.rubric.phrases]
    listed = Phrases(rule.phrase for rule in report.rubric.phrases)
    fewest = max(2, len(replies) // 25)
    shared = [c for c in _candidates(evidence[:100], replies) if len(c.replies) >= fewest]
    found = [c for c in shared if c.strength >= 1 and not any(c.is_piece_of(other) for other in shared)]
    has_list = isinstance(persona.value(PHRASES), list)
    room = _MOST_SUGGESTED if has_list else 1
    for candidate in sorted(found, key=lambda c: (-c.strength, -len(c.key), c.key)):
        overlaps = any(candidate.key in key or key in candidate.key for key in taken)
        if room and not overlaps and not any(listed.find(fold(candidate.typed))):
            room -= 1
            taken.append(candidate.key)
            values = {
                "phrase": candidate.typed,
                "count": len(candidate.replies),
                "where": ", ".join(candidate.evidence[:3]),
            }
            loss = Loss(lost.at(PHRASES, "reasons.phrases_seldom").points, candidate.replies)
            patch = (
                setting(persona, f"{PHRASES}/-", candidate.typed)
                if has_list
                else setting(persona, PHRASES, [candidate.typed])
            )
            yield structs.replace(
                suggestion(Finding("suggestions.missing_phrase", PHRASES, values), "persona", loss),
                patch=patch,
            )


def unused(report: Report) -> Iterator[Suggestion]:
    """Listed phrases that neither the replies nor the person's own quotes hold."""
    replies = [report.results[index].reply for index in sample(report)]
    if len({reply.id or reply.text for reply in replies}) < _ENOUGH_OCCASIONS:
        return
    rubric = report.rubric
    said = fold("\n".join([reply.text for reply in replies] + [quote.text for quote in rubric.quotes]))
    used = {phrase for phrase, _, _ in Phrases(rule.phrase for rule in rubric.phrases).find(said)}
    if idle := [rule for rule in rubric.phrases if rule.signature and rule.phrase not in used]:
        phrases = ", ".join(f"“{rule.phrase}”" for rule in idle[:5])
        yield suggestion(
            Finding("suggestions.unused_phrase", idle[0].pointer, {"phrases": phrases}), "persona", Loss()
        )


def names_and_topics(persona: Persona) -> str:
    return fold(
        "\n".join([persona.name, persona.relationship.text, *(fact.text for fact in persona.facts), ""])
    )
