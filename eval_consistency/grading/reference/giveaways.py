"""What gives a model away beside real messages: it does the right things too evenly and too often."""

from collections.abc import Iterator
from math import asin, fsum, log, sqrt

from eval_consistency.grading import weights
from eval_consistency.grading.dimensions.person import catchphrases_of, share_holding
from eval_consistency.grading.dimensions.run import Cost, Run, ramp
from eval_consistency.grading.reference.portrait import size_unit
from eval_consistency.grading.report import Finding
from eval_consistency.rubric.rules import Rubric
from eval_consistency.rubric.voice import Voice, length_spread
from eval_consistency.text.message import longest_bubble

# Each giveaway's dimension, and the side of the person on which a model falls.
GIVEAWAYS = {
    "spread": ("message_length", "under"),
    "one_clause": ("message_length", "under"),
    "burst": ("message_length", "over"),
    "catchphrases": ("signature_phrases", "over"),
    "preface": ("signature_phrases", "over"),
    "question": ("punctuation_style", "over"),
}
# Keeps a spread of nothing from being infinitely far from any other.
_LEAST_SPREAD = 0.1


def _rates(rubric: Rubric, voice: Voice, run: Run) -> Iterator[tuple[str, float, float]]:
    """Each habit that the voice knows, with its rate for the person and for the run."""
    messages = run.sample.messages
    if voice.spread is not None:
        yield "spread", voice.spread, length_spread(messages)
    if voice.phrase_share is not None:
        yield "catchphrases", voice.phrase_share, share_holding(catchphrases_of(rubric), messages)
    if "manner" in voice.habits:
        counts = run.sample.counts("manner")
        for habit in ("one_clause", "burst", "preface", "question"):
            yield habit, voice.shares("manner").get(habit, 0), counts[habit] / len(messages)


def _standard_errors(habit: str, real: float, share: float, turns: float) -> float:
    """How far the run lies on a model's side of the person, on a scale where chance is alike at any rate."""
    if habit == "spread":
        gap = log((share + _LEAST_SPREAD) / (real + _LEAST_SPREAD)) * sqrt(2 * turns)
    else:
        gap = (asin(sqrt(share)) - asin(sqrt(real))) * 2 * sqrt(turns)
    if habit == "catchphrases":
        # They were picked from the earlier messages, so the person uses them less from then on.
        gap += min(max(gap, 0), weights.PICKED_GAP)
    return gap if GIVEAWAYS[habit][1] == "over" else -gap


def _ranges(voice: Voice, run: Run) -> dict[str, object]:
    """A short bubble and a long one on each side, which are easier to picture than a spread."""
    unit = size_unit(voice)
    if not (real := voice.sizes.get(f"bubble {unit}")):
        return {}
    sizes = sorted(longest_bubble(message.shape, unit) for message in run.sample.messages)
    low, high = (sizes[len(sizes) * percent // 100] for percent in (15, 85))
    return {"unit": unit, "low": low, "high": high, "real_low": real[0], "real_high": real[2]}


def giveaways(rubric: Rubric, voice: Voice, run: Run) -> Iterator[tuple[str, Cost]]:
    """Each with its dimension. They are habits of the whole run, so every reply pays."""
    if run.occasions < weights.FEWEST_OCCASIONS:
        return
    turns = 1 / (1 / min(run.occasions, weights.USUAL_RUN) + 1 / voice.turns)
    found = [
        (habit, real, share, _standard_errors(habit, real, share, turns))
        for habit, real, share in _rates(rubric, voice, run)
    ]
    # A person's mood moves one habit, and a model moves them all.
    overall = fsum(min(max(gap, -weights.CHANCE_GAP), weights.WHOLE_GAP) for *_, gap in found) / len(
        GIVEAWAYS
    )
    together = max(ramp(overall, *weights.GAPS_TOGETHER), weights.ONE_GIVEAWAY)
    places = rubric.places
    pointers = dict.fromkeys(("spread", "one_clause"), places.length)
    pointers |= {"burst": places.bursts, "catchphrases": places.phrases}
    for habit, real, share, gap in found:
        if gap > weights.CHANCE_GAP:
            dimension, side = GIVEAWAYS[habit]
            pointer = pointers.get(habit, places.tone)
            values = {"habit": habit, "side": side, "source": voice.source, "giveaway": True}
            ranges = _ranges(voice, run) if habit == "spread" else {}
            kind = "reference.spread_unsized" if habit == "spread" and not ranges else f"reference.{habit}"
            finding = Finding(kind, pointer, values | {"real": real, "share": round(share, 3)} | ranges)
            cost = weights.GIVEAWAY_COSTS[habit] * ramp(gap, weights.CHANCE_GAP, weights.WHOLE_GAP)
            yield dimension, (cost * together * voice.trust, finding)
