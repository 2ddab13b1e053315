"""Where the persona's prose and the real messages disagree, with a patch for each field."""

from collections.abc import Iterator

from eval_consistency.analysis.suggestions.patches import Patch, removing, setting
from eval_consistency.grading.reference.portrait import commonest, size_unit
from eval_consistency.grading.report import Finding, Suggestion
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.languages.catalogue import say
from eval_consistency.rubric.fields import BURSTS, EMOJI, LENGTH, PHRASES, PUNCTUATION
from eval_consistency.rubric.quotes import plausible_shares
from eval_consistency.rubric.reading import language_of
from eval_consistency.rubric.rules import Rubric, StyleRule
from eval_consistency.rubric.style import read_style
from eval_consistency.rubric.voice import Voice
from eval_consistency.text.folding import fold
from eval_consistency.text.phrases import Phrases

# Prose is loose: "never" is not belied by one message in twenty, nor "ten words" by twelve.
_SHARE_LEEWAY, _SIZE_LEEWAY = 0.08, 1.3
_SURE = 2.6  # Standard errors, since many habits are checked at once.
_TURNS_TO_MISS_A_PHRASE = 200
_FREQUENCIES = (("never", 0.01), ("rarely", 0.12), ("sometimes", 0.4), ("often", 0.85), ("always", 1.0))


def disagreements(rubric: Rubric, persona: Persona) -> list[Suggestion]:
    """A small reference belies nothing.

    The patches touch different places, so any of them can be applied, in this order.
    """
    voice = rubric.voice
    if voice is None or voice.trust < 1:
        return []
    found = (check(rubric, voice, persona) for check in (_lengths, _styles, _unused, _missing))
    # No score hangs on these, since the real messages already outrank the prose.
    return [Suggestion(finding, "persona", 0.0, patch=patch) for each in found for finding, patch in each]


def _replacing(persona: Persona, pointer: str, text: str) -> Patch:
    writable = text and isinstance(persona.value(pointer), str)
    return setting(persona, pointer, text) if writable else ()


def _lengths(rubric: Rubric, voice: Voice, persona: Persona) -> Iterator[tuple[Finding, Patch]]:
    for pointer, per, unit in ((LENGTH, "bubble", size_unit(voice)), (BURSTS, "turn", "bubbles")):
        for rule in rubric.length:
            sizes, real = voice.sizes.get(f"{rule.per} {rule.unit}"), voice.sizes.get(f"{per} {unit}")
            if rule.pointer != pointer or rule.source != "prose" or not (sizes and real):
                continue
            if rule.high is not None and sizes[1] > rule.high * _SIZE_LEEWAY:
                side, bound = "over", rule.high
            elif rule.low is not None and sizes[1] * _SIZE_LEEWAY < rule.low:
                side, bound = "under", rule.low
            else:
                continue
            low = max(real[0], 1)
            high = max(real[2], low + (per == "bubble"))
            kind = f"reference.write_{per}{'_exactly' * (low == high)}"
            text = say(kind, language_of(persona.text(pointer)), low=low, high=high, unit=unit)
            values = {"usual": sizes[1], "bound": bound, "unit": rule.unit}
            yield Finding(f"reference.really_{side}", pointer, values), _replacing(persona, pointer, text)
            break


def _gap(rule: StyleRule, voice: Voice) -> float:
    """How far beyond the rule the real share surely lies."""
    if rule.trait not in voice.traits:
        return 0
    low, high = plausible_shares(round(voice.traits[rule.trait] * voice.turns), voice.turns, _SURE)
    return max(low - rule.high - _SHARE_LEEWAY / 2, rule.low * (1 - 3 * _SHARE_LEEWAY) - high, 0)


def _styles(rubric: Rubric, voice: Voice, persona: Persona) -> Iterator[tuple[Finding, Patch]]:
    stated = [rule for rule in rubric.style if rule.source == "prose"]
    for pointer in dict.fromkeys(rule.pointer for rule in stated):
        rules = [rule for rule in stated if rule.pointer == pointer]
        worst = max(rules, key=lambda rule: _gap(rule, voice))
        if _gap(worst, voice):
            real = voice.traits[worst.trait]
            side, bound = ("more", worst.high) if real > worst.high else ("less", worst.low)
            values = {"trait": worst.trait, "real": real, "bound": bound}
            # The field on tone says much that cannot be counted, so it is left to its author.
            text = (
                _restated(rules, voice, language_of(persona.text(pointer)))
                if pointer in (PUNCTUATION, EMOJI)
                else ""
            )
            yield Finding(f"reference.really_{side}", pointer, values), _replacing(persona, pointer, text)


def _restated(rules: list[StyleRule], voice: Voice, language: str) -> str:
    """The field's habits at their real frequencies, in words that read back as such."""
    pointer = rules[0].pointer
    subject = "emoji" if pointer == EMOJI else "any_mark"
    shares = {rule.trait: voice.traits[rule.trait] for rule in rules if rule.trait in voice.traits}
    sentences = []
    for trait, share in shares.items():
        frequency = next(name for name, most in _FREQUENCIES if share <= most)
        sentence = say(f"reference.write_{frequency}", language, trait=trait)
        read = read_style(sentence, pointer, subject)
        if trait in {rule.trait for rule in read} and not any(
            rule.listed or _gap(rule, voice) for rule in read
        ):
            sentences.append(sentence)
    if pointer == EMOJI and (favourites := list(commonest(voice, "emoji"))[:5]):
        sentences.append(say("reference.write_favourites", language, words=" ".join(favourites)))
    return say("reference.write_between", language).join(sentences)


def _unused(rubric: Rubric, voice: Voice, persona: Persona) -> Iterator[tuple[Finding, Patch]]:
    listed = [rule for rule in rubric.phrases if rule.signature]
    used = {rule.pointer for rule in listed if voice.catchphrases.get(rule.phrase) != 0}
    unused = [rule for rule in listed if rule.pointer not in used]
    if unused and voice.turns >= _TURNS_TO_MISS_A_PHRASE:
        is_list = isinstance(persona.value(PHRASES), list)
        patch = removing(rule.pointer for rule in unused) if is_list else ()
        words = " / ".join(rule.phrase for rule in unused)
        yield Finding("reference.phrases_unused", PHRASES, {"words": words}), patch


def _missing(rubric: Rubric, voice: Voice, persona: Persona) -> Iterator[tuple[Finding, Patch]]:
    phrases = [rule.phrase for rule in rubric.phrases]
    listed, written = Phrases(phrases), fold("\n".join(phrases))
    recurring = voice.phrases
    missing = [phrase for phrase in recurring if phrase not in written and not any(listed.find(phrase))]
    if not missing:
        return
    if isinstance(persona.value(PHRASES), list):
        patch = tuple(op for phrase in missing for op in setting(persona, f"{PHRASES}/-", phrase))
    else:
        patch = setting(persona, PHRASES, missing)
    words = " / ".join(f"{phrase} ({recurring[phrase]:.0%})" for phrase in missing)
    yield Finding("reference.phrases_missing", PHRASES, {"words": words}), patch
