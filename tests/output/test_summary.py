from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from output import reports
from personas import write_persona, write_replies

import eval_consistency
from eval_consistency.grading.dimensions import DIMENSIONS
from eval_consistency.grading.report import NOT_JUDGED, Change, Finding, Grade, Result
from eval_consistency.inputs.replies import Reply
from eval_consistency.output.excerpts import bubbles
from eval_consistency.output.reasons import lost_points
from eval_consistency.output.summary import Summary

IDS = {"samples": lambda at: f"c{at % 12:02}", "none": lambda at: None, "distinct": lambda at: f"id-{at}"}


@pytest.mark.parametrize("ids", IDS)
@pytest.mark.parametrize(
    ("output_format", "most"), [("table", 7_000), ("markdown", 15_000), ("html", 200_000), ("junit", 300_000)]
)
def test_a_large_run_stays_short_and_shows_its_broken_boundary(shown, ids, output_format, most):
    text = shown(reports.large(IDS[ids]), output_format)
    assert len(text) < most
    assert "Says “needle”" in text
    assert ("of 3,000 are shown" in text) == (ids != "samples")


def test_a_shared_reason_is_given_once_with_each_replys_own_figure_or_quote():
    results = [
        reports.result("a", "c01", length=reports.too_long(15), hard=reports.breaks("sorry")),
        reports.result("b", "c02", length=reports.too_long(30), hard=reports.breaks("my bad")),
        reports.result("c", "c03", length=reports.too_long(30)),
    ]
    [length], [hard] = (group.notes for group in lost_points(Summary(reports.report(results), "en", 10)))
    assert (length.message[:18], length.detail) == ("c02, c03: 30 words", "Likewise c01\xa0(15)")
    assert (hard.message[:17], hard.detail) == ("c01: Says “sorry”", "Likewise c02\xa0(“my bad”)")


@pytest.mark.parametrize(
    ("names", "listed"),
    [
        ("c08 c09 c10 c12 c13 x x", "c08–c10, c12, c13, x"),
        ("#9 #10 #11 c12", "#9–#11, c12"),
        ("1 2 3 " + " ".join(map(str, range(5, 40, 2))) + " 40 41", "1–3, 5, 7, 9 and 17 more"),
    ],
)
def test_ids_are_listed_briefly(names, listed):
    assert Summary(reports.passing(), "en", 10).listed(names.split()) == listed


def test_what_could_not_be_checked_is_not_shown_as_points_lost(shown):
    grade = Grade(None, 0.0, "", (Finding("sample.unjudged"),))
    grades = dict.fromkeys(DIMENSIONS, reports.UNCHECKED) | {"message_length": grade}
    blank = Result(Reply("hm", "c02"), 0.0, 0.0, False, grades)
    report = replace(reports.passing(), results=[reports.result("hi", "c01"), blank])
    text = shown(report, "table")
    assert text.splitlines()[5].split() == ["c02", "hm", *"------"]
    assert "Not checked\n  - c02: 2 boundaries" in text
    assert "Where points were lost" not in text
    assert "Worst replies" not in text
    assert 'badge unchecked">-<' in shown(report, "html")
    assert ElementTree.fromstring(shown(report, "junit")).find(".//testcase[skipped]").get("name") == "c02"


def test_a_broken_boundary_outranks_a_lower_score():
    results = [reports.result("low", "c01", 5.0), reports.result("x", "c01", 40.0, hard=reports.breaks("x"))]
    assert Summary(reports.report(results), "en", 10).rows[0].worst is results[1]


def test_a_loosened_rule_is_told_apart_from_the_replies(shown):
    text = shown(reports.report([reports.result("hi")], change=Change("within_noise", -0.01, 12.0)), "table")
    assert "the replies account for +0.0" in text
    assert "the rules account for +12.0" in text


def test_a_pass_is_headed_pass_only_once_meaning_is_judged(shown):
    text = shown(reports.passing(), "table")
    assert "STYLE FITS, meaning not judged" in text and "PASS" not in text


@pytest.mark.parametrize("output_format", ["table", "markdown", "html", "junit"])
def test_when_the_judge_fails_the_total_is_not_shown(shown, output_format):
    text = shown(replace(reports.passing(), failures=[NOT_JUDGED]), output_format)
    assert "NOT JUDGED" in text and "95.0 / 100" not in text


def test_a_report_that_was_not_saved_offers_no_fix(shown):
    assert "persona-eval fix" in shown(reports.failing(), "table")
    assert "persona-eval fix" not in shown(replace(reports.failing(), id=None), "table")


def test_a_pass_with_no_caveat_is_not_provisional(shown):
    assert "PASS  100.0 / 100" in shown(reports.report([reports.result("hi")], meaning_judged=True), "table")


@pytest.mark.parametrize(
    ("text", "quote", "marked"),
    [("this is hi", "hi", ["hi"]), ("好的呢亲亲", "亲亲", ["亲亲"]), ("a (b\nc) d", "(b\nc)", ["(b", "c)"])],
)
def test_the_offending_words_are_marked(text, quote, marked):
    shown = bubbles(reports.result(text, hard=reports.breaks(quote)), 100)
    assert [stretch for bubble in shown for stretch, is_marked in bubble if is_marked] == marked
    assert "\n".join("".join(stretch for stretch, _ in bubble) for bubble in shown) == text


@pytest.mark.parametrize(("failures", "red"), [([], []), ([Finding("sample.low")], ["run", "c02"])])
def test_junit_is_red_only_when_the_run_fails(shown, failures, red):
    results = [reports.result("a", "c01"), reports.result("b", "c02", 50.0)]
    suites = ElementTree.fromstring(shown(reports.report(results, failures=failures), "junit"))
    assert [case.get("name") for case in suites.findall(".//testcase[failure]")] == red
    assert suites.get("failures") == str(len(red))


@pytest.mark.parametrize("output_format", ["table", "markdown", "html"])
def test_the_absence_of_banned_words_does_not_read_as_a_boundary_kept(shown, output_format):
    bans = {"L0_hard_traits": {"wont": [{"trait": 'Never says "I love you"', "evidence": "Never has"}]}}
    persona = write_persona(avg_length="10-20 words", extra=bans)
    report = eval_consistency.score(persona, write_replies(["i love u"]))
    text = shown(report, output_format)
    assert "20.0 / 20" not in text and "exact words only" in text and "No banned word occurs" in text
    assert Summary(report, "en", 10).rows[0].means[-1] is None
    assert "only a judge" in report.to_dict()["results"][0]["dimensions"]["hard_traits"]["reason"]


def test_against_a_reference_only_replies_that_stand_out_are_the_worst(tmp_path):
    reference = tmp_path / "real.jsonl"
    reference.write_text("".join(f'{{"reply": "ok {n} lol"}}\n' for n in range(60)))
    replies = [f"Certainly, I shall be there at {hour}, if that suits you." for hour in range(11)]
    report = eval_consistency.score(
        write_persona(avg_length="1-9 words"), write_replies([*replies, ""]), reference=reference
    )
    summary = Summary(report, "en", 20)
    assert not report.passed and [row.label for row in summary.worst()] == ["#12"]
    assert "over the whole run" in next(summary.footnotes())
