"""The evidence quotes: a small sample of how the person really writes."""

import re
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import median

from eval_consistency import languages
from eval_consistency.inputs.personas.persona import Field
from eval_consistency.rubric.fields import EMOJI, LENGTH, PUNCTUATION
from eval_consistency.rubric.rules import Contradiction, LengthRule, Quote, StyleRule, Unit
from eval_consistency.text.folding import fold
from eval_consistency.text.lexicon import lexicon
from eval_consistency.text.message import SIZE_PER, Message, longest_bubble, size
from eval_consistency.text.quotation import QUOTED, quoted
from eval_consistency.text.shapes import shape_of
from eval_consistency.text.traits import shown_by

_BUBBLE_BREAK = re.compile(r" [/|] |(?<=[^\x00-\x7f])[/／](?=[^\x00-\x7f])")
FEWEST_QUOTES = 4
# The traits that a few quotes can speak for, by the trait whose prose would overrule them.
_FAMILIES = {
    "full_stop": ("full_stop", "final_stop", "final_mark", "bare_ending"),
    "final_stop": ("full_stop", "final_stop", "final_mark", "bare_ending"),
    "bare_ending": ("final_stop", "final_mark", "bare_ending"),
    "comma": ("comma", "stacked_comma"),
    "exclamation": ("exclamation", "stacked_exclamation"),
    "stacked_exclamation": ("stacked_exclamation",),
    "ellipsis": ("ellipsis", "typed_dots", "two_dots"),
    "tilde": ("tilde", "stacked_tilde"),
    "dash": ("dash",),
    "semicolon": ("semicolon",),
    "capital_start": ("capital_start", "small_start"),
    "small_start": ("capital_start", "small_start"),
    "space_pause": ("space_pause",),
    "list_layout": ("list_layout",),
    "emoji": ("emoji", "unicode_emoji", "wechat_emoji", "other_emoji", "listed_emoji"),
}
_QUOTE_WEIGHT = 0.6
_PASSING_MENTION = 0.25
# Under a half, so that a guess at length cannot fail a run by itself.
_LENGTH_WEIGHT = 0.49
# Cutting and joining quotes makes these, so plenty of them promises nothing.
_FROM_EXCERPTING = ("comma", "small_start", "bare_ending", "space_pause")
_CUT_OFF = ("full_stop", "final_stop", "capital_start", "comma")


def _narrates(text: str) -> bool:
    starts = (languages.data(language, "habits")["narration_start"] for language in languages.available())
    return bool(re.match("|".join(starts), text) or lexicon("habits", "narrates").scan(fold(text)))


def own_words(evidence: Sequence[Field]) -> Iterator[Quote]:
    """The person's words in the evidence, a bubble a line. Described incidents are left out."""
    spans = [quoted(entry.text) for entry in evidence]
    # An author who marks quotes leaves the marks off only to describe.
    marks_quotes = sum(map(bool, spans)) * 3 > len(spans)
    for entry, found in zip(evidence, spans, strict=True):
        if not found:
            found = [] if marks_quotes or _narrates(entry.text) else [entry.text]
        elif QUOTED.sub("", entry.text).strip(" /,，、;；"):
            # A single word quoted inside a sentence is mentioned, not a message.
            found = [span for span in found if size(shape_of(span)[0], "words") > 1]
        for span in found:
            yield Quote(pointer=entry.pointer, text=_BUBBLE_BREAK.sub("\n", span))


def plausible_shares(shown: int, total: int, z: float = 1.3) -> tuple[float, float]:
    """Wilson's interval: the shares that could have given this count."""
    centre, spread = shown + z * z / 2, z * sqrt(shown * (total - shown) / total + z * z / 4)
    return max((centre - spread) / (total + z * z), 0), min((centre + spread) / (total + z * z), 1)


def _usual_size(quotes: Sequence[Message], unit: str) -> float:
    return median(longest_bubble(quote.shape, unit) for quote in quotes)


def are_excerpts(quotes: Sequence[Message], length: Sequence[LengthRule]) -> bool:
    """Whether the quotes are far shorter than the messages that the prose describes."""
    return bool(quotes) and any(
        rule.low and rule.unit != "bubbles" and _usual_size(quotes, rule.unit) < rule.low / 2
        for rule in length
    )


def contradiction(
    rule: LengthRule | StyleRule, quotes: Sequence[Message], excerpts: bool
) -> Contradiction | None:
    """What the quotes show, where that cannot be squared with a rule. An unsure reading gives way."""
    if len(quotes) < FEWEST_QUOTES:
        return None
    if isinstance(rule, LengthRule):
        if rule.unit == "bubbles":
            return None
        sizes = [SIZE_PER[rule.per](quote.shape, rule.unit) for quote in quotes]
        too_long = rule.high is not None and median(sizes) > rule.high * 1.3
        # Quotes may be cut short, so short ones must all be far too short, and never overrule.
        if too_long or (rule.low and max(sizes) < rule.low / 2):
            overruled = too_long and rule.weight < 1
            return Contradiction(
                pointer=rule.pointer, about=rule.unit, seen=float(median(sizes)), overruled=overruled
            )
        return None
    shown = sum(shown_by(quotes, rule.trait, rule.listed))
    low, high = plausible_shares(shown, len(quotes))
    # Whoever copies a quote tends to leave out its emoji and its last mark, so their absence only
    # counts against a passing mention.
    left_out = excerpts or "emoji" in rule.trait or rule.trait.startswith("final_")
    missing = high < rule.low and (not left_out or rule.low <= _PASSING_MENTION)
    if (shown > 1 and (rule.high == 0 or low > rule.high + 0.05)) or missing:
        return Contradiction(
            pointer=rule.pointer,
            about=rule.trait,
            seen=round(shown / len(quotes), 2),
            overruled=rule.weight < 1,
        )
    return None


def style_from_quotes(
    quotes: Sequence[Message], stated: Sequence[StyleRule], excerpts: bool
) -> Iterator[StyleRule]:
    """A rule for each trait that the prose leaves open. Quotes are excerpts, so the bands are wide."""
    if len(quotes) < FEWEST_QUOTES:
        return
    spoken_of = {rule.trait for rule in stated}
    for trait, family in _FAMILIES.items():
        if spoken_of.intersection(family):
            continue
        # An excerpt cut from mid-sentence shows nothing of how a message starts or ends.
        if excerpts and trait in _CUT_OFF:
            continue
        low, high = plausible_shares(sum(shown_by(quotes, trait)), len(quotes))
        low = 0 if trait in _FROM_EXCERPTING else round(low * 0.6, 2)
        # A reply is about two quotes long, and so has two chances to show a trait.
        high = round(max(1 - (1 - high) ** 2, 0.5 if trait == "emoji" else 0), 2)
        yield StyleRule(
            pointer=EMOJI if trait == "emoji" else PUNCTUATION,
            trait=trait,
            low=low if low >= 0.1 else 0,
            high=high if high < 0.7 else 1,
            source="quotes",
            weight=_QUOTE_WEIGHT,
        )


def _sets_a_floor(rule: LengthRule) -> bool:
    """A single word is "one sentence" too, and "one to thirty words" says little of what is usual."""
    if rule.unit == "sentences":
        return (rule.low or 0) > 1
    return bool(rule.low and (rule.low > 5 or (rule.high and rule.high < 8 * rule.low)))


def length_from_quotes(
    quotes: Sequence[Message], stated: Sequence[LengthRule], unit: Unit
) -> Iterator[LengthRule]:
    """Where the prose gives no length, or no real floor. Messages run longer than excerpts from them."""
    sizes = [rule for rule in stated if rule.unit != "bubbles"]
    if len(quotes) >= FEWEST_QUOTES and not any(map(_sets_a_floor, sizes)):
        usual = _usual_size(quotes, unit)
        low, high = round(usual * 0.6), None if sizes else round(usual * 2.2)
        if low > 2 or high:
            yield LengthRule(
                pointer=LENGTH,
                per="bubble",
                unit=unit,
                low=low,
                high=high,
                source="quotes",
                weight=_LENGTH_WEIGHT,
            )
