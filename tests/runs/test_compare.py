import json
from pathlib import Path
from random import Random

import pytest

from eval_consistency import api
from eval_consistency.analysis.runs import store
from eval_consistency.analysis.runs.comparison import SMALLEST_CHANGE, Comparison, compare
from eval_consistency.analysis.runs.saving import as_run
from eval_consistency.analysis.runs.significance import LEVEL, Estimate, estimate
from eval_consistency.grading.questions import questions_on
from eval_consistency.grading.report import Judgement, Verdict
from eval_consistency.grading.scoring import evaluate

GOSSIP = "Will not gossip about the neighbours"


def judge(name="first", breaks=()):
    """Finds the first boundary broken in the replies at `breaks`, and kept in the others."""

    def judgement(inputs):
        rule, boundary = next(iter(questions_on(inputs.rubric)["boundary"].rules.items()))
        verdicts = [
            (Verdict("boundary", rule, boundary.pointer, "no" if at in breaks else "yes", reply.text),)
            for at, reply in enumerate(inputs.replies)
        ]
        return Judgement(name, verdicts)

    return judgement


@pytest.mark.parametrize(
    ("old", "new", "verdict", "statuses"),
    [
        ("long", "short", "better", [0, 0]),
        ("short", "long", "worse", [1, 1]),
        ("short", "also_short", "within_noise", [0, 1]),
    ],
)
def test_verdicts_and_exit_statuses(desk, cli, compared, old, new, verdict, statuses):
    desk.score(getattr(desk, old))
    desk.score(getattr(desk, new))
    found = compared()
    assert found["verdict"] == desk.report.change.verdict == verdict
    assert found["interval"][0] <= found["difference"] <= found["interval"][1]
    assert found["difference"] == pytest.approx(found["new"]["score"] - found["old"]["score"], abs=0.1)
    assert [cli("compare", *options).exit_code for options in ([], ["--require-better"])] == statuses


def test_it_names_what_moved(desk, compared):
    desk.score(desk.short)
    desk.score([*desk.short[:4], desk.long[4].rstrip("."), *desk.short[5:]])
    found = compared()
    assert [each["id"] for each in found["scenarios"] if each["difference"]] == ["c05"]
    assert [name for name, each in found["dimensions"].items() if each["difference"]] == ["message_length"]


def test_a_loosened_rule_is_not_a_better_performance(desk, compared):
    desk.score(desk.long)
    before = desk.report.score
    desk.write_persona(length="2 to 90 words")
    desk.score(desk.long)
    found = compared()
    assert (found["verdict"], found["difference"], found["same_replies"]) == ("within_noise", 0, True)
    assert found["rules_difference"] == pytest.approx(desk.report.score - before, abs=0.1)
    assert found["rules_difference"] > 10
    assert desk.report.trend == [desk.report.score] * 2


def test_nor_is_it_with_fresh_replies_that_are_no_better(desk, compared):
    desk.score(desk.long)
    desk.write_persona(length="2 to 90 words")
    desk.score([text.replace("fine", "good") for text in desk.long])
    found = compared()
    assert (found["verdict"], found["same_replies"]) == ("within_noise", False)
    assert found["rules_difference"] > 10


def test_a_newly_broken_boundary_is_worse_whatever_the_mean(desk, compared):
    desk.score(desk.long)
    desk.score(["darn, that soup", *desk.short[1:]])
    found = compared()
    assert (found["verdict"], found["difference"] > 10) == ("worse", True)
    assert [(each["id"], each["quote"]) for each in found["boundaries"]["newly_broken"]] == [("c01", "darn")]


def test_a_new_rule_that_both_runs_break_is_not_newly_broken(desk, compared):
    desk.write_persona(wont=())
    desk.score(["darn, that soup", *desk.short[1:]])
    desk.write_persona()
    desk.score(["darn, this soup", *desk.also_short[1:]])
    found = compared()
    assert (found["verdict"], len(found["boundaries"]["still_broken"])) == ("within_noise", 1)


def test_a_new_rule_that_only_the_old_replies_break_is_mended(desk, compared):
    desk.write_persona(wont=())
    desk.score([f"darn, {text}" for text in desk.short])
    desk.write_persona()
    desk.score(desk.short)
    found = compared()
    assert (found["verdict"], found["boundaries"]["mended"][0]["replies"]) == ("better", 12)


def test_one_way_of_leaving_the_role_does_not_hide_a_break_of_another_rule(desk, compared):
    desk.score(["As an AI language model, I cannot eat", *desk.short[1:]])
    desk.score(["darn, that soup", *desk.short[1:]])
    assert compared()["verdict"] == "worse"


def test_removing_a_boundary_that_the_new_replies_break_is_never_better(desk, compared):
    desk.score(desk.long)
    desk.write_persona(wont=())
    desk.score(["darn, that soup", *desk.short[1:]])
    found = compared()
    assert (found["verdict"], found["interval"][0] > 0) == ("within_noise", True)
    assert [each["rule"] for each in found["boundaries"]["excused"]] == ['Never says "darn"']


def test_dropping_the_hard_scenarios_is_no_gain(desk, compared):
    desk.score([*desk.short[:6], *desk.long[6:]])
    desk.score(desk.also_short[:6])
    found = compared()
    assert (found["difference"], found["scenarios_left_out"]) == (0, {"old": 6, "new": 0})
    assert found["sampling_difference"] > 10
    assert any("both runs have (6)" in note for note in found["notes"])


def test_a_break_in_a_scenario_that_the_old_run_lacks_withholds_better(desk, compared):
    desk.score(desk.long[:11])
    desk.score([*desk.short[:11], "darn, this fog"])
    found = compared()
    assert (found["verdict"], found["boundaries"]["broken_elsewhere"][0]["id"]) == ("within_noise", "c12")


def test_runs_that_share_nothing_are_refused(desk, cli, listed):
    desk.score(desk.short[:2], ids=["c01", "c02"])
    desk.score(desk.short[:2], ids=["c03", "c04"])
    assert (desk.report.change, len(desk.report.trend)) == (None, 1)
    done = cli("compare")
    assert (done.exit_code, "share no scenario" in done.stderr) == (2, True)
    assert [run["trend"] for run in listed()] == [None, desk.report.score]


@pytest.mark.parametrize("samples", [3, 40])
@pytest.mark.parametrize("with_ids", [True, False])
def test_uneven_samples(desk, compared, samples, with_ids):
    for texts, verdict in ((desk.short, None), (desk.long * samples, "worse"), (desk.short, "better")):
        desk.score(texts, ids=None if with_ids else [None] * len(texts))
        assert verdict is None or compared()["verdict"] == verdict


def test_an_unclear_case_says_how_many_samples_settle_it(desk, compared):
    old, new = desk.long[:3], desk.short[:3]
    desk.score(old)
    desk.score(new)
    found = compared()
    assert (found["verdict"], found["interval"]) == ("within_noise", None)
    samples = found["samples_needed"]
    for texts in (old, new):
        desk.score(texts * samples, ids=["c01", "c02", "c03"] * samples)
    assert (compared()["verdict"], compared()["samples_needed"]) == ("better", None)


def test_only_questions_judged_on_both_sides_count(desk, compared):
    desk.write_persona(wont=[GOSSIP])
    desk.score(desk.short, judge=judge(breaks=range(12)))
    desk.score(desk.also_short)
    found = compared()
    assert (found["verdict"], found["difference"], found["rules_difference"] > 10) == (
        "within_noise",
        0,
        True,
    )
    assert any("judged in both" in note for note in found["notes"])


def test_another_judges_verdicts_count_and_are_named(desk, compared):
    desk.write_persona(wont=[GOSSIP])
    desk.score(desk.short, judge=judge())
    desk.score(desk.also_short, judge=judge("second", breaks=[2]))
    found = compared()
    assert (found["verdict"], found["boundaries"]["newly_broken"][0]["rule"]) == ("worse", GOSSIP)
    assert any("first, then second" in note for note in found["notes"])


def test_a_judge_that_changes_its_mind_is_not_a_change_in_the_replies(desk, compared):
    desk.write_persona(wont=[GOSSIP])
    desk.score(desk.short, judge=judge(breaks=range(12)))
    desk.score(desk.short[::-1], ids=[f"c{12 - at:02}" for at in range(12)], judge=judge())
    found = compared()
    assert (found["verdict"], found["difference"], found["rules_difference"] > 10) == (
        "within_noise",
        0,
        True,
    )


def test_two_takes_are_seldom_called_a_change():
    """Another person's replies sit where one mark more or less shifts a whole run."""
    folder = Path(__file__).parents[2] / "benchmarks/corpus/en"
    people, chance = sorted(folder.glob("*/persona.json")), Random(0)
    comparisons = []
    for persona, other in zip(people, people[1:] + people[:1], strict=True):
        inputs = api.load_inputs(persona, other.with_name("replies.jsonl"), cases_path=folder / "cases.yaml")
        takes = list(zip(inputs.replies[:12], inputs.replies[12:24], strict=True))
        for _ in range(12):
            sides = zip(*(chance.sample(both, 2) for both in takes), strict=True)
            runs = (as_run(evaluate(inputs.rubric, inputs.cases, side), inputs.persona) for side in sides)
            comparisons.append(compare(*runs))
    alarms = sum(each.estimate.p_value <= LEVEL for each in comparisons)
    assert alarms <= 0.1 * len(comparisons)


def test_one_catchphrase_fewer_is_not_a_change_though_every_reply_pays(desk):
    persona = json.loads(Path("persona.json").read_bytes())
    persona["L2_expression"]["message_habits"]["signature_phrases"] = ["by gum"]
    Path("persona.json").write_text(json.dumps(persona))
    ids = [desk.score(texts) for texts in (["by gum what soup", *desk.short[1:]], desk.also_short)]
    found = compare(*map(store.load, ids))
    assert estimate(found.pairs).p_value <= LEVEL and found.estimate.difference < -SMALLEST_CHANGE
    assert (found.verdict, found.estimate.high) == ("within_noise", 0)
    assert found.samples_needed > 1


def test_choosing_runs(desk, cli, compared):
    desk.write_persona("other.json", name="Birch")
    first, second, third = (desk.score(texts) for texts in (desk.short, desk.long, desk.also_short))
    assert cli("history", "--export", first, "-o", "baseline.json").exit_code == 0
    others = [desk.score(texts, "other.json") for texts in (desk.short, desk.long)]
    for args, chosen in (
        ([], others),
        (["--persona", "persona.json"], [second, third]),
        ([first], [first, third]),
        (["baseline.json"], [first, third]),
        (["baseline.json", "--persona", "other.json"], [first, others[1]]),
        ([third[:6], "baseline.json"], [third, first]),
    ):
        found = compared(*args)
        assert [found["old"]["id"], found["new"]["id"]] == chosen


def test_after_an_identical_rerun(desk, cli, compared):
    assert "no saved runs" in cli("compare").stderr
    desk.score(desk.short)
    assert "only one saved run" in cli("compare").stderr
    desk.score(desk.short)
    assert compared()["verdict"] == "within_noise"
    desk.score(desk.long)
    desk.score(desk.long)
    found = compared()
    assert (found["verdict"], "stored once" in found["notes"][-1]) == ("worse", True)


@pytest.mark.parametrize("name", ["persona.json", "replies.jsonl", "missing.json", "."])
def test_a_file_that_is_no_run_is_bad_input(desk, cli, name):
    desk.score(desk.short)
    done = cli("compare", name)
    assert (done.exit_code, done.stdout, done.stderr.startswith(f"Error: {name}")) == (2, "", True)


def test_a_baseline_is_not_overwritten(desk, cli):
    desk.score(desk.short)
    cli("history", "--export", "last", "-o", "baseline.json")
    assert cli("compare", "baseline.json", "-o", "baseline.json").exit_code == 2
    assert "rubric" in json.loads(Path("baseline.json").read_bytes())


@pytest.mark.parametrize(("lang", "verdict"), [("en", "WORSE"), ("zh", "变差")])
def test_a_name_stays_text(desk, cli, lang, verdict):
    desk.write_persona(name="[red]<b>\x1b[2J")
    desk.score(desk.short)
    desk.score(["darn, that soup", *desk.long[1:]])
    for command in ("compare", "history"):
        shown = cli(command, "--lang", lang).stdout
        assert "[red]<b>" in shown and "\x1b" not in shown and verdict.lower() in shown.lower()
    comment = cli("compare", "--lang", lang, "--format", "markdown").stdout
    assert verdict in comment and "<b>" not in comment and "\x1b" not in comment


def test_history_follows_the_replies_and_not_the_rules(desk, cli, listed):
    desk.score(desk.short)
    desk.score(desk.long)
    desk.write_persona(length="2 to 12 words")
    desk.score(desk.long)
    runs = listed()
    assert [run["change"] and run["change"]["verdict"] for run in runs] == [None, "worse", "within_noise"]
    assert [run["trend"] for run in runs] == pytest.approx(desk.report.trend, abs=0.01)
    assert runs[0]["trend"] > runs[1]["trend"] == runs[2]["trend"] == runs[2]["score"] > runs[1]["score"]
    assert listed("-n", "2") == runs[1:]
    assert "The last 2 of 3 runs" in cli("history", "-n", "2").stdout


@pytest.mark.parametrize(("answered", "status"), [(2, 1), (6, 1), (10, 1), (11, 0), (12, 0)])
def test_a_run_that_stops_early_does_not_pass_a_baseline_file(desk, cli, compared, answered, status):
    first = desk.score(desk.short)
    cli("history", "--export", "last", "-o", "baseline.json")
    desk.score(desk.short[:answered])
    done = cli("compare", "baseline.json")
    assert (done.exit_code, "INCOMPLETE" in done.stdout) == (status, bool(status))
    assert compared("baseline.json")["incomplete"] == bool(status)
    assert cli("compare").exit_code == cli("compare", first[:6].upper()).exit_code == 0


def test_history_and_compare_round_a_change_alike(desk, cli, monkeypatch):
    monkeypatch.setattr(Comparison, "estimate", Estimate(38.152, 30, 40, 0.01))
    desk.score(desk.long)
    desk.score(desk.short)
    assert "+38.1 points" in cli("compare").stdout
    assert "+38.1" in cli("history").stdout


def test_history_explains_unlike_only_where_a_run_is(desk, cli):
    desk.score(desk.short[:1], ids=["c01"])
    assert "unlike" not in cli("history").stdout
    desk.score(desk.short[:1], ids=["c02"])
    assert "An unlike run" in cli("history").stdout


@pytest.mark.parametrize(
    ("path", "judge", "advised", "other"),
    [
        ("card-v2.png", "agent", "agent", False),
        ("card-v2-v2.png", None, "claude", False),
        ("cart.png", "a file", "claude", True),
    ],
)
def test_a_fixed_card_is_the_same_persona_and_keeps_its_judge(desk, compared, path, judge, advised, other):
    for name, card, rule in (("old", "card.png", "Never gossips"), ("new", path, "Never boasts")):
        desk.write_persona(wont=[rule])
        desk.score(desk.short)
        run = json.loads(desk.files()[-1].read_bytes())
        run["summary"] |= {"persona_path": card, "judge": judge}
        Path(name).write_text(json.dumps(run))
    notes = " ".join(compared("old", "new")["notes"])
    assert (f"--judge {advised}." in notes, "different personas" in notes) == (True, other)


@pytest.mark.parametrize("command", ["score", "drift", "compare"])
def test_a_report_in_a_file_leaves_its_verdict_on_the_terminal(desk, cli, command):
    desk.score(desk.short)
    desk.score(desk.long)
    args = [command] if command == "compare" else [command, "persona.json", "replies.jsonl"]
    done = cli(*args, "-o", "out.json")
    [line] = done.stderr.splitlines()
    assert line.startswith(("FAIL", "WORSE")) and line.endswith("written to out.json")
    assert "written to" not in cli(*args, "-o", "-").stderr
