import json

from output import reports

from eval_consistency.grading.dimensions import DIMENSIONS


def test_the_file_holds_what_to_dict_returns(shown):
    report = reports.failing()
    assert json.loads(shown(report, "json", "zh")) == report.to_dict("zh")


def test_results_keep_their_order_and_every_dimension_has_a_reason():
    results = reports.failing().to_dict()["results"]
    assert [result["id"] for result in results] == ["c01", "c01", "c02", "c03", None]
    for result in results:
        assert tuple(result["dimensions"]) == tuple(DIMENSIONS)
        for grade in result["dimensions"].values():
            assert grade.keys() >= {"score", "coverage", "by", "reason", "pointer"}
            assert grade["reason"]


def test_a_reason_comes_with_its_own_field_and_quote():
    grades = reports.failing().to_dict()["results"][1]["dimensions"]
    assert grades["punctuation_style"]["pointer"] == "/L2_expression/language_style"
    assert grades["hard_traits"]["findings"][0]["quote"] == "As an AI"


def test_only_a_pass_is_provisional():
    assert reports.passing().to_dict()["provisional"] is True
    failing = reports.failing().to_dict()
    assert (failing["passed"], failing["provisional"], len(failing["caveats"])) == (False, False, 1)


def test_suggestions_are_numbered_and_hold_their_patch():
    first, second = reports.failing().to_dict()["suggestions"]
    assert (first["number"], first["blame"], first["line"], first["replies"]) == (1, "persona", 31, [0])
    assert first["patch"] == [{"op": "add", "path": f"{reports.PHRASES}/-", "value": "yesss"}]
    assert (second["number"], second["patch"]) == (2, [])


def test_changing_one_result_leaves_an_equal_one_alone():
    results = reports.failing().to_dict()["results"]
    results[1]["dimensions"]["punctuation_style"]["findings"][0].clear()
    assert results[2]["dimensions"]["punctuation_style"]["findings"][0]["kind"] == "sample.stop"
