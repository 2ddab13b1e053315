import random

import pytest

from eval_consistency.analysis.drift.falls import Fall, find_falls


def noisy(levels, seed=0, spread=6):
    noise = random.Random(seed)
    return [min(level + noise.gauss(0, spread), 100) for level in levels]


@pytest.mark.parametrize("count", [6, 24, 200, 5000])
def test_noise_is_steady(count):
    assert sum(bool(find_falls(noisy([88] * count, seed))) for seed in range(20)) <= 1


@pytest.mark.parametrize(
    ("levels", "expected"),
    [
        ([90] * 20 + [50] * 6, [Fall("slip", 20, 26)]),
        ([90] * 3000 + [55] * 30, [Fall("slip", 3000, 3030)]),
        ([45] * 8 + [90] * 20, [Fall("late", 0, 8)]),
        ([90] * 30 + [40] * 8 + [90] * 30, [Fall("dip", 30, 38)]),
        ([45] * 6 + [90] * 30 + [45] * 20, [Fall("late", 0, 6), Fall("slip", 36, 56)]),
        ([45] * 20 + [90] * 30 + [45] * 6, [Fall("late", 0, 20), Fall("slip", 50, 56)]),
        (
            [90] * 12 + [45] * 8 + [90] * 12 + [45] * 12,
            [Fall("dip", 12, 20), Fall("slip", 32, 44)],
        ),
        (
            [90] * 12 + [45] * 30 + [90] * 12 + [45] * 3,
            [Fall("dip", 12, 42), Fall("slip", 54, 57)],
        ),
        (
            [90] * 12 + [45] * 12 + [90] * 7 + [45] * 12,
            [Fall("dip", 12, 24), Fall("slip", 31, 43)],
        ),
        ([90] * 20 + [30] * 12 + [55] * 4, [Fall("slip", 20, 36)]),
        ([90] * 12 + [20] + [90] * 12, []),
        ([100] * 12 + [95] * 12, []),
    ],
)
def test_shapes(levels, expected):
    assert find_falls(noisy(levels)) == expected


def test_a_gradual_slide():
    [found] = find_falls(noisy([95 - step * 0.7 for step in range(60)]))
    assert found.kind == "slide" and 5 < found.start < 30


def test_a_slide_in_the_share_of_bad_replies_never_recovers():
    for seed in range(30):
        chance = random.Random(seed)
        found = find_falls(noisy([45 if chance.random() < at / 200 else 90 for at in range(200)], seed))
        assert found[-1].kind in ("slide", "slip") and found[-1].end == 200


def test_odd_replies_that_fall_together_in_a_long_chat_are_no_dip():
    for seed in range(10):
        chance = random.Random(seed)
        assert find_falls(noisy([35 if chance.random() < 0.05 else 92 for _ in range(3000)], seed)) == []
