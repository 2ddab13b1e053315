"""Where the persona and the real messages disagree, and patches that write down what the messages show."""

import re
from collections.abc import Iterator, Sequence

from msgspec import structs

from eval_consistency.analysis.suggestions.catchphrases import is_new_phrase
from eval_consistency.analysis.suggestions.patches import Patch, add_phrases, remove_items, set_text
from eval_consistency.grading.dimensions import hard_traits
from eval_consistency.grading.dimensions.run import Run
from eval_consistency.grading.reference.portrait import commonest, size_unit
from eval_consistency.grading.report import Finding, Suggestion
from eval_consistency.inputs.personas.persona import Field, Habits, Persona
from eval_consistency.inputs.replies import Reply
from eval_consistency.languages.catalogue import say
from eval_consistency.rubric.measured import FREQUENCIES, apart, together
from eval_consistency.rubric.quotes import plausible_shares
from eval_consistency.rubric.reading import main_language, read_habits
from eval_consistency.rubric.rules import HabitRule, LengthRule, Rubric, StyleRule
from eval_consistency.rubric.voice import Voice
from eval_consistency.text.folding import fold
from eval_consistency.text.message import SIZE_PER
from eval_consistency.text.phrases import Phrases
from eval_consistency.text.signs import EMOJI_KINDS
from eval_consistency.text.traits import shown_by

# Prose is loose: "never" is not belied by one message in twenty-five, nor "ten words" by twelve.
_OVER_A_SHARE, _UNDER_A_SHARE, _SIZE_LEEWAY = 0.04, 0.75, 1.3
_SURE = 2.6  # Standard errors, since many habits are checked at once.
_MOST_LISTED = 4
_CLAUSE_AND_SENTENCE = (r"\S.*?(?:[,.;](?: +|$)|[，。；]|$)", r"\S.*?(?:[.;](?: +|$)|[。；]|$)")
_MOST_TURNS = 2000
# In fewer turns, a phrase that the person is quoted as saying may be missing by chance.
_TURNS_TO_MISS_A_PHRASE = 200

Mend = tuple[Finding, Patch]


def _real_amount(rule: HabitRule, voice: Voice) -> float | None:
    """The person's usual size or share for what the rule is about, where that was measured."""
    if isinstance(rule, StyleRule):
        return voice.traits.get(rule.trait)
    return sizes[1] if (sizes := voice.sizes.get(f"{rule.per} {rule.unit}")) else None


def _is_refuted(rule: HabitRule, voice: Voice) -> bool:
    if (real := _real_amount(rule, voice)) is None:
        return False
    if isinstance(rule, LengthRule):
        return not (rule.low or 0) / _SIZE_LEEWAY <= real <= (rule.high or real) * _SIZE_LEEWAY
    low, high = plausible_shares(round(real * voice.turns), voice.turns, _SURE)
    return low > rule.high + _OVER_A_SHARE or high < rule.low * _UNDER_A_SHARE


def _never_shows(rule: HabitRule, voice: Voice) -> bool:
    """A habit of "sometimes" has no floor to fall under, but cannot stand beside a measured "never"."""
    return isinstance(rule, StyleRule) and rule.high > 0.5 and _real_amount(rule, voice) == 0


def _rules_in(text: str, pointer: str, rubric: Rubric) -> set[HabitRule]:
    """What code would read from this text in that field."""
    habits = Habits(*(Field(text if at == pointer else "", at) for at in structs.astuple(rubric.places)[:5]))
    return set(read_habits(habits, rubric.language)[0])


def _wrong_in(text: str, pointer: str, rubric: Rubric, voice: Voice) -> set[HabitRule]:
    """The rules that the messages refute, and sizes in figures, which would clash with the measured ones."""
    rules = _rules_in(text, pointer, rubric)
    measured = {rubric.places.length: ("words", "hanzi", "characters"), rubric.places.bursts: ("bubbles",)}
    figures = rules - _rules_in(re.sub(r"\d", "", text), pointer, rubric)
    rivals = {each for each in figures if getattr(each, "unit", "") in measured.get(pointer, ())}
    return rivals | {rule for rule in rules if _is_refuted(rule, voice) or _never_shows(rule, voice)}


def _right_part(field: Field, rubric: Rubric, voice: Voice) -> str:
    """The field less an earlier measurement, and less the shortest stretches that hold a wrong rule."""
    text = apart(field.text)[0]
    rules = _rules_in(text, field.pointer, rubric)
    while refuted := _wrong_in(text, field.pointer, rubric, voice):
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


def _already_says(field: Field, statement: Finding, rubric: Rubric) -> bool:
    """Only "never" and "one at a time" can be said already: the other statements add a figure."""
    rules = _rules_in(field.text, field.pointer, rubric)
    if statement.kind == "measured.no_bursts":
        return any(
            isinstance(rule, LengthRule) and (rule.unit, rule.high) == ("bubbles", 1) for rule in rules
        )
    never = [rule.trait for rule in rules if isinstance(rule, StyleRule) and not (rule.high or rule.listed)]
    return statement.kind == "measured.never" and statement.values["trait"] in never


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
        own = [each for each in statements if each.pointer == pointer]
        is_whole = (right[pointer], "") == apart(field.text)
        if is_whole and all(_already_says(field, each, rubric) for each in own):
            continue
        said = [say(each.kind, language, **each.values) for each in own]
        text = together(apart(right[pointer])[0], f"{heading}{between.join(said)}{stop}".strip())
        if said and text != field.text:
            finding = Finding("suggestions.measured", pointer, {"habits": between.join(said)})
            found.append(Suggestion(finding, "persona", 0.0, patch=set_text(persona, pointer, text)))
    return found


def disagreements(persona: Persona, rubric: Rubric, turns: Sequence[str] = ()) -> list[Suggestion]:
    """With the real `turns`, bans are checked too, and each broken rule quotes a turn that breaks it."""
    real = Run([Reply(text) for text in turns[:: len(turns) // _MOST_TURNS + 1]])
    found = list(_bans(persona, rubric, real))
    if (voice := rubric.voice) and voice.trust == 1:
        found += [*_habits(persona, rubric, voice, real), *_phrases(persona, rubric, voice)]
    # No score hangs on these, since the real messages already outrank the prose.
    return [Suggestion(finding, "persona", 0.0, patch=patch) for finding, patch in found]


def _bans(persona: Persona, rubric: Rubric, real: Run) -> Iterator[Mend]:
    graded = list(zip(real.replies, hard_traits.grade(rubric, real), strict=True))
    breaks = [(each, turn) for turn, grade in graded for each in grade.findings if each.is_break]
    for rule in rubric.boundaries:
        if said := {turn.text: each.quote for each, turn in breaks if each.pointer == rule.pointer}:
            # One slip refutes no rule, and a rule that names other words too is still partly right.
            named = {fold(word) for word in rule.banned if fold(word) in fold(rule.text)}
            is_void = len(said) > 1 and named <= set(map(fold, said.values()))
            values = {"rule": rule.text, "count": len(said)}
            finding = Finding("suggestions.really_said", rule.pointer, values, min(said, key=len))
            yield finding, remove_items(persona, [rule.pointer] if is_void else [])


def _habits(persona: Persona, rubric: Rubric, voice: Voice, real: Run) -> Iterator[Mend]:
    rules: list[HabitRule] = [*rubric.length, *rubric.style]
    refuted = {rule.pointer: rule for rule in reversed(rules) if _is_refuted(rule, voice)}
    measured = measured_habits(persona, rubric) if refuted else []
    patches = {each.finding.pointer: each.patch for each in measured}
    for pointer, rule in reversed(refuted.items()):
        amount = _real_amount(rule, voice) or 0
        is_over = amount > (rule.low or 0)
        values: dict[str, object] = {"real": amount, "bound": rule.high if is_over else rule.low}
        values["side"] = "over" if is_over else "under"
        if isinstance(rule, StyleRule):
            kind, values["trait"] = "more" if is_over else "less", rule.trait
            showing = [shown == is_over for shown in shown_by(real.messages, rule.trait, rule.listed)]
        else:
            kind, values["unit"] = "over" if is_over else "under", rule.unit
            showing = [SIZE_PER[rule.per](message.shape, rule.unit) == amount for message in real.messages]
        example = real.messages[showing.index(True)].text if any(showing) else ""
        yield (
            Finding(f"suggestions.really_{kind}", pointer, values, example),
            patches.get(pointer, ()),
        )


def _phrases(persona: Persona, rubric: Rubric, voice: Voice) -> Iterator[Mend]:
    if unused := [rule for rule in rubric.phrases if voice.catchphrases.get(rule.phrase) == 0]:
        quotes = fold("\n".join(quote.text for quote in rubric.quotes))
        is_short = voice.turns < _TURNS_TO_MISS_A_PHRASE
        quoted = [rule for rule in unused if is_short and any(Phrases([rule.phrase]).find(quotes))]
        kept = {rule.pointer for rule in rubric.phrases if rule in quoted or rule not in unused}
        gone = [rule for rule in unused if rule.pointer not in kept and remove_items(persona, [rule.pointer])]
        # A patch removes all that its suggestion names, so the others are named apart.
        patch = remove_items(persona, [rule.pointer for rule in gone])
        for named, mend in ((gone, patch), ([rule for rule in unused if rule not in gone], ())):
            if named:
                values = {"words": " / ".join(rule.phrase for rule in named), "turns": voice.turns}
                yield Finding("suggestions.really_unused", rubric.places.phrases, values), mend
    if missing := [phrase for phrase in voice.phrases if is_new_phrase(phrase, persona, rubric)]:
        words = " / ".join(f"{phrase} ({voice.phrases[phrase]:.0%})" for phrase in missing)
        finding = Finding("suggestions.really_recurs", rubric.places.phrases, {"words": words})
        yield finding, add_phrases(persona, missing)
