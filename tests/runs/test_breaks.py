import pytest


def breaking(texts, *places):
    return [f"darn, {text}" if at in places else text for at, text in enumerate(texts)]


def kinds(found):
    return {kind: [each["id"] for each in broken] for kind, broken in found["boundaries"].items() if broken}


@pytest.mark.parametrize(
    ("now", "expected"),
    [((3,), {"newly_broken": ["c04"]}), ((0, 3), {"newly_broken": ["c04"], "still_broken": ["c01"]})],
)
def test_a_break_in_one_scenario_excuses_none_in_another(desk, compared, now, expected):
    desk.score(breaking(desk.short, 0))
    desk.score(breaking(desk.also_short, *now))
    found = compared()
    assert (found["verdict"], kinds(found)) == ("worse", expected)


@pytest.mark.parametrize("scenario", ["c01", None])
@pytest.mark.parametrize(
    ("old_size", "now", "kind"),
    [(12, (5,), "still_broken"), (12, (4, 5, 6), "broken_more"), (4, (4, 5, 6), "still_broken")],
)
def test_samples_and_replies_with_no_scenario_are_held_to_the_old_share(
    desk, compared, scenario, old_size, now, kind
):
    desk.score(breaking(desk.short[:old_size], 0), ids=[scenario] * old_size)
    desk.score(breaking(desk.also_short, *now), ids=[scenario] * 12)
    found = compared()
    assert (list(kinds(found)), found["verdict"] == "worse") == ([kind], kind == "broken_more")


def test_an_old_break_does_not_excuse_one_in_a_scenario_that_the_old_run_lacks(desk, compared):
    desk.score(breaking(desk.long[:11], 0))
    desk.score(breaking(desk.short, 0, 11))
    found = compared()
    assert (found["verdict"], kinds(found)["broken_elsewhere"]) == ("within_noise", ["c12"])


@pytest.mark.parametrize("name", ["zzz", "abc", "baseline.json"])
def test_a_mistyped_run_points_to_history(cli, name):
    result = cli("compare", name)
    assert result.exit_code == 2 and "history" in result.stderr and "no such file" in result.stderr
