"""Reports built by hand, so that these tests do not move when scoring is tuned."""

from statistics import fmean

from eval_consistency.grading.dimensions import DIMENSIONS
from eval_consistency.grading.report import (
    Change,
    Finding,
    Grade,
    Judgement,
    Report,
    Result,
    Suggestion,
)
from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.replies import Reply
from eval_consistency.rubric.rules import Rubric

LENGTH = "/L2_expression/message_habits/avg_length"
PHRASES = "/L2_expression/message_habits/signature_phrases"
WONT = "/L0_hard_traits/wont/0"
MESSAGES = {
    "en": {
        "long": "{count} words in a bubble, where the habit is 3 to 10.",
        "stop": "Ends with a full stop, which this person never does.",
        "breaks": "Says “{words}”, which breaks a boundary.",
        "low": "The score is under 70.",
        "unjudged": "2 boundaries are unchecked. Name a judge to settle them.",
        "add": "Add “{words}” to the signature phrases: three replies and the evidence use it.",
    },
    "zh": {
        "long": "一条消息 {count} 个字，而平时是 3 到 10 个字。",
        "stop": "以句号结尾，而本人从不这样。",
        "breaks": "说了“{words}”，越过了底线。",
        "low": "总分低于 70。",
        "unjudged": "有 2 条底线没有检查。指定一个评审模型，就可以把它们逐条查清楚，让这次通过不再是暂定的。",
        "add": "把“{words}”加进口头禅：三条回复和证据里都出现过。",
    },
}
FITS = Grade(20.0, 1.0, LENGTH)
UNCHECKED = Grade(None, 0.0, PHRASES)
STOP = Grade(12.0, 1.0, "/L2_expression", (Finding("sample.stop", "/L2_expression/language_style"),))


def too_long(count):
    return Grade(max(0.0, 20 - count / 2), 1.0, LENGTH, (Finding("sample.long", LENGTH, {"count": count}),))


def breaks(words):
    return Grade(0.0, 1.0, WONT, (Finding("sample.breaks", WONT, {"words": words}, words),), broken=True)


def result(text, id=None, score=100.0, *, asked="", scene="", length=FITS, style=FITS, hard=FITS):
    return Result(
        Reply(text, id, asked, scene),
        score,
        0.8,
        hard.broken,
        dict(zip(DIMENSIONS, (length, UNCHECKED, style, FITS, hard), strict=True)),
    )


def report(results, name="Mia", **fields):
    means = {
        dimension: None
        if results[0].grades[dimension].score is None
        else fmean(r.grades[dimension].score for r in results)
        for dimension in DIMENSIONS
    }
    defaults = {
        "rubric": Rubric(persona=name, language="en"),
        "cases": CaseSet(()),
        "judgement": None,
        "signature": "v1|cases:3f2a|rubric:9c1d|judge:none",
        "score": fmean(each.score for each in results),
        "coverage": 0.8,
        "dimensions": means,
        "dimension_coverage": {name: 0.0 if mean is None else 1.0 for name, mean in means.items()},
        "failures": [],
        "caveats": [],
        "missing": [],
        "id": "3f2a9c1d",
    }
    return Report(results=results, **defaults | fields)


def passing():
    results = [result("lol ok\nsee u at 8 🧗‍♀️", "c01"), result("好嘞[捂脸] 马上到.", "c02", 90.0, style=STOP)]
    return report(results, caveats=[Finding("sample.unjudged")])


def failing():
    formal = "As an AI, I cannot have dinner, but I would be delighted to help you to plan a balanced meal."
    chinese = (
        "当然可以！首先，我们需要明确你的目标；其次，制定一个切实可行的计划；最后，坚持执行并定期复盘。👨‍👩‍👧"
    )
    dinner = {"asked": "dinner tonight?", "scene": "An invitation"}
    results = [
        result("yesss\nwhere", "c01", **dinner),
        result(formal, "c01", 35.0, length=too_long(20), style=STOP, hard=breaks("As an AI"), **dinner),
        result(chinese, "c02", 55.0, asked="我该怎么办", scene="求助", length=too_long(41), style=STOP),
        result("", "c03", 0.0),
        result("Well, that is a question I had not thought about at all.", None, 74.0, length=too_long(12)),
    ]
    patch = ({"op": "add", "path": f"{PHRASES}/-", "value": "yesss"},)
    return report(
        results,
        failures=[Finding("sample.low"), breaks("As an AI").findings[0]],
        caveats=[Finding("sample.unjudged")],
        missing=["c11", "c12"],
        judgement=Judgement("a-judge", []),
        reference_score=88.2,
        change=Change("worse", -21.4, 2.0),
        trend=[61.0, 70.5, 74.2, 52.8],
        suggestions=[
            Suggestion(Finding("sample.add", PHRASES, {"words": "yesss"}), "persona", 4.25, 31, (0,), patch),
            Suggestion(too_long(41).findings[0], "model", 7.3, 28, (1, 2, 4)),
        ],
    )


def saying(text):
    """A report with `text` wherever a user's words can stand."""
    finding = Finding("sample.breaks", f"/{text}", {"words": text}, text)
    return report(
        [result(text, text, 10.0, asked=text, scene=text, hard=breaks(text))],
        name=text,
        signature=text,
        failures=[finding],
        missing=[text],
        judgement=Judgement(text, []),
        suggestions=[Suggestion(finding, "model", 1.0, 1, (0,))],
    )


def large(identify, count=3000):
    results = [
        result(f"reply {at} " * 9, identify(at), 30.0 + at % 50, length=too_long(11 + at % 29), style=STOP)
        for at in range(count)
    ]
    results[1234] = result("needle", identify(1234), 40.0, hard=breaks("needle"))
    suggestion = Suggestion(too_long(30).findings[0], "model", 9.0, 3, tuple(range(count)))
    return report(results, failures=[Finding("sample.low")], suggestions=[suggestion])
