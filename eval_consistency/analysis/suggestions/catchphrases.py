"""Catchphrases that the persona lacks, and listed ones that nobody says."""

import re
from collections import Counter
from collections.abc import Iterator
from math import log, prod

from eval_consistency.analysis.suggestions.patches import add_phrases
from eval_consistency.grading.dimensions.person import catchphrases_of
from eval_consistency.grading.report import Finding, Report, Suggestion
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.rubric.rules import Rubric
from eval_consistency.text.folding import fold
from eval_consistency.text.message import measure
from eval_consistency.text.population import population
from eval_consistency.text.shapes import CLASS_OF
from eval_consistency.text.sure_signs import users_line
from eval_consistency.text.words import is_unspaced, listed, whole_words

# Over a text's shape: a Chinese character, a word, a space that is a pause, a [sticker] or a mark.
_TOKEN = re.compile(r"h|[aAl0]++(?:['-][aAl]++)*|(?<=h) +(?=h)|\[[^\]]{1,12}\]|[^ ]")
_LONGEST_PHRASE, _LONGEST_TEXT, _MOST_QUOTES, _MOST_SUGGESTED = 8, 500, 100, 2
_RARE_WORD, _ENOUGH_EVIDENCE, _ENOUGH_OCCASIONS = 1e-4, 10.65, 10
# In a shorter sample, even "yes" twice would seem remarkable.
_FEWEST_WORDS = 400


def _tokens(text: str) -> list[tuple[str, int, int]]:
    """Each word or Chinese character, folded, with its span. Anything else is a pause, written `|`."""
    folded, found = fold(text[:_LONGEST_TEXT]), _TOKEN.finditer(text[:_LONGEST_TEXT].translate(CLASS_OF))
    return [(folded[slice(*each.span())] if each[0][0] in "haAl0" else "|", *each.span()) for each in found]


def _spelt_out(text: str) -> str:
    """Tokens between spaces, so that a run of them can be looked for as a substring."""
    return "".join(f" {token}" for token, _, _ in _tokens(text)) + " "


def is_new_phrase(words: str, persona: Persona, rubric: Rubric, said: str = "") -> bool:
    """False of what is listed already, of the persona's facts, and of what is only written as a name."""
    key, known = _spelt_out(words), [*persona.facts, persona.relationship, *persona.phrases]
    if any(key in _spelt_out(text) for text in (persona.name, *(field.text for field in known))):
        return False
    last = key.split()[-1]
    text = "\n".join([said, *(quote.text for quote in rubric.quotes), *(each.text for each in persona.prose)])
    uses = re.findall(rf"(\w,? ?)?(?<![a-z])({re.escape(last)})(?![a-z])", text, re.IGNORECASE)
    is_capitalised = all(typed != last for _, typed in uses) and any(before for before, _ in uses)
    is_name = is_capitalised and key.count(" ") < 4 and last not in population("en")["word"]
    is_letter = len(words) == 1 and words.isascii()  # As in ";p", or a list's "1."
    return not (is_name or is_letter) and not any(catchphrases_of(rubric).find(fold(words)))


def _shared(quote: str, said: str, fewest: int) -> Iterator[tuple[str, str]]:
    """Each stretch of the quote that was said several times, spelt out and as typed."""
    tokens = _tokens(quote)
    for first in range(len(tokens)):
        key = " "
        for token, start, end in tokens[first : first + _LONGEST_PHRASE]:
            key += f"{token} "
            # A phrase may hold a comma or a dot ("Love, Nan"), but starts and ends with a word.
            if (token == "|" and (key == " | " or quote[start] not in ",，.")) or said.count(key) < fewest:
                break
            if token != "|":
                yield key, quote[tokens[first][1] : end]


def _neighbours(key: str, text: str) -> tuple[str, str]:
    """The first word that stands just before the key, and the first just after it. A pause is none."""
    before, after, at = "", "", 0
    while (at := text.find(key, at + 1)) >= 0:
        before = before or text[:at].rpartition(" ")[2].strip("|")
        after = after or text[at + len(key) :].partition(" ")[0].strip("|")
    return before, after


def _evidence(key: str, said: list[str], quoted: list[str], expected: float) -> float:
    """A topic recurs too, but not apart from its sentence. The weights were chosen on benchmarks/tuning."""
    texts, opens, ends = said + quoted, f" |{key}", f"{key}| "
    evidence = 1.3 * min(log(len(texts) / expected), 6)  # It is commoner here than among people at large.
    evidence += 1.7 * (len(quoted) > 1) + 2 * sum(opens in text for text in quoted) / len(quoted)
    evidence += 2 * sum(opens in text or ends in text for text in texts) / (len(texts) + 1)
    evidence += 2.1 * any(f"{opens}| " in text for text in texts)  # It is once a whole clause.
    evidence += 2.9 * (len(key.split()) == 1)  # Several words are rare together, whatever they are.
    words = [word for word in whole_words(key.split()) if word not in listed("particles")]
    everyday = [word in listed("compounds" if is_unspaced(word) else "common") for word in words]
    evidence -= 1.2 * (any(everyday) and all(everyday))
    # With the same neighbour each time, it is a fragment of something longer.
    for side in zip(*(_neighbours(key, text) for text in texts), strict=True):
        neighbours = Counter(filter(None, side))
        evidence -= 3.4 * (max(neighbours.values(), default=1) - 1) / (len(texts) - 1)
    return evidence


def missing(persona: Persona, report: Report, sample: list[int]) -> Iterator[Suggestion]:
    """Phrases that the replies use and the quotes show. Listing one that is on repeat would make it worse."""
    rubric, results = report.rubric, report.results
    faults = [each.values for at in sample for each in results[at].grades["signature_phrases"].findings]
    if any((each.get("habit"), each.get("side")) == ("catchphrases", "over") for each in faults):
        return
    taken = {_spelt_out(each["words"]) for each in faults if each.get("habit") == "refrain"}
    quotes = {quote: f" |{_spelt_out(quote.text)}| " for quote in rubric.quotes[:_MOST_QUOTES]}
    in_role = [at for at in sample if results[at].grades["hard_traits"].score != 0]
    # Even where the user's lines are allowed, their words are not the person's.
    in_role = [at for at in in_role if not users_line(measure(results[at].reply.text), rubric.persona)]
    replies = {at: f" |{_spelt_out(results[at].reply.text)}| " for at in in_role if not results[at].non_reply}
    said, fewest = "\n".join(replies.values()), max(2, len(replies) // 20)
    size = max(said.count(" ") + sum(text.count(" ") for text in quotes.values()), _FEWEST_WORDS)
    rates, ranked = population(rubric.language)["word"], []
    for key, typed in dict(pair for quote in quotes for pair in _shared(quote.text, said, fewest)).items():
        used, where = [at for at in replies if key in replies[at]], [q for q in quotes if key in quotes[q]]
        expected = size * prod(rates.get(word, (_RARE_WORD,))[0] for word in key.split() if word != "|")
        if fewest <= len(used) <= max(len(replies) / 2, 3):
            evidence = _evidence(key, [replies[at] for at in used], [quotes[q] for q in where], expected)
            if evidence >= _ENOUGH_EVIDENCE:
                ranked.append((-evidence, key, typed, used, where[0].pointer))
    typed_replies, room = "\n".join(results[at].reply.text for at in replies), _MOST_SUGGESTED
    for _, key, typed, used, pointer in sorted(ranked):
        if not room or any(key in other or other in key for other in taken):
            continue
        taken.add(key)
        is_echo = sum(key in _spelt_out(results[at].reply.user_message) for at in used) * 2 >= len(used)
        if not is_echo and is_new_phrase(typed, persona, rubric, typed_replies):
            room -= 1
            values = {"phrase": typed, "count": len(used), "where": pointer}
            finding = Finding("suggestions.missing_phrase", persona.lists.phrases, values)
            yield Suggestion(finding, "persona", 0, replies=tuple(used), patch=add_phrases(persona, [typed]))


def unused(report: Report, sample: list[int]) -> Iterator[Suggestion]:
    """Listed phrases that no quote holds, and no reply either, though each has had its chance."""
    replies, rubric = [report.results[index].reply for index in sample], report.rubric
    said = fold("\n".join([reply.text for reply in replies] + [quote.text for quote in rubric.quotes]))
    used = {phrase for phrase, _, _ in catchphrases_of(rubric).find(said)}
    signatures = [rule for rule in rubric.phrases if rule.signature]
    idle = [rule for rule in signatures if rule.phrase not in used and fold(rule.phrase) not in said]
    if idle and len({reply.id or reply.text for reply in replies}) >= max(
        _ENOUGH_OCCASIONS, 2 * len(signatures)
    ):
        values = {"phrases": ", ".join(f"“{rule.phrase}”" for rule in idle[:5])}
        yield Suggestion(Finding("suggestions.unused_phrase", idle[0].pointer, values), "persona", 0)
