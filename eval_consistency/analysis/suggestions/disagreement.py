"""Where the persona and the real messages disagree, each with its mend."""

from collections.abc import Iterator, Sequence

from eval_consistency.analysis.suggestions.catchphrases import is_new_phrase
from eval_consistency.analysis.suggestions.measured import is_refuted, measured_habits, real_amount
from eval_consistency.analysis.suggestions.patches import Patch, add_phrases, remove_items
from eval_consistency.grading.dimensions import hard_traits
from eval_consistency.grading.dimensions.run import Run
from eval_consistency.grading.report import Finding, Suggestion
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import HabitRule, Rubric, StyleRule
from eval_consistency.rubric.voice import Voice
from eval_consistency.text.folding import fold
from eval_consistency.text.message import SIZE_PER
from eval_consistency.text.phrases import Phrases
from eval_consistency.text.traits import shown_by

_MOST_TURNS = 2000
# In fewer turns, a phrase that the person is quoted as saying may be missing by chance.
_TURNS_TO_MISS_A_PHRASE = 200

Mend = tuple[Finding, Patch]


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
    refuted = {rule.pointer: rule for rule in reversed(rules) if is_refuted(rule, voice)}
    measured = measured_habits(persona, rubric) if refuted else []
    patches = {each.finding.pointer: each.patch for each in measured}
    for pointer, rule in reversed(refuted.items()):
        amount = real_amount(rule, voice) or 0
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
