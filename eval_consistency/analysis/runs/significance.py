"""Is a difference more than noise? A permutation test that exchanges replies only within a scenario.

With one reply a side this is Fisher's sign-flip test; with one scenario, the two-sample test.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import combinations
from operator import add

from msgspec import Struct

Pair = tuple[Sequence[float], Sequence[float]]  # One scenario's old scores and new scores.

LEVEL = 0.05
Z = 1.959964  # The normal quantile for LEVEL, two-sided.
MOST_ENUMERATED = 4096
DRAWS = 1999
MOST_PERMUTED = 120  # With more replies the normal approximation is close, and far quicker.
_TIE = 1e-9


class Estimate(Struct, frozen=True):
    """`low` and `high` are infinite where the replies are too few to rule anything out."""

    difference: float
    low: float
    high: float
    p_value: float


def weight(old: int, new: int) -> float:
    """A scenario counts by its precision (Cochran's weights). With even samples, all count alike."""
    return old * new / (old + new)


def weighted_means(pairs: Sequence[Pair]) -> tuple[float, float]:
    total = before = after = 0.0
    for old, new in pairs:
        share = weight(len(old), len(new))
        total += share
        before += share * sum(old) / len(old)
        after += share * sum(new) / len(new)
    return before / total, after / total


def estimate(pairs: Sequence[Pair]) -> Estimate:
    before, after = weighted_means(pairs)
    if sum(len(old) + len(new) for old, new in pairs) > MOST_PERMUTED:
        return _approximate(pairs, after - before)
    # Sorted, so that the order of the replies cannot change a seeded draw.
    return _permute(sorted((sorted(old), sorted(new)) for old, new in pairs), after - before)


def against_exchanges(difference: float, exchanged: Iterable[float]) -> Estimate:
    """Approximate randomisation (Noreen 1989), given the differences that random exchanges produce."""
    sizes = sorted(map(abs, exchanged), reverse=True)
    as_large = sum(size >= abs(difference) - _TIE for size in sizes)
    noise = sizes[math.floor(LEVEL * (len(sizes) + 1)) - 1]
    return Estimate(difference, difference - noise, difference + noise, (as_large + 1) / (len(sizes) + 1))


def standard_error(pairs: Sequence[Pair], shift: float = 0.0) -> float:
    """The exact spread of the difference over all exchanges, with `shift` taken off the new scores."""
    total = variance = 0.0
    for old, new in pairs:
        pooled = [*old, *(score - shift for score in new)]
        mean = sum(pooled) / len(pooled)
        share = weight(len(old), len(new))
        total += share
        variance += share * sum((score - mean) ** 2 for score in pooled) / (len(pooled) - 1)
    return math.sqrt(variance) / total


def _approximate(pairs: Sequence[Pair], difference: float) -> Estimate:
    error = max(standard_error(pairs, difference), _TIE)
    p_value = math.erfc(abs(difference) / error / math.sqrt(2))
    return Estimate(difference, difference - Z * error, difference + Z * error, p_value)


def _permute(pairs: Sequence[Pair], difference: float) -> Estimate:
    """The interval holds every shift of the new scores that the test would not reject (Hartigan 1969).

    An exchange ties with the observed difference at exactly one shift, so both ends are order statistics.
    """
    exchanges = _exchanges(pairs)
    shifts = sorted(exchange.real / exchange.imag for exchange in exchanges if exchange.imag)
    always_tied = len(exchanges) - len(shifts)
    rarer_side = min(bisect_right(shifts, _TIE), len(shifts) - bisect_left(shifts, -_TIE))
    p_value = min(1.0, 2 * (rarer_side + always_tied) / len(exchanges))
    rank = math.floor(LEVEL / 2 * len(exchanges)) - always_tied
    low, high = (shifts[rank], shifts[-1 - rank]) if rank >= 0 else (-math.inf, math.inf)
    return Estimate(difference, low, high, p_value)


def _exchanges(pairs: Sequence[Pair]) -> list[complex]:
    """Every exchange, or a seeded sample that starts with no exchange at all.

    The real part is the points that pass from the new run to the old, which under Cochran's weights is the
    whole statistic. The imaginary part is the number of replies swapped, so one addition carries both.
    """
    ways = [math.comb(len(old) + len(new), len(new)) for old, new in pairs]
    if math.prod(ways) <= MOST_ENUMERATED:
        totals = [0j]
        for pair in pairs:
            totals = [total + swap for swap in _swaps(pair) for total in totals]
        return totals

    from random import Random

    chance = Random(0)
    totals = [0j] * DRAWS
    for pair, count in zip(pairs, ways, strict=True):
        if count <= DRAWS:
            drawn = chance.choices(_swaps(pair), k=DRAWS)
        else:
            pool, given = _pool(pair)
            drawn = [given - sum(chance.sample(pool, len(pair[1]))) for _ in range(DRAWS)]
        totals = list(map(add, totals, drawn))
    return [0j, *totals]


def _swaps(pair: Pair) -> list[complex]:
    pool, given = _pool(pair)
    return [given - sum(chosen) for chosen in combinations(pool, len(pair[1]))]


def _pool(pair: Pair) -> tuple[list[complex], complex]:
    """A scenario's scores, the new ones marked by an imaginary 1, and the sum of the new ones."""
    marked = [score + 1j for score in pair[1]]
    return [*pair[0], *marked], sum(marked)
