import random

import pytest

from eval_consistency.drift.changes import Change, find_changes


def noisy(levels, seed=0, spread=6):
    noise = random.Random(seed)
    return [min(level + noise.gauss(0, spread), 100) for level in levels]


@pytest.mark.parametrize("count", [6, 24, 200, 5000])
def test_noise_is_steady(count):
    assert sum(bool(find_changes(noisy([88] * count, seed))) for seed in range(20)) <= 1


@pytest.mark.parametrize(
    ("levels", "expected"),
    [
        ([90] * 20 + [50] * 6, [Change("slip", 20, 26)]),
        ([90] * 3000 + [55] * 30, [Change("slip", 3000, 3030)]),
        ([45] * 8 + [90] * 20, [Change("late", 0, 8)]),
        ([90] * 30 + [40] * 8 + [90] * 30, [Change("dip", 30, 38)]),
        ([45] * 6 + [90] * 30 + [45] * 20, [Change("late", 0, 6), Change("slip", 36, 56)]),
        ([45] * 20 + [90] * 30 + [45] * 6, [Change("late", 0, 20), Change("slip", 50, 56)]),
        ([90] * 12 + [20] + [90] * 12, []),
        ([100] * 12 + [95] * 12, []),
    ],
)
def test_shapes(levels, expected):
    assert find_changes(noisy(levels)) == expected


def test_a_gradual_slide():
    [found] = find_changes(noisy([95 - step * 0.7 for step in range(60)]))
    assert found.kind == "slide" and 5 < found.start < 30
