"""Catchphrases that the persona lacks, and listed ones that nobody says."""

import re
from collections import Counter
from collections.abc import Iterator
from math import log, prod
from string import ascii_lowercase

from msgspec import Struct

from eval_consistency.analysis.suggestions.patches import add_phrases
from eval_consistency.grading.dimensions.person import catchphrases_of
from eval_consistency.grading.report import Finding, Report, Suggestion
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.rubric.rules import Quote
from eval_consistency.text.folding import fold
from eval_consistency.text.population import population
from eval_consistency.text.shapes import CLASS_OF, pictograms

_TOKEN = re.compile(r"h|[aAl0]++(?:['-][aAl]++)*+|(?<=h) +(?=h)|[^ ]")
_PAUSE = "|"
_LONGEST_PHRASE, _LONGEST_TEXT, _MOST_QUOTES = 8, 500, 100
_MOST_SUGGESTED = 2
_ENOUGH_OCCASIONS = 10
# Beyond this share of the replies, words are on repeat, and listing them would make it worse.
_ON_REPEAT = 0.5
_RARE_WORD, _MOST_SURPRISE = 1e-4, 6
# What each kind of evidence counts for, and the sum that makes a catchphrase. Chosen on benchmarks/tuning.
_WEIGHTS = {
    "quoted_twice": 1.7,
    "opens_quotes": 2.0,
    "set_off": 2.0,
    "stands_alone": 2.1,
    "surprise": 1.3,
    "one_word": 2.9,
    "fragment": -3.4,
    "described": -1.2,
}
_ENOUGH_EVIDENCE = 10.9


def _tokens(text: str) -> list[tuple[str, int, int]]:
    """Each word or Chinese character, folded, with its span. Marks and emoji are pauses."""
    text = text[:_LONGEST_TEXT]
    shape, folded = text.translate(CLASS_OF), fold(text)
    for _, start, end in pictograms(text) if "[" in shape else ():
        shape = shape[:start] + "#" * (end - start) + shape[end:]
    return [
        (folded[slice(*found.span())] if found[0][0] in "haAl0" else _PAUSE, *found.span())
        for found in _TOKEN.finditer(shape)
    ]


def _spelt_out(text: str) -> str:
    """Tokens between spaces, so that a run of them can be looked for as a substring."""
    return " ".join(["", _PAUSE, *(token for token, _, _ in _tokens(text)), _PAUSE, ""])


def is_name(words: str, persona: Persona, texts: list[str]) -> bool:
    """Whether the persona's facts hold these words, or `texts` write them only as a proper noun."""
    facts = [persona.name, persona.relationship.text, *(fact.text for fact in persona.facts)]
    key = _spelt_out(words)[2:-2]
    if any(key in _spelt_out(fact) for fact in facts):
        return True
    last, text = key.split()[-1], "\n".join(texts)
    uses = re.findall(rf"(\w,? ?)?(?<![a-z])({re.escape(last)})(?![a-z])", text, re.IGNORECASE)
    is_capitalised = all(typed != last for _, typed in uses) and any(before for before, _ in uses)
    return is_capitalised and "," not in words and last not in population("en")["word"]


class Candidate(Struct):
    """Words that the quotes and several replies share."""

    key: str
    typed: str
    replies: list[int]
    quotes: list[Quote]


def _candidates(quotes: dict[Quote, str], replies: dict[int, str]) -> Iterator[Candidate]:
    everything, seen = "\n".join(replies.values()), set()
    fewest = max(2, len(replies) // 25)
    for quote in quotes:
        tokens = _tokens(quote.text)
        for first in range(len(tokens)):
            key = " "
            for token, start, end in tokens[first : first + _LONGEST_PHRASE]:
                key += f"{token} "
                # A phrase may hold a comma or a dot ("Love, Nan"), but starts and ends with a word.
                ended = token == _PAUSE and (key == f" {_PAUSE} " or quote.text[start] not in ",，.")
                if ended or everything.count(key) < fewest:
                    break
                if token != _PAUSE and key not in seen:
                    seen.add(key)
                    used = [index for index, text in replies.items() if key in text]
                    where = [each for each, text in quotes.items() if key in text]
                    if len(used) >= fewest:
                        yield Candidate(key, quote.text[tokens[first][1] : end], used, where)


def _evidence(key: str, said: list[str], quoted: list[str], expected: float, described: str) -> float:
    """A topic recurs too, but a catchphrase stands apart, keeps no fixed company, and is seldom described."""
    texts, opens, ends = said + quoted, f" {_PAUSE}{key}", f"{key}{_PAUSE} "
    fragment = 0.0
    for pattern in (rf"([^ |]+){re.escape(key)}", rf"{re.escape(key)}([^ |]+)"):
        neighbours = Counter(found[1] for text in texts if (found := re.search(pattern, text)))
        fragment += (max(neighbours.values(), default=1) - 1) / (len(texts) - 1)
    signs = {
        "quoted_twice": len(quoted) > 1,
        "opens_quotes": sum(opens in text for text in quoted) / len(quoted),
        "set_off": sum(opens in text or ends in text for text in texts) / (len(texts) + 1),
        "stands_alone": any(f"{opens}{_PAUSE} " in text for text in texts),
        "surprise": min(log(len(texts) / expected), _MOST_SURPRISE),
        "one_word": len(key.split()) == 1,
        "fragment": fragment,
        "described": key in described,
    }
    return sum(_WEIGHTS[name] * sign for name, sign in signs.items())


def _ranked(persona: Persona, report: Report, sample: list[int]) -> list[Candidate]:
    """The candidates with enough evidence, the strongest first."""
    quotes = {quote: _spelt_out(quote.text) for quote in report.rubric.quotes[:_MOST_QUOTES]}
    results = {index: report.results[index] for index in sample if quotes}
    # Words from a reply that is no reply, or out of the role, are none of the person's.
    sound = (
        at for at, each in results.items() if not each.non_reply and each.grades["hard_traits"].score != 0
    )
    replies = {index: _spelt_out(results[index].reply.text) for index in sound}
    size = sum(text.count(" ") for text in (*quotes.values(), *replies.values()))
    rates = population(report.rubric.language)["word"]
    described = " ".join(_spelt_out(field.text) for field in persona.prose[:_MOST_QUOTES] if quotes)
    found = []
    for each in _candidates(quotes, replies):
        words = [word for word in each.key.split() if word != _PAUSE]
        expected = size * prod(rates.get(word, (_RARE_WORD,))[0] for word in words)
        said, quoted = [replies[at] for at in each.replies], [quotes[quote] for quote in each.quotes]
        if (evidence := _evidence(each.key, said, quoted, expected, described)) >= _ENOUGH_EVIDENCE:
            found.append((-evidence, each.key, each))
    return [each for _, _, each in sorted(found)]


def missing(persona: Persona, report: Report, sample: list[int]) -> Iterator[Suggestion]:
    """Phrases that the replies use and the quotes show, but that the persona does not list."""
    findings = [each for grade, _ in report.faulted_grades["signature_phrases"] for each in grade.findings]
    overdone = {each.values.get("words", "") for each in findings if each.values.get("habit") == "refrain"}
    taken = [
        _spelt_out(words)[2:-2] for words in (*overdone, *(rule.phrase for rule in report.rubric.phrases))
    ]
    replies = {index: report.results[index].reply for index in sample}
    texts = [each.text for each in (*replies.values(), *report.rubric.quotes, *persona.prose)]
    room = _MOST_SUGGESTED
    for each in _ranked(persona, report, sample):
        overlaps = any(each.key in key or key in each.key for key in taken if key.strip())
        if not room or overlaps or any(catchphrases_of(report.rubric).find(fold(each.typed))):
            continue
        taken.append(each.key)
        count = len(each.replies)
        echoed = sum(each.key in _spelt_out(replies[at].user_message) for at in each.replies) * 2 >= count
        is_overdone = count > max(_ON_REPEAT * len(sample), 3)
        is_letter = each.key.strip() in ascii_lowercase and len(each.typed) == 1
        if not (echoed or is_overdone or is_letter or is_name(each.typed, persona, texts)):
            room -= 1
            where = ", ".join(list(dict.fromkeys(quote.pointer for quote in each.quotes))[:3])
            values = {"phrase": each.typed, "count": count, "where": where}
            finding = Finding("suggestions.missing_phrase", persona.lists.phrases, values)
            patch = add_phrases(persona, [each.typed])
            yield Suggestion(finding, "persona", 0, replies=tuple(each.replies), patch=patch)


def unused(report: Report, sample: list[int]) -> Iterator[Suggestion]:
    """Listed phrases that no quote holds, and no reply either, though each has had its chance."""
    replies, rubric = [report.results[index].reply for index in sample], report.rubric
    find, listed = catchphrases_of(rubric).find, [rule for rule in rubric.phrases if rule.signature]
    occasions = len({reply.id or reply.text for reply in replies})
    if occasions >= max(_ENOUGH_OCCASIONS, 2 * len(listed)):
        said = fold("\n".join(each.text for each in (*replies, *rubric.quotes)))
        used = {phrase for phrase, _, _ in find(said)}
        if idle := [rule for rule in listed if rule.phrase not in used and fold(rule.phrase) not in said]:
            phrases = ", ".join(f"“{rule.phrase}”" for rule in idle[:5])
            yield Suggestion(
                Finding("suggestions.unused_phrase", idle[0].pointer, {"phrases": phrases}), "persona", 0
            )
