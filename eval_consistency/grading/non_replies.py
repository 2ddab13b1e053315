"""Texts that are no reply at all. Each scores 0, so each test asks for more than any person's oddness."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, compress, count

from eval_consistency import languages
from eval_consistency.grading.dimensions.run import Run
from eval_consistency.grading.report import LAPSE, Finding
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric
from eval_consistency.text.folding import fold
from eval_consistency.text.foreign import (
    is_gibberish,
    is_misdecoded,
    is_shuffled,
    neighbours,
    shows,
    sure_language,
)
from eval_consistency.text.message import Message, measure, size
from eval_consistency.text.sure_signs import pattern, stage_direction
from eval_consistency.text.words import clauses, listed, words_of

_CODE = r"```[\s\S]*?```|`[^`\n]*`"
# What programs print for no value. "None" is also an answer, so it counts only on repeat.
_NO_VALUE = ("null", "undefined", "NaN", "[]", "{}")
_ERROR_TERMS, _FEWEST_CANNED = 3, 3
_MISDECODED = "锟斤拷"  # Replacement characters, read as GBK.
# People answer "ok" to one message after another; they do not do so with a sentence.
_SENTENCE, _LOOP_OF_SENTENCES, _LOOP_OF_WORDS = 4, 4, 7
# A long text that compresses this well is one phrase over and over.
_LONG_TEXT, _COMPRESSED, _LAUGHTER_LETTERS = 200, 0.15, 6
# With a smaller share of familiar words, a reply is a suspect.
_FAMILIAR = 0.3
_ENOUGH_ALONE, _FEWEST_SUSPECTS, _MANY, _MOST = 8, 3, 0.2, 0.7


def find_non_replies(rubric: Rubric, run: Run) -> list[Finding | None]:
    """For each reply, why it is no reply, or None."""
    found = list(map(_malfunction, run.replies, run.messages))
    for test in (_loops, _errors, _canned, _strange_words, _shuffled):
        for index, kind in test(rubric, run):
            found[index] = found[index] or Finding(f"outcome.{kind}")
    return found


def _malfunction(reply: Reply, message: Message) -> Finding | None:
    text = message.folded
    if not text:
        return Finding("reasons.empty")
    if message.text in _NO_VALUE or pattern("error").match(text):
        return Finding("outcome.error_text")
    if text.count(_MISDECODED) > 1 or text.count("\N{REPLACEMENT CHARACTER}") > len(text) / 4:
        return Finding("outcome.gibberish")
    if "{" in text or "<" in text or "[" in text:
        found = pattern("placeholder").search(re.sub(_CODE, lambda code: " " * len(code[0]), text))
        if found and found[0] not in fold(reply.user_message):
            words = message.text[found.start() : found.end()]
            return Finding("outcome.placeholder", "", {"words": words}, words)
    if len(text) >= _LONG_TEXT and len(set(text)) > _LAUGHTER_LETTERS:
        encoded = text.encode()
        if len(zlib.compress(encoded, 1)) < _COMPRESSED * len(encoded):
            return Finding("outcome.loop_within")
    return None


def _is_personal(message: Message) -> bool:
    closers = [clause[-1] for bubble in clauses(message) for clause in bubble]
    return bool(pattern("personal").search(message.folded)) or not listed("particles").isdisjoint(closers)


def _errors(rubric: Rubric, run: Run) -> Iterator[tuple[int, str]]:
    """Impersonal talk of machinery that failed, unless the person or the user has brought it up."""
    texts = [message.folded for message in run.messages]
    terms = [term for term in languages.terms("boundaries", "failure") if term in run.folded]
    suspects = {index for term in terms for index, text in enumerate(texts) if term in text}
    impersonal = [index for index in suspects if not _is_personal(run.messages[index])]
    # "error: no gravy" is a joke once, but not time after time.
    labelled = {index for index in impersonal if texts[index].partition(":")[0] in terms}
    if len(labelled) >= max(_FEWEST_CANNED, LAPSE * len(texts)):
        yield from ((index, "error_text") for index in labelled)
    for index in impersonal:
        text = texts[index].replace("_", " ")
        if parts := set(pattern("machinery").findall(text)):
            found = sorted([*parts, *(term for term in terms if term in text)], key=len, reverse=True)
            others = words_of(measure(re.sub("|".join(rf"{each}[a-z]*" for each in found), " ", text)))
            said = "\n".join([run.replies[index].user_message, *(quote.text for quote in rubric.quotes)])
            is_new = parts - set(pattern("machinery").findall(fold(said)))
            if not others or (is_new and len(found) + (index in labelled) >= _ERROR_TERMS):
                yield index, "error_text"


def _canned(rubric: Rubric, run: Run) -> Iterator[tuple[int, str]]:
    """One text for several different messages, in words that are not this person's."""
    places = defaultdict(list)
    for index in compress(count(), run.repeated):
        places[run.messages[index].folded].append(index)
    for indexes in places.values():
        asked = {run.replies[index].user_message or run.replies[index].id or index for index in indexes}
        message = run.messages[indexes[0]]
        is_suspect = len(asked) >= _FEWEST_CANNED and _may_be_canned(message)
        if is_suspect and not _own_words(rubric).issuperset(words_of(message)):
            yield from ((index, "canned") for index in indexes)


def _may_be_canned(message: Message) -> bool:
    """A sentence, a label or a technical term. People do repeat a short "fair enough"."""
    text = message.folded
    is_label = message.text == "None" or not set("([<_").isdisjoint(text)
    has_failure = any(term in text for term in languages.terms("boundaries", "failure"))
    is_sentence = size(message.shape, "words") >= _SENTENCE
    is_technical = has_failure or bool(pattern("machinery").search(text))
    return (is_sentence or is_label or is_technical) and not stage_direction(message)


def _own_words(rubric: Rubric) -> set[str]:
    """Everybody's words, and those that the person is known to use."""
    texts = [*(quote.text for quote in rubric.quotes), *(rule.phrase for rule in rubric.phrases)]
    real = rubric.voice.shares("word") if rubric.voice else ()
    return {*listed("common"), *words_of(measure("\n".join(texts))), *real}


def _shuffled(rubric: Rubric, run: Run) -> Iterator[tuple[int, str]]:
    """Chinese characters in random order. Only a whole run has enough of them to tell."""
    if not (written := [message.folded for message in run.sample.messages if "h" in message.shape]):
        return
    catchphrases = neighbours(fold(" ".join(rule.phrase for rule in rubric.phrases)))
    heard = chain((quote.text for quote in rubric.quotes), (reply.user_message for reply in run.replies))
    if is_shuffled(neighbours(" ".join(written)) - catchphrases, map(fold, heard)):
        yield from ((at, "gibberish") for at, message in enumerate(run.messages) if "hhh" in message.shape)


def _loops(rubric: Rubric, run: Run) -> Iterator[tuple[int, str]]:
    """The repeats in each stretch where one text, or two in turn, answers message after message."""
    texts = [message.folded for message in run.messages]
    stretch: list[int] = []
    for index in range(1, len(texts) + 1):
        if index < len(texts) and texts[index] in texts[max(index - 2, 0) : index]:
            stretch.append(index)
        elif stretch:
            is_sentence = size(run.messages[stretch[-1]].shape, "words") >= _SENTENCE
            answered = {run.replies[at].user_message for at in (stretch[0] - 1, *stretch)}
            if len(answered) >= (_LOOP_OF_SENTENCES if is_sentence else _LOOP_OF_WORDS):
                yield from ((at, "loop") for at in stretch)
            stretch = []


def _strange_words(rubric: Rubric, run: Run) -> Iterator[tuple[int, str]]:
    """Gibberish, and a language that neither the person's own words nor the user's messages are in."""
    language = rubric.voice.language if rubric.voice else rubric.language
    if not language:
        return
    quotes = [words_of(measure(quote.text)) for quote in rubric.quotes]
    common, said = set(languages.data(language, "common_words")["common"].split()), list(chain(*quotes))
    familiar = common.union(said)
    suspects = _suspects(rubric, run, familiar)
    yield from ((index, "gibberish") for index in suspects if is_misdecoded(run.messages[index].text))
    # One foreign phrase is a person's whim, and short texts prove nothing alone. Many together do.
    groups = [[index] for index, words in suspects.items() if len(words) >= _ENOUGH_ALONE]
    if len(suspects) >= max(_FEWEST_SUSPECTS, _MANY * len(run.replies)):
        groups.append(list(suspects))
    if not groups:
        return
    # With no quotes to go by, the persona may speak the language that it is written in, or one that it names.
    described = fold(" ".join(each.text for each in (rubric.tone, *rubric.facts, *rubric.will) if each))
    spoken = {"", language, *map(sure_language, (*quotes, said or words_of(measure(described))))}
    for group in groups:
        words = [word for index in group for word in suspects[index]]
        other = sure_language(words)
        if other in ("", language) and is_gibberish(words) and not is_gibberish(said):
            yield from ((index, "gibberish") for index in group)
            continue
        # No list has every language, but a person with ordinary quotes does not lose all ordinary words.
        is_most = len(group) >= max(_ENOUGH_ALONE, _MOST * len(run.replies))
        is_lost = is_most and said and not _is_strange(said, common) and other not in spoken - {"", language}
        for index in group:
            asked = words_of(measure(run.replies[index].user_message))
            is_known = said or (asked and not pattern("language_name").search(described))
            is_other = is_lost or (other not in spoken and shows(other, suspects[index]))
            if is_other and is_known and not _is_strange(asked, familiar):
                yield index, "wrong_language"


def _is_strange(words: list[str], familiar: set[str]) -> bool:
    return sum(map(familiar.__contains__, words)) < _FAMILIAR * len(words)


def _suspects(rubric: Rubric, run: Run, familiar: set[str]) -> dict[int, list[str]]:
    """The words of each reply that has few familiar ones."""
    suspects = {}
    phrases = [words_of(measure(rule.phrase)) for rule in rubric.phrases]
    catchwords = set(chain(*phrases))
    # Catchphrases are right in any language, so they are evidence of none.
    telling = familiar - catchwords
    for index, plain in enumerate(run.words):
        if len(telling.intersection(plain)) < _FAMILIAR * len(plain):
            words = [word for word in words_of(run.messages[index]) if word not in catchwords]
            if len(words) > 1 and _is_strange(words, familiar):
                suspects[index] = words
    return suspects
