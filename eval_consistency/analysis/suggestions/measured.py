"""Writing what the real messages show into the persona's habits, beside whatever was right there."""

import re
from collections.abc import Iterator

from msgspec import structs

from eval_consistency.analysis.suggestions.patches import set_text
from eval_consistency.grading.reference.portrait import commonest, size_unit
from eval_consistency.grading.report import Finding, Suggestion
from eval_consistency.inputs.personas.persona import Field, Habits, Persona
from eval_consistency.languages.catalogue import say
from eval_consistency.rubric.measured import FREQUENCIES, apart, together
from eval_consistency.rubric.quotes import plausible_shares
from eval_consistency.rubric.reading import main_language, read_habits
from eval_consistency.rubric.rules import HabitRule, LengthRule, Rubric, StyleRule
from eval_consistency.rubric.voice import Voice
from eval_consistency.text.signs import EMOJI_KINDS

# Prose is loose: "never" is not belied by one message in twenty-five, nor "ten words" by twelve.
_OVER_A_SHARE, _UNDER_A_SHARE, _SIZE_LEEWAY = 0.04, 0.75, 1.3
_SURE = 2.6  # Standard errors, since many habits are checked at once.
_MOST_LISTED = 4
_CLAUSE_AND_SENTENCE = (r"\S.*?(?:[,.;](?: +|$)|[，。；]|$)", r"\S.*?(?:[.;](?: +|$)|[。；]|$)")


def real_amount(rule: HabitRule, voice: Voice) -> float | None:
    """The person's usual size or share for what the rule is about, where that was measured."""
    if isinstance(rule, StyleRule):
        return voice.traits.get(rule.trait)
    return sizes[1] if (sizes := voice.sizes.get(f"{rule.per} {rule.unit}")) else None


def is_refuted(rule: HabitRule, voice: Voice) -> bool:
    if (real := real_amount(rule, voice)) is None:
        return False
    if isinstance(rule, LengthRule):
        return not (rule.low or 0) / _SIZE_LEEWAY <= real <= (rule.high or real) * _SIZE_LEEWAY
    low, high = plausible_shares(round(real * voice.turns), voice.turns, _SURE)
    return low > rule.high + _OVER_A_SHARE or high < rule.low * _UNDER_A_SHARE


def _never_shows(rule: HabitRule, voice: Voice) -> bool:
    """A habit of "sometimes" has no floor to fall under, but cannot stand beside a measured "never"."""
    return isinstance(rule, StyleRule) and rule.high > 0.5 and real_amount(rule, voice) == 0


def _rules_in(text: str, pointer: str, rubric: Rubric) -> set[HabitRule]:
    """What code would read from this text in that field."""
    habits = Habits(*(Field(text if at == pointer else "", at) for at in structs.astuple(rubric.places)[:5]))
    return set(read_habits(habits, rubric.language)[0])


def _right_part(field: Field, rubric: Rubric, voice: Voice) -> str:
    """The field less an earlier measurement, and less the shortest stretches that the messages refute."""
    text = apart(field.text)[0]
    rules = _rules_in(text, field.pointer, rubric)
    while refuted := {rule for rule in rules if is_refuted(rule, voice) or _never_shows(rule, voice)}:
        spans = {found.span() for each in _CLAUSE_AND_SENTENCE for found in re.finditer(each, text)}
        rests = [text[:start] + text[end:] for start, end in sorted(spans)]
        for text in [*sorted(rests, key=len, reverse=True), ""]:
            left = _rules_in(text, field.pointer, rubric)
            # Cutting "No stops" from "No stops, commas or dashes" would turn the rest around.
            if not refuted <= left and all(rule in rules or isinstance(rule, LengthRule) for rule in left):
                break
        rules = left
    return text.rstrip(" ,;，；")


def manner_place(persona: Persona) -> str:
    """Where the rates of questions and catchphrases go. A tone gathered from several lines is no field."""
    tone = persona.habits.tone.pointer
    return tone if set_text(persona, tone, "") else persona.habits.punctuation.pointer


def _statements(persona: Persona, rubric: Rubric, voice: Voice, kept: set[HabitRule]) -> Iterator[Finding]:
    """Each measured habit, under the field that should state it. The `kept` rules need no restating."""
    places, manner = rubric.places, voice.shares("manner")
    unit = size_unit(voice)
    if sizes := voice.sizes.get(f"bubble {unit}"):
        low, usual, high = (max(size, 1) for size in sizes)
        values = {"low": low, "usual": usual, "high": max(high, low + 1), "unit": unit}
        yield Finding("measured.length", places.length, values)
        yield Finding("measured.one_clause", places.length, {"share": manner.get("one_clause", 0)})
    if sizes := voice.sizes.get("turn bubbles"):
        kind = "measured.bursts" if sizes[2] > 1 else "measured.no_bursts"
        yield Finding(kind, places.bursts, {"low": sizes[0], "high": sizes[2]})
    usual_marks = [mark for mark in commonest(voice, "has") if mark not in EMOJI_KINDS][:_MOST_LISTED]
    shares = voice.shares("has") | voice.traits
    shares.setdefault("emoji", shares.get("unicode_emoji", 0) + shares.get("wechat_emoji", 0))
    traits = dict.fromkeys(usual_marks, places.punctuation) | {"emoji": places.emoji}
    traits |= {rule.trait: rule.pointer for rule in rubric.style if not rule.listed and rule not in kept}
    for trait, pointer in sorted(traits.items()):
        if (share := shares.get(trait)) is not None:
            frequency = next(name for name, most in FREQUENCIES.items() if share <= most)
            yield Finding(f"measured.{frequency}", pointer, {"trait": trait, "share": share})
    if favourites := list(commonest(voice, "emoji"))[:_MOST_LISTED]:
        yield Finding("measured.favourites", places.emoji, {"words": " ".join(favourites)})
    tone = manner_place(persona)
    for habit in ("question", "preface"):
        yield Finding(f"measured.{habit}", tone, {"share": manner.get(habit, 0)})
    if voice.phrase_share is not None:
        yield Finding("measured.catchphrases", tone, {"share": voice.phrase_share})


def measured_habits(persona: Persona, rubric: Rubric) -> list[Suggestion]:
    """A patch for each habit's field that does not yet say what a trusted reference shows."""
    voice, found = rubric.voice, []
    if voice is None or voice.trust < 1:
        return []
    fields = {field.pointer: field for field in structs.astuple(persona.habits)}
    right = {pointer: _right_part(field, rubric, voice) for pointer, field in fields.items()}
    kept = {rule for pointer, text in right.items() for rule in _rules_in(text, pointer, rubric)}
    statements = list(_statements(persona, rubric, voice, kept))
    language = main_language(" ".join(field.text for field in (*fields.values(), *persona.prose)))
    stop, between, heading = (say(f"measured.{key}", language) for key in ("stop", "between", "heading"))
    for pointer, field in fields.items():
        said = [say(each.kind, language, **each.values) for each in statements if each.pointer == pointer]
        text = together(apart(right[pointer])[0], f"{heading}{between.join(said)}{stop}".strip())
        if said and text != field.text:
            finding = Finding("suggestions.measured", pointer, {"habits": between.join(said)})
            found.append(Suggestion(finding, "persona", 0.0, patch=set_text(persona, pointer, text)))
    return found
