import math
from itertools import combinations, product
from random import Random

import pytest
from scipy import stats

from eval_consistency.analysis.runs.significance import LEVEL, estimate, standard_error, weighted_means


def scores(seed, count, mean=70):
    """In steps of five, so that many are tied."""
    chance = Random(seed)
    return [5.0 * round(chance.gauss(mean, 8) / 5) for _ in range(count)]


def paired(old, new):
    return [([before], [after]) for before, after in zip(old, new, strict=True)]


def scipy_p(old, new, kind, resamples=math.inf):
    def difference(before, after, axis):
        return after.mean(axis) - before.mean(axis)

    test = stats.permutation_test((old, new), difference, permutation_type=kind, n_resamples=resamples, rng=1)
    return test.pvalue


@pytest.mark.parametrize("seed", range(6))
def test_one_reply_a_side_is_scipys_exact_paired_test(seed):
    old, new = scores(seed, 12), scores(seed + 100, 12, 70 + 2 * seed)
    assert estimate(paired(old, new)).p_value == pytest.approx(scipy_p(old, new, "samples"))


@pytest.mark.parametrize("seed", range(6))
def test_one_scenario_is_scipys_exact_two_sample_test(seed):
    old, new = scores(seed, 5), scores(seed + 100, 8, 70 + 2 * seed)
    assert estimate([(old, new)]).p_value == pytest.approx(scipy_p(old, new, "independent"))


@pytest.mark.parametrize("count", [20, 60, 200])
@pytest.mark.parametrize("kind", ["samples", "independent"])
def test_sampled_and_approximate_tests_are_close_to_scipy(count, kind):
    old, new = scores(1, count), [score + 0.01 * at / count for at, score in enumerate(scores(2, count, 72))]
    pairs = paired(old, new) if kind == "samples" else [(old, new)]
    assert estimate(pairs).p_value == pytest.approx(scipy_p(old, new, kind, 10_000), abs=0.04)


def test_a_large_runs_interval_is_scipys_t_interval():
    old, new = scores(1, 400), scores(2, 300, 73)
    found, expected = estimate([(old, new)]), stats.ttest_ind(new, old).confidence_interval()
    assert (found.low, found.high) == pytest.approx(tuple(expected), abs=0.01)


def test_the_interval_ends_where_scipy_starts_to_reject():
    old, new = scores(3, 10), scores(4, 10, 80)
    found = estimate(paired(old, new))
    for end, outwards in ((found.low, -0.001), (found.high, 0.001)):
        inside, outside = ([score - end - step for score in new] for step in (-outwards, outwards))
        assert scipy_p(old, inside, "samples") > LEVEL >= scipy_p(old, outside, "samples")


def test_uneven_samples_match_every_exchange_written_out():
    pairs = [([60.0], [70.0, 85.0, 70.0]), ([50.0, 65.0], [80.0]), ([90.0, 70.0], [95.0, 90.0])]

    def exchanges(old, new):
        pool = old + new
        for chosen in combinations(range(len(pool)), len(new)):
            yield [score for at, score in enumerate(pool) if at not in chosen], [pool[at] for at in chosen]

    means = map(weighted_means, product(*(exchanges(*pair) for pair in pairs)))
    differences = [after - before for before, after in means]
    found = estimate(pairs)
    as_large = sum(each >= found.difference - 1e-9 for each in differences)
    assert found.p_value == pytest.approx(2 * as_large / len(differences))
    assert standard_error(pairs) == pytest.approx(stats.tstd(differences, ddof=0))


@pytest.mark.parametrize("count", [12, 40, 400])
def test_equal_scores_are_no_evidence(count):
    same = [score + 0.1 for score in scores(0, count)]
    assert estimate(paired(same, same)).p_value == pytest.approx(1)


def test_five_pairs_can_rule_nothing_out():
    found = estimate(paired([10.0] * 5, [90.0] * 5))
    assert (found.p_value, found.low, found.high) == (2 / 32, -math.inf, math.inf)


def test_the_order_of_replies_and_scenarios_changes_nothing():
    pairs = [(scores(seed, 3), scores(seed + 50, 4, 73)) for seed in range(8)]
    backwards = [(old[::-1], new[::-1]) for old, new in reversed(pairs)]
    found, again = estimate(pairs), estimate(backwards)
    assert (found.p_value, found.low, found.high) == (again.p_value, again.low, again.high)
